package collectortest

import (
	"math/rand/v2"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

// hoard plays a program that keeps nearly all that it makes, in long arrays and lists, and collects
// again and again with little changed in between. That is when a marking relies on the one before.
func (w *world) hoard(rounds int) {
	w.random = rand.New(rand.NewPCG(uint64(w.config.Heap.Max), uint64(len(w.config.Arguments)))) // each heap has its own
	w.boot()
	for range rounds {
		switch n := w.random.IntN(16); {
		case n < 3:
			w.fillArray()
		case n < 5:
			w.extendList()
		case n < 6:
			w.roots[1+w.random.IntN(hoards)] = root{}
		case n < 7:
			w.create(true) // a Reference, now and then
		case n < 11:
			w.link(w.reach(), w.reach())
		case n < 13:
			w.link(w.reach(), root{})
		case n < 15:
			w.linger()
		}
		if w.random.IntN(4) != 0 {
			w.collectAll()
		}
	}
	w.exit()
}

func (w *world) collectAll() { w.call(func() { w.collector.Collect(event.SystemGC) }) }

// linger lets the heap come to rest. Deep in the hoards, it then stores a new object that will move, and cuts another reference.
func (w *world) linger() {
	for range 3 {
		w.collectAll()
	}
	w.small(-1)
	if made, at := w.small(0), w.deepInHoard(); at.ref != 0 {
		w.store(at, len(at.model.fields)-1, made)
	}
	w.roots[0] = root{}
	w.collectAll()
	if at := w.deepInHoard(); at.ref != 0 {
		w.store(at, 0, root{})
	}
	w.collectAll()
}

// deepInHoard is an object with fields, or none.
func (w *world) deepInHoard() root {
	at := w.roots[1+w.random.IntN(hoards)]
	if at.ref == 0 || len(at.model.fields) == 0 {
		return root{}
	}
	for range 2 + w.random.IntN(1500) {
		i := 0
		if at.model.shape.RefArray {
			i = w.random.IntN(len(at.model.fields))
		}
		if held := at.model.fields[i]; held != nil && len(held.fields) > 0 {
			at = root{*w.slot(at, i), held}
		}
	}
	return at
}

// hoards is how many roots, after the first, hold what is hoarded.
const hoards = 4

// small makes an object in the first root, which is empty if memory has run out.
func (w *world) small(kind int) root {
	request := w.heap.Request(w.shapes.byteArray, w.random.Int32N(20))
	if kind >= 0 {
		request = w.heap.Request(w.shapes.instances[kind], 0)
	}
	return w.rooted(request)
}

func (w *world) rooted(request heap.Request) root {
	w.roots[0] = root{}
	if ref := w.allocate(request); ref != 0 && w.roots[0].ref == 0 {
		w.roots[0] = root{ref, w.model(ref, request)}
	}
	return w.roots[0]
}

// fillArray makes an array that covers a few blocks, and fills a stretch of it with objects that may each hold another.
func (w *world) fillArray() {
	array, length := &w.roots[1+w.random.IntN(hoards)], 5000+w.random.IntN(9000)
	if array.ref == 0 || len(array.model.fields) < 5000 {
		*array = w.rooted(w.heap.Request(w.shapes.refArray, int32(length)))
	}
	kind, from := 2*w.random.IntN(2), w.random.IntN(5000)
	for i := from; array.ref != 0 && i < min(from+1200, len(array.model.fields)); i++ {
		if made := w.small(kind); array.ref != 0 {
			w.store(*array, i, made)
		}
		if kind == 0 {
			continue
		}
		if held := w.small(-1); array.ref != 0 && array.model.fields[i] != nil {
			w.store(root{*w.slot(*array, i), array.model.fields[i]}, 0, held)
		}
	}
}

// extendList adds to a list that is linked both ways, with a little garbage among its nodes.
func (w *world) extendList() {
	last := &w.roots[1+w.random.IntN(hoards)]
	for range 800 {
		if w.random.IntN(500) == 0 {
			w.small(-1)
		}
		node := w.small(2)
		if node.ref == 0 {
			return
		}
		w.store(node, 0, *last)
		if last.ref != 0 && len(last.model.fields) > 1 {
			w.store(*last, 1, node)
		}
		*last = node
	}
}
