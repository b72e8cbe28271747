package inspect

import (
	"slices"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/watch"
)

// The JVM's own threads and loaders have objects here only once the program asks for them.
// Readers of a dump start from those, so it has stand-ins for the ones that are missing.

// standIn is an instance with some fields set, or else an array.
type standIn struct {
	class    *watch.Class
	values   fieldValues
	kind     bytecode.Kind
	elements []uint64
}

type fieldValues map[string]uint64

func (d *dumper) addStandIn(s standIn) uint64 {
	d.standIns = append(d.standIns, s)
	return firstStandInID + idBytes*uint64(len(d.standIns))
}

func (d *dumper) instance(class string, values fieldValues) uint64 {
	return d.addStandIn(standIn{class: d.adopt(d.run.Unloaded(class)), values: values})
}

func (d *dumper) array(class string, kind bytecode.Kind, elements []uint64) uint64 {
	return d.addStandIn(standIn{class: d.classNamed(class), kind: kind, elements: elements})
}

// text is a String of ASCII.
func (d *dumper) text(ascii string) uint64 {
	class, kind, elements := "[C", bytecode.Char, make([]uint64, len(ascii))
	if d.run.Config().JDK.Strings.Compact {
		class, kind = "[B", bytecode.Byte
	}
	for i := range ascii {
		elements[i] = uint64(ascii[i])
	}
	return d.instance("java.lang.String", fieldValues{"value": d.array(class, kind, elements), "count": uint64(len(ascii))})
}

// findLoaders finds the application's loader, and lists the program's classes for it.
func (d *dumper) findLoaders() {
	var classes []uint64
	for _, c := range d.classes {
		if isDumped(c) && !c.Library && c.Element == nil {
			classes = append(classes, classID(c))
		}
	}
	profile, list, count := d.run.Config().JDK, "java.util.Vector", uint64(len(classes))
	if profile.Library.LoaderListsClasses {
		list = "java.util.ArrayList"
	}
	d.programClasses = d.instance(list, fieldValues{"elementData": d.array("[Ljava.lang.Object;", bytecode.Ref, classes), "elementCount": count, "size": count})

	loaders := d.byName["java.lang.ClassLoader"]
	if at := slices.IndexFunc(loaders.Statics, func(f watch.Field) bool { return f.Name == "scl" }); at >= 0 {
		d.application = d.objectID(heap.Ref(d.run.Field(0, loaders.Statics[at])))
	}
	if d.application != 0 {
		return
	}
	application, parent := "sun.misc.Launcher$AppClassLoader", "sun.misc.Launcher$ExtClassLoader"
	if profile.Modules {
		application, parent = "jdk.internal.loader.ClassLoaders$AppClassLoader", "jdk.internal.loader.ClassLoaders$PlatformClassLoader"
	}
	d.application = d.instance(application, fieldValues{"parent": d.instance(parent, nil), "classes": d.programClasses})
}

// impliedValue is what a field means where the library leaves it to be worked out.
func (d *dumper) impliedValue(object *Object, owner *watch.Class, field watch.Field, value watch.Value) (id uint64, implied bool) {
	switch {
	case object.Address == d.application && field.Name == "classes" && value == 0:
		return d.programClasses, true
	case field.Name != "contextClassLoader" || owner.Name != "java.lang.Thread":
		return 0, false
	case value == 0:
		return d.application, true
	}
	return 0, heap.Ref(value) == object.Ref
}

func (d *dumper) dumpStandIns() {
	for i, s := range d.standIns {
		id, r := firstStandInID+idBytes*uint64(i+1), d.segment
		switch s.kind {
		case bytecode.Void:
			r = r.u1(tagInstance).id(id).u4(emptyTrace).id(classID(s.class)).u4(fieldBytes(s.class))
			for c := s.class; c != nil; c = c.Parent {
				for _, field := range ownFields(c) {
					r = r.value(field.Kind, s.values[field.Name])
				}
			}
		case bytecode.Ref:
			r = r.u1(tagRefArray).id(id).u4(emptyTrace).u4(len(s.elements)).id(classID(s.class))
		default:
			r = r.u1(tagPrimitives).id(id).u4(emptyTrace).u4(len(s.elements)).u1(basicTypes[s.kind].code)
		}
		for _, element := range s.elements {
			r = r.value(s.kind, element)
		}
		d.segment = r
	}
}
