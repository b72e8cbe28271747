package machine

import (
	"slices"
	"sync"
)

// A program waits for its first few hundred units, and making and collecting their
// small parts was a third of the work. So each unit is compiled in the memory of an earlier one.

// workspace is the memory that compiling a unit takes.
type workspace struct {
	values   arena[value]
	states   arena[state]
	bound    arena[binding]
	known    arena[content]
	learnt   arena[fact]
	pieces   arena[block]
	bytes    arena[byte]
	starts   arena[place]
	numbered [1 << hashBits]*value // chains, by the hashes of their formulas
}

const hashBits = 11

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

func (w *workspace) giveBack() {
	w.values.empty()
	w.states.empty()
	w.bound.empty()
	w.known.empty()
	w.learnt.empty()
	w.pieces.empty()
	w.bytes.empty()
	w.starts.empty()
	clear(w.numbered[:])
	workspaces.Put(w)
}

// arena hands out zeroed elements until it is emptied.
type arena[T any] struct {
	chunk []T
	used  int
}

func (a *arena[T]) take(n int) []T {
	if a.used+n > len(a.chunk) {
		a.chunk, a.used = make([]T, 2*len(a.chunk)+max(n, 64)), 0
	}
	a.used += n
	return a.chunk[a.used-n : a.used : a.used]
}

func (a *arena[T]) one() *T { return &a.take(1)[0] }

// copyOf is a slice's elements, with room for a few more.
func (a *arena[T]) copyOf(s []T) []T { return append(a.take(len(s) + 4)[:0], s...) }

func (a *arena[T]) empty() {
	clear(a.chunk[:a.used])
	a.used = 0
}

// clone shares the contents and the facts, which are only ever added to or replaced.
func (w *workspace) clone(s *state) *state {
	made := w.states.one()
	*made = state{s.regs, w.bound.copyOf(s.bindings), slices.Clip(s.contents), slices.Clip(s.facts)}
	return made
}
