// Package inspect looks into a heap: what is in it, what keeps it there, and
// where the threads stand. Call it from a watcher.
//
// A full heap may hold a hundred million objects of eight bytes, so the views read
// references where they lie and keep a few bits for each object, and numbers only for
// those that refer to others. Only a Snapshot, which outlasts a collection, is a copy.
package inspect

import (
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/watch"
)

// link is a reference in the heap. That of a root is from 0, and its slot is the root's index.
type link struct {
	from, to heap.Ref
	slot     uint32 // a field's offset or an element's index
	strength heap.Strength
}

// holds reports whether a link outlasts an ordinary collection.
func (l link) holds() bool { return l.strength <= heap.Soft }

// tracer walks a heap that stands still.
type tracer struct {
	*purse
	heap watch.Heap
	// roots has the program's own first: where several hold an object, those explain it best.
	roots []Root
	queue pile[heap.Ref]
}

func newTracer(run watch.Run) *tracer {
	t := &tracer{purse: &purse{run: run}, heap: run.Heap()}
	t.queue.purse = t.purse
	var next [ranks + 1]int // where the roots of each rank go
	names := map[watch.Thread]string{}
	for _, thread := range run.Threads() {
		names[thread] = thread.Name()
	}
	run.Roots(func(root watch.Root) { next[rankOf(&root)+1]++ })
	for rank := range ranks {
		next[rank+1] += next[rank]
	}
	t.roots = table[Root](t.purse, next[ranks])
	run.Roots(func(root watch.Root) {
		name := ""
		if root.Thread != nil { // in WebAssembly, Go 1.26 crashes on looking up a nil interface in a large map
			name = names[root.Thread]
		}
		at := &next[rankOf(&root)]
		t.roots[*at] = Root{root, None, name}
		*at++
	})
	return t
}

func (t *tracer) newSet() *set { return &set{purse: t.purse} }

// objects visits what is stored, dead or alive.
func (t *tracer) objects(visit func(heap.Ref, *heap.Shape)) {
	t.run.Objects(func(ref heap.Ref, _ event.Role, _ uint64) {
		if shape := t.heap.Shape(ref); !shape.Filler {
			visit(ref, shape)
		}
	})
}

// indexOf numbers the stored objects of some shapes.
func (t *tracer) indexOf(wanted func(*heap.Shape) bool) *index {
	members := t.newSet()
	t.objects(func(ref heap.Ref, shape *heap.Shape) {
		if wanted(shape) {
			members.add(ref)
		}
	})
	return members.numbered()
}

func anyShape(*heap.Shape) bool { return true }

// places is how many references an object has room for.
func (t *tracer) places(ref heap.Ref, shape *heap.Shape) int {
	switch {
	case shape.RefArray:
		return int(t.heap.Length(ref))
	case shape.Strength != heap.Strong:
		return len(shape.Refs) + 1
	}
	return len(shape.Refs)
}

// linkAt reads one of an object's places. A referent comes first.
func (t *tracer) linkAt(ref heap.Ref, shape *heap.Shape, place int) link {
	switch {
	case shape.RefArray:
		return link{ref, t.heap.Element(ref, int32(place)), uint32(place), heap.Strong}
	case shape.Strength != heap.Strong && place == 0:
		referent, strength := t.heap.Referent(ref)
		return link{ref, referent, heap.ReferentOffset, strength}
	case shape.Strength != heap.Strong:
		place--
	}
	return link{ref, t.heap.Reference(ref, shape.Refs[place]), shape.Refs[place], heap.Strong}
}

// links visits an object's references that are not null.
// It is linkAt over all places, written out because every view spends most of its time here.
func (t *tracer) links(ref heap.Ref, visit func(link)) {
	shape := t.heap.Shape(ref)
	if shape.RefArray {
		for index, to := range t.heap.Elements(ref) {
			visit(link{ref, to, uint32(index), heap.Strong})
		}
		return
	}
	if shape.Strength != heap.Strong {
		if l := t.linkAt(ref, shape, 0); l.to != 0 {
			visit(l)
		}
	}
	for _, offset := range shape.Refs {
		if to := t.heap.Reference(ref, offset); to != 0 {
			visit(link{ref, to, offset, heap.Strong})
		}
	}
}

// enqueue has flood go on from an object.
func (t *tracer) enqueue(ref heap.Ref) {
	if t.heap.Shape(ref).HasRefs() {
		t.queue.push(ref)
	}
}

// flood visits the links of the queued objects, breadth first, until visit queues no more.
func (t *tracer) flood(visit func(link)) {
	for t.queue.len() > 0 {
		t.links(t.queue.shift(), visit)
	}
}

func (t *tracer) rootLink(i int) link { return link{to: t.roots[i].Object, slot: uint32(i)} }

// search visits each reachable object once, with the last step of its shortest path: over strong
// references alone, then on from the soft ones that were met, and so on. It gives those objects.
func (t *tracer) search(visit func(link, Reach)) *set {
	seen, how := t.newSet(), Strongly
	var deferred [Unreachable]pile[link]
	for i := range deferred {
		deferred[i].purse = t.purse
	}
	follow := func(l link) {
		if Reach(l.strength) > how {
			deferred[l.strength].push(l)
		} else if seen.add(l.to) {
			visit(l, how)
			t.enqueue(l.to)
		}
	}
	for i := range t.roots {
		follow(t.rootLink(i))
	}
	for ; how < Unreachable; how++ {
		for deferred[how].len() > 0 {
			follow(deferred[how].shift())
		}
		t.flood(follow)
	}
	return seen
}

// sweep visits what search does, in no set order. It goes depth first, as objects tend to lie, and is several times quicker.
func (t *tracer) sweep(visit func(heap.Ref, *heap.Shape, Reach)) *set {
	seen, how := t.newSet(), Strongly
	var deferred [Unreachable]pile[heap.Ref]
	for i := range deferred {
		deferred[i].purse = t.purse
	}
	follow := func(l link) {
		if Reach(l.strength) > how {
			deferred[l.strength].push(l.to)
		} else if seen.add(l.to) {
			t.queue.push(l.to)
		}
	}
	for i := range t.roots {
		deferred[Strongly].push(t.roots[i].Object)
	}
	for ; how < Unreachable; how++ {
		for deferred[how].len() > 0 {
			for follow(link{to: deferred[how].pop()}); t.queue.len() > 0; {
				ref := t.queue.pop()
				shape := t.heap.Shape(ref)
				if visit(ref, shape, how); shape.HasRefs() {
					t.links(ref, follow)
				}
			}
		}
	}
	return seen
}

// between is the strongest link from one object to another.
func (t *tracer) between(from, to heap.Ref) (best link) {
	t.links(from, func(l link) {
		if l.to == to && (best.to == 0 || l.strength < best.strength) {
			best = l
		}
	})
	return best
}

// firstRoots finds, for each object that a root holds, the root that explains it best.
func (t *tracer) firstRoots() map[heap.Ref]*Root {
	first := map[heap.Ref]*Root{}
	for i := len(t.roots) - 1; i >= 0; i-- {
		first[t.roots[i].Object] = &t.roots[i]
	}
	return first
}

// object describes an object, but for its place and its reach.
func (t *tracer) object(ref heap.Ref) *Object {
	return &Object{Shape: t.heap.Shape(ref), Bytes: t.heap.Bytes(ref), Ref: ref, Length: t.heap.Length(ref)}
}

func (t *tracer) label(l link) string { return label(t.run.ClassOf(t.heap.Shape(l.from)), l.slot) }
