package region

import "heaptest/internal/heap"

// BufferWastePercent is the most of a promotion buffer that is given up for a new one.
const BufferWastePercent = 10

// Destination is regions that an evacuation copies objects to.
//
// Each worker copies into a promotion buffer (PLAB) of its own, which it takes
// from the region being filled. What is left of the buffers at the end counts as
// used, so an evacuation leaves more in use than it copied.
type Destination struct {
	// Take finds a new region for so many bytes, of any span, or returns nil.
	Take func(bytes int64) *Region
	// BufferSize is the size of the buffers. With 0 there are none.
	BufferSize int64
	// Elastic lets a buffer be as small as the rest of its region.
	Elastic bool
	// DoublesTo, if not 0, is the size up to which a worker doubles its buffers when it needs many.
	DoublesTo int64
	// JudgesByRest gives up a buffer if little is left of it, not if the object that does not fit is small.
	JudgesByRest bool

	// Filling is the region being filled. Left as it is, the next evacuation goes on with it.
	Filling *Region
	// Room is the regions that it may still take.
	Room int

	table             *Table
	buffers           []buffer
	allocated, wasted int64
}

type buffer struct {
	region *Region
	left   int64
	size   int64 // of the next one
	taken  int   // of that size
}

// buffersOfOneSize is how many a worker takes before it doubles them: half as many again as they are sized for.
const buffersOfOneSize = 8

func (d *Destination) begin(table *Table, workers int) {
	d.table, d.allocated, d.wasted = table, 0, 0
	d.buffers = append(d.buffers[:0], make([]buffer, workers)...)
	for i := range d.buffers {
		d.buffers[i].size = d.BufferSize
	}
}

// BufferUse is the bytes of the last evacuation's buffers: in all, filled with
// objects, and left at the end. The rest was given up for new ones.
func (d *Destination) BufferUse() (allocated, used, unused int64) {
	for _, b := range d.buffers {
		unused += b.left
	}
	return d.allocated, d.allocated - d.wasted - unused, unused
}

// place charges for an object that a worker copies, and returns its region, or nil if there is no room.
func (d *Destination) place(worker int, shape *heap.Shape, charge int64) *Region {
	b := &d.buffers[worker]
	if charge > b.left || b.region == nil { // an object that the JIT has removed is charged nothing
		return d.refill(b, shape, charge)
	}
	b.left -= charge
	return b.region
}

// exhausted reports whether no buffer can be refilled for the rest of the evacuation.
func (d *Destination) exhausted() bool { return d.Filling == nil && d.Room == 0 }

// refill finds room for an object that does not fit a worker's buffer. A large one
// bypasses the buffer. A piece of the JDK's start-up objects stands for many small ones, which do not.
func (d *Destination) refill(b *buffer, shape *heap.Shape, charge int64) *Region {
	waste := charge
	if d.JudgesByRest {
		waste = b.left
	}
	if charge > b.size || shape.Class != nil && waste*100 >= b.size*BufferWastePercent {
		r, _ := d.carve(charge, charge)
		return r
	}
	if b.taken == buffersOfOneSize && d.DoublesTo > 0 {
		b.size, b.taken = min(2*b.size, d.DoublesTo), 0
	}
	b.taken++
	least := b.size
	if d.Elastic {
		least = charge
	}
	d.wasted += b.left
	b.region, b.left = d.carve(least, b.size)
	if b.region != nil {
		d.allocated += b.left
		b.left -= charge
	}
	return b.region
}

// carve takes from least to desired bytes of the region being filled, or of a new one.
func (d *Destination) carve(least, desired int64) (*Region, int64) {
	if d.Filling != nil && d.table.Left(d.Filling) < least {
		d.table.Seal(d.Filling)
		d.Filling = nil
	}
	if d.Filling == nil && d.Room > 0 {
		d.Room--
		d.Filling = d.Take(desired)
	}
	if d.Filling == nil {
		d.Room = 0
		return nil, 0
	}
	size := min(desired, d.table.Left(d.Filling))
	d.table.Charge(d.Filling, size)
	return d.Filling, size
}
