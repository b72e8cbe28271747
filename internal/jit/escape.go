package jit

import (
	"cmp"
	"slices"

	"heaptest/internal/event"
)

// Escape analysis asks of each fresh object which values may be it, and then
// whether every one of those is certainly it and goes nowhere that the compiler
// cannot see. It takes no account of order: one path that lets an object out is enough.

// The objects that are not fresh, as members of a set.
var (
	someObject = &object{}
	nullObject = &object{}
)

func (o *object) isFresh() bool { return o.class != nil }

// pin notes the first reason why an object must exist.
func (o *object) pin(fate event.Fate) {
	if o.isFresh() && o.fate.Rule == 0 {
		o.fate = fate
	}
}

func (v *value) objects() []*object {
	switch {
	case v.is(fresh):
		if v.pointsTo == nil {
			v.pointsTo = []*object{v.object}
		}
		return v.pointsTo
	case v.tracked():
		return v.pointsTo
	case v == zero:
		return onlyNull
	}
	return onlySome
}

var onlyNull, onlySome = []*object{nullObject}, []*object{someObject}

// include adds objects to a set, and reports whether it grew.
func include(set *[]*object, more []*object) bool {
	before := len(*set)
	for _, o := range more {
		if !slices.Contains(*set, o) {
			*set = append(*set, o)
		}
	}
	return len(*set) > before
}

func (o *object) field(c cell) *field {
	for _, f := range o.fields {
		if f.cell == c {
			return f
		}
	}
	o.fields = append(o.fields, &field{cell: c})
	return o.fields[len(o.fields)-1]
}

// decide works out which allocations vanish, marks them in the bodies, and lists them all.
func (p *parser) decide() []event.Allocation {
	p.connect()
	p.findEscapes()
	p.noteHolders()
	// An allocation that stays is a safepoint, which may make others stay.
	certain := make([]event.Fate, len(p.objects))
	for i, o := range p.objects {
		certain[i] = o.fate
	}
	for again := true; again; again = p.heedSafepoints() {
		for i, o := range p.objects {
			o.fate, o.gone = certain[i], false
		}
		p.findObstacles()
		p.eliminate()
	}
	p.mergeChains()
	var sites []event.Allocation
	for _, o := range p.objects {
		if o.gone {
			vanish(o.parts)
		} else if o.class.Elem != nil {
			p.machineCode += arrayBytes
		} else {
			p.machineCode += instanceBytes
		}
		sites = append(sites, event.Allocation{Class: o.class.Name, Made: o.place.site(), Line: o.place.programLine(), Fate: o.fate})
	}
	return sites
}

// heedSafepoints notes what is live at the allocations that stay, and reports whether any of that is news.
func (p *parser) heedSafepoints() (news bool) {
	for _, o := range p.objects {
		for _, v := range o.witnesses {
			if !o.gone && !o.box && v.reasons&usedForDeoptimising == 0 {
				v.reasons, news = v.reasons|usedForDeoptimising, true
			}
		}
	}
	return news
}

func vanish(parts []part) {
	for _, made := range parts {
		if made.native != nil {
			made.native.spares |= made.spares
		} else {
			made.place.scope.body.vanishing[allocation{made.place.pc, made.class}] = true
		}
	}
}

// connect finds the objects that each value and each field may hold.
func (p *parser) connect() {
	for again := true; again; {
		again = false
		for _, write := range p.stores {
			for _, o := range write.into.objects() {
				if !o.isFresh() {
					continue
				}
				f := o.field(write.cell)
				if !slices.Contains(f.values, write.value) {
					f.values, again = append(f.values, write.value), true
				}
				f.early, f.captured = f.early || write.early, f.captured || write.captured
				again = include(&f.pointsTo, write.value.objects()) || again
			}
		}
		for _, v := range p.derived {
			for _, input := range v.inputs {
				if v.kind != loaded {
					again = include(&v.pointsTo, input.objects()) || again
					continue
				}
				for _, o := range input.objects() {
					again = include(&v.pointsTo, o.contents(v.source)) || again
				}
			}
		}
	}
}

// contents is what a load from a cell may give, as far as is known yet.
func (o *object) contents(c cell) []*object {
	if o == nullObject {
		return nil
	}
	var found []*object
	if !o.isFresh() || o.opaque.Rule != 0 {
		include(&found, onlySome)
	}
	for _, f := range o.fields {
		if f.cell == c || c.field == nil && (c == anyElement || f.cell == anyElement) {
			include(&found, f.pointsTo)
			if !f.early {
				include(&found, onlyNull)
			}
		}
	}
	return found
}

// findEscapes marks the objects that other code may get at.
func (p *parser) findEscapes() {
	var leak func(objects []*object, fate event.Fate)
	leak = func(objects []*object, fate event.Fate) {
		for _, o := range objects {
			if !o.isFresh() || o.escapes {
				continue
			}
			o.escapes, o.fate = true, fate
			held := fate
			held.Holder = cmp.Or(fate.Holder, o.class.Name)
			for _, f := range o.fields {
				leak(f.pointsTo, held)
			}
		}
	}
	for _, e := range p.exits {
		leak(e.value.objects(), e.fate)
	}
	for _, write := range p.stores {
		for _, holder := range write.into.objects() {
			if holder == someObject {
				fate := heldBy(write.cell)
				fate.Where = write.place.programLine()
				p.use(write.value, usedOtherwise)
				leak(write.value.objects(), fate)
			} else if holder.opaque.Rule != 0 {
				p.use(write.value, usedOtherwise)
				leak(write.value.objects(), holder.opaque)
			}
		}
	}
}

// maxUnrolled bounds the instructions of a loop that C2 writes out in full before it looks for escapes.
const maxUnrolled = 64

func (p *parser) unrolls(c *counter) bool {
	return p.rules.UnrollsFirst && c != nil && c.turns > 0 && (c.turns <= 3 || c.turns*int64(c.size) <= maxUnrolled)
}

// findObstacles marks the objects that stay within sight, and still cannot be taken apart.
func (p *parser) findObstacles() {
	limit := p.config.EliminateAllocationArraySizeLimit
	for _, o := range p.objects {
		switch {
		case o.class.Elem == nil:
		case !o.length.is(number):
			o.pin(event.Fate{Rule: event.VariableLength})
		case o.length.k > limit || o.length.k < 0:
			o.pin(event.Fate{Rule: event.LongArray, Value: o.length.k, Limit: limit})
		}
	}
	for _, c := range p.chains {
		for _, operand := range c.operands {
			if c.broken && !p.rules.LeanText {
				operand.object.pin(event.Fate{Rule: event.NativeCall, Subject: "StringBuilder.append"})
			}
		}
	}
	for _, access := range p.indexed {
		if !access.index.is(index) || !p.unrolls(access.index.loop) {
			pinAll(access.array.objects(), event.Fate{Rule: event.VariableIndex, Where: access.place.programLine()})
		}
	}
	p.spreadUses()
	for _, v := range p.derived {
		if v.reasons != 0 && len(v.pointsTo) > 1 && !p.untangles(v) {
			pinAll(v.pointsTo, event.Fate{Rule: mergeRule(v), Where: v.site.programLine()})
		}
	}
	if p.rules.RepeatsAnalysis {
		return
	}
	for _, o := range p.objects {
		for _, f := range o.fields {
			if len(f.pointsTo) > 1 || !f.captured {
				pinAll(f.pointsTo, event.Fate{Rule: event.Nested, Subject: o.class.SimpleName})
			}
		}
	}
}

func mergeRule(v *value) event.FateRule {
	switch {
	case v.at != nil && v.at.loop:
		return event.CarriedRound
	case slices.ContainsFunc(v.pointsTo, func(o *object) bool { return o.box }):
		return event.BoxInUse
	}
	return event.Merged
}

func pinAll(objects []*object, fate event.Fate) {
	for _, o := range objects {
		o.pin(fate)
	}
}

// spreadUses hands the uses of each merge and each box on to what went into it.
func (p *parser) spreadUses() {
	for again := true; again; {
		again = false
		for _, v := range slices.Backward(p.derived) {
			passed := v.reasons
			switch {
			case v.kind == boxed:
				passed &^= usedInUnboxing | usedInNullTest
			case p.dissolves(v):
				passed &^= usedInLoad | usedInNullTest
			case passed&^usedInUnboxing != 0:
				passed |= usedInMerge
			}
			for _, input := range v.inputs {
				if v.kind != loaded && input.tracked() && passed&^input.reasons != 0 {
					input.reasons, again = input.reasons|passed, true
				}
			}
		}
	}
}

// dissolves reports whether the loop optimisations that come first leave no merge: they
// write out a short loop, and move a test for null up to where the null comes from.
func (p *parser) dissolves(v *value) bool {
	if v.kind != merge || !p.rules.UnrollsFirst {
		return false
	}
	if v.at.loop {
		return slices.ContainsFunc(v.at.counters, p.unrolls)
	}
	return len(v.inputs) == 2 && slices.Contains(v.inputs, zero) && v.reasons&^usedInLoad == usedInNullTest
}

// untangles reports whether C2 can treat the objects that a value may be one at a time.
func (p *parser) untangles(v *value) bool {
	switch v.kind {
	case boxed:
		return true // its input answers for it
	case loaded:
		return p.unrolls(v.loop)
	}
	if v.reasons == usedInUnboxing && !slices.ContainsFunc(v.pointsTo, func(o *object) bool { return o.isFresh() && !o.box }) || p.dissolves(v) {
		return true
	}
	array := slices.ContainsFunc(v.pointsTo, func(o *object) bool { return o.isFresh() && o.class.Elem != nil })
	return p.config.ReduceAllocationMerges && !v.at.loop && !array && v.reasons&^(usedInLoad|usedInNullTest|usedForDeoptimising) == 0
}

func (p *parser) noteHolders() {
	for _, o := range p.objects {
		for _, f := range o.fields {
			for _, held := range f.pointsTo {
				if held.isFresh() && held != o {
					held.holders = append(held.holders, o)
				}
			}
			// A link of a list holds the one that an earlier turn made. Each needs the next, so none can be the first to go.
			for _, v := range f.values {
				if v.tracked() && !v.is(fresh) && slices.Contains(v.pointsTo, o) && !p.dissolves(v) {
					o.holders = append(o.holders, o)
					o.pin(event.Fate{Rule: event.CarriedRound, Where: v.site.programLine()})
				}
			}
		}
	}
}

// eliminate marks the objects that vanish. One that is stored in another can go only once that one has gone.
func (p *parser) eliminate() {
	for _, v := range slices.Concat(p.derived, p.aliases) {
		for _, o := range v.objects() {
			if o.isFresh() && (v.kind == loaded || v.kind == fresh) {
				o.uses |= v.reasons
			}
		}
	}
	analyses := p.config.DoEscapeAnalysis && p.config.EliminateAllocations
	for again := true; again; {
		again = false
		for _, o := range p.objects {
			if o.gone || o.escapes || slices.ContainsFunc(o.holders, func(h *object) bool { return !h.gone }) {
				continue
			}
			switch {
			case o.fate.Rule == 0 && analyses:
				o.fate = event.Fate{Rule: event.TakenApart}
			case p.isUnused(o):
				o.fate = event.Fate{Rule: event.NeverUsed}
			default:
				continue
			}
			o.gone, again = true, true
		}
	}
	for _, o := range p.objects {
		if !analyses {
			o.pin(event.Fate{Rule: event.AnalysisOff})
		} else if i := slices.IndexFunc(o.holders, func(h *object) bool { return !h.gone }); i >= 0 {
			o.pin(event.Fate{Rule: event.Nested, Subject: o.holders[i].class.SimpleName})
		}
	}
}

// isUnused reports whether C2 drops an object that nothing reads. Without a second analysis, the store into a holder still counts.
func (p *parser) isUnused(o *object) bool {
	if o.box {
		return o.uses == 0 && (len(o.holders) == 0 || p.rules.RepeatsAnalysis)
	}
	return o.uses == 0 && p.rules.DropsUnused && o.fate.Rule != event.Nested
}

// mergeChains lets the builders of whole concatenations vanish, with their arrays.
func (p *parser) mergeChains() {
	for _, c := range p.chains {
		o := c.object
		if c.broken || c.result == nil || o.escapes || len(o.holders) > 0 || o.fate.Rule == event.Merged || o.fate.Rule == event.CarriedRound {
			continue
		}
		o.gone, o.fate = true, event.Fate{Rule: event.JoinedAtOnce}
		vanish(c.parts)
		for _, earlier := range p.chains {
			// The result of one that is only an operand of the next is never made either.
			if text := earlier.result; earlier.object.gone && slices.Contains(c.operands, text) && text.object.gone && text.reasons&^usedForDeoptimising == 0 {
				earlier.text.spares |= sparedArrays
			}
		}
		for _, other := range p.objects {
			if slices.Contains(c.parts, other.parts[0]) {
				other.gone, other.fate = true, o.fate
			}
		}
	}
}
