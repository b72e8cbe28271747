package inspect

import (
	"bufio"
	"encoding/binary"
	"io"
	"math"
	"slices"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/watch"
)

// The tags of HPROF 1.0.2: its records, and those within a heap dump segment.
const (
	tagString      = 0x01
	tagLoadClass   = 0x02
	tagFrame       = 0x04
	tagTrace       = 0x05
	tagSegment     = 0x1C
	tagEndOfDump   = 0x2C
	tagGlobalRoot  = 0x01
	tagFrameRoot   = 0x03
	tagStickyClass = 0x05
	tagMonitorRoot = 0x07
	tagThreadRoot  = 0x08
	tagClass       = 0x20
	tagInstance    = 0x21
	tagRefArray    = 0x22
	tagPrimitives  = 0x23
)

const (
	idBytes      = 8
	emptyTrace   = 1 // the serial number of a trace with no frames
	segmentBytes = 1 << 20
	// longestArray keeps an array's record within the 32 bits of its length; HotSpot cuts arrays too.
	longestArray = math.MaxUint32 - 64
	// Classes and stand-ins take ids below every address.
	firstClassID   = 8
	firstStandInID = 1 << 24
)

// basicTypes gives HPROF's code and size for each kind.
var basicTypes = [...]struct {
	code byte
	size int
}{
	bytecode.Ref: {2, idBytes}, bytecode.Boolean: {4, 1}, bytecode.Char: {5, 2}, bytecode.Float: {6, 4}, bytecode.Double: {7, 8},
	bytecode.Byte: {8, 1}, bytecode.Short: {9, 2}, bytecode.Int: {10, 4}, bytecode.Long: {11, 8},
}

// record is the body of a record as it is built. All numbers are big-endian.
type record []byte

func (r record) u1(v byte) record   { return append(r, v) }
func (r record) u2(v int) record    { return binary.BigEndian.AppendUint16(r, uint16(v)) }
func (r record) u4(v int) record    { return binary.BigEndian.AppendUint32(r, uint32(v)) }
func (r record) id(v uint64) record { return binary.BigEndian.AppendUint64(r, v) }

type dumper struct {
	*tracer
	stored         *index
	addresses      []uint64       // of the stored objects
	classes        []*watch.Class // by ID: those that are loaded, and then others that readers expect
	byName         map[string]*watch.Class
	defined        []definedClass
	standIns       []standIn
	threads        []dumpedThread
	application    uint64 // the loader of the program's classes
	programClasses uint64 // the list of those
	out            *bufio.Writer
	written        int64
	names          map[string]uint64
	segment        record
}

// WriteDump writes the heap in HPROF, and gives its size. The objects that only
// stand for the JDK's own are left out. Call it from a watcher.
func WriteDump(out io.Writer, machine watch.Run) (int64, error) {
	t := newTracer(machine)
	defer t.release()
	d := &dumper{tracer: t, stored: t.indexOf(anyShape), out: bufio.NewWriter(out), names: map[string]uint64{}}
	d.addresses = table[uint64](t.purse, d.stored.count)
	machine.Objects(func(ref heap.Ref, _ event.Role, address uint64) {
		if id := d.stored.find(ref); id != None {
			d.addresses[id] = address
		}
	})
	d.write(record("JAVA PROFILE 1.0.2\x00").u4(idBytes).id(uint64(event.Date(machine.Now()).UnixMilli())))
	d.findClasses()
	d.findThreads()
	d.nameClasses()
	d.emit(tagTrace, record{}.u4(emptyTrace).u4(0).u4(0))
	d.writeTraces()
	d.dumpClasses()
	d.dumpStandIns()
	t.objects(func(ref heap.Ref, shape *heap.Shape) {
		d.dumpObject(&Object{Shape: shape, Ref: ref, Length: t.heap.Length(ref), Address: d.addresses[d.stored.find(ref)]})
	})
	d.dumpRoots()
	d.endSegment()
	d.emit(tagEndOfDump, nil)
	return d.written, d.out.Flush()
}

func (d *dumper) write(bytes []byte) {
	d.written += int64(len(bytes))
	_, _ = d.out.Write(bytes) // Flush reports the first failure
}

func (d *dumper) emit(tag byte, body record) {
	d.write(record{tag}.u4(0).u4(len(body)))
	d.write(body)
}

func (d *dumper) endSegment() {
	if len(d.segment) > 0 {
		d.emit(tagSegment, d.segment)
		d.segment = d.segment[:0]
	}
}

func (d *dumper) name(text string) uint64 {
	if d.names[text] == 0 {
		d.names[text] = uint64(len(d.names) + 1)
		d.emit(tagString, append(record{}.id(d.names[text]), text...))
	}
	return d.names[text]
}

// objectID is an object's address; a Class object has its class's id, unless the program defined that.
func (d *dumper) objectID(ref heap.Ref) uint64 {
	id := d.stored.find(ref)
	switch {
	case id == None || isInternal(d.heap.Shape(ref)):
		return 0
	case d.heap.Shape(ref).Name == "java.lang.Class" && !d.run.Mirrored(ref).Shared:
		return classID(d.run.Mirrored(ref))
	}
	return d.addresses[id]
}

func (d *dumper) value(r record, kind bytecode.Kind, value watch.Value) record {
	if kind == bytecode.Ref {
		value = d.objectID(heap.Ref(value))
	}
	return r.value(kind, value)
}

func (r record) value(kind bytecode.Kind, value uint64) record {
	var bytes [8]byte
	binary.BigEndian.PutUint64(bytes[:], value)
	return append(r, bytes[8-basicTypes[kind].size:]...)
}

func (d *dumper) dumpObject(object *Object) {
	c := d.run.ClassOf(object.Shape)
	if c == nil || c.Name == "java.lang.Class" {
		return
	}
	if c.Element != nil {
		d.dumpArray(object, c)
	} else {
		class := classID(c)
		if c.Shared {
			class = d.objectID(heap.Ref(d.run.Field(object.Ref, c.Fields[len(c.Fields)-1])))
		}
		r := d.segment.u1(tagInstance).id(object.Address).u4(emptyTrace).id(class).u4(fieldBytes(c))
		for ; c != nil; c = c.Parent {
			for _, field := range ownFields(c) {
				value := d.run.Field(object.Ref, field)
				if id, implied := d.impliedValue(object, c, field, value); implied {
					r = r.id(id)
				} else {
					r = d.value(r, field.Kind, value)
				}
			}
		}
		d.segment = r
	}
	if len(d.segment) >= segmentBytes {
		d.endSegment()
	}
}

func (d *dumper) dumpArray(object *Object, c *watch.Class) {
	kind := c.Element.Kind
	size := basicTypes[kind].size
	length := min(int(object.Length), longestArray/size)
	head := record{tagPrimitives}.id(object.Address).u4(emptyTrace).u4(length).u1(basicTypes[kind].code)
	if kind == bytecode.Ref {
		head = record{tagRefArray}.id(object.Address).u4(emptyTrace).u4(length).id(classID(c))
	}
	// A large array is a segment by itself, and is written a piece at a time.
	large := length*size >= segmentBytes
	if large {
		d.endSegment()
		d.write(record{tagSegment}.u4(0).u4(len(head) + length*size))
	}
	d.segment = append(d.segment, head...)
	for from := 0; from < length; from += segmentBytes / size {
		d.appendElements(object.Ref, kind, from, min(length-from, segmentBytes/size))
		if large {
			d.write(d.segment)
			d.segment = d.segment[:0]
		}
	}
}

func (d *dumper) appendElements(array heap.Ref, kind bytecode.Kind, from, count int) {
	if kind == bytecode.Ref {
		for i := range count {
			d.segment = d.segment.id(d.objectID(d.heap.Element(array, int32(from+i))))
		}
		return
	}
	size, start := basicTypes[kind].size, len(d.segment)
	d.segment = slices.Grow(d.segment, count*size)[:start+count*size]
	d.heap.ReadBytes(array, int64(from*size), d.segment[start:])
	for at := start; size > 1 && at < len(d.segment); at += size {
		slices.Reverse(d.segment[at : at+size])
	}
}
