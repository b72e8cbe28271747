package region

import (
	"time"

	"heaptest/internal/event"
)

// Table is the regions of a heap. The heap's capacity is those that are committed.
type Table struct {
	// Size is the bytes of one region.
	Size int64

	regions   []*Region // nil where not committed
	committed int
	count     [kinds]int
	used      [kinds]int64

	fresh int64 // bytes touched for the first time, whose cost is yet to be paid

	// No free region lies outside [lowestFree, highestFree].
	lowestFree, highestFree int
}

// NewTable reserves so many bytes in regions of a size, and commits none.
func NewTable(size, reserved int64) *Table {
	return &Table{Size: size, regions: make([]*Region, reserved/size)}
}

// Reserved is the number of regions that the heap may grow to.
func (t *Table) Reserved() int { return len(t.regions) }

// Committed is the number of regions that it has.
func (t *Table) Committed() int { return t.committed }

// Available is the number of regions that are free or not yet committed.
func (t *Table) Available() int { return t.count[Free] + len(t.regions) - t.committed }

// Capacity is the bytes of the committed regions.
func (t *Table) Capacity() int64 { return int64(t.committed) * t.Size }

// Count is the number of regions of a kind.
func (t *Table) Count(k Kind) int { return t.count[k] }

// Bytes is the size of all regions of some kinds, however full they are.
func (t *Table) Bytes(kinds ...Kind) (total int64) {
	for _, k := range kinds {
		total += int64(t.count[k]) * t.Size
	}
	return total
}

// Used is the bytes in use in the regions of a kind.
func (t *Table) Used(k Kind) int64 { return t.used[k] }

// AllUsed is the bytes in use in the whole heap.
func (t *Table) AllUsed() (total int64) {
	for _, used := range t.used {
		total += used
	}
	return total
}

// RegionsFor is the number of regions that hold so many bytes.
func (t *Table) RegionsFor(bytes int64) int { return int((bytes + t.Size - 1) / t.Size) }

// Offset is how far into the heap a region starts.
func (t *Table) Offset(r *Region) int64 { return int64(r.Index) * t.Size }

// Run is a region with the others of the run that it starts.
func (t *Table) Run(first *Region) []*Region { return t.regions[first.Index:][:max(first.Span, 1)] }

// SizeOf is the bytes of a region, or of the run that it starts.
func (t *Table) SizeOf(r *Region) int64 { return int64(max(r.Span, 1)) * t.Size }

// Left is the bytes that still fit a region, or a run whose first region is charged for all of it.
func (t *Table) Left(r *Region) int64 { return t.SizeOf(r) - r.Used }

// Each visits the committed regions in the order of their addresses.
func (t *Table) Each(visit func(*Region)) {
	for i, left := 0, t.committed; left > 0; i++ {
		if r := t.regions[i]; r != nil {
			left--
			visit(r)
		}
	}
}

// States is the committed regions as events carry them.
func (t *Table) States() []event.Region {
	states := make([]event.Region, 0, t.committed)
	t.Each(func(r *Region) {
		state := event.Region{Index: r.Index, Role: r.Kind.Role(), Used: r.Used, Continues: r.Continues}
		if r.Kind == Old {
			state.Garbage = r.Garbage
		}
		states = append(states, state)
	})
	return states
}

// Charge counts more bytes of a region as used.
func (t *Table) Charge(r *Region, bytes int64) {
	r.Used += bytes
	t.used[r.Kind] += bytes
	if r.Used > r.touched && r.Kind != Archive {
		t.fresh += r.Used - r.touched
		r.touched = r.Used
	}
}

// Fresh reports whether there are page faults to pay for.
func (t *Table) Fresh() bool { return t.fresh > 0 }

// PageFaults is the time that the system has taken to supply fresh memory since
// it was last asked: about 270 ns for each kilobyte on Linux. A collector with regions feels it
// more than the others, as it keeps moving on to new ones.
func (t *Table) PageFaults() time.Duration {
	kilobytes := t.fresh >> 10
	t.fresh = 0
	return time.Duration(kilobytes) * 270 * time.Nanosecond
}

// Seal gives up the rest of a region, which from then on counts as used.
func (t *Table) Seal(r *Region) { t.Charge(r, t.Left(r)) }

// Retag gives a region, and the others of its run, another use.
func (t *Table) Retag(first *Region, k Kind) {
	for _, r := range t.Run(first) {
		t.count[r.Kind]--
		t.used[r.Kind] -= r.Used
		r.Kind = k
		t.count[k]++
		t.used[k] += r.Used
	}
}

// Release frees a region, and the others of its run.
func (t *Table) Release(first *Region) {
	t.Retag(first, Free)
	for _, r := range t.Run(first) {
		t.used[Free] -= r.Used
		*r = Region{Index: r.Index, touched: r.touched}
		t.noteFree(r.Index)
	}
}

func (t *Table) noteFree(index int) {
	t.lowestFree, t.highestFree = min(t.lowestFree, index), max(t.highestFree, index)
}

// Take uses the lowest free region, or the highest; nil if none is free.
func (t *Table) Take(k Kind, highest bool) *Region {
	if t.count[Free] == 0 {
		return nil
	}
	cursor, step := &t.lowestFree, 1
	if highest {
		cursor, step = &t.highestFree, -1
	}
	for t.regions[*cursor] == nil || t.regions[*cursor].Kind != Free {
		*cursor += step
	}
	t.Retag(t.regions[*cursor], k)
	return t.regions[*cursor]
}

// TakeRun uses the lowest run of so many free regions, and grows the heap if only that gives one. It returns the first, or nil.
func (t *Table) TakeRun(k Kind, span int) *Region {
	index := t.findRun(span, false)
	if index < 0 {
		index = t.findRun(span, true)
	}
	if index < 0 {
		return nil
	}
	for i := range span {
		t.Commit(index + i).Continues = i > 0
	}
	first := t.regions[index]
	first.Span = span
	t.Retag(first, k)
	return first
}

// findRun is the index of the lowest run of so many free regions, or -1. With
// uncommitted, those that the heap could grow into count as free.
func (t *Table) findRun(length int, uncommitted bool) int {
	run := 0
	for i, r := range t.regions {
		run++
		if r == nil && !uncommitted || r != nil && r.Kind != Free {
			run = 0
		} else if run == length {
			return i + 1 - length
		}
	}
	return -1
}

// Commit returns the region at an index, which it adds to the heap if need be.
func (t *Table) Commit(index int) *Region {
	if t.regions[index] == nil {
		t.regions[index] = &Region{Index: index}
		t.committed++
		t.count[Free]++
		t.noteFree(index)
	}
	return t.regions[index]
}

// Grow commits up to so many regions, lowest first.
func (t *Table) Grow(regions int) {
	for i, goal := 0, min(t.committed+regions, len(t.regions)); t.committed < goal; i++ {
		t.Commit(i)
	}
}

// Shrink gives back up to so many free regions, highest first. Without holes, it stops at the first in use.
// It returns the bytes of them that had been touched.
func (t *Table) Shrink(regions int, holes bool) (touched int64) {
	for i := len(t.regions) - 1; i >= 0 && regions > 0; i-- {
		switch r := t.regions[i]; {
		case r == nil:
		case r.Kind == Free:
			t.regions[i], touched = nil, touched+r.touched
			t.committed--
			t.count[Free]--
			regions--
		case !holes:
			return touched
		}
	}
	return touched
}
