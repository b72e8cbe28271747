package flow

import "math/big"

// set is a set of numbered variables. It never changes, and its zero value is empty.
type set struct{ bits *big.Int }

func (s set) has(i int) bool { return s.bits != nil && s.bits.Bit(i) == 1 }

func (s set) with(i int, member bool) set {
	if s.has(i) == member {
		return s
	}
	if s.bits == nil {
		s.bits = new(big.Int)
	}
	return set{new(big.Int).SetBit(s.bits, i, 1-s.bits.Bit(i))}
}

func (s set) union(other set) set {
	switch {
	case s.bits == nil:
		return other
	case other.bits == nil || other == s:
		return s
	}
	return set{new(big.Int).Or(s.bits, other.bits)}
}

func (s set) intersection(other set) set {
	if s.bits == nil || other.bits == nil {
		return set{}
	}
	return set{new(big.Int).And(s.bits, other.bits)}
}

// state is what may be true of the variables at one point. At a point that cannot
// be reached nothing may be, so that is the zero value.
type state struct {
	maybeUnset set // not definitely assigned
	maybeSet   set // not definitely unassigned
}

// or is the state where two paths meet.
func (s state) or(other state) state {
	return state{s.maybeUnset.union(other.maybeUnset), s.maybeSet.union(other.maybeSet)}
}

// through is the state of a path after it has also run a finally block that ends in the state last.
func (s state) through(last state) state {
	return state{s.maybeUnset.intersection(last.maybeUnset), s.maybeSet.union(last.maybeSet)}
}
