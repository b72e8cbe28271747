package classlib_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// dump is a heap in HPROF, from a real JVM or from heaptest.
type dump struct {
	classes map[uint64]*dumpedClass
	objects map[uint64]*dumpedObject
	roots   []dumpedRoot
	traces  map[uint64][]string // by serial number
}

// dumpedRoot has a thread's serial number, and a frame's index or a trace's number, if its kind has those.
type dumpedRoot struct {
	kind                  byte
	object, thread, place uint64
}

type dumpedClass struct {
	name           string
	parent, loader uint64
	fields         []dumpedField // its own
	statics        map[string]uint64
}

type dumpedField struct {
	name string
	kind byte
}

type dumpedObject struct {
	class  uint64 // 0 for an array of primitives
	kind   byte   // of an array's elements; else 0
	length int
	body   []byte
}

const referenceKind = 2

var (
	kindNames = [...]string{referenceKind: "ref", 4: "boolean", "char", "float", "double", "byte", "short", "int", "long"}
	kindBytes = [...]int{referenceKind: 8, 4: 1, 2, 4, 8, 1, 2, 4, 8}
	// rootBytes is the length of each kind of root record.
	rootBytes = map[byte]int{0xFF: 8, 1: 16, 2: 16, 3: 16, 4: 12, 5: 8, 6: 12, 7: 8, 8: 16}
)

type cursor []byte

func (c *cursor) take(n int) []byte {
	taken := (*c)[:n]
	*c = (*c)[n:]
	return taken
}

func (c *cursor) number(bytes int) uint64 {
	var padded [8]byte
	copy(padded[8-bytes:], c.take(bytes))
	return binary.BigEndian.Uint64(padded[:])
}

func readDump(data []byte) *dump {
	d := &dump{classes: map[uint64]*dumpedClass{}, objects: map[uint64]*dumpedObject{}, traces: map[uint64][]string{}}
	serials, frames := map[uint64]string{}, map[uint64]string{}
	texts, classNames := map[uint64]string{}, map[uint64]string{}
	for rest := cursor(data[len("JAVA PROFILE 1.0.2\x00")+12:]); len(rest) > 0; {
		tag := rest.take(5)[0]
		body := cursor(rest.take(int(rest.number(4))))
		switch tag {
		case 0x01:
			id := body.number(8)
			texts[id] = string(body)
		case 0x02:
			serial, id := body.number(4), body.number(8)
			body.take(4)
			classNames[id] = strings.ReplaceAll(texts[body.number(8)], "/", ".")
			serials[serial] = classNames[id]
		case 0x04:
			id, method, descriptor, file := body.number(8), texts[body.number(8)], texts[body.number(8)], texts[body.number(8)]
			frames[id] = fmt.Sprintf("%s.%s%s %s:%d", serials[body.number(4)], method, descriptor, file, int32(body.number(4)))
		case 0x05:
			serial := body.number(4)
			for body.take(8); len(body) > 0; {
				d.traces[serial] = append(d.traces[serial], frames[body.number(8)])
			}
		case 0x0C, 0x1C:
			for len(body) > 0 {
				d.readEntry(&body, texts)
			}
		}
	}
	for id, class := range d.classes {
		class.name = classNames[id]
	}
	return d
}

func (d *dump) readEntry(c *cursor, texts map[uint64]string) {
	tag := c.take(1)[0]
	if bytes, isRoot := rootBytes[tag]; isRoot {
		body := cursor(append(slices.Clone(c.take(bytes)), make([]byte, 8)...))
		d.roots = append(d.roots, dumpedRoot{tag, body.number(8), body.number(4), body.number(4)})
		return
	}
	id := c.number(8)
	c.take(4)
	switch tag {
	case 0x20:
		d.classes[id] = readClass(c, texts)
	case 0x21:
		class := c.number(8)
		d.objects[id] = &dumpedObject{class: class, body: c.take(int(c.number(4)))}
	case 0x22:
		length := int(c.number(4))
		class := c.number(8)
		d.objects[id] = &dumpedObject{class, referenceKind, length, c.take(8 * length)}
	case 0x23:
		length := int(c.number(4))
		kind := c.take(1)[0]
		d.objects[id] = &dumpedObject{0, kind, length, c.take(length * kindBytes[kind])}
	default:
		panic(fmt.Sprint("unknown entry in a heap dump: ", tag))
	}
}

func readClass(c *cursor, texts map[uint64]string) *dumpedClass {
	class := &dumpedClass{parent: c.number(8), loader: c.number(8), statics: map[string]uint64{}}
	c.take(4*8 + 4 + 2) // its signers and the like, its size, and an empty constant pool
	for range c.number(2) {
		name := texts[c.number(8)]
		class.statics[name] = c.number(kindBytes[c.take(1)[0]])
	}
	for range c.number(2) {
		name := texts[c.number(8)]
		class.fields = append(class.fields, dumpedField{name, c.take(1)[0]})
	}
	return class
}

// fields is a class's instance fields, its own first, as an instance's body has them.
func (d *dump) fields(class uint64) (all []dumpedField) {
	for c := d.classes[class]; c != nil; c = d.classes[c.parent] {
		all = append(all, c.fields...)
	}
	return all
}

// slots calls visit with each field or element of an object. An element has no name.
func (d *dump) slots(o *dumpedObject, visit func(field dumpedField, value uint64)) {
	body := cursor(o.body)
	if o.kind == 0 {
		for _, field := range d.fields(o.class) {
			visit(field, body.number(kindBytes[field.kind]))
		}
	}
	for o.kind == referenceKind && len(body) > 0 {
		visit(dumpedField{kind: referenceKind}, body.number(8))
	}
}

func (d *dump) extends(class uint64, name string) bool {
	c := d.classes[class]
	return c != nil && (c.name == name || d.extends(c.parent, name))
}
