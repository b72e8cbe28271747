package vm

import (
	"fmt"
	"slices"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/watch"
)

// watched is a VM as watchers see it.
type watched struct {
	vm        *VM
	described []*watch.Class // by ID, as far as they were asked for
}

// Watched is the VM's read-only face.
func (vm *VM) Watched() watch.Run { return &watched{vm: vm} }

func (w *watched) Config() *jdk.Config                  { return w.vm.Config }
func (w *watched) Now() time.Duration                   { return w.vm.Now() }
func (w *watched) Usage() event.Usage                   { return w.vm.Usage() }
func (w *watched) Divisions() event.Divisions           { return w.vm.Divisions() }
func (w *watched) Current() watch.Thread                { return watchThread(w.vm.current) }
func (w *watched) ProgramLine() (file string, line int) { return w.vm.ProgramLine() }
func (w *watched) Heap() watch.Heap                     { return watch.ReadOnly(w.vm.Heap) }

func (w *watched) Objects(visit func(heap.Ref, event.Role, uint64)) {
	h := w.vm.Heap
	if h.Saved == 0 {
		w.vm.Objects(visit)
		return
	}
	w.vm.Objects(func(ref heap.Ref, space event.Role, address uint64) {
		if !h.Shape(ref).Unseen() {
			visit(ref, space, address)
		}
	})
}

func (w *watched) Threads() []watch.Thread {
	threads := make([]watch.Thread, len(w.vm.Threads()))
	for i, t := range w.vm.Threads() {
		threads[i] = watchThread(t)
	}
	return threads
}

func (w *watched) Roots(visit func(watch.Root)) {
	w.vm.eachRoot(func(slot *heap.Ref, place *rootPlace) {
		root := watch.Root{Object: *slot, Kind: place.kind, Name: place.name, Thread: watchThread(place.thread), Frame: place.frame, Library: place.library}
		if place.kind == watch.LocalRoot {
			root.Place = place.where.place()
			root.Library = root.Place.Library
			root.Name, root.OutOfScope = place.where.variable(place.reg)
		}
		w.visitThrough(root, nil, visit)
	})
}

// visitThrough visits a root or, in the place of an object that the JIT took apart, those that its fields have become.
func (w *watched) visitThrough(root watch.Root, within []heap.Ref, visit func(watch.Root)) {
	object := root.Object
	if !w.vm.Heap.Shape(object).Unseen() {
		visit(root)
		return
	}
	within = append(within, object)
	w.vm.Heap.Slots(object, func(slot *heap.Ref) {
		if *slot != 0 && !slices.Contains(within, *slot) {
			root.Object = *slot
			w.visitThrough(root, within, visit)
		}
	})
}

// Borrow ends the run at once, since the view cannot go on.
func (w *watched) Borrow(bytes int64) {
	if err := w.vm.Heap.Borrow(bytes); err != nil {
		panic(abort{fmt.Errorf("a view ran out of room: counting its tables, %w", err)})
	}
}

func (w *watched) Repay(bytes int64) { w.vm.Heap.Return(bytes) }

// Classes relies on a class being loaded after its parent and its component.
func (w *watched) Classes() []*watch.Class {
	for _, c := range w.vm.byID[len(w.described):] {
		described := &watch.Class{ID: c.ID, Name: c.Name, Kind: c.Kind, Fields: describeFields(c.Layout), Statics: describeFields(c.Statics)}
		described.Library, described.Shared = c.Kind != bytecode.Ref || c.Flags&bytecode.Library != 0, c.Flags&bytecode.Shared != 0
		if c.Parent != nil {
			described.Parent = w.described[c.Parent.ID]
		}
		if c.Component != nil {
			described.Element = w.described[c.Component.ID]
			described.Library = described.Element.Library
		}
		w.described = append(w.described, described)
	}
	return w.described
}

func describeFields(fields []*Field) []watch.Field {
	described := make([]watch.Field, len(fields))
	for i, f := range fields {
		described[i] = watch.Field{Name: f.Name, Kind: f.Kind, Offset: f.Offset}
	}
	return described
}

func (w *watched) ClassOf(shape *heap.Shape) *watch.Class {
	if c, ok := shape.Class.(*Class); ok {
		return w.Classes()[c.ID]
	}
	return nil
}

func (w *watched) Mirrored(mirror heap.Ref) *watch.Class {
	return w.Classes()[w.vm.Mirrored(mirror).ID]
}

func (w *watched) Defined(mirror heap.Ref) (string, heap.Ref) {
	return w.vm.NameOf(mirror), heap.Ref(w.vm.Get(mirror, w.vm.ClassOf(mirror).Field("classLoader")))
}

func (w *watched) Unloaded(name string) *watch.Class {
	source := w.vm.Program.Class(name)
	described := &watch.Class{Name: name, Kind: bytecode.Ref, Library: true}
	if source.Super != nil {
		described.Parent = w.Unloaded(source.Super.Name)
		described.Fields = slices.Clip(described.Parent.Fields)
	}
	for _, f := range source.Fields {
		if f.Flags&bytecode.Static == 0 {
			described.Fields = append(described.Fields, watch.Field{Name: f.Name, Kind: f.Kind})
		}
	}
	return described
}

func (w *watched) Field(object heap.Ref, field watch.Field) Value {
	if object == 0 {
		return w.vm.globals[field.Offset]
	}
	return load(w.vm.Heap.Pointer(object, field.Offset), field.Kind)
}

func (w *watched) Thrown(throwable heap.Ref) watch.Trace { return w.vm.Thrown(throwable) }

func (w *watched) Text(s heap.Ref, longest int) (string, bool) {
	if w.vm.Text(s).Len() > longest {
		return "", false
	}
	return w.vm.GoString(s), true
}

// watchedThread is a Thread as watchers see it.
type watchedThread struct{ t *Thread }

func watchThread(t *Thread) watch.Thread {
	if t == nil {
		return nil
	}
	return watchedThread{t}
}

func (w watchedThread) ID() int          { return w.t.ID }
func (w watchedThread) Name() string     { return w.t.Name() }
func (w watchedThread) Object() heap.Ref { return w.t.Peer }
func (w watchedThread) IsDaemon() bool   { return w.t.Daemon }
func (w watchedThread) IsSystem() bool   { return w.t.IsSystem() }
func (w watchedThread) Doing() string    { return w.t.Doing() }
func (w watchedThread) Trace() []Place   { return w.t.Trace() }

func (w watchedThread) OwnTrace() watch.Trace                { return w.t.OwnTrace() }
func (w watchedThread) JDKFrames(limit int) []watch.JDKFrame { return w.t.jdkFrames(limit) }

func (w watchedThread) Frames(limit int) ([]watch.Frame, int) { return w.t.Frames(limit) }
