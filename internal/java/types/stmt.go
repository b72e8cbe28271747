package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// jump is a statement or a switch expression around the current place that control can leave.
type jump struct {
	node   syntax.Node
	choice *choice // of a switch expression
	outer  *jump
}

func (e *env) inside(node syntax.Node) *env {
	inner := e.fork()
	inner.jumps = &jump{node: node, outer: e.jumps}
	return inner
}

// IsLoop reports whether a node is a while, do or for statement.
func IsLoop(node syntax.Node) bool {
	switch node.(type) {
	case *syntax.While, *syntax.Do, *syntax.For, *syntax.ForEach:
		return true
	}
	return false
}

func (c *Checker) statements(list []syntax.Stmt, e *env) *env {
	for _, s := range list {
		e = c.statement(s, e)
	}
	return e
}

// statement checks s, and gives the place after it, which has what it declares.
func (c *Checker) statement(s syntax.Stmt, e *env) *env {
	c.steps = 0
	switch s := s.(type) {
	case *syntax.VarDecl:
		return c.localVariable(s, Local, e)
	case *syntax.ClassDecl:
		return c.localClass(s, e)
	case *syntax.Block:
		c.statements(s.Stmts, e)
	case *syntax.ExprStmt:
		c.value(s.X, e)
		wantResult(s.X, Void)
	case *syntax.If:
		return c.ifStatement(s, e)
	case *syntax.While:
		c.expect(s.Cond, Boolean, e)
		c.statement(s.Body, c.withBindings(s.Cond, true, e).inside(s))
		return c.afterLoop(s.Cond, s.Body, e, e)
	case *syntax.Do:
		c.statement(s.Body, e.inside(s))
		c.expect(s.Cond, Boolean, e)
		return c.afterLoop(s.Cond, s.Body, e, e)
	case *syntax.For:
		head := c.statements(s.Init, e)
		if s.Cond != nil {
			c.expect(s.Cond, Boolean, head)
		}
		body := c.withBindings(s.Cond, true, head).inside(s)
		c.statement(s.Body, body)
		c.statements(s.Update, body)
		return c.afterLoop(s.Cond, s.Body, head, e)
	case *syntax.ForEach:
		c.forEach(s, e)
	case *syntax.Labeled:
		if c.findJump(s.Label, false, e) != nil {
			c.errorf(e, s, "label %s already in use", s.Label)
		}
		if after := c.statement(s.Body, e.inside(s)); after.names != e.names && !breaks(s.Body, s.Label) {
			e = e.fork()
			e.names = after.names
		}
	case *syntax.Switch:
		c.switchStatement(s, e)
	case *syntax.Break:
		s.Info = c.jumpTarget(s, s.Label, false, e)
	case *syntax.Continue:
		s.Info = c.jumpTarget(s, s.Label, true, e)
	case *syntax.Yield:
		c.yield(s, e)
	case *syntax.Return:
		c.returnStatement(s, e)
	case *syntax.Throw:
		if t := c.value(s.X, e); !c.subtype(t, c.throwableType()) {
			c.reportMismatch(mismatch{at: s.X, from: t, to: c.throwableType()}, e)
		} else if v := InfoOf(s.X).Var; v != nil && v.rethrown != nil {
			c.noteThrown(v.rethrown, e)
		} else {
			c.noteThrown([]Type{t}, e)
		}
	case *syntax.Assert:
		c.expect(s.Cond, Boolean, e)
		if s.Message != nil && c.value(s.Message, e) == Void {
			c.reportVoid(s.Message, e)
		}
	case *syntax.Sync:
		if t := c.value(s.X, e); !isReference(t) || t == Null {
			c.errorf(e, s, "unexpected type: only an object has a monitor, and this is %s", t)
		}
		c.statement(s.Body, e)
	case *syntax.Try:
		c.try(s, e)
	}
	return e
}

func (c *Checker) localVariable(decl *syntax.VarDecl, kind VarKind, e *env) *env {
	v := c.newLocal(decl, kind, nil, e)
	if decl.Type != nil {
		v.typ = c.variableType(decl.Type, e)
	}
	e = c.declare(v, e)
	if decl.Type == nil {
		c.inferVariable(v, e)
	} else if decl.Init != nil {
		c.initialize(v, e)
	}
	return e
}

// inferVariable gives a "var" the type of its initialiser.
func (c *Checker) inferVariable(v *Var, e *env) {
	reason := "it has no initializer"
	switch init := v.Decl.Init; syntax.Unparen(init).(type) {
	case nil:
	case *syntax.Lambda, *syntax.MethodRef, *syntax.ArrayInit:
		reason = "its initializer needs an explicit target type"
	default:
		v.typ = c.withoutCaptures(c.value(init, e))
		if v.typ != Null && v.typ != Void {
			v.noteConstant()
			return
		}
		reason = "its initializer is " + v.typ.String()
	}
	c.errorf(e, v.At, "cannot infer type for local variable %s: %s", v.Name, reason).Suggestion = "Write its type instead of var."
	v.typ = Invalid
}

func (c *Checker) localClass(decl *syntax.ClassDecl, e *env) *env {
	for b := e.names; b != nil; b = b.previous {
		if b.class != nil && b.name == decl.Name {
			c.errorf(e, decl, "class %s is already defined in %s", decl.Name, describePlace(e))
		}
	}
	k := c.declareLocalClass(decl, e)
	c.checkClass(k)
	return k.env.outer
}

func (c *Checker) ifStatement(s *syntax.If, e *env) *env {
	c.expect(s.Cond, Boolean, e)
	whenTrue, whenFalse := c.patternScopes(s.Cond, e)
	c.statement(s.Then, whenTrue)
	if s.Else != nil {
		c.statement(s.Else, whenFalse)
	}
	if whenTrue == whenFalse {
		return e
	}
	switch then, otherwise := CompletesNormally(s.Then), s.Else == nil || CompletesNormally(s.Else); {
	case then && !otherwise:
		return whenTrue
	case otherwise && !then:
		return whenFalse
	}
	return e
}

// afterLoop adds to e the pattern variables of a condition checked at head, if only its failure ends the loop.
func (c *Checker) afterLoop(condition syntax.Expr, body syntax.Stmt, head, e *env) *env {
	if c.withBindings(condition, false, head) == head || breaks(body, "") {
		return e
	}
	return c.withBindings(condition, false, e)
}

func isNode[T syntax.Node](node syntax.Node) bool {
	_, ok := node.(T)
	return ok
}

func (c *Checker) forEach(s *syntax.ForEach, e *env) {
	t := c.value(s.X, e)
	var elem Type = Invalid
	if array := asArray(t); array != nil {
		elem = array.Elem
	} else if t != Invalid {
		elem = c.iteratedType(t, s.X, e)
	}
	s.Info = &Iteration{elem}
	declared := c.withoutCaptures(elem)
	if s.Var.Type != nil {
		declared = c.variableType(s.Var.Type, e)
		if !c.convertible(elem, nil, declared, assignment) {
			c.reportMismatch(mismatch{at: s.X, from: elem, to: declared}, e)
		}
	}
	c.statement(s.Body, c.declare(c.newLocal(s.Var, Local, declared, e), e).inside(s))
}

func (c *Checker) iteratedType(t Type, x syntax.Expr, e *env) Type {
	for _, bound := range c.classBounds(t) {
		if iterable := asSuper(bound, c.libraryType("java.lang.Iterable").Class); iterable != nil && len(iterable.Args) > 0 {
			return c.upperOf(iterable.Args[0])
		} else if iterable != nil {
			return c.object
		}
	}
	d := c.errorf(e, x, "for-each not applicable to expression type %s: it needs an array or an Iterable", t)
	if IsString(t) {
		d.Suggestion = "Loop over its toCharArray()."
	} else if len(c.methodsIn(t, "entrySet", nil, e).usable) > 0 {
		d.Suggestion = "Loop over its entrySet(), keySet() or values()."
	}
	return Invalid
}

// findJump finds what a break or a continue with this label, or with none, would leave; nil if there is nothing.
func (c *Checker) findJump(label string, continues bool, e *env) *jump {
	for j := e.jumps; j != nil; j = j.outer {
		if labeled, ok := j.node.(*syntax.Labeled); ok && labeled.Label == label ||
			label == "" && (IsLoop(j.node) || !continues && isNode[*syntax.Switch](j.node)) {
			return j
		}
	}
	return nil
}

// JumpTarget is what a checked Break or Yield leaves, or the loop that a checked Continue repeats.
func JumpTarget(s *syntax.StmtBase) syntax.Node { return s.Info.(syntax.Node) }

func (c *Checker) jumpTarget(s syntax.Stmt, label string, continues bool, e *env) syntax.Node {
	found := c.findJump(label, continues, e)
	switch {
	case found == nil && label != "":
		c.errorf(e, s, "undefined label: %s", label)
	case c.leavesSwitchExpr(found, e):
		c.errorf(e, s, "attempt to jump out of a switch expression").Suggestion = "Leave it with yield and a value."
	case found == nil && continues:
		c.errorf(e, s, "continue outside of loop")
	case found == nil:
		c.errorf(e, s, "break outside switch or loop")
	default:
		target := found.node
		for continues && isNode[*syntax.Labeled](target) {
			target = target.(*syntax.Labeled).Body
		}
		if continues && !IsLoop(target) {
			c.errorf(e, s, "not a loop label: %s", label)
		}
		return target
	}
	return nil
}

// leavesSwitchExpr reports whether a switch expression lies between e and a target, or the whole body if that is nil.
func (c *Checker) leavesSwitchExpr(target *jump, e *env) bool {
	for j := e.jumps; j != target; j = j.outer {
		if j.choice != nil {
			return true
		}
	}
	return false
}

func (c *Checker) returnStatement(s *syntax.Return, e *env) {
	switch {
	case c.leavesSwitchExpr(nil, e):
		c.errorf(e, s, "attempt to return out of a switch expression").Suggestion = "Leave it with yield and a value."
	case e.lambda != nil:
		if s.X != nil {
			result := c.operand(s.X, e)
			e.lambda.results = append(e.lambda.results, result)
		}
	case e.method == nil:
		c.errorf(e, s, "return outside method")
	case e.prologue:
		c.errorf(e, s, "'return' not allowed before explicit constructor invocation")
	case e.method.Decl.Compact:
		c.errorf(e, s, "invalid compact constructor in record %s: it must not have return statements", e.class)
	case s.X != nil && e.method.signature.Result == Void:
		c.errorf(e, s.X, "incompatible types: unexpected return value").Suggestion = "Give the method a result type, or return no value."
	case s.X != nil:
		c.expect(s.X, e.method.signature.Result, e)
	case e.method.signature.Result != Void && e.method.signature.Result != Invalid:
		c.errorf(e, s, "incompatible types: missing return value").Suggestion = "Return a value of type " + e.method.signature.Result.String() + "."
	}
}

// CaughtTypes are the exception types of a checked catch clause.
func CaughtTypes(clause *syntax.Catch) []Type {
	var list []Type
	for _, x := range CatchAlternatives(clause) {
		list = append(list, TypeOf(x))
	}
	return list
}

// CatchAlternatives are the types of a catch clause as written.
func CatchAlternatives(clause *syntax.Catch) []syntax.Expr {
	if union, ok := clause.Param.Type.(*syntax.UnionType); ok {
		return union.Types
	}
	return []syntax.Expr{clause.Param.Type}
}

func (c *Checker) try(s *syntax.Try, e *env) {
	body := e.fork()
	for _, clause := range s.Catches {
		c.catchParameter(clause, e)
	}
	var thrown []Type
	if e.thrown != nil {
		body.thrown = &thrown
	}
	for _, resource := range s.Resources {
		var t Type
		if decl, ok := resource.(*syntax.VarDecl); ok {
			body = c.localVariable(decl, Resource, body)
			v := VarOf(&decl.Decl)
			v.Modifiers, t = v.Modifiers|syntax.Final, v.typ
		} else {
			t = c.value(resource.(syntax.Expr), body)
		}
		c.usesResource(t, e)
		if t == Null || !c.subtype(t, c.libraryType("java.lang.AutoCloseable")) {
			c.errorf(e, resource, "incompatible types: try-with-resources not applicable to %s, which is not AutoCloseable", t)
		}
		c.noteThrown(c.ThrownByClose(t), body)
	}
	c.statement(s.Body, body)
	thrown = properTypes(thrown) // asking what catches an open type would bind it
	for _, clause := range s.Catches {
		v := VarOf(&clause.Param.Decl)
		v.rethrown = []Type{}
		for _, caught := range CaughtTypes(clause) {
			thrown = slices.DeleteFunc(thrown, func(t Type) bool {
				held, always := c.Held(t, caught)
				v.rethrown = append(v.rethrown, held...)
				return always
			})
		}
		c.statement(clause.Body, c.declare(v, e))
	}
	c.noteThrown(thrown, e)
	if s.Finally != nil {
		c.statement(s.Finally, e)
	}
}

// Held is what a catch clause can hold of an exception type, if anything, and whether it always catches it.
func (c *Checker) Held(thrown, caught Type) (held []Type, always bool) {
	switch {
	case c.IsSubtype(thrown, caught):
		return []Type{thrown}, true
	case c.IsSubtype(caught, thrown):
		return []Type{caught}, false
	}
	return nil, false
}

// ThrownByClose lists what the close() of a resource of type t may throw.
func (c *Checker) ThrownByClose(t Type) []Type {
	for _, bound := range c.classBounds(t) {
		for _, m := range c.findMethods(bound.Class, "close") {
			if m.arity() == 0 {
				member := memberOf(bound, m)
				return member.signature(member.site).Thrown
			}
		}
	}
	return nil
}

func (c *Checker) catchParameter(clause *syntax.Catch, e *env) {
	var caught []Type
	for _, x := range CatchAlternatives(clause) {
		t := c.typeOf(x, e)
		related := slices.IndexFunc(caught, func(other Type) bool { return other != Invalid && (c.subtype(t, other) || c.subtype(other, t)) })
		switch {
		case t == Invalid:
		case !c.subtype(t, c.throwableType()):
			c.reportMismatch(mismatch{at: x, from: t, to: c.throwableType()}, e)
			t = Invalid
		case !is[*ClassType](t):
			c.errorf(e, x, "unexpected type: a type variable cannot be caught")
		case related >= 0:
			c.errorf(e, x, "alternatives in a multi-catch statement cannot be related by subclassing: %s and %s", caught[related], t).
				Suggestion = "Keep only the more general one."
		}
		caught = append(caught, t)
	}
	v := c.newLocal(clause.Param, CatchParameter, c.lub(caught), e)
	if len(caught) > 1 {
		v.Modifiers |= syntax.Final
		c.record(clause.Param.Type, v.typ).Denotes = AType
	}
}
