package types

import "slices"

// Inference follows chapter 18 of the language specification. Each type variable
// of a generic call becomes an inferenceVar, which collects bounds as subtype and
// same meet it. A new bound is checked against the earlier ones at once, and an
// equality simply makes the variable stand for the other type. Changes made while
// a candidate is on trial are noted on a trail, so that they can be undone.

// inferenceVar is an unknown type.
type inferenceVar struct {
	param        *TypeVar
	value        Type // what it stands for, once known; this may hold other variables
	lower, upper []Type
	thrown       bool // it appears in a throws clause
}

func (v *inferenceVar) String() string {
	if v.value != nil {
		return v.value.String()
	}
	return v.param.Name
}

// deref looks through inference variables whose value is known.
func deref(t Type) Type {
	for {
		v, ok := t.(*inferenceVar)
		if !ok || v.value == nil {
			return t
		}
		t = v.value
	}
}

// resolved is deref at every depth.
func resolved(t Type) Type {
	return rewrite(t, func(leaf Type) Type {
		if known := deref(leaf); known != leaf {
			return resolved(known)
		}
		return leaf
	})
}

func isProper(t Type) bool { return !anyPart(t, is[*inferenceVar]) }

// unknowns lists the unsolved variables in some types.
func unknowns(list ...Type) []*inferenceVar {
	var vars []*inferenceVar
	for _, t := range list {
		anyPart(t, func(part Type) bool {
			if v, ok := part.(*inferenceVar); ok {
				vars = append(vars, v)
			}
			return false
		})
	}
	return vars
}

// savedVar is an entry of the trail.
type savedVar struct {
	v      *inferenceVar
	before inferenceVar
}

func (c *Checker) save(v *inferenceVar) {
	if c.trials > 0 {
		c.trail = append(c.trail, savedVar{v, *v})
	}
}

// attempt keeps the bounds that f adds only if it succeeds.
func (c *Checker) attempt(f func() bool) bool {
	mark := len(c.trail)
	c.trials++
	ok := f()
	c.trials--
	if !ok {
		for _, saved := range slices.Backward(c.trail[mark:]) {
			*saved.v = saved.before
		}
	}
	if !ok || c.trials == 0 {
		c.trail = c.trail[:mark]
	}
	return ok
}

// trial reports whether f succeeds, and keeps nothing.
func (c *Checker) trial(f func() bool) (ok bool) {
	c.attempt(func() bool {
		ok = f()
		return false
	})
	return ok
}

// freshVars extends site with a new inference variable for each of params.
func (c *Checker) freshVars(params []*TypeVar, site substitution, in *inference) substitution {
	vars := make([]Type, len(params))
	for i, param := range params {
		vars[i] = &inferenceVar{param: param}
	}
	in.vars = append(in.vars, vars...)
	site = site.and(params, vars)
	for i, param := range params {
		c.subtype(vars[i], site.apply(param.Bound()))
	}
	return site
}

func (c *Checker) hasBound(bounds []Type, t Type) bool {
	return slices.ContainsFunc(bounds, func(bound Type) bool { return c.identical(bound, t) })
}

func (c *Checker) addUpper(v *inferenceVar, t Type) bool {
	if c.hasBound(v.upper, t) {
		return true
	}
	c.save(v)
	others := v.upper
	v.upper = append(v.upper, t)
	return all(v.lower, func(lower Type) bool { return c.subtypeUnchecked(lower, t) }) &&
		all(others, func(other Type) bool { return c.agreeOnArguments(other, t) })
}

func (c *Checker) addLower(v *inferenceVar, t Type) bool {
	if v.value != nil {
		return c.subtype(t, v.value)
	}
	if c.hasBound(v.lower, t) {
		return true
	}
	c.save(v)
	v.lower = append(v.lower, t)
	return all(v.upper, func(upper Type) bool { return c.subtypeUnchecked(t, upper) })
}

// agreeOnArguments equates the arguments of the generic supertypes that two upper
// bounds share, since no class has two parameterizations of one.
func (c *Checker) agreeOnArguments(a, b Type) bool {
	if x, y := deref(a), deref(b); is[*ArrayType](x) && is[*ClassType](y) || is[*ClassType](x) && is[*ArrayType](y) {
		return c.overlap(x, y)
	}
	return all(c.classesAbove(a), func(k *Class) bool {
		if len(k.typeVars()) == 0 {
			return true
		}
		x, y := asSuper(a, k), asSuper(b, k)
		return x == nil || y == nil || len(x.Args) != len(y.Args) || slices.EqualFunc(x.Args, y.Args, func(s, t Type) bool {
			return anyPart(s, is[*Wildcard]) || anyPart(t, is[*Wildcard]) || c.same(s, t)
		})
	})
}

// markThrown makes the variables in a throws clause come out unchecked unless something says otherwise.
func (c *Checker) markThrown(list []Type) {
	for _, t := range list {
		if v, ok := deref(t).(*inferenceVar); ok {
			c.save(v)
			v.thrown = true
		}
	}
}

// bind makes v stand for t.
func (c *Checker) bind(v *inferenceVar, t Type) bool {
	if !isReference(t) || is[*Wildcard](t) || anyPart(t, func(part Type) bool { return part == v }) {
		return false
	}
	if v.thrown {
		c.markThrown([]Type{t})
	}
	c.save(v)
	v.value = t
	return all(v.lower, func(lower Type) bool { return c.subtypeUnchecked(lower, t) }) &&
		all(v.upper, func(upper Type) bool { return c.subtypeUnchecked(t, upper) })
}

// solve gives a value to every variable in some types, and to those that they
// depend on. It returns the variable for which there is none, or nil.
func (c *Checker) solve(list ...Type) *inferenceVar {
	for _, t := range list {
		for open := unknowns(t); len(open) > 0; open = unknowns(t) {
			group := independentGroup(open[0])
			if !c.attempt(func() bool { return c.chooseFromBounds(group) }) && !c.attempt(func() bool { return c.inventTypes(group) }) {
				return group[0]
			}
		}
	}
	return nil
}

func (v *inferenceVar) dependencies() []*inferenceVar {
	return append(unknowns(v.lower...), unknowns(v.upper...)...)
}

// independentGroup finds variables that start depends on, and that depend only on
// each other: the first component that Tarjan's algorithm completes.
func independentGroup(start *inferenceVar) (group []*inferenceVar) {
	var visited []*inferenceVar
	var visit func(v *inferenceVar) int
	visit = func(v *inferenceVar) int {
		index := len(visited)
		visited = append(visited, v)
		earliest := index
		for _, next := range v.dependencies() {
			reached := slices.Index(visited, next)
			if reached < 0 {
				reached = visit(next)
			}
			if group != nil {
				return 0
			}
			earliest = min(earliest, reached)
		}
		if earliest == index {
			group = visited[index:]
		}
		return earliest
	}
	visit(start)
	return group
}

func properTypes(list []Type) []Type {
	var proper []Type
	for _, t := range list {
		if isProper(t) {
			proper = append(proper, resolved(t))
		}
	}
	return proper
}

// chooseFromBounds solves those of a group that have lower bounds, or failing that, those that have upper ones.
func (c *Checker) chooseFromBounds(group []*inferenceVar) bool {
	for _, choose := range []func(*inferenceVar) Type{c.fromLowerBounds, c.fromUpperBounds} {
		progress := false
		for _, v := range group {
			if v.value != nil {
				continue
			}
			if t := choose(v); t != nil {
				progress = true
				if !c.bind(v, t) {
					return false
				}
			}
		}
		if progress {
			return true
		}
	}
	return false
}

func (c *Checker) fromLowerBounds(v *inferenceVar) Type {
	if lower := properTypes(v.lower); len(lower) > 0 {
		return c.lub(lower)
	}
	return nil
}

func (c *Checker) fromUpperBounds(v *inferenceVar) Type {
	upper := properTypes(v.upper)
	if len(upper) == 0 && v.param.Bound() != c.object {
		return nil
	}
	if v.thrown {
		upper := append(slices.Clip(upper), c.libraryType("java.lang.RuntimeException"))
		if t := c.glb(upper...); t == upper[len(upper)-1] {
			return t
		}
	}
	t := c.glb(upper...)
	if is[*Intersection](t) {
		// All that is known to be below a captured "? super X" is X.
		upper, _ = mapTypes(upper, func(bound Type) Type {
			if captured, ok := bound.(*TypeVar); ok && captured.lower != nil {
				return resolved(captured.lower)
			}
			return bound
		})
		t = c.glb(upper...)
	}
	if !isInhabitable(t) {
		return nil
	}
	return t
}

// isInhabitable is false for the intersection of two classes.
func isInhabitable(t Type) bool {
	return all(components(t)[1:], func(part Type) bool { return isInterface(part) || is[*TypeVar](part) })
}

// inventTypes solves variables such as "T extends Comparable<T>", about which nothing more is known, with new type variables.
func (c *Checker) inventTypes(group []*inferenceVar) bool {
	for _, v := range group {
		// Two new type variables could not be ordered, so one that is only known to be above another becomes that one.
		if i := slices.IndexFunc(v.lower, func(t Type) bool { return is[*inferenceVar](deref(t)) }); i >= 0 && !c.same(v, v.lower[i]) {
			return false
		}
	}
	return all(group, func(v *inferenceVar) bool {
		if v.value != nil {
			return true
		}
		bound := c.glb(slices.DeleteFunc(slices.Clone(v.upper), func(t Type) bool { return is[*inferenceVar](deref(t)) })...)
		return isInhabitable(bound) && c.bind(v, &TypeVar{captured: &Wildcard{}, upper: bound})
	})
}
