package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// substitution replaces type variables.
type substitution struct {
	from []*TypeVar
	to   []Type
}

// bindings maps the type variables of t's class, and of the classes around it, to t's arguments.
func (t *ClassType) bindings() substitution {
	var s substitution
	if len(t.Args) > 0 {
		s = substitution{t.Class.typeVars(), t.Args}
	}
	if t.Outer != nil {
		outer := t.Outer.bindings()
		return s.and(outer.from, outer.to)
	}
	return s
}

// and puts further replacements in front of those of s.
func (s substitution) and(from []*TypeVar, to []Type) substitution {
	if len(s.from) == 0 {
		return substitution{from, to}
	}
	return substitution{slices.Concat(from, s.from), slices.Concat(to, s.to)}
}

func (s substitution) apply(t Type) Type {
	if len(s.from) == 0 {
		return t
	}
	return rewrite(t, func(leaf Type) Type {
		if v, ok := leaf.(*TypeVar); ok {
			if i := slices.Index(s.from, v); i >= 0 && i < len(s.to) {
				return s.to[i]
			}
		}
		return leaf
	})
}

// rewrite replaces the variables in t, and shares whatever does not change.
func rewrite(t Type, replace func(Type) Type) Type {
	each := func(t Type) Type { return rewrite(t, replace) }
	switch t := t.(type) {
	case *TypeVar, *inferenceVar:
		return replace(t)
	case *ClassType:
		args, changed := mapTypes(t.Args, each)
		outer := t.Outer
		if outer != nil {
			outer = each(outer).(*ClassType)
		}
		if changed || outer != t.Outer {
			return &ClassType{t.Class, args, outer}
		}
	case *ArrayType:
		if elem := each(t.Elem); elem != t.Elem {
			return &ArrayType{elem}
		}
	case *Wildcard:
		bound := each(t.Bound)
		if inner, ok := bound.(*Wildcard); ok {
			if inner.Super == t.Super {
				return inner
			}
			return &Wildcard{}
		}
		if bound != t.Bound {
			return &Wildcard{bound, t.Super}
		}
	case *Intersection:
		if parts, changed := mapTypes(t.Types, each); changed {
			return &Intersection{parts}
		}
	}
	return t
}

// mapTypes applies f to a list, and copies it only if something changes.
func mapTypes(list []Type, f func(Type) Type) (out []Type, changed bool) {
	out = list
	for i, t := range list {
		if next := f(t); next != t {
			if !changed {
				out, changed = slices.Clone(list), true
			}
			out[i] = next
		}
	}
	return out, changed
}

func (s Signature) mapped(f func(Type) Type) Signature {
	params, _ := mapTypes(s.Params, f)
	thrown, _ := mapTypes(s.Thrown, f)
	return Signature{params, f(s.Result), thrown}
}

// anyPart reports whether test holds for t or for a type inside it.
func anyPart(t Type, test func(Type) bool) bool {
	t = deref(t)
	if t == nil {
		return false
	}
	if test(t) {
		return true
	}
	each := func(t Type) bool { return anyPart(t, test) }
	switch t := t.(type) {
	case *ClassType:
		return slices.ContainsFunc(t.Args, each) || t.Outer != nil && each(t.Outer)
	case *ArrayType:
		return each(t.Elem)
	case *Wildcard:
		return each(t.Bound)
	case *TypeVar:
		return t.captured != nil && each(t.captured.Bound)
	case *Intersection:
		return slices.ContainsFunc(t.Types, each)
	}
	return false
}

func mentions(t Type, vars []*TypeVar) bool {
	return len(vars) > 0 && anyPart(t, func(part Type) bool {
		v, ok := part.(*TypeVar)
		return ok && slices.Contains(vars, v)
	})
}

func is[T Type](t Type) bool {
	_, ok := t.(T)
	return ok
}

// components are the parts of an intersection, or t alone.
func components(t Type) []Type {
	if both, ok := t.(*Intersection); ok {
		return both.Types
	}
	return []Type{t}
}

// asSuper is t seen as an instance of k, or nil if it is not one.
func asSuper(t Type, k *Class) *ClassType {
	switch t := deref(t).(type) {
	case *ClassType:
		if t.Class == k {
			return t
		}
		if !t.Class.IsSubclassOf(k) {
			return nil
		}
		if k.Super() == nil && !k.IsInterface() || !k.thisType().isParameterized() || t.isRaw() {
			return k.RawType()
		}
		for _, super := range t.Class.supertypes() {
			if super.Class.IsSubclassOf(k) {
				return asSuper(t.bindings().apply(super), k)
			}
		}
	case *ArrayType:
		if k.Name == "java.lang.Object" || k.Name == "java.lang.Cloneable" || k.Name == "java.io.Serializable" {
			return k.RawType()
		}
	case *TypeVar:
		return asSuper(t.Bound(), k)
	case *Intersection:
		for _, part := range t.Types {
			if super := asSuper(part, k); super != nil {
				return super
			}
		}
	}
	return nil
}

// asArray is the array type that t is or is bounded by, or nil.
func asArray(t Type) *ArrayType {
	if v, ok := t.(*TypeVar); ok {
		return asArray(v.Bound())
	}
	array, _ := t.(*ArrayType)
	return array
}

// capture gives a name to each wildcard among t's arguments.
func (c *Checker) capture(t Type) Type {
	class, ok := deref(t).(*ClassType)
	if !ok || !hasWildcards(class) {
		return t
	}
	args, _ := mapTypes(class.Args, func(arg Type) Type {
		if w, ok := arg.(*Wildcard); ok {
			return &TypeVar{captured: w, upper: c.object}
		}
		return arg
	})
	captured := &ClassType{Class: class.Class, Args: args}
	if class.Outer != nil {
		captured.Outer = c.capture(class.Outer).(*ClassType)
	}
	for i, param := range class.Class.typeVars() {
		if i >= len(args) || args[i] == class.Args[i] {
			continue
		}
		v, bound := args[i].(*TypeVar), captured.bindings().apply(param.Bound())
		switch w := v.captured; {
		case w.Super && isProper(w.Bound) && c.identical(w.Bound, bound):
			args[i] = bound // nothing else lies between
		case w.Super:
			v.lower = w.Bound
		case w.Bound != nil:
			bound = c.glb(w.Bound, bound)
		}
		v.upper = bound
	}
	return captured
}

const (
	usualComparisonDepth = 8   // beyond it, a comparison looks out for cycles
	maxComparisonDepth   = 200 // ends the comparison of types that expand for ever
)

// subtype reports whether s is a subtype of t, and bounds the inference variables in both so that it is.
func (c *Checker) subtype(s, t Type) bool {
	if !is[*inferenceVar](deref(t)) {
		s = c.capture(s)
	}
	return c.subtypeAsIs(s, t)
}

// IsSubtype reports whether s is a subtype of t.
func (c *Checker) IsSubtype(s, t Type) bool {
	c.steps = 0
	return c.subtype(s, t)
}

// subtypeAsIs is subtype without capturing s first.
func (c *Checker) subtypeAsIs(s, t Type) bool {
	s, t = deref(s), deref(t)
	if s == t || s == Invalid || t == Invalid {
		return true
	}
	if !isReference(s) || !isReference(t) {
		return widens(s, t)
	}
	if s == Null || t == c.object {
		return true
	}
	if len(c.comparing) > maxComparisonDepth {
		c.steps = maxSteps
	}
	if len(c.comparing) > usualComparisonDepth && slices.ContainsFunc(c.comparing, func(pair [2]Type) bool {
		return is[*ClassType](s) && c.identical(pair[0], s) && c.identical(pair[1], t)
	}) {
		return true // it holds unless something else fails
	}
	c.comparing = append(c.comparing, [2]Type{s, t})
	ok := c.spend() && c.referenceSubtype(s, t)
	c.comparing = c.comparing[:len(c.comparing)-1]
	return ok
}

func (c *Checker) referenceSubtype(s, t Type) bool {
	if both, ok := t.(*Intersection); ok {
		return all(both.Types, func(part Type) bool { return c.subtypeAsIs(s, part) })
	}
	below, sOpen := s.(*inferenceVar)
	above, tOpen := t.(*inferenceVar)
	if sOpen || tOpen {
		return (!sOpen || c.addUpper(below, t)) && (!tOpen || c.addLower(above, s))
	}
	if v, ok := t.(*TypeVar); ok && v.lower != nil && !boundedBy(s, v) {
		return c.subtypeAsIs(s, v.lower)
	}
	switch s := s.(type) {
	case *TypeVar:
		return c.boundSubtype(s.Bound(), t)
	case *Intersection:
		return slices.ContainsFunc(s.Types, func(part Type) bool {
			return c.attempt(func() bool { return c.boundSubtype(part, t) })
		})
	}
	switch t := t.(type) {
	case *ArrayType:
		array, ok := s.(*ArrayType)
		if !ok || IsPrimitive(array.Elem) || IsPrimitive(t.Elem) {
			return ok && array.Elem == t.Elem
		}
		return c.subtypeAsIs(array.Elem, t.Elem)
	case *ClassType:
		super := asSuper(s, t.Class)
		if super == nil && c.hasBroken && is[*ClassType](s) {
			return isBroken(ClassOf(s)) && !t.Class.has(syntax.Final) // the supertype that is missing may be one
		}
		return super != nil && c.argumentsContained(super, t)
	}
	return false
}

// boundSubtype captures a bound only if there is something to infer, as new variables would hide a cycle.
func (c *Checker) boundSubtype(bound, t Type) bool {
	if isProper(t) {
		return c.subtypeAsIs(bound, t)
	}
	return c.subtype(bound, t)
}

// boundedBy reports whether s is a type variable that has v among its bounds.
func boundedBy(s Type, v *TypeVar) bool {
	own, ok := s.(*TypeVar)
	return ok && (own == v || slices.ContainsFunc(components(own.Bound()), func(b Type) bool { return boundedBy(b, v) }))
}

// argumentsContained compares two types of one class.
func (c *Checker) argumentsContained(s, t *ClassType) bool {
	if len(t.Args) > 0 && len(s.Args) != len(t.Args) {
		return false
	}
	for i, arg := range t.Args {
		if !c.contains(arg, s.Args[i], s.Class, i) {
			return false
		}
	}
	return s.Outer == nil || t.Outer == nil || c.subtypeAsIs(s.Outer, t.Outer)
}

// contains reports whether the type argument t admits all that s does. Both are argument i of k.
func (c *Checker) contains(t, s Type, k *Class, i int) bool {
	outer, ok := t.(*Wildcard)
	if !ok {
		return c.same(s, t)
	}
	inner, wild := s.(*Wildcard)
	switch {
	case outer.Bound == nil:
		return true
	case outer.Super && wild:
		return inner.Super && c.subtypeAsIs(outer.Bound, inner.Bound)
	case outer.Super:
		return c.subtypeAsIs(outer.Bound, s)
	case !wild:
		return c.subtypeAsIs(s, outer.Bound)
	case inner.Bound != nil && !inner.Super && c.attempt(func() bool { return c.subtypeAsIs(inner.Bound, outer.Bound) }):
		return true
	}
	params := k.typeVars()
	return i < len(params) && c.subtypeUnchecked(Erasure(params[i]), outer.Bound)
}

// same reports whether s and t are one type, and binds the inference variables in both so that they are.
func (c *Checker) same(s, t Type) bool {
	s, t = deref(s), deref(t)
	if s == t || s == Invalid || t == Invalid {
		return true
	}
	if v, ok := s.(*inferenceVar); ok {
		return c.bind(v, t)
	}
	if v, ok := t.(*inferenceVar); ok {
		return c.bind(v, s)
	}
	return c.sameShape(s, t, c.same)
}

// identical is same without binding anything.
func (c *Checker) identical(s, t Type) bool {
	s, t = deref(s), deref(t)
	return s == t || c.sameShape(s, t, c.identical)
}

func (c *Checker) sameShape(s, t Type, sameParts func(s, t Type) bool) bool {
	switch s := s.(type) {
	case *ClassType:
		t, ok := t.(*ClassType)
		return ok && s.Class == t.Class && slices.EqualFunc(s.Args, t.Args, sameParts) &&
			(s.Outer == nil || t.Outer == nil || sameParts(s.Outer, t.Outer))
	case *ArrayType:
		t, ok := t.(*ArrayType)
		return ok && sameParts(s.Elem, t.Elem)
	case *Wildcard:
		t, ok := t.(*Wildcard)
		return ok && s.Super == t.Super && sameParts(c.orObject(s.Bound), c.orObject(t.Bound))
	case *Intersection:
		t, ok := t.(*Intersection)
		return ok && len(s.Types) == len(t.Types) && all(s.Types, func(part Type) bool {
			i := slices.IndexFunc(t.Types, func(other Type) bool { return ClassOf(other) == ClassOf(part) })
			return i >= 0 && sameParts(part, t.Types[i])
		})
	}
	return false
}

func (c *Checker) orObject(t Type) Type {
	if t == nil {
		return c.object
	}
	return t
}

// subtypeUnchecked is subtype, but lets a raw type stand for any of its parameterizations.
func (c *Checker) subtypeUnchecked(s, t Type) bool { return rawFor(s, t) || c.subtype(s, t) }

// rawFor reports whether s converts to t only because s is raw where t has arguments.
func rawFor(s, t Type) bool {
	switch t := deref(t).(type) {
	case *ArrayType:
		array := asArray(deref(s))
		return array != nil && rawFor(array.Elem, t.Elem)
	case *ClassType:
		if len(t.Args) > 0 {
			super := asSuper(s, t.Class)
			return super != nil && len(super.Args) == 0
		}
	}
	return false
}

// widens reports whether s is the primitive type t, or widens to it.
func widens(s, t Type) bool {
	from, ok := s.(Basic)
	to, also := t.(Basic)
	return ok && also && (from == to ||
		from.isNumeric() && to.isNumeric() && from < to && to != Char && (from != Char || to != Short))
}

// isReifiable reports whether t is all there at run time.
func isReifiable(t Type) bool {
	switch t := t.(type) {
	case *ClassType:
		return (t.Outer == nil || t.Class.Local || isReifiable(t.Outer)) && all(t.Args, func(arg Type) bool {
			w, ok := arg.(*Wildcard)
			return ok && w.Bound == nil
		})
	case *ArrayType:
		return isReifiable(t.Elem)
	}
	return is[Basic](t)
}

func all[T any](list []T, test func(T) bool) bool {
	return !slices.ContainsFunc(list, func(item T) bool { return !test(item) })
}
