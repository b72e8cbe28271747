package jit

import (
	"cmp"
	"strings"

	"heaptest/internal/event"
	bc "heaptest/internal/java/bytecode"
)

// Some of our library is Go where the JDK's is Java or an intrinsic, which C2
// sees through. A summary says what it would find there. Any other native is a real call.
type summary uint8

const (
	reads        summary = 1 + iota // it keeps none of its arguments, and needs none as an object
	readsText                       // the same for Strings and builders; it needs arrays to exist
	makesString                     // like readsText, and it returns a new String
	changesText                     // like readsText, and it may give its receiver a new array; it returns the receiver, if anything
	copiesObject                    // Object.clone
	copiesArray                     // System.arraycopy
	fillsArray
)

var summaries = map[string]summary{
	"java.lang.Object.getClass": reads, "java.lang.Object.clone": copiesObject, "java.lang.System.arraycopy": copiesArray,
	"java.lang.Class.isInstance": reads, "java.lang.reflect.Array.getLength": reads,
	"java.lang.ref.Reference.get": reads,

	"java.lang.String.hasTextOf": readsText, "java.lang.String.hashText": readsText, "java.lang.String.anyCharAt": readsText,
	"java.lang.String.compareTo": readsText, "java.lang.String.indexOf": readsText, "java.lang.String.lastIndexOf": readsText,
	"java.lang.String.regionMatches": readsText, "java.lang.String.getChars": readsText, "java.lang.String.toCharArray": readsText,
	"java.lang.String.copy": changesText, "java.lang.String.fill": changesText,
	"java.lang.String.substring": makesString, "java.lang.String.concat": makesString,
	"heaptest.Text.concat": makesString, "heaptest.ArrayOps.fill": fillsArray,

	"java.lang.StringBuilder.append": changesText, "java.lang.StringBuilder.appendChar": changesText,
	"java.lang.StringBuffer.append":    changesText,
	"java.lang.StringBuilder.toString": makesString, "java.lang.StringBuffer.toString": makesString,
	"java.lang.AbstractStringBuilder.setLength": changesText, "java.lang.AbstractStringBuilder.setCharAt": changesText,
	"java.lang.AbstractStringBuilder.anyCharAt": readsText, "java.lang.AbstractStringBuilder.capacity": readsText,
	"java.lang.AbstractStringBuilder.reverse": changesText, "java.lang.AbstractStringBuilder.deleteCharAt": changesText,
	"java.lang.AbstractStringBuilder.substring": makesString,
}

// leanSummaries are of the methods that are small enough to inline only under JITRules.LeanText.
var leanSummaries = map[string]summary{
	"java.lang.String.valueOf": makesString, "java.lang.Long.toString": makesString, "java.lang.Integer.toString": makesString,
	"java.lang.Integer.toUnsignedString": makesString,
	"java.lang.String.toUpperCase":       makesString, "java.lang.String.toLowerCase": makesString,
	"java.lang.Integer.parseInt": readsText, "java.lang.Long.parseLong": readsText,
}

// bigInJDK are the methods that are short in our library, and in the JDK's too big for C2 to inline.
var bigInJDK = map[string]bool{
	"HashMap.put": true, "HashMap.computeIfAbsent": true, "HashMap.compute": true, "HashMap.merge": true,
	"ConcurrentHashMap.put": true, "ConcurrentHashMap.computeIfAbsent": true, "ConcurrentHashMap.compute": true, "ConcurrentHashMap.merge": true,
}

// invokeKnown reads a call of a method of the library that C2 treats in its own way, or that is native here.
func (p *parser) invokeKnown(s *scope, planned *call, m *bc.Method, args []*value) (result *value, returns, done bool) {
	if m.Owner.Flags&bc.Library == 0 {
		return nil, false, false
	}
	switch owner := m.Owner.Name; {
	case m.Name == "reachabilityFence" && owner == "java.lang.ref.Reference":
		p.mayDeoptimise(s) // and the call stays, to read its argument
		return nil, true, true
	case m.Name == "valueOf" && m.Flags&bc.Native == 0 && isBox(m.Owner) && m.Params[0] != bc.Ref && p.config.EliminateAutoBox:
		result, returns = p.valueOf(s, planned, m, args)
		return result, returns, true
	case (owner == "java.lang.StringBuilder" || owner == "java.lang.StringBuffer") && p.builder == nil && args[0].is(fresh):
		p.builder = p.chainThrough(m, args)
		if p.builder != nil {
			result, returns = p.link(s, planned, m, args)
			p.builder = nil
			return result, returns, true
		}
	}
	if m.Flags&bc.Native == 0 {
		return nil, false, false
	}
	return p.native(s, planned, m, args), true, true
}

func isBox(c *bc.Class) bool {
	return c.Super != nil && c.Super.Name == "java.lang.Number" && strings.HasPrefix(c.Name, "java.lang.") || c.Name == "java.lang.Character"
}

// valueOf reads a boxing. C2 leaves that for last, and drops it if the box was only ever unboxed.
func (p *parser) valueOf(s *scope, planned *call, m *bc.Method, args []*value) (*value, bool) {
	p.box = true
	box, returns := p.inline(s, planned, m, args, true)
	p.box = false
	if !box.tracked() {
		return &value{kind: existing, class: m.Owner}, returns
	}
	v := &value{kind: boxed, class: m.Owner, inputs: []*value{box}, site: s.here()}
	p.derived = append(p.derived, v)
	return v, returns
}

// native reads a call of a native by its summary.
func (p *parser) native(s *scope, planned *call, m *bc.Method, args []*value) *value {
	kind := summaries[m.Owner.Name+"."+m.Name]
	if kind == 0 && p.rules.LeanText {
		kind = leanSummaries[m.Owner.Name+"."+m.Name]
	}
	if kind == 0 && !takesObjects(m) && m.Result != bc.Ref && m.Owner.Name != "java.lang.System" {
		kind = reads
	}
	body := &Body{Method: m, Source: m}
	if kind >= makesString && kind <= copiesObject {
		body = newBody(m)
		body.Caller, body.CallPC = s.body, s.pc
		p.natives = append(p.natives, body)
	}
	planned.copies = append(planned.copies, body)
	why := event.Fate{Rule: event.NativeCall, Subject: methodName(m)}
	switch kind {
	case 0:
		p.callOut(s, args, why)
		return nil
	case reads:
		return nil
	case copiesObject:
		return p.clone(s, body, args[0], why)
	case copiesArray, fillsArray:
		if p.writesOut(s, kind, args) {
			return nil
		}
		kind = copiesArray
	}
	p.mayThrow(s, false)
	p.mayDeoptimise(s)
	p.machineCode, p.bytecodes = p.machineCode+helperBytes, p.bytecodes+helperBytecodes
	if p.builder == nil && kind != readsText {
		p.effects++
	}
	for _, arg := range args {
		p.use(arg, usedInLoad)
		if arg.is(fresh) && !p.rules.LeanText && (arg.class != p.stringClass() || kind == changesText && p.builder == nil && m.Name == "append") {
			arg.object.pin(why) // unless its chain is merged
		}
		if class := arg.exactClass(); class != nil && class.Elem != nil || kind == copiesArray {
			p.escape(arg, why, s.here())
			s.memory.forget(func(at slot) bool { return at.object.shared && at.cell.field == nil })
		} else if arg.is(fresh) {
			p.exposeContents(s, arg.object, why)
		}
	}
	switch kind {
	case makesString:
		text := p.newObject(s, p.stringClass(), part{native: body, spares: sparedObject})
		if p.builder != nil {
			p.builder.text = body
		}
		delete(s.memory, slot{text.object, untouched})
		return text
	case changesText:
		if p.builder != nil {
			p.builder.parts = append(p.builder.parts, part{native: body, spares: sparedArrays | sparedObject})
		}
		return args[0]
	}
	return nil
}

// maxCopied is the most elements that C2 copies or fills one by one.
const maxCopied = 8

// writesOut reads a copy or a fill of a few elements as that many loads and stores, if C2 would.
func (p *parser) writesOut(s *scope, kind summary, args []*value) bool {
	few := func(v *value) bool { return v.is(number) && v.k >= 0 && v.k <= maxCopied }
	switch {
	case kind == copiesArray && p.rules.SeesThroughCopies && args[1].is(number) && args[3].is(number) && few(args[4]):
		class := cmp.Or(args[0].exactClass(), args[2].exactClass())
		if class == nil || class.Elem == nil || args[0] == args[2] {
			return false
		}
		ref := class.Elem.Kind == bc.Ref
		for i := range args[4].k {
			v := p.load(s, args[0], p.element(s, args[0], constant(args[1].k+i)), ref)
			p.store(s, args[2], p.element(s, args[2], constant(args[3].k+i)), v, ref)
		}
	case kind == fillsArray && p.rules.UnrollsFirst && args[0].is(fresh) && few(args[0].object.length) && args[0].class.Elem.Kind != bc.Ref:
		s.memory.forget(func(at slot) bool { return at.object == args[0].object })
	default:
		return false
	}
	return true
}

func (p *parser) stringClass() *bc.Class { return p.runtime.Class("java.lang.String") }

func takesObjects(m *bc.Method) bool {
	for _, kind := range m.Params {
		if kind == bc.Ref {
			return true
		}
	}
	return m.Flags&bc.Static == 0
}

// exposeContents notes that a native works on the array in a String or a builder, and may replace it.
func (p *parser) exposeContents(s *scope, o *object, why event.Fate) {
	o.opaque = why
	for at := range s.memory {
		if at.object == o {
			delete(s.memory, at)
		}
	}
}

func (p *parser) clone(s *scope, body *Body, original *value, why event.Fate) *value {
	class, length := original.exactClass(), p.lengthOf(original)
	if class == nil {
		p.callOut(s, []*value{original}, why)
		return nil
	}
	p.mayDeoptimise(s)
	v := p.newObject(s, class, part{native: body, spares: sparedObject | sparedArrays})
	v.object.length = length
	delete(s.memory, slot{v.object, untouched})
	if !p.rules.SeesThroughCopies || p.runtime.Finalizes(class) {
		p.escape(original, why, s.here())
		p.escape(v, why, s.here())
	} else if original.is(fresh) {
		p.use(original, usedInLoad)
		original.object.opaque = why
	}
	return v
}

// chain is the calls on a new builder, each on the result of the last, that javac makes of a
// concatenation. C2 replaces them by code that sizes the result first, so the builder and its arrays are never made.
type chain struct {
	object   *object
	parts    []part
	effects  int      // as they stood after its last call
	last     *value   // what that call gave
	result   *value   // of toString
	text     *Body    // that toString
	operands []*value // that are fresh, and were not used before
	broken   bool
}

// chainThrough is the chain that a call on a fresh builder belongs to, or nil if it has none.
func (p *parser) chainThrough(m *bc.Method, args []*value) *chain {
	o := args[0].object
	if m.Name == "<init>" && o.chain == nil && p.config.OptimizeStringConcat {
		o.chain = &chain{object: o, effects: p.effects, last: args[0]}
		p.chains = append(p.chains, o.chain)
	}
	c := o.chain
	if c == nil {
		return nil
	}
	c.broken = c.broken || c.result != nil || args[0] != c.last || c.effects != p.effects || !p.joins(m)
	if c.broken {
		return nil
	}
	return c
}

// joins reports whether C2 can merge a call of a builder's method: it knows Strings, ints and chars.
func (p *parser) joins(m *bc.Method) bool {
	if m.Name == "toString" || m.Name == "<init>" && len(m.Params) == 0 {
		return true
	}
	if m.Name != "<init>" && m.Name != "append" || len(m.Params) != 1 {
		return false
	}
	return m.Params[0] == bc.Int || m.Params[0] == bc.Char || m.Params[0] == bc.Ref && p.runtime.FirstParameter(m) == p.stringClass()
}

// link reads one call of a chain.
func (p *parser) link(s *scope, planned *call, m *bc.Method, args []*value) (result *value, returns bool) {
	c, effects := p.builder, p.effects
	if len(args) > 1 && args[1].is(fresh) && args[1].reasons&^usedForDeoptimising == 0 {
		c.operands = append(c.operands, args[1])
		defer func(was uses) { args[1].reasons = was }(args[1].reasons) // it is no use if the two chains become one
	}
	if m.Flags&bc.Native != 0 {
		result, returns = p.native(s, planned, m, args), true
	} else {
		result, returns = p.inline(s, planned, m, args, true)
	}
	p.effects = effects
	switch m.Name {
	case "append":
		// A value of its own, to tell a call on this result from one on a variable.
		c.last = p.alias(c.object)
		return c.last, returns
	case "toString":
		c.result = result
	}
	return result, returns
}
