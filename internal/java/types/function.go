package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// functionOperand is a lambda or a method reference.
type functionOperand interface {
	operand
	// needsParameters reports whether it cannot be checked until its parameters' types are known.
	needsParameters() bool
	// proceed is the rest of fits, once the target and whatever else is needed are known.
	proceed(in *inference, target Type) bool
	// resultOperands are the values that it returns. It does not need parameters.
	resultOperands() []operand
}

// functionalMethod is the outcome of looking for an interface's one abstract method.
type functionalMethod struct {
	method *Method // nil if there is not exactly one
}

// abstractMethod is the method that makes k a functional interface, or nil.
func (c *Checker) abstractMethod(k *Class) *Method {
	if k.functional != nil {
		return k.functional.method
	}
	k.functional = &functionalMethod{}
	if !k.IsInterface() || k.has(syntax.Sealed) {
		return nil
	}
	k.functional.method, _ = c.soleAbstract([]*Class{k})
	return k.functional.method
}

// soleAbstract finds the one method that a class must declare to implement some interfaces,
// and the index of the interface that brings it; nil if there is none, or several.
func (c *Checker) soleAbstract(faces []*Class) (found *Method, from int) {
	for i, k := range faces {
		for _, owner := range k.lineage() {
			for _, m := range owner.abstractMethods() {
				implemented := func(other *Class) bool {
					return other != k && other.IsSubclassOf(owner) && c.Implementation(other, m) != nil
				}
				switch {
				case !slices.Contains(c.findMethods(k, m.Name), m) || c.classMethod(k, m) != nil || slices.ContainsFunc(faces, implemented):
				case found == nil:
					found, from = m, i
				case found.Name != m.Name:
					return nil, 0
				case c.standsFor(memberOf(faces[from].thisType(), found), memberOf(k.thisType(), m)):
				case c.standsFor(memberOf(k.thisType(), m), memberOf(faces[from].thisType(), found)):
					found, from = m, i
				default:
					return nil, 0
				}
			}
		}
	}
	return found, from
}

// standsFor reports whether a method with a's type implements b too.
func (c *Checker) standsFor(a, b candidate) bool {
	own, other, _ := aligned(a, b)
	return c.hasParametersOf(a, b) && c.resultSubstitutes(own, other)
}

// functionType gives the type that a function takes on for a target, and its
// method there, which is nil if the target is not a functional interface. Wildcards
// are replaced, by the declared types of a lambda's parameters where they can be.
func (c *Checker) functionType(target Type, declared []Type) (Type, *Function) {
	parts := slices.Clone(components(deref(target)))
	faces := make([]*Class, len(parts))
	for i, part := range parts {
		class, ok := deref(part).(*ClassType)
		if !ok || !class.Class.IsInterface() && class != c.object {
			return nil, nil
		}
		faces[i] = class.Class
	}
	m, from := c.abstractMethod(faces[0]), 0
	if len(faces) > 1 {
		m, from = c.soleAbstract(faces)
	}
	if m == nil {
		return nil, nil
	}
	parts[from] = c.withoutWildcards(deref(parts[from]).(*ClassType), m, declared)
	member := memberOf(parts[from], m)
	function := &Function{Method: m, Signature: member.signature(member.site)}
	if len(parts) > 1 {
		return &Intersection{parts}, function
	}
	return parts[0], function
}

func (c *Checker) withoutWildcards(t *ClassType, m *Method, declared []Type) *ClassType {
	vars := t.Class.typeVars()
	if !hasWildcards(t) || len(vars) != len(t.Args) {
		return t
	}
	args, implied := slices.Clone(t.Args), c.impliedArguments(t.Class, m, declared)
	for i, arg := range args {
		w, ok := arg.(*Wildcard)
		if !ok {
			continue
		}
		bound := vars[i].Bound()
		if mentions(bound, vars) {
			bound = Erasure(bound)
		}
		switch {
		case implied != nil && implied[i] != nil:
			args[i] = implied[i]
		case w.Bound == nil:
			args[i] = bound
		case !w.Super && isProper(w.Bound):
			args[i] = c.glb(w.Bound, bound)
		default:
			args[i] = w.Bound
		}
	}
	return &ClassType{t.Class, args, t.Outer}
}

// impliedArguments are the type arguments of k that give m these parameters, or nil where they do not say.
func (c *Checker) impliedArguments(k *Class, m *Method, declared []Type) []Type {
	if len(declared) == 0 {
		return nil
	}
	open := make([]Type, len(k.typeVars()))
	for i, v := range k.typeVars() {
		open[i] = &inferenceVar{param: v}
	}
	own := memberOf(&ClassType{Class: k, Args: open}, m)
	if !slices.EqualFunc(own.signature(own.site).Params, declared, c.same) {
		return nil
	}
	implied, _ := mapTypes(open, func(v Type) Type { return v.(*inferenceVar).value })
	return implied
}

func (in *inference) notFunctional(x syntax.Expr, target Type) bool {
	return in.fail(x, "%s is not a functional interface", target)
}

// throwsInto bounds the inference variables in a function's throws clause by what its body throws.
func (c *Checker) throwsInto(function *Function, thrown []Type) bool {
	open := slices.IndexFunc(function.Thrown, func(t Type) bool { return !isProper(t) })
	c.markThrown(function.Thrown)
	return open < 0 || all(thrown, func(t Type) bool {
		return isProper(t) && c.IsHandled(resolved(t), properTypes(function.Thrown)) || c.subtype(t, function.Thrown[open])
	})
}

// lambda is the operand of a lambda expression. Its body is checked once, as soon
// as its parameters' types are known; what it returns stays open until finish.
type lambda struct {
	c        *Checker
	x        *syntax.Lambda
	env      *env
	declared []Type // the parameters' types, if they are explicit
	explicit bool

	givesValue, givesNothing bool // the shapes that the body allows

	results []operand
	thrown  []Type
}

func (c *Checker) lambda(x *syntax.Lambda, e *env) operand {
	c.record(x, Invalid)
	l := &lambda{c: c, x: x, env: e}
	l.explicit = all(x.Params, func(p *syntax.VarDecl) bool { return p.Type != nil })
	if l.explicit {
		for _, p := range x.Params {
			l.declared = append(l.declared, c.variableType(p.Type, e))
		}
		mistakes := c.mistakes
		l.checkBody(l.declared)
		if c.mistakes > mistakes || slices.Contains(l.declared, Type(Invalid)) {
			return c.settle(x, Invalid)
		}
	}
	switch body := x.Body.(type) {
	case *syntax.Block:
		withValue, without := returnsIn(body)
		l.givesValue, l.givesNothing = !without && !CompletesNormally(body), !withValue
		if !l.givesValue && !l.givesNothing {
			c.errorf(e, x, "lambda body is neither value nor void compatible").Suggestion = "Return a value on every path, or on none."
			return c.settle(x, Invalid)
		}
	case syntax.Expr:
		l.givesValue, l.givesNothing = true, isStatementExpression(body)
	}
	return l
}

func isStatementExpression(x syntax.Expr) bool {
	switch x := x.(type) {
	case *syntax.Call, *syntax.New, *syntax.Assign:
		return true
	case *syntax.Unary:
		return x.Op == syntax.Inc || x.Op == syntax.Dec
	}
	return false
}

func (l *lambda) checkBody(params []Type) {
	e := l.env.fork()
	e.lambda, e.jumps, e.thrown = l, nil, &l.thrown
	for i, p := range l.x.Params {
		e = l.c.declare(l.c.newLocal(p, Parameter, resolved(params[i]), e), e)
	}
	switch body := l.x.Body.(type) {
	case *syntax.Block:
		l.c.statement(body, e)
	case syntax.Expr:
		l.results = append(l.results, l.c.operand(body, e))
	}
}

func (l *lambda) needsParameters() bool { return !l.explicit }

func (l *lambda) resultOperands() []operand { return l.results }

func (l *lambda) fits(in *inference, target Type, _ context) bool {
	if target == Invalid {
		return true
	}
	if !is[*inferenceVar](deref(target)) {
		if l.explicit {
			return l.proceed(in, target)
		}
		if l.shapedFor(in, target) == nil {
			return false
		}
	}
	in.waiting = append(in.waiting, waiting{l, target})
	return true
}

// shapedFor gives the target's method if the lambda has its number of parameters and its kind of result.
func (l *lambda) shapedFor(in *inference, target Type) *Function {
	ground, function := l.c.functionType(target, l.declared)
	switch {
	case function == nil:
		in.notFunctional(l.x, target)
	case len(function.Params) != len(l.x.Params):
		in.fail(l.x, "incompatible parameter types in lambda expression: %s takes %d, not %d", function.Method, len(function.Params), len(l.x.Params))
	case len(function.Method.typeVars()) > 0:
		in.fail(l.x, "a lambda expression cannot implement the generic method %s", function.Method)
	case function.Result == Void && !l.givesNothing:
		in.fail(l.x, "bad return type in lambda expression: %s returns no value", function.Method)
	case function.Result != Void && !l.givesValue:
		in.fail(l.x, "bad return type in lambda expression: missing return value of type %s", function.Result)
	case l.explicit && (!slices.EqualFunc(l.declared, function.Params, l.c.same) || !l.c.subtype(ground, target)):
		in.fail(l.x, "incompatible parameter types in lambda expression: they do not suit %s", target)
	default:
		return function
	}
	return nil
}

func (l *lambda) proceed(in *inference, target Type) bool {
	function := l.shapedFor(in, target)
	if function == nil {
		return false
	}
	if !l.explicit {
		l.checkBody(function.Params)
	}
	if !isProper(function.Result) && slices.ContainsFunc(l.results, func(result operand) bool { return settledType(result) == Invalid }) {
		l.c.mistakes++ // nothing can be inferred from it
	}
	if function.Result != Void && !all(l.results, func(result operand) bool { return result.fits(in, function.Result, assignment) }) {
		in.failure.within = "bad return type in lambda expression: "
		return false
	}
	return l.c.throwsInto(function, l.thrown) || in.fail(l.x, "the lambda expression throws what %s cannot", function.Method)
}

func (l *lambda) finish(target Type) {
	info := InfoOf(l.x)
	ground, function := l.c.functionType(target, l.declared)
	if function == nil {
		return // the target has been reported
	}
	info.Type, info.Func = ground, function
	for _, result := range l.results {
		if function.Result == Void {
			result.alone()
		} else {
			result.finish(function.Result)
		}
	}
}

func (l *lambda) alone() Type {
	l.c.errorf(l.env, l.x, "lambda expression not expected here").Suggestion = needsInterface
	return Invalid
}

const needsInterface = "Assign it to a variable of a functional interface type, such as Runnable."
