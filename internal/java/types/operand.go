package types

import (
	"fmt"
	"slices"

	"heaptest/internal/java/syntax"
)

// operand is an expression that has been checked as far as it can be without
// knowing what type its context wants. It is tried with fits any number of times,
// the last time for good, and then gets finish; or it gets alone and nothing else.
type operand interface {
	// fits reports whether the expression can have the target type, and adds to in what that takes.
	fits(in *inference, target Type, where context) bool
	// finish records the expression's meaning, once inference has made the target known.
	finish(target Type)
	// alone finishes an expression that has no target, and gives its type.
	alone() Type
}

// inference is the open part of one problem: a generic call with the calls and lambdas among its arguments.
type inference struct {
	vars      []Type
	waiting   []waiting
	unchecked bool // an argument is raw where its parameter is not
	failure   mismatch
}

// waiting is a lambda or a method reference that cannot be checked until its parameters' types are known.
type waiting struct {
	function functionOperand
	target   Type
}

// mismatch is the reason why an operand does not fit.
type mismatch struct {
	at       syntax.Expr
	from, to Type
	message  string // if not that from cannot be converted to to
	within   string
	report   func() // if it is not a matter of types at all
}

func (in *inference) fail(at syntax.Expr, format string, args ...any) bool {
	in.failure = mismatch{at: at, message: fmt.Sprintf(format, args...)}
	return false
}

// join makes the open part of a nested problem part of this one.
func (in *inference) join(nested *inference) {
	in.vars = append(in.vars, nested.vars...)
	in.waiting = append(in.waiting, nested.waiting...)
}

// operand checks an expression that may have a target type.
func (c *Checker) operand(x syntax.Expr, e *env) operand {
	switch x := x.(type) {
	case *syntax.Paren:
		inner := c.operand(x.X, e)
		x.Info = x.X.Base().Info
		return inner
	case *syntax.Call:
		return c.call(x, e)
	case *syntax.New:
		return c.creation(x, e)
	case *syntax.Conditional:
		return c.conditional(x, e)
	case *syntax.SwitchExpr:
		return c.switchExpr(x, e)
	case *syntax.Lambda:
		return c.lambda(x, e)
	case *syntax.MethodRef:
		return c.methodRef(x, e)
	}
	return &settled{c, x, c.standalone(x, e)}
}

// value checks an expression that has no target type.
func (c *Checker) value(x syntax.Expr, e *env) Type { return c.operand(x, e).alone() }

// expect checks an expression that is assigned to a variable of the target type.
func (c *Checker) expect(x syntax.Expr, target Type, e *env) {
	if init, ok := x.(*syntax.ArrayInit); ok {
		c.arrayInit(init, target, e)
		return
	}
	c.assign(c.operand(x, e), target, x, e)
}

// assign finishes the operand of x with a target that holds no inference variables.
func (c *Checker) assign(op operand, target Type, x syntax.Expr, e *env) {
	if target == Invalid {
		return
	}
	in := &inference{}
	if !c.attempt(func() bool { return op.fits(in, target, assignment) }) {
		c.reportMismatch(in.failure, e)
	} else if c.complete(in, x, e) {
		op.finish(target)
	}
}

// complete checks the waiting functions and solves the variables of the problem that x poses, or reports why not.
func (c *Checker) complete(in *inference, x syntax.Expr, e *env) bool {
	mistakes := c.mistakes
	solve := func(list []Type) bool {
		v := c.solve(list...)
		if v != nil && c.mistakes == mistakes {
			c.errorf(e, x, "incompatible types: inference variable %s has incompatible bounds: %s",
				v.param, joinTypes(slices.Concat(v.lower, v.upper), ", "))
		}
		return v == nil
	}
	for len(in.waiting) > 0 {
		i := c.nextWaiting(in.waiting)
		next := in.waiting[i]
		in.waiting = slices.Concat(in.waiting[:i], in.waiting[i+1:])
		// The first round may only reveal the interface, and the second its parameters.
		for range 2 {
			if inputs, _ := c.flowThrough(next); !solve(inputs) {
				return false
			}
		}
		if !next.function.proceed(in, resolved(next.target)) {
			c.reportMismatch(in.failure, e)
			return false
		}
	}
	return solve(in.vars) && c.mistakes == mistakes
}

// flowThrough gives the types that a waiting function needs to know, and those that it tells about.
func (c *Checker) flowThrough(w waiting) (inputs, outputs []Type) {
	if is[*inferenceVar](deref(w.target)) {
		return []Type{w.target}, nil
	}
	_, function := c.functionType(w.target, nil)
	if function == nil {
		return nil, nil
	}
	if w.function.needsParameters() {
		inputs = function.Params
	}
	return inputs, append([]Type{function.Result}, function.Thrown...)
}

// nextWaiting picks the first function whose inputs no other function can still affect.
func (c *Checker) nextWaiting(list []waiting) int {
	if len(list) == 1 {
		return 0
	}
	for i, w := range list {
		inputs, _ := c.flowThrough(w)
		needed := unknowns(inputs...)
		for n := 0; n < len(needed); n++ {
			for _, v := range needed[n].dependencies() {
				if !slices.Contains(needed, v) {
					needed = append(needed, v)
				}
			}
		}
		if len(needed) == 0 || all(list, func(other waiting) bool {
			_, outputs := c.flowThrough(other)
			return other == w || all(unknowns(outputs...), func(v *inferenceVar) bool { return !slices.Contains(needed, v) })
		}) {
			return i
		}
	}
	return 0
}

// settled is an operand whose type does not depend on its context.
type settled struct {
	c    *Checker
	x    syntax.Expr
	info *Info
}

// settle records the type of x.
func (c *Checker) settle(x syntax.Expr, t Type) *settled { return &settled{c, x, c.record(x, t)} }

func (s *settled) fits(in *inference, target Type, where context) bool {
	if !s.c.convertible(s.info.Type, s.info.Const, target, where) {
		in.failure = mismatch{at: s.x, from: s.info.Type, to: target}
		return false
	}
	if where != assignment && rawFor(s.info.Type, target) && !isReifiable(resolved(target)) {
		in.unchecked = true
	}
	return true
}

func (s *settled) finish(Type) {}

func (s *settled) alone() Type { return s.info.Type }

// settledType is the type of an operand if that is known already, else nil.
func settledType(op operand) Type {
	if s, ok := op.(*settled); ok {
		return s.info.Type
	}
	return nil
}

// choice is a conditional or a switch expression, which passes its target on to each of its results.
type choice struct {
	c       *Checker
	x       syntax.Expr
	env     *env
	results []operand
}

func (ch *choice) fits(in *inference, target Type, where context) bool {
	return all(ch.results, func(result operand) bool { return result.fits(in, target, where) })
}

func (ch *choice) finish(target Type) {
	InfoOf(ch.x).Type = target
	for _, result := range ch.results {
		result.finish(target)
	}
}

func (ch *choice) alone() Type {
	results := make([]*Info, len(ch.results))
	for i, result := range ch.results {
		if s, ok := result.(*settled); ok {
			results[i] = s.info
		} else {
			results[i] = &Info{Type: result.alone()}
		}
		if results[i].Type == Void {
			ch.c.errorf(ch.env, ch.x, "incompatible types: a call of a void method gives no value to choose")
			return Invalid
		}
	}
	info := InfoOf(ch.x)
	info.Type = ch.c.capture(ch.c.commonType(results))
	return info.Type
}

// commonType is the type of a conditional or a switch expression that has no target.
func (c *Checker) commonType(results []*Info) Type {
	first := results[0].Type
	if all(results, func(r *Info) bool { return c.identical(r.Type, first) }) {
		return first
	}
	if all(results, func(r *Info) bool { return Unboxed(r.Type) != Void }) {
		for t := Boolean; t <= Double; t++ {
			// A type below int must be that of a result, and takes the int constants that fit it.
			offered := t >= Int || slices.ContainsFunc(results, func(r *Info) bool { return Unboxed(r.Type) == t })
			if offered && all(results, func(r *Info) bool { return widens(Unboxed(r.Type), t) || r.Type == Int && narrowsTo(r.Const, t) }) {
				return t
			}
		}
	}
	boxed := make([]Type, len(results))
	for i, r := range results {
		boxed[i] = r.Type
		if IsPrimitive(r.Type) {
			boxed[i] = c.Boxed(r.Type.(Basic))
		}
	}
	return c.lub(boxed)
}

func (c *Checker) conditional(x *syntax.Conditional, e *env) operand {
	c.expect(x.Cond, Boolean, e)
	whenTrue, whenFalse := c.patternScopes(x.Cond, e)
	info := c.record(x, Invalid)
	ch := &choice{c, x, e, []operand{c.operand(x.Then, whenTrue), c.operand(x.Else, whenFalse)}}
	for _, outcome := range []bool{true, false} {
		c.checkRivals(x, x.Then, outcome, x.Else, outcome, e)
		c.checkRivals(x, x.Cond, false, x.Then, outcome, e)
		c.checkRivals(x, x.Cond, true, x.Else, outcome, e)
	}
	condition, a, b := InfoOf(x.Cond).Const, InfoOf(x.Then).Const, InfoOf(x.Else).Const
	constant := condition != nil && a != nil && b != nil && IsString(TypeOf(x.Then)) == IsString(TypeOf(x.Else))
	if !constant && !all(ch.results, func(result operand) bool {
		t := settledType(result)
		return t == Null || t == Invalid || Unboxed(t) != Void
	}) {
		return ch
	}
	if t := ch.alone(); constant && condition == true {
		info.Const = constantAs(a, t)
	} else if constant {
		info.Const = constantAs(b, t)
	}
	return &settled{c, x, info}
}
