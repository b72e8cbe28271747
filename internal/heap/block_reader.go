package heap

import (
	"math/bits"
	"unsafe"
)

// BlockBits has a bit for each granule of a block.
type BlockBits [BlockGranules / 64]uint64

const exitsKept = 16

// BlockReader follows the references within a block. It goes breadth first, so that the processor can work on several objects at once.
type BlockReader struct {
	// Reached is the objects that have been read, or are not to be.
	Reached BlockBits
	// Leavers is those that a marking must scan, mostly since they refer out of the block.
	Leavers BlockBits
	// The last Read came to so many others, with these sizes. Linked says that some have references.
	Objects, Granules Ref
	Charge            int64
	Linked            bool

	first  Ref
	shapes **Shape
	sizes  int64 // a charge, above granuleBits of granules
	queue  [BlockGranules]uint16
	// exits is some objects outside the block that a leaver refers to. Others that do so need not be leavers too.
	exits [exitsKept]Ref
}

const (
	granuleBits = 16
	// longestRead is the most words of an instance, or elements of an array, that is no leaver.
	longestRead = 1020
)

// Read adds some objects of a block that were not Reached, and all that they lead to there.
func (r *BlockReader) Read(h *Heap, block Ref, entries *BlockBits) {
	r.first, r.shapes, r.sizes, r.Linked, r.exits = block*BlockGranules, &h.Shapes[0], 0, false, [exitsKept]Ref{}
	before, end := r.Leavers, 0
	for i, word := range entries {
		r.Reached[i] |= word
		for at := i * 64; word != 0; word &= word - 1 {
			r.queue[uint(end)%BlockGranules] = uint16(at + bits.TrailingZeros64(word))
			end++
		}
	}
	r.Objects = Ref(r.drain(h.Pointer(r.first, 0), end))
	for i := range before {
		for word := r.Leavers[i] &^ before[i]; word != 0; word &= word - 1 {
			r.Objects--
			if ref := r.first + Ref(i*64+bits.TrailingZeros64(word)); !alwaysLeaves(h.Shape(ref), h.Pointer(ref, 0)) {
				r.sizes -= packedSizes(h.Sizes(ref))
			}
		}
	}
	r.Granules, r.Charge = Ref(r.sizes&(1<<granuleBits-1)), r.sizes>>granuleBits
}

func packedSizes(host uint64, charge int64) int64 { return charge<<granuleBits + int64(host/Granule) }

func alwaysLeaves(shape *Shape, object unsafe.Pointer) bool {
	return shape.Strength != Strong || shape.Holder != nil || shape.HostSize > 4*longestRead || shape.RefArray && *word(object, LengthOffset) > longestRead
}

// drain reads the queued objects, and returns how many that came to. Like Haul's loop, it makes no call.
func (r *BlockReader) drain(block unsafe.Pointer, end int) int {
	var sizes int64
	for next := 0; next < end; next++ {
		object := unsafe.Add(block, uintptr(r.queue[uint(next)%BlockGranules])*Granule)
		shape := *element(r.shapes, *word(object, 0)&ShapeMask)
		switch {
		case shape.leafSizes != 0:
			sizes += shape.leafSizes
			continue
		case shape.plainInstance:
		case alwaysLeaves(shape, object):
			r.leaves(next)
			continue
		case shape.Array:
			sizes += packedSizes(shape.liveArraySizes(object))
			if shape.RefArray {
				r.Linked = true
				for offset := ElemsOffset + 4*uint64(*word(object, LengthOffset)); offset > ElemsOffset; offset -= 4 {
					if at := Ref(*word(object, offset-4)) - r.first; at < BlockGranules {
						end = r.reach(at, end)
					} else {
						r.exit(at, next)
					}
				}
			}
			continue
		}
		r.Linked = true
		sizes += packedSizes(uint64(shape.HostSize), shape.Charge)
		for _, offset := range shape.Refs {
			if at := Ref(*word(object, uint64(offset))) - r.first; at < BlockGranules {
				end = r.reach(at, end)
			} else {
				r.exit(at, next)
			}
		}
	}
	r.sizes = sizes
	return end
}

// reach takes a granule of the block and the queue's end, and gives the new end.
func (r *BlockReader) reach(at Ref, end int) int {
	if r.Reached[at/64]>>(at%64)&1 != 0 {
		return end
	}
	r.Reached[at/64] |= 1 << (at % 64)
	r.queue[uint(end)%BlockGranules] = uint16(at)
	return end + 1
}

// exit takes a reference of a queued object, counted from the block's start, that is null or leads out of the block.
func (r *BlockReader) exit(at Ref, queued int) {
	if at != -r.first && r.exits[at%exitsKept] != at {
		r.exits[at%exitsKept] = at
		r.leaves(queued)
	}
}

func (r *BlockReader) leaves(queued int) {
	at := r.queue[uint(queued)%BlockGranules] % BlockGranules
	r.Leavers[at/64] |= 1 << (at % 64)
}
