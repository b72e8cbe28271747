package types

import "heaptest/internal/java/syntax"

// standalone checks an expression whose type never depends on its context.
func (c *Checker) standalone(x syntax.Expr, e *env) *Info {
	switch x := x.(type) {
	case *syntax.Literal:
		info := c.record(x, c.constantType(x.Value))
		info.Const = x.Value
		c.checkStringLength(x, e)
		return info
	case *syntax.Ident, *syntax.Select, *syntax.Index:
		info := c.variable(x, e, false)
		info.Type = c.capture(info.Type)
		return info
	case *syntax.This:
		return c.this(x, e)
	case *syntax.ClassLit:
		return c.record(x, c.classLiteral(x, e))
	case *syntax.NewArray:
		return c.record(x, c.newArray(x, e))
	case *syntax.Unary:
		return c.unary(x, e)
	case *syntax.Binary:
		return c.binary(x, e)
	case *syntax.Assign:
		return c.record(x, c.capture(c.assignment(x, e)))
	case *syntax.Cast:
		return c.cast(x, e)
	case *syntax.InstanceOf:
		c.instanceOf(x, e)
		return c.record(x, Boolean)
	case *syntax.ConstructorCall:
		c.constructorCall(x, e)
		return InfoOf(x)
	}
	c.errorf(e, x, "illegal start of expression")
	return c.record(x, Invalid)
}

// variable checks a name or an array's element. Its type is not yet captured.
func (c *Checker) variable(x syntax.Expr, e *env, assigned bool) *Info {
	if index, ok := x.(*syntax.Index); ok {
		return c.record(x, c.element(index, e))
	}
	info := c.name(x, e, assigned)
	if info.Denotes == AValue {
		return info
	}
	if info.Denotes == APackage || info.Type != Invalid {
		c.reportNotVariable(x, e)
	}
	return c.record(x, Invalid)
}

func (c *Checker) element(x *syntax.Index, e *env) Type {
	t := c.value(x.X, e)
	c.expect(x.Index, Int, e)
	if array := asArray(t); array != nil {
		return array.Elem
	}
	if t != Invalid {
		d := c.errorf(e, x, "array required, but %s found", t)
		if IsString(t) {
			d.Suggestion = "Use charAt(index)."
		} else if len(c.methodsIn(t, "get", nil, e).usable) > 0 {
			d.Suggestion = "Use get(...)."
		}
	}
	return Invalid
}

// target checks the left of an assignment or the operand of ++ or --, and gives its declared type.
func (c *Checker) target(x syntax.Expr, e *env, overwritten bool) Type {
	switch x := x.(type) {
	case *syntax.Paren:
		t := c.target(x.X, e, overwritten)
		x.Info = InfoOf(x.X)
		return t
	case *syntax.Ident, *syntax.Select, *syntax.Index:
		if overwritten && e.prologue && c.assignsEarly(x, e) {
			return TypeOf(x)
		}
		info := c.variable(x, e, overwritten)
		info.Const = nil
		if _, selected := x.(*syntax.Select); selected && info.Var == nil && info.Type == Int {
			c.errorf(e, x, "cannot assign a value to final variable length").Suggestion = "An array cannot change its length: make a new one with Arrays.copyOf."
		}
		return info.Type
	}
	if c.value(x, e) != Invalid {
		c.errorf(e, x, "unexpected type: a variable is required, but this is a value")
	}
	return Invalid
}

// assignsEarly checks "f" or "this.f" as the target of an assignment before super(...), and reports whether it is a field of the class.
func (c *Checker) assignsEarly(x syntax.Expr, e *env) bool {
	k, name := e.class, ""
	var this *syntax.This
	switch x := x.(type) {
	case *syntax.Ident:
		if e.local(x.Name) == nil {
			name = x.Name
		}
	case *syntax.Select:
		this, _ = syntax.Unparen(x.X).(*syntax.This)
		if this != nil && (this.Qualifier == nil || ClassOf(c.typeOf(this.Qualifier, e)) == k) {
			name = x.Name
		}
	}
	v := k.fieldNamed[name]
	if v == nil || v.IsStatic() || e.lambda != nil {
		return false
	}
	if v.Decl.Init != nil {
		c.errorf(e, x, "cannot assign initialized field '%s' before supertype constructor has been called", name)
	}
	c.usesSyntax(25, "a field that is set before this(...) or super(...)", e)
	info := c.record(x, v.Type())
	info.Var = v
	if this == nil {
		info.In = k
		return true
	}
	c.record(this, k.thisType()).In = k
	for outer := x.(*syntax.Select).X; outer != this; outer = outer.(*syntax.Paren).X {
		outer.Base().Info = this.Info
	}
	return true
}

func (c *Checker) classLiteral(x *syntax.ClassLit, e *env) Type {
	t := c.typeOf(x.Type, e)
	if b, ok := t.(Basic); ok && b != Invalid {
		t = c.Boxed(b)
	}
	elem := t
	for is[*ArrayType](elem) {
		elem = elem.(*ArrayType).Elem
	}
	if class, ok := elem.(*ClassType); ok && len(class.Args) > 0 || is[*TypeVar](elem) {
		c.errorf(e, x, "cannot select class from %s", t).Suggestion = "Type arguments do not exist at run time: pass a Class as an argument."
		return Invalid
	}
	if t == Invalid {
		return t
	}
	return c.classObjectType(Erasure(t))
}

func (c *Checker) newArray(x *syntax.NewArray, e *env) Type {
	t := c.typeOf(x.Type, e)
	for _, length := range x.Lengths {
		c.expect(length, Int, e)
	}
	if x.Init != nil {
		c.arrayInit(x.Init, t, e)
	} else {
		c.checkArrayCreation(t, x, e)
	}
	return t
}

func (c *Checker) checkArrayCreation(t Type, x syntax.Expr, e *env) {
	if !isReifiable(t) {
		c.errorf(e, x, "generic array creation").Suggestion = "Create an array of the raw type and cast it: (" + t.String() + ") new " + Erasure(t).String() + "."
	}
}

func (c *Checker) arrayInit(x *syntax.ArrayInit, t Type, e *env) {
	c.record(x, t)
	array, ok := t.(*ArrayType)
	if !ok {
		if t != Invalid {
			c.errorf(e, x, "illegal initializer for %s", t).Suggestion = "Braces initialise only an array."
		}
		return
	}
	c.checkArrayCreation(t, x, e)
	for _, elem := range x.Elems {
		c.steps = 0
		c.expect(elem, array.Elem, e)
	}
}

func (c *Checker) cast(x *syntax.Cast, e *env) *Info {
	t := c.variableType(x.Type, e)
	op := c.operand(x.X, e)
	info := c.record(x, c.capture(t))
	if _, ok := op.(functionOperand); ok {
		c.assign(op, t, x.X, e)
	} else if from := c.unboxedResult(x.X, op.alone(), t); !c.castable(from, t) {
		c.reportMismatch(mismatch{at: x.X, from: from, to: t}, e)
	} else if IsPrimitive(t) == IsPrimitive(from) {
		info.Const = constantAs(InfoOf(x.X).Const, t)
	}
	return info
}
