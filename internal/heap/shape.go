package heap

import "heaptest/internal/align"

// Strength tells the kinds of java.lang.ref.Reference from ordinary objects.
type Strength uint8

// The strengths, in the order in which a collector processes them.
const (
	Strong Strength = iota
	Soft
	Weak
	Final
	Phantom
)

// Site is a place in the source that allocates.
type Site struct {
	File    string
	Line    int
	Method  string // "a.Outer.run"
	Library bool
}

// Shape describes the objects of one class that come from one site, so that an
// object knows where it was made at no cost.
type Shape struct {
	ID       uint32
	Array    bool
	RefArray bool
	Filler   bool // covers dead objects; see Heap.Fill
	// Vanished objects are stored and traced like any other, but the JIT has optimised them away, so they are charged nothing.
	// Views leave them out, but for the few that are Revealed: their code was thrown away too late to charge for them.
	Vanished, Revealed bool
	// Prepaid is set for objects that are stored as Revealed ones are, because the ballast of start-up
	// has their bytes. It is a shape of theirs that is charged.
	Prepaid  *Shape
	Strength Strength

	HostSize uint32   // of an instance
	Charge   int64    // of an instance
	Refs     []uint32 // the offsets of an instance's references, without a Reference's referent

	ElemSize   uint32 // host bytes for each element; 0 for ballast
	ElemCharge int64

	// An array is charged chargeBase and its elements, rounded down by chargeMask.
	chargeBase, chargeMask int64

	// For the loops that meet every object. A plain one has no referent and no Holder, and covers the start of one card at most.
	plainInstance bool
	plainLength   uint32 // an array is plain up to this length, if it is not empty
	leafSizes     int64  // packedSizes, for a plain instance without references

	sparing     bool   // see medium.go
	StampOffset uint32 // of a SoftReference's time of last use

	// Holder is the weak root of the class's loader, which each instance keeps
	// alive; nil for a class that is never unloaded.
	Holder *Ref

	Name  string // as Class.getName gives it
	Site  Site
	Class any // the VM's class; nil for ballast
}

// HasRefs reports whether the objects hold references.
func (s *Shape) HasRefs() bool { return len(s.Refs) > 0 || s.RefArray || s.Strength != Strong }

// Unseen reports whether the objects are no part of the simulated heap.
func (s *Shape) Unseen() bool { return s.Vanished && !s.Revealed }

// MaxShapes is the number of shapes that a header can name.
const MaxShapes = ShapeMask

// AddShape registers a shape and gives it its ID.
func (h *Heap) AddShape(shape Shape) *Shape {
	if len(h.Shapes) > MaxShapes {
		panic(h.overLimit())
	}
	shape.ID = uint32(len(h.Shapes))
	unit := h.Layout.Align(1)
	shape.chargeBase, shape.chargeMask = int64(h.Layout.ArrayHeader)+unit-1, -unit
	if shape.Vanished {
		shape.chargeMask = 0
	}
	shape.sparing = h.crowded
	shape.summarise()
	h.Shapes = append(h.Shapes, &shape)
	if shape.Holder != nil {
		h.Holders = append(h.Holders, shape.Holder)
	}
	return &shape
}

func (s *Shape) summarise() {
	switch {
	case s.Strength != Strong || s.Holder != nil:
	case s.RefArray:
		s.plainLength = MostStacked
	case s.Array && s.ElemSize > 0:
		s.plainLength = (cardBytes - ElemsOffset) / s.ElemSize
	case !s.Array:
		s.plainInstance = s.HostSize <= cardBytes && len(s.Refs) <= MostStacked
		if s.plainInstance && len(s.Refs) == 0 {
			s.leafSizes = packedSizes(uint64(s.HostSize), s.Charge)
		}
	}
}

// AddBallast registers a shape for objects that stand for the JDK's own. They
// are charged like byte arrays and store nothing.
func (h *Heap) AddBallast(name string) *Shape {
	return h.AddShape(Shape{Name: name, Array: true, ElemCharge: 1})
}

// AddBallastArray registers a shape for arrays that hold ballast.
func (h *Heap) AddBallastArray(name string) *Shape {
	return h.AddShape(Shape{Name: name, Array: true, RefArray: true, ElemSize: 4, ElemCharge: int64(h.Layout.RefSize)})
}

// LinkRequest asks for such an array as a link of a chain. It is too long to slip into the last gap of a survivor space.
func (h *Heap) LinkRequest(array *Shape) Request { return h.Request(array, 28) }

// Ballast reports whether AddBallast made the shape.
func (s *Shape) Ballast() bool { return s.Array && s.ElemSize == 0 && !s.Unseen() }

// Request is an object that is yet to be allocated.
type Request struct {
	Shape    *Shape // nil for a scratch object, which is charged and never stored
	Length   int32
	Charge   int64
	HostSize uint64
	external bool
}

// Request sizes an instance, or an array of the given length.
func (h *Heap) Request(shape *Shape, length int32) Request {
	if !shape.Array {
		return Request{Shape: shape, Charge: shape.Charge, HostSize: uint64(shape.HostSize)}
	}
	request := Request{Shape: shape, Length: length, Charge: shape.arrayCharge(length), HostSize: ExternalSize, external: shape.external(length)}
	if !request.external {
		request.HostSize = inlineSize(shape, length)
	}
	return request
}

// BallastRequest sizes a piece of ballast that is charged the given bytes, or
// those of an empty array if that is more.
func (h *Heap) BallastRequest(shape *Shape, charge int64) Request {
	return h.Request(shape, int32(max(0, charge-int64(h.Layout.ArrayHeader))))
}

func (s *Shape) arrayCharge(length int32) int64 {
	return (s.chargeBase + int64(length)*s.ElemCharge) & s.chargeMask
}

func (s *Shape) external(length int32) bool {
	return !s.RefArray && int64(length)*int64(s.ElemSize) >= ExternalBytes
}

func inlineSize(shape *Shape, length int32) uint64 {
	return align.Up(ElemsOffset+uint64(length)*uint64(shape.ElemSize), Granule)
}
