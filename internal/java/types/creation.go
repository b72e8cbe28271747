package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

func isDiamond(x syntax.Expr) bool {
	generic, ok := x.(*syntax.GenericType)
	return ok && len(generic.Args) == 0
}

// constructorsOf lists the constructors of t, whose type arguments are to be
// inferred if diamond is set. A subclass may use the protected ones.
func (c *Checker) constructorsOf(t *ClassType, diamond, subclass bool, e *env) lookup {
	k, found := t.Class, lookup{name: ConstructorName, site: t}
	constructors := k.Methods(ConstructorName)
	if k.IsInterface() {
		constructors = c.object.Class.Methods(ConstructorName)
	}
	for _, m := range constructors {
		member := memberOf(t, m)
		member.created = t
		if diamond {
			member = candidate{method: m, vars: slices.Concat(k.typeVars(), m.typeVars()), created: &ClassType{k, asTypes(k.typeVars()), t.Outer}}
			if t.Outer != nil {
				member.site = t.Outer.bindings()
			}
		} else if len(member.site.from) > 0 {
			member.created = k.thisType() // the site's substitution turns it back into t
		}
		protected := m.Modifiers&syntax.Protected != 0
		found.add(member, protected && subclass || e.accessible(m.Modifiers&^syntax.Protected, m.Owner, m.Owner))
	}
	return found
}

func (c *Checker) creation(x *syntax.New, e *env) operand {
	result := c.settle(x, Invalid)
	t := c.createdType(x, e)
	args := c.arguments(x.TypeArgs, x.Args, e, nil)
	if t == nil || x.Body != nil && c.postponesSubtype(t.Class, x, e) || !c.instantiable(t, x.Body != nil, x, e) {
		return result
	}
	if t.Class.IsInterface() && len(x.Args) > 0 {
		c.errorf(e, x.Args[0], "anonymous class implements interface; cannot have arguments")
		return result
	}
	chosen, ok := c.resolve(c.constructorsOf(t, isDiamond(x.Type), x.Body != nil, e), args, x, e)
	if !ok {
		return result
	}
	call := c.invoke(chosen, args, x, result.info, e)
	if x.Body == nil {
		if x.Outer == nil {
			call.invocation.Enclosing = c.enclosingInstance(t.Class, e.class, x, e)
		}
		return call.asOperand()
	}
	k := c.declareLocalClass(x.Body, e)
	call.finished = func() {
		InfoOf(x.Type).Type = call.invocation.Result
		c.anonymousClass(k, call.invocation, x.Outer != nil, x)
		result.info.Type = k.thisType()
	}
	return call.asOperand()
}

// createdType resolves the class that a creation names; nil after a mistake.
func (c *Checker) createdType(x *syntax.New, e *env) *ClassType {
	name := x.Type
	generic, _ := name.(*syntax.GenericType)
	if generic != nil {
		name = generic.Type
	}
	var t Type
	if x.Outer != nil {
		t = c.innerClassOf(c.value(x.Outer, e), name, e)
	} else {
		t = c.typeOf(name, e)
	}
	class, ok := t.(*ClassType)
	switch {
	case !ok:
	case isDiamond(x.Type) && len(class.Class.typeVars()) == 0:
		c.errorf(e, x.Type, "cannot use '<>' with non-generic class %s", class)
		return nil
	case isDiamond(x.Type):
		c.record(generic, t).Denotes = AType
	case generic != nil:
		t = c.parameterize(class, generic, e)
		c.record(generic, t).Denotes = AType
		class, ok = t.(*ClassType)
	}
	if !ok && t != Invalid {
		c.errorf(e, x.Type, "unexpected type: %s is not a class, so it cannot be instantiated", t)
	}
	return class
}

// innerClassOf resolves the name in "outer.new Name()".
func (c *Checker) innerClassOf(outer Type, name syntax.Expr, e *env) Type {
	info := c.record(name, Invalid)
	info.Denotes = AType
	simple, ok := name.(*syntax.Ident)
	if !ok {
		c.errorf(e, name, "the class after '.new' must have a simple name")
	} else if c.hasMembers(outer, name, e) {
		info.Type = c.nestedType(outer, simple.Name, name, e)
	}
	if k := ClassOf(info.Type); k != nil && !k.inner {
		c.errorf(e, name, "qualified new of static class").Suggestion = "Write new " + k.Outer.SimpleName + "." + k.SimpleName + "(...)."
		return Invalid
	}
	return info.Type
}

func (c *Checker) instantiable(t *ClassType, withBody bool, x syntax.Expr, e *env) bool {
	switch k := t.Class; {
	case k.IsEnum():
		c.errorf(e, x, "enum classes must not be instantiated").Suggestion = "Use one of the constants of " + k.SimpleName + "."
	case slices.ContainsFunc(t.Args, is[*Wildcard]):
		c.errorf(e, x, "unexpected type: %s cannot be instantiated with a wildcard", t).Suggestion = "Name a type, or write <>."
	case !withBody && k.has(syntax.Abstract):
		c.errorf(e, x, "%s is abstract; cannot be instantiated", k).Suggestion = "Create an instance of a concrete class that is a " + k.SimpleName + "."
	default:
		return true
	}
	return false
}

// enclosingInstance finds the class, from start outwards, whose "this" becomes the enclosing instance of a new k.
func (c *Checker) enclosingInstance(k, start *Class, x syntax.Node, e *env) *Class {
	if k.Local {
		c.checkCapturesInReach(k, x, e)
	}
	if !k.inner {
		return nil
	}
	for outer := start; outer != nil; outer = outer.Outer {
		if outer == k.Outer || !k.Local && outer.IsSubclassOf(k.Outer) {
			if d := c.requireInstance(outer, variableNamed("this"), x, e); d != nil && !k.Local {
				d.Suggestion = "Declare " + k.SimpleName + " static, since it otherwise needs an instance of " + k.Outer.String() + " around it."
			}
			return outer
		}
	}
	c.errorf(e, x, "an enclosing instance that contains %s.%s is required", k.Outer, k).Suggestion = "Declare " + k.SimpleName + " static."
	return nil
}

// checkCapturesInReach refuses to create a local class in static code that cannot pass it the variables that it uses.
func (c *Checker) checkCapturesInReach(k *Class, x syntax.Node, e *env) {
	cutOff := false
	for level := e; level != nil && level.class != k.Outer; level = level.outer {
		cutOff = cutOff || level.shutsOutInstance()
		level.class.captures = level.class.captures || k.captures
	}
	if cutOff && !k.Library {
		c.later = append(c.later, func() {
			if k.captures {
				c.errorf(e, x, "local class %s cannot be instantiated from a static context, as it uses local variables", k)
			}
		})
	}
}

// anonymousClass completes and checks k, and turns a call of its superclass's constructor into a call of its own.
func (c *Checker) anonymousClass(k *Class, call *Invocation, outerGiven bool, x syntax.Node) {
	super := call.Result.(*ClassType)
	k.header, k.super = done, super
	if super.Class.IsInterface() {
		k.super, k.interfaces = c.object, []*ClassType{super}
	}
	superCall := &Invocation{Method: call.Method, Signature: call.Signature}
	if !outerGiven {
		superCall.Enclosing = c.enclosingInstance(k.super.Class, k.Outer, x, k.env)
	}
	c.enterMembers(k)
	declared := call.Method.Signature().mapped(Erasure)
	constructor := k.addImplicit(AnonymousConstructor, ConstructorName, 0, Signature{declared.Params, Void, call.Thrown})
	constructor.SuperCall, constructor.checked = superCall, true
	call.Method, call.Result = constructor, k.thisType()
	if k.inner {
		call.Enclosing = k.Outer
	}
	c.checkClass(k)
}

func (c *Checker) enumConstant(v *Var, e *env) {
	// Overload resolution wants an expression to blame and to record on.
	x := &syntax.New{ExprBase: syntax.ExprBase{Span: v.Constant.Span}}
	if v.Constant.Body == nil && v.Owner.has(syntax.Abstract) {
		c.errorf(e, x, "%s is abstract; cannot be instantiated", v.Owner).Suggestion = "Give " + v.Name + " a body that implements the abstract methods."
	}
	v.Creation = c.construct(v.Owner.RawType(), c.arguments(nil, v.Constant.Args, e, nil), x, e)
	if v.Creation != nil && v.Constant.Body != nil {
		c.anonymousClass(c.declareLocalClass(v.Constant.Body, e), v.Creation, false, x)
	}
}

// construct checks a use of one of t's constructors that is not a "new"; nil after a mistake.
func (c *Checker) construct(t *ClassType, args arguments, x syntax.Expr, e *env) *Invocation {
	info := c.record(x, Invalid)
	chosen, ok := c.resolve(c.constructorsOf(t, false, true, e), args, x, e)
	if !ok || c.invoke(chosen, args, x, info, e).alone() == Invalid {
		return nil
	}
	info.Type = Void
	return info.Call
}

// constructorCall checks this(...) or super(...); nil after a mistake.
func (c *Checker) constructorCall(x *syntax.ConstructorCall, body *env) *Invocation {
	e, k := body.fork(), body.class
	e.prologue = true
	c.record(x, Invalid)
	t := k.thisType()
	if x.Super {
		t = k.Super()
		if k.IsEnum() || k.IsRecord() || t == nil {
			c.errorf(e, x, "call to super not allowed in a constructor of %s", describeClass(k))
			return nil
		}
	}
	if x.Super && c.followsFromMistake([]*Class{k}) {
		return nil
	}
	if x.Outer != nil && t.Class.inner {
		c.expect(x.Outer, t.Class.Outer.RawType(), e)
	} else if x.Outer != nil {
		c.errorf(e, x.Outer, "illegal qualifier; %s is not an inner class", t.Class)
	}
	call := c.construct(t, c.arguments(x.TypeArgs, x.Args, e, nil), x, e)
	if call != nil && x.Super && x.Outer == nil {
		call.Enclosing = c.enclosingInstance(t.Class, k.Outer, x, e)
	}
	return call
}

// SplitBody divides a body before its this(...) or super(...). If there is none, it is all rest.
func (m *Method) SplitBody() (prologue, rest []syntax.Stmt) {
	if m.Decl == nil || m.Decl.Body == nil {
		return nil, nil
	}
	body, at := m.Decl.Body.Stmts, 0
	if m.IsConstructor() {
		at = max(0, slices.IndexFunc(body, func(s syntax.Stmt) bool { return syntax.ConstructorCallIn(s) != nil }))
	}
	return body[:at], body[at:]
}

// ExplicitCall is the this(...) or super(...) in a constructor's body, or nil.
func (m *Method) ExplicitCall() *syntax.ConstructorCall {
	if _, rest := m.SplitBody(); len(rest) > 0 {
		return syntax.ConstructorCallIn(rest[0])
	}
	return nil
}

// implicitSuperCall resolves the super() that a constructor leaves unsaid.
func (c *Checker) implicitSuperCall(m *Method, at syntax.Span, e *env) {
	k := m.Owner
	if k.Super() == nil || k.IsEnum() {
		return
	}
	if k.IsRecord() {
		m.SuperCall = c.construct(k.Super(), arguments{}, &syntax.ConstructorCall{ExprBase: syntax.ExprBase{Span: at}}, e)
		return
	}
	reported := len(c.diagnostics)
	m.SuperCall = c.constructorCall(&syntax.ConstructorCall{ExprBase: syntax.ExprBase{Span: at}, Super: true}, e)
	if len(c.diagnostics) > reported && m.SuperCall == nil {
		c.diagnostics[reported].Suggestion = "A constructor of " + k.String() + " must start with super(...), with arguments for one of " + k.Super().Class.String() + "'s."
	}
}
