package types

import "heaptest/internal/java/syntax"

// Match is what the checker records of a pattern, in its Info.
type Match struct {
	// Total says that every value that the pattern is tried on has its type. Within a record pattern it then matches null too.
	Total bool
	// Accessors are those of a record pattern's components.
	Accessors []*Method
}

// previewf refuses what javac takes only with --enable-preview.
func (c *Checker) previewf(e *env, at syntax.Node, format string, args ...any) {
	c.errorf(e, at, format+" a preview feature of Java 25", args...).Suggestion = previewAdvice
}

const previewAdvice = "javac takes it only with --enable-preview, and heaptest has no preview features."

func (c *Checker) instanceOf(x *syntax.InstanceOf, e *env) {
	from := c.value(x.X, e)
	if !isReference(from) {
		c.errorf(e, x.X, "unexpected type: %s is primitive, and a reference type is required", from)
		from = Invalid
	}
	if x.Pattern == nil {
		c.checkTest(from, c.variableType(x.Type, e), x.X, e)
		return
	}
	c.pattern(x.Pattern, from, x.X, e)
	if InfoOf(x.Pattern).Match.Total && from != Null {
		c.usesSyntax(21, "a pattern that cannot fail", e)
	}
	c.withPattern(x.Pattern, e) // to report a name that is taken
}

// checkTest checks that a value can be tested for a type, and reports whether it can.
func (c *Checker) checkTest(from, t Type, at syntax.Expr, e *env) bool {
	switch {
	case from == Invalid || t == Invalid:
	case !c.castable(from, t):
		c.reportMismatch(mismatch{at: at, from: from, to: t}, e)
	case (IsPrimitive(from) || IsPrimitive(t)) && from != t:
		c.previewf(e, at, "a test of %s for %s needs primitive patterns,", from, t)
	case !c.checkedCast(from, t):
		c.errorf(e, at, "%s cannot be safely cast to %s", from, t).Suggestion = "Type arguments cannot be tested at run time: use ? for each."
	default:
		return true
	}
	return false
}

// pattern checks a pattern that is tried on values of the type from. A mismatch is blamed on at.
func (c *Checker) pattern(p *syntax.Pattern, from Type, at syntax.Expr, e *env) {
	c.hasPatterns = true
	t := c.withoutCaptures(from)
	if p.Type != nil {
		t = c.variableType(p.Type, e)
	}
	if class, ok := t.(*ClassType); ok && p.Record && class.isRaw() && isReference(from) {
		if inferred := c.impliedBy(from, class.Class); inferred != nil {
			t = inferred
		}
	}
	info := c.record(p, t)
	info.Match = &Match{}
	if p.Binding != nil {
		c.newLocal(p.Binding, Binding, t, e)
	}
	if p.Type != nil && !c.checkTest(from, t, at, e) {
		info.Type = Invalid
	}
	if p.Record {
		c.recordPattern(p, info, e)
	} else {
		info.Match.Total = info.Type != Invalid && c.subtype(Erasure(from), Erasure(t)) || c.boundHas(from, t)
	}
}

// boundHas reports whether one of the classes that bound a type variable or an intersection is a t.
func (c *Checker) boundHas(from, t Type) bool {
	class, ok := t.(*ClassType)
	return ok && asSuper(from, class.Class) != nil
}

func (c *Checker) recordPattern(p *syntax.Pattern, info *Info, e *env) {
	var parts []Type
	switch class, ok := info.Type.(*ClassType); {
	case info.Type == Invalid:
	case !ok || !class.Class.IsRecord():
		c.errorf(e, p, "deconstruction patterns can only be applied to records, %s is not a record", info.Type).
			Suggestion = "Use a type pattern: the type and a name."
	case len(class.Class.decl.Components) != len(p.Parts):
		c.errorf(e, p, "incorrect number of nested patterns: %s has %d components", class.Class, len(class.Class.decl.Components)).
			Suggestion = "Write a pattern for each, or _ for one that is not needed."
	default:
		parts = c.componentsOf(class)
		for _, component := range class.Class.decl.Components {
			info.Match.Accessors = append(info.Match.Accessors, c.declared(class.Class, component.Name, nil))
		}
	}
	if len(parts) != len(p.Parts) || ClassOf(info.Type) == nil || !ClassOf(info.Type).IsRecord() {
		info.Type = Invalid
	}
	for i, part := range p.Parts {
		var from Type = Invalid
		if info.Type != Invalid {
			from = parts[i]
		}
		c.pattern(part, from, part, e)
	}
}

// componentsOf gives the types of a record's components as members of t.
func (c *Checker) componentsOf(t *ClassType) []Type {
	site := c.capture(t)
	parts := make([]Type, len(t.Class.Decl().Components))
	for i := range parts {
		parts[i] = c.withoutCaptures(c.fieldTypeIn(site, t.Class.Fields()[i]))
	}
	return parts
}

// impliedBy is the type that a value of type s has if it is an instance of k, or nil if it cannot be one.
func (c *Checker) impliedBy(s Type, k *Class) *ClassType {
	if !k.thisType().isParameterized() {
		if s != Invalid && !c.castable(s, k.RawType()) {
			return nil
		}
		return k.RawType()
	}
	implied := c.freshVars(k.thisType().bindings().from, substitution{}, &inference{}).apply(k.thisType())
	for _, known := range c.classBounds(c.capture(s)) {
		if k != known.Class && known.Class.IsSubclassOf(k) {
			known = asSuper(known, k)
		}
		super := asSuper(implied, known.Class)
		if super == nil || len(super.Args) != len(known.Args) {
			continue
		}
		for i, arg := range known.Args {
			if !c.attempt(func() bool { return c.same(super.Args[i], arg) }) && !anyPart(arg, isVague) {
				return nil
			}
		}
	}
	return c.withoutCaptures(rewrite(resolved(implied), func(leaf Type) Type {
		if is[*inferenceVar](leaf) {
			return &Wildcard{}
		}
		return leaf
	})).(*ClassType)
}

// BindingsOf lists the declarations of a pattern's named variables, in order.
func BindingsOf(p *syntax.Pattern) (list []*syntax.VarDecl) {
	syntax.Walk(p, func(n syntax.Node) bool {
		if decl, ok := n.(*syntax.VarDecl); ok && decl.Name != syntax.Unnamed {
			list = append(list, decl)
		}
		return true
	})
	return list
}

// withPattern declares the variables of a checked pattern.
func (c *Checker) withPattern(p *syntax.Pattern, e *env) *env {
	for _, decl := range BindingsOf(p) {
		e = c.declare(VarOf(&decl.Decl), e)
	}
	return e
}

// patternScopes are the places that follow a checked condition when it is true and when it is false.
func (c *Checker) patternScopes(condition syntax.Expr, e *env) (whenTrue, whenFalse *env) {
	return c.withBindings(condition, true, e), c.withBindings(condition, false, e)
}

// checkRivals refuses two conditions that each declare a variable of one name, where either could be the one that is set.
func (c *Checker) checkRivals(x, a syntax.Expr, whenA bool, b syntax.Expr, whenB bool, e *env) {
	if !c.hasPatterns {
		return
	}
	first := c.withBindings(a, whenA, e)
	for name := c.withBindings(b, whenB, e).names; name != e.names; name = name.previous {
		if first.local(name.name) != e.local(name.name) {
			c.errorf(e, x, "illegal attempt to redefine an existing match binding").Suggestion = "Give each pattern's variable a name of its own."
		}
	}
}

// withBindings declares the pattern variables that are certain to be set if a condition has this outcome.
func (c *Checker) withBindings(condition syntax.Expr, outcome bool, e *env) *env {
	if !c.hasPatterns {
		return e
	}
	switch x := syntax.Unparen(condition).(type) {
	case *syntax.InstanceOf:
		if outcome && x.Pattern != nil {
			return c.withPattern(x.Pattern, e)
		}
	case *syntax.Unary:
		if x.Op == syntax.Not {
			return c.withBindings(x.X, !outcome, e)
		}
	case *syntax.Binary:
		if x.Op == syntax.AndAnd && outcome || x.Op == syntax.OrOr && !outcome {
			return c.withBindings(x.Y, outcome, c.withBindings(x.X, outcome, e))
		}
	}
	return e
}
