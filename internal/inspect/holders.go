package inspect

import (
	"cmp"
	"fmt"
	"slices"

	"heaptest/internal/heap"
	"heaptest/internal/watch"
)

// worthShowing is the least that the JDK must hold in one place for a view to name it.
const worthShowing = 16 << 10

// Holding is some objects of one class, with all that they keep alive.
type Holding struct {
	// Title is "byte[1024]" for one object, or "40 x byte[]".
	Title string
	// Holder is the root or the field that holds the largest of them.
	Holder   string
	Retained int64
}

// estate is a Holding as it is added up.
type estate struct {
	objects, bytes int64
	largest        heap.Ref
	largestBytes   int64
	// sharers is up to two of the roots' objects that lead to it.
	sharers []heap.Ref
}

func (e *estate) add(ref heap.Ref, bytes int64) {
	e.objects++
	e.bytes += bytes
	if bytes > e.largestBytes {
		e.largest, e.largestBytes = ref, bytes
	}
}

func (e *estate) sharedBy(owner heap.Ref) {
	if len(e.sharers) < 2 && !slices.Contains(e.sharers, owner) {
		e.sharers = append(e.sharers, owner)
	}
}

// estateKey is a class, and the variable that holds its objects, or that several do.
type estateKey struct {
	class, variable string
	shared          bool
}

// census divides the heap among the roots with five bits for each object.
type census struct {
	*tracer
	rootOf map[heap.Ref]*Root
	// owners is what the program's roots hold. Each has its own estate, so a walk stops at another.
	owners          *set
	shared, counted *set

	estates []*estate
	byKey   map[estateKey]*estate
	alsoBy  map[heap.Ref]heap.Ref // for an owner, another that leads to it
}

// Holders says who keeps the heap's memory alive, the largest first. Each root of the
// program's gets what none of its others leads to, and what several lead to stands apart.
// The JDK's roots get only the rest: a method of a list that is running does not own the list.
func Holders(run watch.Run) []Holding {
	t := newTracer(run)
	defer t.release()
	c := census{
		tracer: t, rootOf: t.firstRoots(), owners: t.newSet(), shared: t.newSet(), counted: t.newSet(),
		byKey: map[estateKey]*estate{}, alsoBy: map[heap.Ref]heap.Ref{},
	}
	var owners []heap.Ref
	for _, root := range t.roots {
		if root.OfProgram() && c.owners.add(root.Object) {
			owners = append(owners, root.Object)
		}
	}
	c.findShared(owners)
	for _, owner := range owners {
		if bytes := c.countOwn(owner); !t.object(owner).IsEmptyArgs() {
			c.estate(estateKey{class: t.heap.Shape(owner).Name, variable: c.rootOf[owner].Name}).add(owner, bytes)
		}
	}
	for _, root := range t.roots {
		if bytes := c.count(root.Object); bytes >= worthShowing && !t.object(root.Object).Internal() {
			c.estate(estateKey{class: t.heap.Shape(root.Object).Name, variable: root.Name}).add(root.Object, bytes)
		}
	}
	c.estates = slices.DeleteFunc(c.estates, func(e *estate) bool { return e.objects == 0 })
	slices.SortStableFunc(c.estates, func(a, b *estate) int { return cmp.Compare(b.bytes, a.bytes) })
	holdings := make([]Holding, len(c.estates))
	for i, e := range c.estates {
		holdings[i] = c.describe(e)
	}
	return holdings
}

// findShared walks from each owner in turn. What a walk meets that an earlier one saw is shared, with all below it.
func (c *census) findShared(owners []heap.Ref) {
	mine, earlier := c.newSet(), c.newSet()
	touched := pile[heap.Ref]{purse: c.purse} // a Ref in each word of mine that is in use
	for _, owner := range owners {
		c.enqueue(owner)
		c.flood(func(l link) {
			switch {
			case !l.holds() || c.owners.has(l.to):
			case earlier.has(l.to):
				if c.shared.add(l.to) {
					c.enqueue(l.to)
				}
			default:
				if *mine.word(l.to) == 0 {
					touched.push(l.to)
				}
				if mine.add(l.to) {
					c.enqueue(l.to)
				}
			}
		})
		for touched.len() > 0 {
			ref := touched.pop()
			*earlier.word(ref) |= *mine.word(ref)
			*mine.word(ref) = 0
		}
	}
}

// countOwn is the bytes that an owner alone leads to. The shared objects that it meets go to estates of their own.
func (c *census) countOwn(owner heap.Ref) int64 {
	bytes, met := c.heap.Bytes(owner), pile[heap.Ref]{purse: c.purse}
	c.enqueue(owner)
	c.flood(func(l link) {
		switch {
		case !l.holds() || l.to == owner:
		case c.owners.has(l.to):
			c.alsoBy[l.to] = owner
		case c.shared.has(l.to):
			met.push(l.to)
		case c.counted.add(l.to):
			bytes += c.heap.Bytes(l.to)
			c.enqueue(l.to)
		}
	})
	for met.len() > 0 {
		ref := met.shift()
		e := c.estate(estateKey{class: c.heap.Shape(ref).Name, shared: true})
		e.sharedBy(owner)
		if held := c.count(ref); held > 0 {
			e.add(ref, held)
		}
	}
	return bytes
}

// count is the bytes of an object and of what it leads to, as far as they are nobody's yet.
func (c *census) count(start heap.Ref) (bytes int64) {
	claim := func(l link) {
		if l.holds() && !c.owners.has(l.to) && c.counted.add(l.to) {
			bytes += c.heap.Bytes(l.to)
			c.enqueue(l.to)
		}
	}
	claim(link{to: start})
	c.flood(claim)
	return bytes
}

func (c *census) estate(key estateKey) *estate {
	e := c.byKey[key]
	if e == nil {
		e = &estate{}
		c.byKey[key], c.estates = e, append(c.estates, e)
	}
	return e
}

func (c *census) describe(e *estate) Holding {
	h := Holding{Title: groupTitle(c.object(e.largest), e.objects), Retained: e.bytes}
	switch other := c.alsoBy[e.largest]; {
	case len(e.sharers) > 1:
		h.Holder = heldByBoth(c.named(e.sharers[0], c.rootOf), c.named(e.sharers[1], c.rootOf))
	case len(e.sharers) == 1:
		h.Holder = heldThrough(c.named(e.sharers[0], c.rootOf))
	case other != 0:
		h.Holder = c.rootOf[e.largest].String() + ", and also " + c.named(other, c.rootOf)
	default:
		h.Holder = c.rootOf[e.largest].String()
	}
	return h
}

func heldByBoth(one, other string) string {
	return "both " + one + " and " + other + ", so neither retains it"
}

func heldThrough(one string) string { return "more than one root, such as through " + one }

func groupTitle(largest *Object, objects int64) string {
	if objects == 1 {
		return largest.Title()
	}
	return fmt.Sprintf("%d x %s", objects, ShortName(largest.Shape.Name))
}

// named is an object's title, with the program's variable that holds it if one does.
func (t *tracer) named(ref heap.Ref, rootOf map[heap.Ref]*Root) string {
	if root := rootOf[ref]; root != nil && rankOf(&root.Root) == 0 {
		return t.object(ref).Title() + " (in " + root.Name + ")"
	}
	return t.object(ref).Title()
}
