package types

import "slices"

// glb is the greatest lower bound: the intersection of the types that no other
// one implies. It compares classes only, so it never bounds an inference variable.
func (c *Checker) glb(list ...Type) Type {
	var parts []Type
	for _, t := range list {
		for _, next := range components(deref(t)) {
			if i := slices.IndexFunc(parts, func(kept Type) bool { return c.implies(kept, next) }); i >= 0 {
				if c.implies(next, parts[i]) && isProper(next) && isProper(parts[i]) && c.subtypeAsIs(next, parts[i]) {
					parts[i] = next
				}
				continue
			}
			parts = slices.DeleteFunc(parts, func(kept Type) bool { return c.implies(next, kept) })
			parts = append(parts, next)
		}
	}
	return c.intersect(parts)
}

// implies reports whether every s is a t, type arguments aside.
func (c *Checker) implies(s, t Type) bool {
	switch t := t.(type) {
	case *ClassType:
		return t == c.object || asSuper(s, t.Class) != nil
	case *TypeVar:
		return boundedBy(s, t)
	case *ArrayType:
		return c.subtype(Erasure(s), Erasure(t))
	}
	return s == t
}

func (c *Checker) intersect(parts []Type) Type {
	switch len(parts) {
	case 0:
		return c.object
	case 1:
		return parts[0]
	}
	if i := slices.IndexFunc(parts, func(t Type) bool { return !isInterface(t) }); i > 0 {
		parts = slices.Concat(parts[i:i+1], parts[:i], parts[i+1:])
	}
	return &Intersection{parts}
}

func isInterface(t Type) bool {
	class, ok := t.(*ClassType)
	return ok && class.Class.IsInterface()
}

// lub is the least upper bound of reference types that hold no inference variables.
func (c *Checker) lub(list []Type) Type { return c.lubWithin(list, 2) }

// lubWithin gives up on type arguments below a depth, as the exact answer can be infinite.
func (c *Checker) lubWithin(list []Type, depth int) Type {
	list = slices.DeleteFunc(slices.Clone(list), func(t Type) bool { return t == Null })
	if len(list) == 0 {
		return Null
	}
	if slices.Contains(list, Type(Invalid)) {
		return Invalid
	}
	for _, t := range list {
		if all(list, func(other Type) bool { return c.subtype(other, t) }) {
			return t
		}
	}
	for v, ok := list[0].(*TypeVar); ok; v, ok = v.Bound().(*TypeVar) {
		if all(list, func(other Type) bool { return boundedBy(other, v) }) {
			return v
		}
	}
	if all(list, func(t Type) bool { return asArray(t) != nil && isReference(asArray(t).Elem) }) {
		elems, _ := mapTypes(list, func(t Type) Type { return asArray(t).Elem })
		return &ArrayType{c.lubWithin(elems, depth)}
	}
	var shared []*Class
	for _, k := range c.classesAbove(list[0]) {
		if k != c.object.Class && !slices.Contains(shared, k) && all(list, func(t Type) bool { return asSuper(t, k) != nil }) {
			shared = append(shared, k)
		}
	}
	var parts []Type
	for _, k := range shared {
		if all(shared, func(other *Class) bool { return other == k || !other.IsSubclassOf(k) }) {
			merged := asSuper(list[0], k)
			for _, t := range list[1:] {
				merged = c.mergeArguments(merged, asSuper(t, k), depth)
			}
			parts = append(parts, merged)
		}
	}
	return c.intersect(parts)
}

// classesAbove lists every class that t is an instance of.
func (c *Checker) classesAbove(t Type) []*Class {
	var list []*Class
	for _, bound := range c.classBounds(t) {
		list = append(list, bound.Class.lineage()...)
	}
	return list
}

// classBounds are the class types whose members t has.
func (c *Checker) classBounds(t Type) []*ClassType {
	if class, ok := t.(*ClassType); ok {
		return []*ClassType{class} // on the caller's stack, while this is small enough to be inlined
	}
	return c.boundsOfOther(t)
}

func (c *Checker) boundsOfOther(t Type) []*ClassType {
	switch t := deref(t).(type) {
	case *ClassType:
		return []*ClassType{t}
	case *ArrayType:
		return []*ClassType{c.object, c.libraryType("java.io.Serializable"), c.libraryType("java.lang.Cloneable")}
	case *TypeVar:
		return c.classBounds(c.capture(t.Bound()))
	case *Intersection:
		var list []*ClassType
		for _, part := range t.Types {
			list = append(list, c.classBounds(c.capture(part))...)
		}
		return list
	}
	return nil
}

// mergeArguments is the least parameterization that contains two of one class.
func (c *Checker) mergeArguments(a, b *ClassType, depth int) *ClassType {
	if len(a.Args) == 0 || len(a.Args) != len(b.Args) {
		return a.Class.RawType()
	}
	args := make([]Type, len(a.Args))
	for i, x := range a.Args {
		switch y := b.Args[i]; {
		case c.contains(x, y, a.Class, i):
			args[i] = x
		case c.contains(y, x, a.Class, i):
			args[i] = y
		case depth == 0:
			args[i] = &Wildcard{}
		default:
			args[i] = c.extendsWildcard(c.lubWithin([]Type{c.upperOf(x), c.upperOf(y)}, depth-1))
		}
	}
	return &ClassType{a.Class, args, a.Outer}
}

// upperOf is the type that a type argument's values are known to have.
func (c *Checker) upperOf(arg Type) Type {
	w, ok := arg.(*Wildcard)
	switch {
	case !ok:
		return arg
	case w.Super:
		return c.object
	}
	return c.orObject(w.Bound)
}

func (c *Checker) extendsWildcard(bound Type) *Wildcard {
	if bound == c.object {
		return &Wildcard{}
	}
	return &Wildcard{Bound: bound}
}

func isCaptured(t Type) bool {
	v, ok := t.(*TypeVar)
	return ok && v.captured != nil
}

// withoutCaptures is the nearest supertype of t that mentions no captured
// variable: the type of a "var". inside lists the variables being replaced.
func (c *Checker) withoutCaptures(t Type, inside ...Type) Type {
	if !anyPart(t, isCaptured) {
		return t
	}
	each := func(t Type) Type { return c.withoutCaptures(t, inside...) }
	switch t := t.(type) {
	case *TypeVar:
		if slices.Contains(inside, Type(t)) {
			return c.object
		}
		return c.withoutCaptures(t.Bound(), append(inside, t)...)
	case *ArrayType:
		return &ArrayType{each(t.Elem)}
	case *Intersection:
		parts, _ := mapTypes(t.Types, each)
		return &Intersection{parts}
	case *ClassType:
		args, _ := mapTypes(t.Args, func(arg Type) Type {
			if !anyPart(arg, isCaptured) {
				return arg
			}
			w, wild := arg.(*Wildcard)
			if wild && w.Super {
				lower := c.belowCaptures(w.Bound, inside...)
				return &Wildcard{Bound: lower, Super: lower != nil}
			}
			if lower := c.belowCaptures(arg, inside...); !wild && lower != nil {
				return &Wildcard{Bound: lower, Super: true}
			}
			return c.extendsWildcard(each(c.upperOf(arg)))
		})
		return &ClassType{t.Class, args, t.Outer}
	}
	return t
}

// belowCaptures is the nearest subtype of t that mentions no captured variable; nil if there is none.
func (c *Checker) belowCaptures(t Type, inside ...Type) Type {
	if !anyPart(t, isCaptured) {
		return t
	}
	switch t := t.(type) {
	case *TypeVar:
		if t.lower != nil && !slices.Contains(inside, Type(t)) {
			return c.belowCaptures(resolved(t.lower), append(inside, t)...)
		}
	case *ClassType:
		args, _ := mapTypes(t.Args, func(arg Type) Type {
			w, wild := arg.(*Wildcard)
			switch {
			case !anyPart(arg, isCaptured):
				return arg
			case wild && w.Super:
				return &Wildcard{Bound: c.withoutCaptures(w.Bound, inside...), Super: true}
			case wild && c.belowCaptures(w.Bound, inside...) != nil:
				return &Wildcard{Bound: c.belowCaptures(w.Bound, inside...)}
			}
			return nil
		})
		if !slices.Contains(args, nil) {
			return &ClassType{t.Class, args, t.Outer}
		}
	}
	return nil
}
