package machine

import (
	"slices"

	m "heaptest/internal/vm/meaning"
)

// state is what holds at a point of the code.
type state struct {
	regs     [freeRegs]*value
	bindings []binding // the other slots have their values in the frame
	contents []content
	facts    []fact
}

// binding is the value of a slot. If it is dirty, the frame does not have it yet, and it is a constant or in a register.
type binding struct {
	slot  int64
	value *value
	dirty bool
}

// content is what is known to lie at an address.
type content struct {
	at     *value
	kind   m.Kind
	region m.Region
	value  *value
}

// test is a comparison, and fact its outcome.
type (
	test struct {
		relation m.Relation
		x, y     *value
	}
	fact struct {
		test
		holds bool
	}
)

// A state forgets its oldest entries beyond these, so that compiling takes time in proportion to the code.
const (
	maxBindings = 48
	maxContents = 40
	maxFacts    = 48
)

func (s *state) binding(slot int64) *binding {
	for i := range s.bindings {
		if s.bindings[i].slot == slot {
			return &s.bindings[i]
		}
	}
	return nil
}

// home is a binding of a value, clean if any is, or nil.
func (s *state) home(v *value) (found *binding) {
	for i := range s.bindings {
		if b := &s.bindings[i]; b.value == v && (found == nil || found.dirty) {
			found = b
		}
	}
	return found
}

func (s *state) unbind(slot int64) {
	s.bindings = slices.DeleteFunc(s.bindings, func(b binding) bool { return b.slot == slot })
}

// regOf is a register that holds a value, or noReg.
func (s *state) regOf(v *value) reg {
	switch v.op {
	case m.OpBase:
		return baseReg
	case m.OpFrame:
		return frameReg
	case m.OpTicks:
		return ticksReg
	}
	return reg(slices.Index(s.regs[:], v))
}

// located reports whether a value can be had without working it out.
func (s *state) located(v *value) bool {
	if v.isConst() || s.regOf(v) != noReg {
		return true
	}
	b := s.home(v)
	return b != nil && !b.dirty
}

// source is where the value of a dirty binding is.
func (s *state) source(v *value) operand {
	if r := s.regOf(v); r != noReg {
		return inReg(r)
	}
	if !v.isConst() {
		panic("machine: a slot's value is lost")
	}
	return constant(v.k)
}

func (s *state) recall(at *value, kind m.Kind) *value {
	for _, known := range slices.Backward(s.contents) {
		if known.at == at && known.kind == kind {
			return known.value
		}
	}
	return nil
}

func (s *state) note(known content) {
	if known.region != m.Shared {
		s.contents = append(s.contents[max(0, len(s.contents)-maxContents):], known)
	}
}

func (known content) isSpoiltBy(stored content) bool {
	switch {
	case known.region != stored.region:
		return false
	case known.region == m.Steady:
		return known.at == stored.at
	case known.region == m.Elements || known.region == m.References:
		return known.kind.Size() == stored.kind.Size()
	}
	return offsetOf(known.at) == offsetOf(stored.at)
}

// overwrite forgets what a store may change.
func (s *state) overwrite(stored content) {
	if spoilt := func(known content) bool { return known.isSpoiltBy(stored) }; slices.ContainsFunc(s.contents, spoilt) {
		s.contents = slices.DeleteFunc(slices.Clone(s.contents), spoilt)
	}
	if stored.kind.Size() >= 4 { // a narrower value may have been cut
		s.note(stored)
	}
}

func offsetOf(at *value) int64 {
	if at.op == m.OpAdd {
		at = at.y
	}
	return at.k
}

func (s *state) learn(t test, holds bool) {
	s.facts = append(s.facts[max(0, len(s.facts)-maxFacts):], fact{t, holds})
}

// isIndex reports whether a value is known to lie from 0 to below the largest int.
func (s *state) isIndex(v *value) bool {
	return slices.ContainsFunc(s.facts, func(f fact) bool { return f.x == v && f.holds && f.relation == m.Below && f.y.fits(m.U31) })
}

// outcome is that of a test, if it is known.
func (s *state) outcome(t test) (holds, known bool) {
	x, y := t.x, t.y
	ordered := t.relation == m.Less || t.relation == m.Below && x.least >= 0 && y.least >= 0
	switch {
	case t.relation == m.Equal && (x == y || x.most < y.least || y.most < x.least):
		return x == y, true
	case ordered && (x.most < y.least || x.least >= y.most):
		return x.most < y.least, true
	}
	for i := range s.facts {
		switch f := &s.facts[i]; {
		case f.x != x && f.y != x:
		case f.test == t:
			return f.holds, true
		case f.holds && f.relation == m.Below && t.relation == m.Equal && f.y == x && y.is(0):
			return false, true
		}
	}
	return false, false
}
