package types

import (
	"cmp"
	"slices"
	"strings"

	"heaptest/internal/java/syntax"
)

// arguments is what a call, a creation or a method reference passes.
type arguments struct {
	types  []Type // explicit type arguments
	values []operand
}

// phase is one of the three rounds of overload resolution.
type phase uint8

const (
	withoutBoxing phase = iota
	withBoxing
	withVarargs
)

// selection is the outcome of overload resolution: one method, none, or several that tie.
type selection struct {
	best  []candidate
	phase phase
	made  *application // if the one method has been applied for good already
}

// application is a method's type in terms of the inference variables that its arguments have bound.
type application struct {
	Signature
	inference
}

// applyOnly applies for good the only candidate that takes so many arguments. It is false if there is
// not just one, or if that does not fit. Most calls have no choice to make, and this spares them a trial.
func (c *Checker) applyOnly(candidates []candidate, args arguments) (selection, bool) {
	takes := func(m candidate) bool { return mayAccept(m.method, len(args.values)) }
	i := slices.IndexFunc(candidates, takes)
	if i < 0 || candidates[i].method.Varargs || slices.ContainsFunc(candidates[i+1:], takes) {
		return selection{}, false
	}
	for p := withoutBoxing; p <= withBoxing; p++ {
		made := &application{}
		if c.attempt(func() (ok bool) {
			made.Signature, ok = c.apply(candidates[i], args, p, &made.inference)
			return ok
		}) {
			return selection{candidates[i : i+1], p, made}, true
		}
	}
	return selection{}, false
}

// selectMethod finds the most specific of the candidates that accept the arguments.
func (c *Checker) selectMethod(candidates []candidate, args arguments) selection {
	for p := withoutBoxing; p <= withVarargs; p++ {
		var applicable []candidate
		for _, m := range candidates {
			if acceptsCount(m.method, len(args.values), p) && c.trial(func() bool {
				_, ok := c.apply(m, args, p, &inference{})
				return ok
			}) {
				applicable = append(applicable, m)
			}
		}
		if len(applicable) > 0 {
			best := c.mostSpecific(applicable, args.values, p)
			if len(best) > 1 {
				best = c.mostSpecific(c.solvable(applicable, args, p), args.values, p)
			}
			return selection{best: best, phase: p}
		}
	}
	return selection{}
}

// solvable leaves out the candidates for which a generic call among the arguments has no solution, unless that is all of them.
func (c *Checker) solvable(applicable []candidate, args arguments, p phase) []candidate {
	kept := slices.DeleteFunc(slices.Clone(applicable), func(m candidate) bool {
		return len(m.vars) == 0 && !c.trial(func() bool {
			in := &inference{}
			c.apply(m, args, p, in)
			return c.solve(in.vars...) == nil
		})
	})
	if len(kept) == 0 {
		return applicable
	}
	return kept
}

func acceptsCount(m *Method, count int, p phase) bool {
	if p == withVarargs {
		return m.Varargs && count >= m.arity()-1
	}
	return count == m.arity()
}

// mayAccept reports whether m takes that many arguments in any phase.
func mayAccept(m *Method, count int) bool {
	return acceptsCount(m, count, withBoxing) || acceptsCount(m, count, withVarargs)
}

// parameterFor is the type that argument i is converted to.
func parameterFor(params []Type, i int, varargs bool) Type {
	last := len(params) - 1
	if !varargs || i < last {
		return params[i]
	}
	if array, ok := params[last].(*ArrayType); ok {
		return array.Elem
	}
	return Invalid
}

// apply matches the arguments to m's parameters, and gives m's type in terms of new inference variables.
func (c *Checker) apply(m candidate, args arguments, p phase, in *inference) (Signature, bool) {
	s := m.site
	switch {
	case len(m.vars) == 0:
	case len(args.types) == 0:
		s = c.freshVars(m.vars, s, in)
	case len(args.types) != len(m.vars):
		return Signature{}, in.fail(nil, "wrong number of type arguments; required %d", len(m.vars))
	default:
		s = s.and(m.vars, args.types)
		for i, v := range m.vars {
			if !c.subtypeUnchecked(args.types[i], s.apply(v.Bound())) {
				return Signature{}, in.fail(nil, "type argument %s is not within bounds of type-variable %s", args.types[i], v)
			}
		}
	}
	signature := m.signature(s)
	c.markThrown(signature.Thrown)
	where := loose
	if p == withoutBoxing {
		where = strict
	}
	for i, arg := range args.values {
		if !arg.fits(in, parameterFor(signature.Params, i, p == withVarargs), where) {
			return signature, false
		}
	}
	return signature, true
}

func (c *Checker) mostSpecific(applicable []candidate, args []operand, p phase) []candidate {
	if len(applicable) == 1 {
		return applicable
	}
	best := slices.DeleteFunc(slices.Clone(applicable), func(m candidate) bool {
		return slices.ContainsFunc(applicable, func(other candidate) bool {
			return other.method != m.method && c.asSpecific(other, m, args, p) && !c.asSpecific(m, other, args, p)
		})
	})
	// The bounds of an intersection may each bring a method of the same signature.
	for _, m := range best {
		if all(best, func(other candidate) bool {
			a, b := m.signature(m.site).mapped(Erasure), other.signature(other.site).mapped(Erasure)
			return other.method == m.method || other.method.Owner != m.method.Owner && !m.method.IsStatic() &&
				slices.EqualFunc(a.Params, b.Params, c.identical) && c.subtype(a.Result, b.Result)
		}) {
			return []candidate{m}
		}
	}
	return best
}

// asSpecific reports whether m suits the arguments at least as well as other does.
func (c *Checker) asSpecific(m, other candidate, args []operand, p phase) bool {
	return c.trial(func() bool {
		own := m.signature(m.site).Params
		theirs := other.signature(c.freshVars(other.vars, other.site, &inference{})).Params
		count := len(args)
		if p == withVarargs {
			count = max(count, len(own), len(theirs))
		}
		for i := range count {
			s, t := parameterFor(own, i, p == withVarargs), parameterFor(theirs, i, p == withVarargs)
			if i < len(args) && c.unrelatedFunctions(s, t) {
				if !c.betterFunction(args[i], s, t) {
					return false
				}
			} else if !c.subtypeAsIs(s, t) {
				return false
			}
		}
		return true
	})
}

func (c *Checker) unrelatedFunctions(s, t Type) bool {
	return isInterface(s) && isInterface(t) && !ClassOf(s).IsSubclassOf(ClassOf(t)) && !ClassOf(t).IsSubclassOf(ClassOf(s))
}

// betterFunction reports whether the functional interface s suits an argument at least as well as t.
func (c *Checker) betterFunction(arg operand, s, t Type) bool {
	if ch, ok := arg.(*choice); ok {
		return all(ch.results, func(result operand) bool { return c.betterFunction(result, s, t) })
	}
	function, ok := arg.(functionOperand)
	if !ok || function.needsParameters() {
		return false
	}
	_, a := c.functionType(s, nil)
	_, b := c.functionType(t, nil)
	if a == nil || b == nil || len(a.Method.typeVars()) != len(b.Method.typeVars()) {
		return false
	}
	b.Signature = b.mapped(substitution{b.Method.typeVars(), asTypes(a.Method.typeVars())}.apply)
	switch {
	case !slices.EqualFunc(a.Params, b.Params, c.same):
		return false
	case a.Result == Void || b.Result == Void:
		return b.Result == Void
	}
	results := function.resultOperands()
	switch {
	case len(results) > 0 && c.unrelatedFunctions(a.Result, b.Result):
		return all(results, func(result operand) bool { return c.betterFunction(result, a.Result, b.Result) })
	case len(results) > 0 && IsPrimitive(a.Result) != IsPrimitive(b.Result):
		return all(results, func(result operand) bool { return IsPrimitive(settledType(result)) == IsPrimitive(a.Result) })
	}
	return c.subtypeAsIs(a.Result, b.Result)
}

// lookup is a set of methods or constructors with one name, as seen from one place.
type lookup struct {
	name   string
	site   Type
	usable []candidate
	hidden []candidate // not accessible from that place
}

func (l *lookup) add(m candidate, accessible bool) {
	if accessible {
		l.usable = append(l.usable, m)
	} else if !m.method.Owner.Library || m.method.Modifiers&syntax.Protected != 0 || m.method.IsConstructor() {
		l.hidden = append(l.hidden, m)
	}
}

// methodsIn looks a method's name up in a type. through is the class that protected access goes by; nil means the type's own.
func (c *Checker) methodsIn(site Type, name string, through *Class, e *env) lookup {
	found := lookup{name: name, site: site}
	for _, bound := range c.classBounds(site) {
		methods := c.methodsOf(bound, name)
		found.usable = slices.Grow(found.usable, len(methods))
		for _, m := range methods {
			if slices.ContainsFunc(found.usable, func(kept candidate) bool { return kept.method == m }) {
				continue
			}
			k := bound.Class
			if through != nil && m.Modifiers&syntax.Protected != 0 {
				k = through
			}
			found.add(memberOf(bound, m), e.accessible(m.Modifiers, m.Owner, k) || name == "clone" && asArray(site) != nil)
		}
	}
	return found
}

// methodsOf is findMethods for a type. In a raw one, a method no longer hides an inherited one whose erasure differs.
func (c *Checker) methodsOf(t *ClassType, name string) []*Method {
	list := c.findMethods(t.Class, name)
	if len(t.Args) > 0 || len(t.Class.typeVars()) == 0 {
		return list
	}
	for _, super := range t.Class.supertypes() {
		for _, m := range c.methodsOf(super.Class.RawType(), name) {
			if !m.IsStatic() && !slices.ContainsFunc(list, func(kept *Method) bool { return c.sameErasure(kept.Signature().Params, m.Signature().Params) }) {
				list = append(slices.Clip(list), m)
			}
		}
	}
	return list
}

// resolve chooses among the methods found, or reports why it cannot.
func (c *Checker) resolve(found lookup, args arguments, x syntax.Expr, e *env) (selection, bool) {
	if slices.ContainsFunc(args.values, func(arg operand) bool { return settledType(arg) == Invalid }) && len(found.usable) > 0 {
		return selection{}, false
	}
	chosen, settled := c.applyOnly(found.usable, args)
	if !settled {
		chosen = c.selectMethod(found.usable, args)
	}
	if len(chosen.best) != 1 && len(c.postponed) > 0 {
		chosen = c.withoutMissing(chosen)
	}
	if len(chosen.best) != 1 {
		c.reportUnresolved(found, chosen, args, x, e)
		return chosen, false
	}
	c.usesMethod(found, chosen.best[0].method, args, e)
	return chosen, true
}

// withoutMissing settles a tie against the methods that take a missing class, since anything seems to fit that.
func (c *Checker) withoutMissing(tie selection) selection {
	known := slices.DeleteFunc(slices.Clone(tie.best), func(m candidate) bool { return hasInvalidParameter(m.method) })
	if len(known) == 1 && !slices.Contains(known[0].method.Signature().Params, Type(c.object)) {
		tie.best = known
	}
	return tie
}

func (c *Checker) reportUnresolved(found lookup, chosen selection, args arguments, x syntax.Expr, e *env) {
	kind, name := "method", found.name
	if name == ConstructorName {
		kind, name = "constructor", ClassOf(found.site).SimpleName
	}
	if slices.ContainsFunc(found.usable, func(m candidate) bool { return hasInvalidParameter(m.method) }) {
		c.mistakes++ // one that has been reported at the method
		return
	}
	if len(chosen.best) > 1 {
		c.errorf(e, x, "reference to %s is ambiguous: both %s and %s match", name, chosen.best[0].method, chosen.best[1].method).
			Suggestion = "Put the argument in a variable of the type that you mean, or cast it."
		return
	}
	if hidden := c.selectMethod(found.hidden, args); len(hidden.best) > 0 {
		m := hidden.best[0].method
		if c.reportLackingClone(found.site, m, x, e) {
			return
		}
		c.reportAccess(m.String(), m.Modifiers, m.Owner, x, e)
		return
	}
	call := name + "(" + describeArguments(args.values) + ")"
	if c.reportLacking(found.site, found.name, len(args.values), kind+" "+cmp.Or(c.onlyLacking(found.site, found.name, name, len(args.values)), call), x, e) {
		return
	}
	candidates := slices.Concat(found.usable, found.hidden)
	if len(candidates) == 0 {
		c.reportNoMethod(found, call, x, e)
		return
	}
	sameCount := slices.DeleteFunc(slices.Clone(candidates), func(m candidate) bool { return !mayAccept(m.method, len(args.values)) })
	if len(sameCount) == 1 {
		m, in, p := sameCount[0], &inference{}, withBoxing
		if m.method.Varargs {
			p = withVarargs
		}
		c.trial(func() bool {
			_, ok := c.apply(m, args, p, in)
			if in.failure.at == nil {
				in.failure.at = x
			}
			if d := c.reportMismatch(in.failure, e); d.Suggestion == "" {
				d.Suggestion = "The " + kind + " is " + m.method.String() + "."
			}
			return ok
		})
		return
	}
	if len(candidates) == 1 {
		m := candidates[0].method
		c.errorf(e, x, "%s %s in %s cannot be applied to given types: it is called as %s", kind, m, describeClass(m.Owner), call).
			Suggestion = "Pass one argument for each parameter."
		return
	}
	names := make([]string, len(candidates))
	for i, m := range candidates {
		names[i] = m.method.String()
	}
	c.errorf(e, x, "no suitable %s found for %s", kind, call).Suggestion = "There are " + strings.Join(names, ", ") + "."
}

func describeArguments(args []operand) string {
	names := make([]string, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case *settled:
			names[i] = arg.info.Type.String()
		case *genericCall:
			names[i] = arg.invocation.Result.String()
		case functionOperand:
			names[i] = "function"
		default:
			names[i] = "..."
		}
	}
	return strings.Join(names, ",")
}
