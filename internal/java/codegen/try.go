package codegen

import (
	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

const throwable = "java.lang.Throwable"

// guard collects the instructions that a statement's handlers cover.
type guard struct {
	finalizer func() // emits what every way out must run; may be nil
	from      int32
	covered   []bc.Handler // only their ranges
}

func (gd *guard) suspend(pc int32) {
	if gd.from < pc {
		gd.covered = append(gd.covered, bc.Handler{From: gd.from, Until: pc})
	}
}

// guarded translates body, which goes on to end by way of the finalizer. It returns the ranges to cover.
func (g *generator) guarded(body, finalizer func(), end label) []bc.Handler {
	guard := &guard{finalizer: finalizer, from: g.pc()}
	g.within(context{guard: guard}, body)
	guard.suspend(g.pc())
	if finalizer != nil && g.alive {
		finalizer()
	}
	g.jump(end)
	return guard.covered
}

// handle starts a handler for some ranges. A nil class catches everything.
func (g *generator) handle(covered []bc.Handler, class *bc.Class, exception reg) {
	for _, handler := range covered {
		handler.To, handler.Class, handler.Reg = g.pc(), class, exception
		g.code.Handlers = append(g.code.Handlers, handler)
		g.alive = true
	}
}

// catchAll starts a handler that keeps any exception in a hidden slot.
func (g *generator) catchAll(covered []bc.Handler) *held {
	t := g.knownType(throwable)
	exception := holdLocal(g.newLocal(t), t)
	g.handle(covered, nil, exception.reg)
	return exception
}

// protect is try-catch-finally. As in javac, each way out has its own copy of the finalizer.
func (g *generator) protect(body func(), catches []*syntax.Catch, finalizer func()) {
	end := g.newLabel()
	tried := g.guarded(body, finalizer, end)
	all := tried
	for _, clause := range catches {
		all = append(all, g.guarded(func() { g.catchClause(clause, tried) }, finalizer, end)...)
	}
	if finalizer != nil && len(all) > 0 {
		outer := g.openScope()
		g.nextSlot = g.maxSlots // javac gives the exception a slot that nothing has used
		exception := g.catchAll(all)
		finalizer()
		g.emit(bc.Instr{Op: bc.Throw, A: exception.reg})
		g.closeScope(outer)
	}
	g.place(end)
}

func (g *generator) catchClause(clause *syntax.Catch, tried []bc.Handler) {
	defer g.closeScope(g.openScope())
	g.mark(clause.At)
	exception := g.declare(clause.Param, nil)
	caught := []syntax.Expr{clause.Param.Type}
	if union, ok := clause.Param.Type.(*syntax.UnionType); ok {
		caught = union.Types
	}
	for _, t := range caught {
		g.handle(tried, g.runtimeClass(types.TypeOf(t)), exception.reg)
	}
	g.statement(clause.Body)
}

func (g *generator) tryStatement(s *syntax.Try) {
	var finalizer func()
	if s.Finally != nil {
		finalizer = func() { g.statement(s.Finally) }
	}
	g.protect(func() { g.withResources(s, s.Resources) }, s.Catches, finalizer)
}

// withResources opens resources, runs a try statement's block, and closes them.
func (g *generator) withResources(s *syntax.Try, resources []syntax.Node) {
	if len(resources) == 0 {
		g.statement(s.Body)
		return
	}
	defer g.closeScope(g.openScope())
	g.mark(resources[0].Where().At)
	var resource *held
	if decl, ok := resources[0].(*syntax.VarDecl); ok {
		resource = holdLocal(g.declare(decl, decl.Init), types.VarOf(&decl.Decl).Type())
	} else {
		e := resources[0].(syntax.Expr)
		resource = g.hidden(e, types.TypeOf(e))
	}
	if g.options.ResourceSlot {
		g.hidden(constant(nil, types.Null), g.object) // where it keeps the block's exception
	}
	closeAt := func(at syntax.Pos) {
		absent := g.newLabel()
		g.mark(at)
		g.branchOnValue(resource.reg, false, absent)
		g.discard(g.knownCall(resource, "java.lang.AutoCloseable", "close", ""))
		g.place(absent)
	}
	end, rethrow := g.newLabel(), g.newLabel()
	primary := g.catchAll(g.guarded(func() { g.withResources(s, resources[1:]) }, func() { closeAt(s.Body.End - 1) }, end))
	suppressed := g.catchAll(g.guarded(func() { closeAt(s.At) }, nil, rethrow))
	g.discard(g.knownCall(primary, throwable, "addSuppressed", "Throwable", suppressed))
	g.place(rethrow)
	g.emit(bc.Instr{Op: bc.Throw, A: primary.reg})
	g.place(end)
}

// synchronized runs a block inside the monitor of the object that lock evaluates.
func (g *generator) synchronized(lock func() reg, body *syntax.Block) {
	if g.options.BiasedLocks && g.checker.Uses("org.openjdk.jol.info.ClassLayout") {
		g.discard(g.knownCall(nil, "heaptest.VM", "bias", "Object", hold(lock(), g.object)))
	}
	g.emit(bc.Instr{Op: bc.Lock, A: lock()})
	g.protect(func() { g.statements(body.Stmts) }, nil, func() {
		g.mark(body.End - 1)
		g.emit(bc.Instr{Op: bc.Unlock, A: lock()})
	})
}
