package codegen

import (
	"slices"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// context is a statement around the code being translated that a jump may aim at, or must pass through.
type context struct {
	name       string // of a labeled statement
	breakable  bool
	loop       bool
	exit, next label
	yield      yielder // of a switch expression
	guard      *guard  // of a try or synchronized statement
}

// yielder translates one result of a switch expression. It must end each path by
// calling leave, with the switch's end or another label outside it.
type yielder func(value syntax.Expr, leave func(label), end label)

func (g *generator) within(c context, body func()) {
	g.contexts = append(g.contexts, c)
	body()
	g.contexts = g.contexts[:len(g.contexts)-1]
}

func (g *generator) innermost(matches func(context) bool) int {
	index := len(g.contexts) - 1
	for !matches(g.contexts[index]) {
		index--
	}
	return index
}

// unwind leaves the contexts from depth inwards, running their finalizers, and
// then calls exit. No handler covers its own finalizer, or those further out.
func (g *generator) unwind(depth int, exit func()) {
	contexts, at := g.contexts, g.at
	for i := len(contexts) - 1; i >= depth; i-- {
		if guard := contexts[i].guard; guard != nil {
			guard.suspend(g.pc())
			if guard.finalizer != nil && g.alive {
				g.contexts = slices.Clip(contexts[:i])
				guard.finalizer()
			}
		}
	}
	g.mark(at)
	exit()
	g.contexts = contexts
	for _, c := range contexts[depth:] {
		if c.guard != nil {
			c.guard.from = g.pc()
		}
	}
}

func (g *generator) leave(depth int, to label) { g.unwind(depth, func() { g.jump(to) }) }

func (g *generator) breakStatement(name string) {
	depth := g.innermost(func(c context) bool { return c.name == name && (name != "" || c.breakable) })
	g.leave(depth, g.contexts[depth].exit)
}

func (g *generator) continueStatement(name string) {
	depth := g.innermost(func(c context) bool { return c.name == name && (name != "" || c.loop) })
	for !g.contexts[depth].loop {
		depth++
	}
	g.leave(depth, g.contexts[depth].next)
}

func (g *generator) yieldStatement(value syntax.Expr) {
	depth := g.innermost(func(c context) bool { return c.yield != nil })
	c := g.contexts[depth]
	c.yield(value, func(to label) { g.leave(depth, to) }, c.exit)
}

// returnValueOf returns from the method. value is nil, or only evaluated, if that has no result.
func (g *generator) returnValueOf(value syntax.Expr) {
	in := bc.Instr{Op: bc.Return}
	switch {
	case g.result == types.Void:
		g.discard(value)
		in.Op = bc.ReturnVoid
	case slices.ContainsFunc(g.contexts, func(c context) bool { return c.guard != nil && c.guard.finalizer != nil }):
		in.A = g.hidden(value, g.result).reg
	default:
		in.A = g.eval(value, g.result, anyReg)
	}
	g.unwind(0, func() { g.emit(in) })
}
