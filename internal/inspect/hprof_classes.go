package inspect

import (
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/watch"
)

// definedClass is one that the program defined at run time. Its id is the address of its Class object.
type definedClass struct {
	id, loader uint64
	name       string
	shared     *watch.Class
}

func (d *dumper) findClasses() {
	d.classes, d.byName = slices.Clone(d.run.Classes()), map[string]*watch.Class{}
	for _, c := range d.classes {
		if !c.Shared {
			d.byName[c.Name] = c
		}
	}
	for _, name := range []string{"java.lang.Object", "java.lang.Class", "java.lang.ClassLoader", "java.lang.String"} {
		d.classNamed(name)
	}
	d.objects(func(ref heap.Ref, shape *heap.Shape) {
		if shape.Name == "java.lang.Class" && d.run.Mirrored(ref).Shared {
			name, loader := d.run.Defined(ref)
			d.defined = append(d.defined, definedClass{d.objectID(ref), d.objectID(loader), name, d.run.Mirrored(ref)})
		}
	})
}

// classNamed adds an empty class if none of the name is loaded.
func (d *dumper) classNamed(name string) *watch.Class {
	return d.adopt(&watch.Class{Name: name, Kind: bytecode.Ref, Library: true})
}

// adopt adds a class that is not loaded, and its superclasses. It gives the one of its name, if there is one already.
func (d *dumper) adopt(c *watch.Class) *watch.Class {
	if known := d.byName[c.Name]; known != nil {
		if known.ID >= len(d.run.Classes()) && len(known.Fields) == 0 && c.Parent != nil {
			known.Parent, known.Fields = d.adopt(c.Parent), c.Fields
		}
		return known
	}
	if c.Parent != nil {
		c.Parent = d.adopt(c.Parent)
	}
	c.ID = len(d.classes)
	d.classes, d.byName[c.Name] = append(d.classes, c), c
	return c
}

func classID(c *watch.Class) uint64 {
	if c == nil {
		return 0
	}
	return firstClassID * uint64(c.ID+1)
}

func isDumped(c *watch.Class) bool { return c.Kind == bytecode.Ref && !c.Shared }

func (d *dumper) nameClasses() {
	load := func(serial int, id uint64, name string) {
		d.emit(tagLoadClass, record{}.u4(serial).id(id).u4(emptyTrace).id(d.name(strings.ReplaceAll(name, ".", "/"))))
	}
	for _, c := range d.classes {
		for _, field := range slices.Concat(c.Statics, c.Fields) {
			d.name(field.Name)
		}
		if isDumped(c) {
			load(c.ID+1, classID(c), c.Name)
		}
	}
	for i, c := range d.defined {
		load(len(d.classes)+i+1, c.id, c.name)
	}
}

// ownFields is the instance fields that a class itself declares.
func ownFields(c *watch.Class) []watch.Field {
	switch {
	case c.Shared:
		return nil
	case c.Parent == nil:
		return c.Fields
	}
	return c.Fields[len(c.Parent.Fields):]
}

func fieldBytes(c *watch.Class) (bytes int) {
	for _, field := range c.Fields {
		bytes += basicTypes[field.Kind].size
	}
	if c.Shared {
		bytes -= idBytes
	}
	return bytes
}

func (d *dumper) dumpClasses() {
	for _, c := range d.classes {
		switch {
		case !isDumped(c):
		case c.Library:
			d.dumpClass(c, classID(c), 0)
		default:
			d.dumpClass(c, classID(c), d.application)
		}
	}
	for _, c := range d.defined {
		d.dumpClass(c.shared, c.id, c.loader)
	}
}

// dumpClass makes a class of the bootstrap loader a root. Any other lives as long as its loader.
func (d *dumper) dumpClass(c *watch.Class, id, loader uint64) {
	parent := c.Parent
	if parent == nil && c.Name != "java.lang.Object" {
		parent = d.byName["java.lang.Object"]
	}
	r := d.segment
	if loader == 0 && c.Name[0] != '[' {
		r = r.u1(tagStickyClass).id(id)
	}
	r = r.u1(tagClass).id(id).u4(emptyTrace).id(classID(parent)).id(loader)
	r = append(r, make([]byte, 4*idBytes)...) // signers, protection domain and two reserved
	r = r.u4(fieldBytes(c)).u2(0).u2(len(c.Statics))
	for _, field := range c.Statics {
		r = d.value(r.id(d.name(field.Name)).u1(basicTypes[field.Kind].code), field.Kind, d.run.Field(0, field))
	}
	r = r.u2(len(ownFields(c)))
	for _, field := range ownFields(c) {
		r = r.id(d.name(field.Name)).u1(basicTypes[field.Kind].code)
	}
	d.segment = r
	if len(d.segment) >= segmentBytes {
		d.endSegment()
	}
}
