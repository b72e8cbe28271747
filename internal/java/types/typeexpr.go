package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// record gives x a new Info.
func (c *Checker) record(x syntax.Expr, t Type) *Info {
	if len(c.spareInfos) == 0 {
		c.spareInfos = make([]Info, 64)
	}
	info := &c.spareInfos[0]
	c.spareInfos, info.Type = c.spareInfos[1:], t
	x.Base().Info = info
	return info
}

// typeOf resolves an expression that must be a type, or void.
func (c *Checker) typeOf(x syntax.Expr, e *env) Type {
	var t Type = Invalid
	switch x := x.(type) {
	case *syntax.Ident, *syntax.Select:
		info := c.typeOrPackage(x, e)
		if info.Denotes == APackage {
			c.reportUnknownClass(x, e)
		}
		*info = Info{Denotes: AType, Type: info.Type}
		return info.Type
	case *syntax.PrimitiveType:
		t = Basic(x.Kind)
	case *syntax.ArrayType:
		if elem := c.variableType(x.Elem, e); elem != Invalid {
			t = &ArrayType{elem}
		}
	case *syntax.GenericType:
		switch base := c.typeOf(x.Type, e).(type) {
		case *ClassType:
			t = c.parameterize(base, x, e)
		case *TypeVar:
			c.errorf(e, x, "type variable %s does not take parameters", base)
		}
	case *syntax.IntersectionType:
		t = c.intersectionOf(x.Types, e)
	default:
		c.errorf(e, x, "illegal start of type")
	}
	c.record(x, t).Denotes = AType
	return t
}

// variableType resolves a type that cannot be void.
func (c *Checker) variableType(x syntax.Expr, e *env) Type {
	t := c.typeOf(x, e)
	if t == Void {
		c.errorf(e, x, "'void' type not allowed here")
		return Invalid
	}
	return t
}

// referenceType resolves a type that cannot be primitive.
func (c *Checker) referenceType(x syntax.Expr, e *env) Type {
	t := c.variableType(x, e)
	if IsPrimitive(t) {
		c.errorf(e, x, "unexpected type: %s is primitive, and a reference type is required", t).
			Suggestion = "Write " + c.Boxed(t.(Basic)).String() + "."
		return Invalid
	}
	return t
}

func (c *Checker) intersectionOf(list []syntax.Expr, e *env) Type {
	parts := make([]Type, len(list))
	for i, x := range list {
		parts[i] = c.referenceType(x, e)
		if parts[i] == Invalid {
			return Invalid
		}
		if i > 0 && !e.unit.library && (!isInterface(parts[i]) || !is[*ClassType](parts[0])) {
			c.errorf(e, x, "interface expected here, after a class or an interface")
			return Invalid
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return &Intersection{parts}
}

// typeOrPackage resolves a dotted name in a place where it cannot be a variable.
func (c *Checker) typeOrPackage(x syntax.Expr, e *env) *Info {
	switch x := x.(type) {
	case *syntax.Ident:
		return c.simpleTypeOrPackage(x, e)
	case *syntax.Select:
		return c.memberTypeOrPackage(x, c.typeOrPackage(x.X, e), e)
	}
	c.typeOf(x, e)
	return InfoOf(x)
}

func (c *Checker) simpleTypeOrPackage(x *syntax.Ident, e *env) *Info {
	return c.recordName(x, c.findType(x.Name, x, e), x.Name, e)
}

func (c *Checker) memberTypeOrPackage(x *syntax.Select, qualifier *Info, e *env) *Info {
	if qualifier.Denotes != APackage {
		return c.recordName(x, c.nestedType(qualifier.Type, x.Name, x, e), "", e)
	}
	if k := c.topLevelClass(qualifier.packageName, x.Name, e.unit); k != nil {
		return c.recordName(x, k.RawType(), "", e)
	}
	return c.recordName(x, nil, qualify(qualifier.packageName, x.Name), e)
}

// recordName records that a name is the type t, or if that is nil, a package.
func (c *Checker) recordName(x syntax.Expr, t Type, packageName string, e *env) *Info {
	info := c.record(x, Invalid)
	if t == nil {
		info.Denotes, info.packageName = APackage, packageName
		return info
	}
	info.Denotes = AType
	if class, ok := t.(*ClassType); ok && !e.canName(class.Class) {
		k := class.Class
		c.reportAccess(k.SimpleName, k.modifiers, k.outermost(), x, e)
		return info
	}
	info.Type = t
	if class, ok := t.(*ClassType); ok {
		c.usesClass(class.Class, e)
	}
	return info
}

// nestedType finds a member class of site, or reports that there is none.
func (c *Checker) nestedType(site Type, name string, x syntax.Expr, e *env) Type {
	for _, bound := range c.classBounds(site) {
		if k := findNested(bound.Class, name); k != nil {
			return innerType(k, bound)
		}
	}
	if site != Invalid && !c.reportLacking(site, name, anyCount, "class "+name, x, e) {
		c.errorf(e, x, "cannot find symbol: class %s in %s", name, site).Suggestion = didYouMean(name, nestedNames(c.classesAbove(site)))
	}
	return Invalid
}

// parameterize applies the type arguments of x to base.
func (c *Checker) parameterize(base *ClassType, x *syntax.GenericType, e *env) Type {
	t := &ClassType{base.Class, make([]Type, len(x.Args)), base.Outer}
	for i, arg := range x.Args {
		t.Args[i] = c.typeArgument(arg, e)
	}
	if slices.Contains(t.Args, Type(Invalid)) {
		return Invalid
	}
	if e.unit.library {
		return t
	}
	switch params := base.Class.typeVars(); {
	case len(params) == 0:
		c.errorf(e, x, "type %s does not take parameters", base)
	case len(params) != len(t.Args):
		c.errorf(e, x, "wrong number of type arguments; required %d", len(params)).Suggestion = "The class is " + base.Class.thisType().String() + "."
	default:
		c.later = append(c.later, func() { c.checkBounds(t, x, e) })
		return t
	}
	return Invalid
}

func (c *Checker) typeArgument(x syntax.Expr, e *env) Type {
	wildcard, ok := x.(*syntax.Wildcard)
	if !ok {
		return c.referenceType(x, e)
	}
	w := &Wildcard{Super: wildcard.Super}
	c.record(x, w).Denotes = AType
	if wildcard.Bound != nil {
		w.Bound = c.referenceType(wildcard.Bound, e)
		if w.Bound == Invalid {
			return Invalid
		}
	}
	return w
}

func (c *Checker) checkBounds(t *ClassType, x *syntax.GenericType, e *env) {
	for i, param := range t.Class.typeVars() {
		bound := t.bindings().apply(param.Bound())
		ok := true
		switch w, wild := t.Args[i].(*Wildcard); {
		case is[*Wildcard](bound):
		case wild:
			ok = w.Bound == nil || c.overlap(Erasure(w.Bound), Erasure(bound))
		case hasWildcards(t):
			ok = c.subtype(t.Args[i], Erasure(bound))
		default:
			ok = c.subtype(t.Args[i], bound)
		}
		if !ok {
			c.errorf(e, x.Args[i], "type argument %s is not within bounds of type-variable %s", t.Args[i], param).
				Suggestion = "It must be a " + bound.String() + "."
		}
	}
}
