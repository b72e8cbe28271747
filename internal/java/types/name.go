package types

import "heaptest/internal/java/syntax"

// qualifier checks what stands before a dot or "::" and must be a value, a type or super.
func (c *Checker) qualifier(x syntax.Expr, e *env) *Info {
	info := c.ambiguous(x, e)
	if info.Denotes == APackage {
		c.reportUnknownName(x, e)
	}
	return info
}

// ambiguous checks an expression that may also be a type, a package or super.
func (c *Checker) ambiguous(x syntax.Expr, e *env) *Info {
	switch x := x.(type) {
	case *syntax.Ident, *syntax.Select:
		info := c.name(x, e, false)
		if info.Denotes == AValue {
			info.Type = c.capture(info.Type)
		}
		return info
	case *syntax.Super:
		return c.super(x, e)
	case *syntax.PrimitiveType, *syntax.ArrayType, *syntax.GenericType:
		c.typeOf(x, e)
	default:
		c.value(x, e)
	}
	return InfoOf(x)
}

// name resolves an Ident or a Select. A variable has its declared type, not yet captured.
func (c *Checker) name(x syntax.Expr, e *env, assigned bool) *Info {
	if selection, ok := x.(*syntax.Select); ok {
		return c.selection(selection, e)
	}
	ident := x.(*syntax.Ident)
	v, in := c.findVariable(ident, e)
	if v == nil {
		return c.simpleTypeOrPackage(ident, e)
	}
	info := c.record(x, v.typ)
	info.Var, info.Const = v, v.Const()
	switch {
	case in != nil:
		info.Type = c.fieldTypeIn(in.thisType(), v)
		c.usesField(in.RawType(), v, e)
		if !v.IsStatic() {
			info.In = in
			c.requireInstance(in, variableNamed(v.Name), x, e)
		}
		if !assigned {
			c.checkForwardReference(v, x, e)
		}
		c.checkEnumInitializer(v, x, e)
	case v.typ == nil:
		c.errorf(e, x, "cannot infer type for local variable %s: it is used in its own initializer", v.Name)
		info.Type = Invalid
	}
	return info
}

func (c *Checker) checkForwardReference(v *Var, x syntax.Expr, e *env) {
	if e.initializer == nil || v.Owner != e.class || v.IsStatic() != e.static {
		return
	}
	switch at := e.initializer.Where().At; {
	case v.At.At == at:
		c.errorf(e, x, "self-reference in initializer")
	case v.At.At > at:
		c.errorf(e, x, "illegal forward reference").Suggestion = "Declare " + v.Name + " before this initializer."
	}
}

// checkEnumInitializer refuses an enum's constructors the static fields that are set only after they have run.
func (c *Checker) checkEnumInitializer(v *Var, x syntax.Expr, e *env) {
	if v.IsStatic() && !e.static && (e.method == nil || e.method.IsConstructor()) && v.Owner.IsEnum() && e.class.IsSubclassOf(v.Owner) && v.Const() == nil {
		c.errorf(e, x, "illegal reference to static field from initializer").Suggestion = "Use " + v.Name + " in a static block instead."
	}
}

func (c *Checker) selection(x *syntax.Select, e *env) *Info {
	qualifier := c.ambiguous(x.X, e)
	if qualifier.Denotes == APackage {
		return c.memberTypeOrPackage(x, qualifier, e)
	}
	info, site, onType := c.record(x, Invalid), qualifier.Type, qualifier.Denotes == AType
	if !c.hasMembers(site, x, e) {
		return info
	}
	if x.Name == "length" && asArray(site) != nil && !onType {
		info.Type = Int
		return info
	}
	for _, bound := range c.classBounds(site) {
		through := superUser(x.X)
		if through == nil {
			through = bound.Class
		}
		v, hidden := c.field(bound.Class, x.Name, through, x, e)
		switch {
		case v != nil && onType && !v.IsStatic():
			c.reportStaticContext("variable "+v.Name, x, e)
		case v != nil:
			info.Var, info.Type = v, c.fieldTypeIn(site, v)
			c.usesField(site, v, e)
			if onType {
				info.Const = v.Const()
			}
			c.checkEnumInitializer(v, x, e)
		case onType && findNested(bound.Class, x.Name) != nil:
			return c.memberTypeOrPackage(x, qualifier, e)
		case hidden != nil && !hidden.Owner.Library:
			c.reportAccess(hidden.Name, hidden.Modifiers, hidden.Owner, x, e)
		default:
			continue
		}
		return info
	}
	c.reportNoField(site, x, e)
	return info
}

// hasMembers reports whether a dot may follow something of type t, and says so if not.
func (c *Checker) hasMembers(t Type, x syntax.Expr, e *env) bool {
	b, basic := t.(Basic)
	if basic && b != Invalid {
		if d := c.errorf(e, x, "%s cannot be dereferenced", b); IsPrimitive(b) {
			d.Suggestion = "A primitive value has no members: use an operator, or a static method of " + c.Boxed(b).String() + "."
		}
	}
	return !basic
}

// enclosingClass resolves the C of C.this or C.super, or gives the current class if there is none.
func (c *Checker) enclosingClass(qualifier syntax.Expr, e *env) (k *Class, encloses bool) {
	if qualifier == nil {
		return e.class, true
	}
	k = ClassOf(c.typeOf(qualifier, e))
	for outer := e.class; outer != nil; outer = outer.Outer {
		if outer == k {
			return k, true
		}
	}
	return k, false
}

func (c *Checker) this(x *syntax.This, e *env) *Info {
	info := c.record(x, Invalid)
	if k, encloses := c.enclosingClass(x.Qualifier, e); encloses {
		if c.requireInstance(k, variableNamed("this"), x, e) == nil {
			info.Type, info.In = k.thisType(), k
		}
	} else if x.Qualifier == nil || TypeOf(x.Qualifier) != Invalid {
		c.errorf(e, x, "not an enclosing class: %s", TypeOf(x.Qualifier))
	}
	return info
}

func (c *Checker) super(x *syntax.Super, e *env) *Info {
	info := c.record(x, Invalid)
	k, encloses := c.enclosingClass(x.Qualifier, e)
	for _, face := range e.class.Interfaces() {
		if face.Class == k {
			info.Type, info.In = face, e.class
		}
	}
	switch {
	case info.In != nil:
	case encloses && k.Super() != nil:
		info.Type, info.In = k.Super(), k
	case encloses:
		c.errorf(e, x, "%s has no superclass", describeClass(k))
		return info
	default:
		if TypeOf(x.Qualifier) != Invalid {
			c.errorf(e, x, "not an enclosing class or a direct superinterface: %s", TypeOf(x.Qualifier))
		}
		return info
	}
	c.requireInstance(info.In, variableNamed("super"), x, e)
	if info.In.broken {
		info.Type = Invalid
	}
	return info
}
