package inspect

import (
	"slices"
	"sort"

	"heaptest/internal/watch"
)

// dumpedThread is a thread as the JDK would show it. Its serial number, and its trace's, follow from its place among the others.
type dumpedThread struct {
	thread watch.Thread // nil for a daemon of the JVM's that has had nothing to do
	object uint64
	frames []watch.JDKFrame
}

func threadSerial(index int) int { return emptyTrace + 1 + index }

// findThreads comes before any class is written, since frames and stand-ins add some.
func (d *dumper) findThreads() {
	const deepestTrace = 1 << 16
	d.findLoaders()
	library := d.run.Config().JDK.Library
	idle := []string{"Reference Handler", "Finalizer", "Signal Dispatcher"}
	if library.CleanerThread {
		idle = append(idle, "Common-Cleaner")
	}
	if library.NotificationThread {
		idle = append(idle, "Notification Thread")
	}
	for _, t := range d.run.Threads() {
		dumped := dumpedThread{t, d.objectID(t.Object()), t.JDKFrames(deepestTrace)}
		if dumped.object == 0 {
			dumped.object = d.threadObject(t.Name(), t.IsDaemon())
		}
		for _, frame := range dumped.frames {
			d.classNamed(frame.Class)
		}
		if t.IsSystem() {
			idle = slices.DeleteFunc(idle, func(name string) bool { return name == t.Name() })
		}
		d.threads = append(d.threads, dumped)
	}
	for _, name := range idle {
		d.threads = append(d.threads, dumpedThread{object: d.threadObject(name, true)})
	}
}

func (d *dumper) threadObject(name string, daemon bool) uint64 {
	const normalPriority, runnable = 5, 5
	values := fieldValues{"name": d.text(name), "priority": normalPriority, "threadStatus": runnable, "eetop": 1}
	if daemon {
		values["daemon"] = 1
	} else {
		values["contextClassLoader"] = d.application
	}
	if d.run.Config().JDK.Library.ThreadHasHolder {
		values["holder"] = d.instance("java.lang.Thread$FieldHolder", values)
	}
	return d.instance("java.lang.Thread", values)
}

func (d *dumper) writeTraces() {
	const nativeLine, unknownDescriptor = -3, "()V"
	var frameID uint64
	for i, t := range d.threads {
		trace := record{}.u4(threadSerial(i)).u4(threadSerial(i)).u4(len(t.frames))
		for _, frame := range t.frames {
			frameID++
			if frame.Native {
				frame.Line = nativeLine
			}
			if frame.Descriptor == "" {
				frame.Descriptor = unknownDescriptor
			}
			d.emit(tagFrame, record{}.id(frameID).id(d.name(frame.Method)).id(d.name(frame.Descriptor)).id(d.name(frame.File)).
				u4(d.byName[frame.Class].ID+1).u4(frame.Line))
			trace = trace.id(frameID)
		}
		d.emit(tagTrace, trace)
	}
}

func (d *dumper) dumpRoots() {
	indexes := map[watch.Thread]int{}
	for i, t := range d.threads {
		indexes[t.thread] = i
		d.segment = d.segment.u1(tagThreadRoot).id(t.object).u4(threadSerial(i)).u4(threadSerial(i))
	}
	d.segment = d.segment.u1(tagGlobalRoot).id(d.application).id(0)
	for _, root := range d.roots {
		switch id := d.objectID(root.Object); {
		case id == 0 || root.Kind == watch.StaticRoot || root.Kind == watch.ClassRoot || root.Kind == watch.ThreadRoot:
		case root.Kind == watch.LocalRoot:
			frames := d.threads[indexes[root.Thread]].frames
			below := sort.Search(len(frames), func(i int) bool { return frames[i].Covers > root.Frame })
			d.segment = d.segment.u1(tagFrameRoot).id(id).u4(threadSerial(indexes[root.Thread])).u4(max(0, below-1))
		case root.Kind == watch.MonitorRoot:
			d.segment = d.segment.u1(tagMonitorRoot).id(id)
		default:
			d.segment = d.segment.u1(tagGlobalRoot).id(id).id(0)
		}
	}
}
