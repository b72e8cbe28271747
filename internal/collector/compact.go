package collector

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// Slide is a space in a compaction.
type Slide struct {
	Space *heap.Space
	// DeadWood is the dead bytes that may stay at the bottom of the space, so
	// that the live objects between them need not move.
	DeadWood int64
	// Pinned keeps all of the space's objects in place, and others out of it.
	Pinned bool
	// Reserved takes objects of later slides only if some of its own have had to stay in it.
	Reserved bool
}

// Compact slides the marked objects together, in order, and clears the marks.
// The slides must hold every object. They fill one after another: once an
// object does not fit the capacity of one, the rest go to the next.
//
// It takes three passes. The first picks the new places: one for a whole block that
// has no gap, and otherwise one for each object, which it writes in the object. The second
// rewrites every reference, and the third moves the objects. Afterwards all cards of
// the spaces are clean: if young objects are left, the caller must dirty those of the old spaces.
func (m *Marker) Compact(e *event.Collection, slides []Slide) {
	c := compaction{Marker: m, slides: slides, plans: make([]slidePlan, len(slides))}
	c.done.Live = m.Live
	m.heap.Packings++
	for i, slide := range slides {
		c.plans[i] = slidePlan{top: slide.Space.Start, end: heap.Ref(slide.Space.Top / heap.Granule)}
	}
	m.heap.UpdatePayloads(func(owner heap.Ref) heap.Ref {
		if !m.Marks.Has(owner) {
			return 0
		}
		c.payloads = append(c.payloads, owner)
		return owner
	})
	for i := range slides {
		c.plan(i)
	}
	slices.SortFunc(c.movers, func(a, b heap.Range) int { return cmp.Compare(a.First, b.First) })
	c.adjustRoots()
	c.adjustHeap()
	for i := range slides {
		c.move(i)
	}
	for i := range slides {
		c.settle(i)
	}
	m.heap.UpdatePayloads(c.nextPayload)
	for _, object := range c.hashes {
		*m.heap.Hash(object.ref) = object.hash
	}
	m.References.Deliver()
	e.Compaction = &c.done
}

type compaction struct {
	*Marker
	slides   []Slide
	plans    []slidePlan
	target   int          // the slide that is being filled
	movers   []heap.Range // where the objects that move lie
	hashes   []displaced
	payloads []heap.Ref // the new owners, in the heap's order
	done     event.Compaction
}

type slidePlan struct {
	moving, end heap.Ref   // the objects below moving stay in place
	movers      heap.Range // from the first object that moves on the host
	top         uint64
	used        int64
}

// shift is how the objects that start in a block move.
type shift struct {
	down heap.Ref // all of them by so many granules
	// singly says that those in the moving bitmap have their new places in their hash words.
	singly bool
}

// plan picks the new places of the objects of one slide.
func (c *compaction) plan(index int) {
	h, plan := c.heap, &c.plans[index]
	plan.moving = heap.Ref(plan.top / heap.Granule)
	if first := c.Marks.Next(plan.moving, plan.end); first < plan.end && !c.slides[index].Pinned {
		_, charge := h.Sizes(first)
		c.makeRoom(index, charge)
	}
	if c.target == index || c.slides[index].Pinned {
		c.keepPrefix(c.slides[index], plan)
	}
	for ref := c.Marks.Next(plan.moving, plan.end); ref < plan.end; {
		end := min(ref|(blockSize-1)+1, plan.end)
		if !c.planBlock(index, ref) {
			c.planObjects(index, ref, end)
		}
		ref = c.Marks.Next(end, plan.end)
	}
}

// planBlock places a whole block, given its first live object, if it has no gap and fits one slide.
func (c *compaction) planBlock(index int, first heap.Ref) bool {
	b := c.solidFrom(first, c.plans[index].end)
	if b == nil {
		return false
	}
	_, charge := c.heap.Sizes(first)
	c.makeRoom(index, charge)
	target := &c.plans[c.target]
	if c.target != index && target.used+b.charge > c.slides[c.target].Space.Capacity {
		return false
	}
	if down := first - heap.Ref(target.top/heap.Granule); down != 0 {
		c.shifts[first.Block()].down = down
		c.noteMovers(index, first)
	}
	target.top += uint64(b.granules) * heap.Granule
	target.used += b.charge
	c.done.Moved.Objects += int64(b.objects)
	c.done.Moved.Bytes += b.charge
	return true
}

// planObjects places the live objects that start in a part of a block.
func (c *compaction) planObjects(index int, first, end heap.Ref) {
	h := c.heap
	c.shifts[first.Block()].singly = true
	c.noteMovers(index, first)
	for ref := range c.Marks.Between(first, end) {
		shape := h.Shape(ref)
		host, charge := uint64(shape.HostSize), shape.Charge
		if shape.Array {
			host, charge = h.LiveArraySizes(ref, shape)
		}
		c.makeRoom(index, charge)
		target := &c.plans[c.target]
		to := heap.Ref(target.top / heap.Granule)
		target.top += host
		target.used += charge
		if hash := *h.Hash(ref); hash != 0 {
			c.hashes = append(c.hashes, displaced{to, hash})
		}
		*h.Hash(ref) = uint32(to)
		c.moving.Set(ref)
		c.done.Moved.Add(charge)
	}
}

// noteMovers says that an object moves, and so may any after it in the slide.
func (c *compaction) noteMovers(index int, first heap.Ref) {
	if plan := &c.plans[index]; plan.movers.Count == 0 {
		plan.movers = heap.Range{First: first, Count: plan.end - first}
		c.movers = append(c.movers, plan.movers)
	}
}

// makeRoom moves on to the first slide that an object fits, which is at the latest its own.
func (c *compaction) makeRoom(own int, charge int64) {
	for ; c.target < own; c.target++ {
		slide, used := c.slides[c.target], c.plans[c.target].used
		if !slide.Pinned && (!slide.Reserved || used > 0) && used+charge <= slide.Space.Capacity {
			return
		}
	}
}

// keepPrefix leaves the bottom of a space as it is, up to the first run of dead
// objects that is more than what is left of the allowance.
func (c *compaction) keepPrefix(slide Slide, plan *slidePlan) {
	allowed := slide.DeadWood
	if slide.Pinned {
		allowed = math.MaxInt64
	}
	kept, solid := true, *plan
	for run, charge := range c.LiveRuns(slide.Space.Stored()) {
		kept = c.keepDead(plan, run.First, &allowed)
		if !kept {
			break
		}
		plan.moving = run.End()
		plan.used += charge
		if run.First == solid.moving {
			solid = *plan
		}
	}
	if kept {
		c.keepDead(plan, plan.end, &allowed)
	}
	// The gaps that were allowed are of vanished objects. No young card counts, so the host may close them unseen.
	if allowed == 0 && slide.DeadWood == 0 && c.heap.Young().Contains(plan.moving) && !c.heap.Host().NoShortcuts {
		c.done.Moved.Objects -= int64(c.Marks.Count(solid.moving, plan.moving))
		c.done.Moved.Bytes -= plan.used - solid.used
		*plan = solid
	}
	plan.top = uint64(plan.moving) * heap.Granule
}

// keepDead covers the dead objects up to the next live one with a filler, if that is allowed.
func (c *compaction) keepDead(plan *slidePlan, live heap.Ref, allowed *int64) bool {
	if live == plan.moving {
		return true
	}
	var dead int64
	for ref := plan.moving; ref < live; {
		host, charge := c.heap.Sizes(ref)
		dead += charge
		if dead > *allowed {
			return false
		}
		ref += heap.Ref(host / heap.Granule)
	}
	c.heap.Fill(plan.moving, uint64(live-plan.moving)*heap.Granule, dead)
	plan.moving = live
	plan.used += dead
	c.done.DeadWood += dead
	*allowed -= dead
	return true
}

func (c *compaction) forward(slot *heap.Ref) {
	ref := *slot
	if by := c.shifts[ref.Block()]; !by.singly {
		*slot = ref - by.down
	} else if c.moving.Has(ref) {
		*slot = heap.Ref(*c.heap.Hash(ref))
	}
}

func (c *compaction) adjustRoots() {
	c.core.Roots(c.forward)
	c.core.Runtime.WeakRootsBut(func(words []heap.BitmapWord) bool {
		return !slices.ContainsFunc(words, func(w heap.BitmapWord) bool { return c.shifts[(w.Index*64).Block()] != shift{} })
	}, c.forward)
	c.References.Held(c.forward)
	for i := range c.payloads {
		c.forward(&c.payloads[i])
	}
}

func (c *compaction) nextPayload(heap.Ref) heap.Ref {
	owner := c.payloads[0]
	c.payloads = c.payloads[1:]
	return owner
}

// adjustHeap rewrites the references in the live objects.
func (c *compaction) adjustHeap() {
	if c.onBedrock && c.core.memos.bedrock.moves(c.shifts) {
		c.surveying, c.pieces = false, c.pieces[:0]
	}
	var parts []heap.Range
	for _, slide := range c.slides {
		for ref, stored := slide.Space.Stored().First, slide.Space.Stored(); ref < stored.End(); ref = ref | (blockSize - 1) + 1 {
			if c.mayMove(c.reachOf(ref.Block())) {
				parts = append(parts, heap.Range{First: ref, Count: min(blockSize-ref%blockSize, stored.End()-ref)})
			}
		}
	}
	pieces := slices.DeleteFunc(c.pieces, func(p piece) bool { return !c.mayMove(p.reach) })
	c.core.forgetPieces(pieces)
	if !c.surveying {
		c.core.forgetArrays()
	} else if c.core.memos != nil {
		c.core.memos.bedrock.spend((len(parts) + len(pieces)) * adjustEffort)
	}
	split(len(parts)+len(pieces), func(from, to int) {
		for i := from; i < to; i++ {
			if i < len(parts) {
				c.adjustObjects(parts[i])
			} else {
				c.adjustElements(pieces[i-len(parts)].elements)
			}
		}
	})
}

// mayMove reports whether an object that moves may lie within a reach.
func (c *compaction) mayMove(r reach) bool {
	i := sort.Search(len(c.movers), func(i int) bool { return c.movers[i].End() > -r.negatedLowest })
	return i < len(c.movers) && c.movers[i].First <= r.highest
}

func (c *compaction) adjustObjects(part heap.Range) {
	h := c.heap
	for ref := range c.Marks.Between(part.First, part.End()) {
		shape := h.Shape(ref)
		for _, offset := range shape.Refs {
			c.forward(h.Slot(ref, offset))
		}
		if shape.RefArray && (!c.surveying || h.Length(ref) <= pieceLength) {
			c.adjustElements(h.Elements(ref))
		}
		if shape.Strength != heap.Strong {
			c.forward(h.Slot(ref, heap.ReferentOffset))
		}
	}
}

func (c *compaction) adjustElements(elements []heap.Ref) {
	for i := range elements {
		c.forward(&elements[i])
	}
}

// move moves the objects of one slide. Those of earlier slides have moved.
func (c *compaction) move(index int) {
	h, plan, space := c.heap, c.plans[index], c.slides[index].Space
	h.CleanCards(space)
	h.Extend(space, plan.top)
	for ref := plan.movers.First; ref < plan.movers.End(); {
		end := min(ref|(blockSize-1)+1, plan.end)
		if by := c.shifts[ref.Block()]; by.singly {
			c.moveObjects(ref, end)
		} else if by.down != 0 {
			h.MoveRun(ref-by.down, heap.Range{First: ref, Count: c.blocks[ref.Block()].granules}, c.Marks)
		}
		ref = c.Marks.Next(end, plan.end)
	}
}

func (c *compaction) moveObjects(first, end heap.Ref) {
	h := c.heap
	for ref := range c.Marks.Between(first, end) {
		shape := h.Shape(ref)
		host := uint64(shape.HostSize)
		if shape.Array {
			host, _ = h.LiveArraySizes(ref, shape)
		}
		to := heap.Ref(*h.Hash(ref))
		h.Move(to, ref, host)
		*h.Hash(to) = 0
		h.NoteStart(to, host)
	}
}

// settle gives a space its new size, once all objects have moved.
func (c *compaction) settle(index int) {
	plan, space := c.plans[index], c.slides[index].Space
	for ref := plan.movers.First; ref < plan.movers.End(); ref = ref | (blockSize - 1) + 1 {
		if c.shifts[ref.Block()].singly {
			clear(c.moving[ref.Block()*blockSize/64:][:blockSize/64])
		}
		c.shifts[ref.Block()] = shift{}
	}
	c.EndSurvey(space)
	changed := heap.Range{First: plan.moving, Count: max(plan.end, heap.Ref(plan.top/heap.Granule)) - plan.moving}
	c.heap.Unsettle(changed)
	if c.slides[index].Pinned {
		space.DropAnchors()
	} else {
		space.Truncate(plan.top)
	}
	space.Used = plan.used
}

// TrimAfterFull gives back the host memory that a heap of two generations is not about to use. Full
// collections come in a row once it is nearly full, and then the survivor spaces stay empty.
func (c *Core) TrimAfterFull(old, eden, from, to *heap.Space) {
	c.Heap.Trim(old, uint64(max(old.Free(), 0)))
	c.Heap.Trim(eden, uint64(max(eden.Free(), 0)))
	c.Heap.Trim(from, 0)
	c.Heap.Trim(to, 0)
}
