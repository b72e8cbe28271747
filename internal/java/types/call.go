package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// genericCall is a use of a chosen method whose type variables are still open. It
// is an operand, because the target type may have a say in them.
type genericCall struct {
	c          *Checker
	x          syntax.Expr
	env        *env
	info       *Info
	invocation *Invocation
	args       []operand
	own        inference
	poly       bool   // its result mentions the variables
	erases     bool   // an unchecked argument makes its result raw
	finished   func() // or nil
}

// invoke applies the chosen method for good.
func (c *Checker) invoke(chosen selection, args arguments, x syntax.Expr, info *Info, e *env) *genericCall {
	m := chosen.best[0]
	call := &genericCall{c: c, x: x, env: e, info: info, args: args.values}
	var signature Signature
	if chosen.made != nil {
		signature, call.own = chosen.made.Signature, chosen.made.inference
	} else {
		signature, _ = c.apply(m, args, chosen.phase, &call.own)
	}
	open := len(args.types) == 0 && len(m.vars) > 0 && mentions(m.signature(substitution{}).Result, m.vars)
	call.erases = call.own.unchecked && (open || m.created == nil)
	call.poly = open && !call.erases
	call.invocation = &Invocation{Method: m.method, Signature: signature, Varargs: chosen.phase == withVarargs}
	info.Call = call.invocation
	return call
}

// asOperand finishes the call now, unless its target matters.
func (g *genericCall) asOperand() operand {
	g.c.noteThrown(g.invocation.Thrown, g.env)
	if g.poly {
		return g
	}
	g.alone()
	return &settled{g.c, g.x, g.info}
}

func (g *genericCall) fits(in *inference, target Type, where context) bool {
	c, result := g.c, g.invocation.Result
	in.join(&g.own)
	v, open := deref(result).(*inferenceVar)
	ok := !open || where != strict || !IsPrimitive(target)
	if ok && open && c.solvedBeforeTarget(v, deref(target)) {
		ok = c.solve(v) == nil
	}
	if ok && c.attempt(func() bool { return c.convertible(c.capture(result), nil, target, where) }) {
		if where != assignment && rawFor(result, target) && !isReifiable(resolved(target)) {
			in.unchecked = true
		}
		return true
	}
	c.trial(func() bool {
		c.solve(result)
		in.failure = mismatch{at: g.x, from: resolved(result), to: target}
		return false
	})
	return false
}

// solvedBeforeTarget reports whether a result must be solved from the arguments
// alone, because it needs unboxing, capture or an unchecked conversion to fit.
func (c *Checker) solvedBeforeTarget(v *inferenceVar, target Type) bool {
	if IsPrimitive(target) {
		return slices.ContainsFunc(slices.Concat(v.lower, v.upper), func(bound Type) bool { return Unboxed(bound) != Void })
	}
	lower := properTypes(v.lower)
	if slices.ContainsFunc(lower, func(bound Type) bool { return rawFor(bound, target) }) {
		return true
	}
	return !hasWildcards(target) && slices.ContainsFunc(lower, func(bound Type) bool {
		return hasWildcards(bound) || !c.agreeOnArguments(bound, lower[0])
	})
}

func hasWildcards(t Type) bool {
	class, ok := t.(*ClassType)
	return ok && (slices.ContainsFunc(class.Args, is[*Wildcard]) || class.Outer != nil && hasWildcards(class.Outer))
}

func (g *genericCall) finish(Type) {
	call := g.invocation
	call.Signature = call.mapped(resolved)
	if g.erases {
		erased := call.mapped(Erasure)
		call.Result, call.Thrown = erased.Result, erased.Thrown
	}
	for i, arg := range g.args {
		arg.finish(parameterFor(call.Params, i, call.Varargs))
	}
	g.info.Type = g.c.capture(call.Result)
	if g.finished != nil {
		g.finished()
	}
}

func (g *genericCall) alone() Type {
	if g.c.complete(&g.own, g.x, g.env) {
		g.finish(nil)
	}
	return g.info.Type
}

// arguments checks what a call passes. javac numbers the anonymous classes that
// are arguments themselves before those in the receiver, and the rest after.
func (c *Checker) arguments(typeArgs, values []syntax.Expr, e *env, receiver func()) arguments {
	args := arguments{values: make([]operand, len(values))}
	for i, x := range values {
		if creation, ok := x.(*syntax.New); ok && !isDiamond(creation.Type) {
			args.values[i] = c.operand(x, e)
		}
	}
	if receiver != nil {
		receiver()
	}
	for i, x := range values {
		if args.values[i] == nil {
			args.values[i] = c.operand(x, e)
		}
		if settledType(args.values[i]) == Void {
			c.reportVoid(x, e)
			args.values[i] = c.settle(x, Invalid)
		}
	}
	for _, x := range typeArgs {
		args.types = append(args.types, c.referenceType(x, e))
	}
	return args
}

func (c *Checker) call(x *syntax.Call, e *env) operand {
	result := c.settle(x, Invalid)
	var receiver *Info
	args := c.arguments(x.TypeArgs, x.Args, e, func() {
		if x.X != nil {
			receiver = c.qualifier(x.X, e)
		}
	})
	var found lookup
	var in *Class
	switch {
	case receiver == nil:
		found, in = c.methodsInScope(x.Name, e)
	case !c.hasMembers(receiver.Type, x, e):
		return result
	default:
		found = c.methodsIn(receiver.Type, x.Name, superUser(x.X), e)
	}
	chosen, ok := c.resolve(found, args, x, e)
	if !ok {
		return result
	}
	m := chosen.best[0].method
	if receiver != nil {
		c.checkReceiver(x.X, m, x, e)
	} else if !m.IsStatic() {
		result.info.In = in
		c.requireInstance(in, func() string { return "method " + m.String() }, x, e)
	}
	call := c.invoke(chosen, args, x, result.info, e)
	c.refineResult(call.invocation, found.site)
	c.narrowThrown(call.invocation, found.site)
	return call.asOperand()
}

// superUser is the class whose "super" x is, or nil if it is something else.
func superUser(x syntax.Expr) *Class {
	if _, ok := x.(*syntax.Super); ok {
		return InfoOf(x).In
	}
	return nil
}

// refineResult gives getClass() and an array's clone() the types that the language promises.
func (c *Checker) refineResult(call *Invocation, site Type) {
	switch m := call.Method; {
	case m.Owner.Name == "java.lang.invoke.MethodHandle" && (m.Name == "invoke" || m.Name == "invokeExact"):
		call.Varargs = true // an array is one argument, like any other
		call.Wanted = c.object
	case m.Owner != c.object.Class:
	case m.Name == "getClass":
		call.Result = c.classObjectType(&Wildcard{Bound: Erasure(site)})
	case m.Name == "clone" && asArray(site) != nil:
		call.Result, call.Thrown = asArray(site), nil
	}
}

// wantResult tells a MethodHandle's call the type of a cast around it, or that it is a statement.
func wantResult(x syntax.Expr, t Type) {
	if info, ok := x.Base().Info.(*Info); ok && info.Call != nil && info.Call.Wanted != nil {
		info.Call.Wanted = t
	}
}

// unboxedResult lets a VarHandle's call, which takes its type from a cast around it, give a primitive with no box between.
func (c *Checker) unboxedResult(x syntax.Expr, own, cast Type) Type {
	info := InfoOf(x)
	wantResult(x, cast)
	if !IsPrimitive(cast) || info.Call == nil || info.Call.Method.Owner.Name != "java.lang.invoke.VarHandle" {
		return own
	}
	m := info.Call.Method
	if typed := c.declared(m.Owner, m.Name+"$"+cast.String(), m.Signature().Params); typed != nil {
		info.Call.Method, info.Call.Result, info.Type = typed, cast, cast
	}
	return info.Type
}

// narrowThrown keeps, of an abstract method's exceptions, those that every other declaration that the type inherits of it allows.
func (c *Checker) narrowThrown(call *Invocation, site Type) {
	m := call.Method
	if !m.IsAbstract() || len(call.Thrown) == 0 || len(m.typeVars()) > 0 || ClassOf(site) == nil || ClassOf(site) == m.Owner {
		return
	}
	k := ClassOf(site)
	for _, owner := range k.lineage() {
		for _, other := range owner.Methods(m.Name) {
			if !other.IsAbstract() || m.Owner.IsSubclassOf(owner) || len(other.typeVars()) > 0 || !c.subsignature(m, other, k) {
				continue
			}
			var shared []Type
			member := memberOf(site, other)
			for _, allowed := range member.signature(member.site).Thrown {
				for _, t := range call.Thrown {
					held, _ := c.Held(t, allowed)
					shared = append(shared, held...)
				}
			}
			call.Thrown = shared
		}
	}
}

func (c *Checker) classObjectType(of Type) Type {
	return &ClassType{Class: c.libraryType("java.lang.Class").Class, Args: []Type{of}}
}

// checkReceiver checks that what stands before the dot suits the method.
func (c *Checker) checkReceiver(receiver syntax.Expr, m *Method, x syntax.Expr, e *env) {
	switch onType := InfoOf(receiver).Denotes == AType; {
	case onType && !m.IsStatic():
		c.reportStaticContext("method "+m.String(), x, e)
	case !onType && m.IsStatic() && m.Owner.IsInterface():
		c.errorf(e, x, "illegal static interface method call").Suggestion = "Write " + m.Owner.SimpleName + "." + m.Name + "(...)."
	case m.IsAbstract() && superUser(receiver) != nil:
		c.errorf(e, x, "abstract method %s in %s cannot be accessed directly", m, m.Owner)
	}
}

// methodsInScope looks up a method's simple name: in the innermost class that has it, then in the static imports.
func (c *Checker) methodsInScope(name string, e *env) (found lookup, in *Class) {
	var hidden []candidate
	for k := e.class; k != nil; k = k.Outer {
		found = c.methodsIn(k.thisType(), name, nil, e)
		if len(found.usable) > 0 {
			return found, k
		}
		hidden = append(hidden, found.hidden...)
	}
	found = lookup{name: name, site: e.class.thisType(), hidden: hidden}
	for _, k := range c.staticImports(name, e) {
		for _, m := range c.methodsIn(k.RawType(), name, nil, e).usable {
			if m.method.IsStatic() && !slices.ContainsFunc(found.usable, func(kept candidate) bool { return kept.method == m.method }) {
				found.usable = append(found.usable, m)
			}
		}
		if len(found.usable) > 0 && found.site == e.class.thisType() || c.lacks(k, name, anyCount) {
			found.site = k.RawType()
		}
	}
	return found, nil
}

// noteThrown records what is thrown in a lambda, whose exception type may be inferred from it.
func (c *Checker) noteThrown(thrown []Type, e *env) {
	if e.thrown != nil {
		*e.thrown = append(*e.thrown, thrown...)
	}
}

// IsChecked reports whether t is a checked exception.
func (c *Checker) IsChecked(t Type) bool {
	return !c.subtype(t, c.libraryType("java.lang.RuntimeException")) && !c.subtype(t, c.libraryType("java.lang.Error"))
}

// IsHandled reports whether an exception is unchecked, or is covered by one of a list.
func (c *Checker) IsHandled(t Type, by []Type) bool {
	return slices.ContainsFunc(by, func(handler Type) bool { return c.subtype(t, handler) }) || !c.IsChecked(t)
}
