package codegen

import (
	"fmt"
	"strconv"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// lambda is the class of a lambda expression or a method reference.
//
// On a JVM, that class's method passes the captured values on to a method that
// javac made from the body. Here one method does both, and stack traces show it
// under the name of the second.
type lambda struct {
	class      *bc.Class
	interfaces []*types.Class
	implements *types.Method
	body       *bc.Method

	// What it captures, which is also the order of its fields.
	this     bool
	receiver syntax.Expr // of a bound method reference
	vars     []*types.Var

	instance *bc.Field // holds the only instance, if it captures nothing
}

// forwardingSlots is the stack that the JVM's forwarding frame takes besides its
// arguments: the fixed part of an interpreter frame on x86-64.
const forwardingSlots = 11

// A lambda's class is named after its address in the class space, which differs from one real run to the next.
const lambdaClassBytes = 0x220

func lambdaAddresses(library bool) int64 {
	if library {
		return 0x7f00_0104_0000
	}
	return 0x7f00_0100_0800
}

// function evaluates a lambda expression or a method reference.
func (g *generator) function(e syntax.Expr, dst reg) reg {
	l, mark := g.lambdas[e], g.top
	if l == nil {
		l = g.newLambda(e)
	}
	if l.instance != nil {
		return g.load(place{field: l.instance}, mark, dst)
	}
	var values []reg
	if l.this {
		values = append(values, g.self)
	}
	if l.receiver != nil {
		values = append(values, g.eval(l.receiver, types.TypeOf(l.receiver), anyReg))
		g.requireNonNull(values[len(values)-1])
	}
	for _, v := range l.vars {
		values = append(values, g.locals[v].reg)
	}
	object := g.temp()
	g.emit(bc.Instr{Op: bc.New, A: object, K: pooled(&g.code.Classes, l.class)})
	for i, value := range values {
		g.emitField(bc.PutField, value, object, l.class.Fields[i])
	}
	return g.settle(object, mark, dst)
}

func (g *generator) newLambda(e syntax.Expr) *lambda {
	info, host := types.InfoOf(e), g.owner
	count := &g.lambdaCount[0]
	if host.symbol.Library {
		count = &g.lambdaCount[1]
	}
	*count++
	suffix := "$$Lambda$" + strconv.Itoa(*count)
	if g.options.UnnumberedLambdas {
		suffix = fmt.Sprintf("$$Lambda/0x%016x", lambdaAddresses(host.symbol.Library)+int64(*count)*lambdaClassBytes)
	}
	l := &lambda{implements: info.Func.Method, class: &bc.Class{
		Name: host.Name + suffix, SimpleName: host.SimpleName + suffix, File: host.File, Kind: bc.Ref,
		Flags: bc.Final | bc.Synthetic | bc.Lambda | host.Flags&bc.Library, Super: g.runtimeClass(g.object),
	}}
	g.lambdas[e], g.lambdaOf[l.class] = l, l
	faces := []types.Type{info.Type}
	if several, ok := info.Type.(*types.Intersection); ok {
		faces = several.Types
	}
	for _, face := range faces {
		if k := types.ClassOf(face); k.IsInterface() {
			l.interfaces, l.class.Interfaces = append(l.interfaces, k), append(l.class.Interfaces, g.class(k).Class)
		}
	}
	g.findCaptures(l, e)
	if len(l.class.Fields) == 0 {
		g.addInstance(l)
	}

	signature := l.implements.Signature()
	l.body = &bc.Method{Owner: l.class, Name: l.implements.Name, Params: kindsOf(signature.Params), Result: kindOf(signature.Result), Flags: bc.Synthetic | bc.Hidden}
	if hasMethod(e) {
		l.body.Owner, l.body.Flags = host.Class, bc.Private|bc.Synthetic
		l.body.Name = fmt.Sprintf("lambda$%s$%d", g.member, g.lambdaNumber(host, g.member, e))
	}
	l.class.CallSite = lambdaSite(l, e)
	member := g.member
	if g.options.NullLambdaNames {
		member = "null" // what it calls the method around a nested lambda
	}
	g.synthetics[l.body] = synthetic{host.symbol, func(g *generator) {
		g.member = member
		g.lambdaBody(l, e)
	}}
	return l
}

func (g *generator) findCaptures(l *lambda, e syntax.Expr) {
	var kinds []bc.Kind
	if ref, ok := e.(*syntax.MethodRef); ok && types.InfoOf(e).Func.Form == types.RefBound {
		l.receiver, kinds = ref.X, append(kinds, bc.Ref)
	} else {
		free := g.freeIn(e.Where(), e)
		l.this = free.this
		for _, v := range free.vars {
			if g.locals[v] == nil {
				l.this = true // it is in a field of this, or of an instance around it
			} else {
				l.vars = append(l.vars, v)
			}
		}
	}
	if l.this {
		kinds = append(kinds, bc.Ref)
	}
	for _, v := range l.vars {
		kinds = append(kinds, kindOf(v.Type()))
	}
	for i, kind := range kinds {
		addField(l.class, "arg$"+strconv.Itoa(i+1), kind, bc.Private|bc.Final)
	}
}

// addInstance keeps the one instance of a lambda in a static field, where a JVM keeps it in the call site.
func (g *generator) addInstance(l *lambda) {
	l.instance = addField(l.class, "INSTANCE", bc.Ref, bc.Private|bc.Static|bc.Final|bc.Synthetic)
	l.class.Init = &bc.Method{Owner: l.class, Name: "<clinit>", Flags: bc.Static | bc.Synthetic | bc.Hidden}
	g.synthetics[l.class.Init] = synthetic{g.owner.symbol, func(g *generator) {
		object := g.temp()
		g.emit(bc.Instr{Op: bc.New, A: object, K: pooled(&g.code.Classes, l.class)})
		g.emitField(bc.PutStatic, object, 0, l.instance)
	}}
}

// hasMethod reports whether javac makes a method of e, which it does for a lambda
// and for a reference that a method handle cannot express.
func hasMethod(e syntax.Expr) bool {
	info := types.InfoOf(e)
	if _, ok := e.(*syntax.Lambda); ok || info.Func.Form == types.RefArray || info.Func.Form == types.RefSuper {
		return true
	}
	owner := info.Call.Method.Owner
	return info.Call.Varargs || info.Func.Form == types.RefConstructor && (owner.Local || owner.HasOuterInstance())
}

// lambdaNumber numbers a class's lambdas as javac does. The library's, which are not all parsed, are numbered as they are met.
func (p *program) lambdaNumber(c *class, member string, e syntax.Expr) int {
	if c.lambdaNumbers == nil {
		c.lambdaNumbers, c.lambdaCounts = map[syntax.Expr]int{}, map[string]int{}
		if !c.symbol.Library {
			syntax.WalkUnder(c.symbol.Decl(), func(n syntax.Node) bool {
				p.numberLambdas(c, memberName(c.symbol, n), n)
				return false
			})
		}
	}
	if _, ok := c.lambdaNumbers[e]; !ok {
		if !p.options.LambdasByMember {
			member = ""
		}
		c.lambdaNumbers[e] = c.lambdaCounts[member]
		c.lambdaCounts[member]++
	}
	return c.lambdaNumbers[e]
}

// memberName is what the lambdas in a member or an enum constant are named after.
func memberName(k *types.Class, n syntax.Node) string {
	if method, ok := n.(*syntax.MethodDecl); ok && method.Result != nil {
		return method.Name
	}
	if member, ok := n.(syntax.Member); ok && !types.IsInitializer(k, member, true) {
		return "new"
	}
	return "static"
}

// numberLambdas goes in source order, but unless they are numbered by member, takes inner ones first.
func (p *program) numberLambdas(c *class, member string, root syntax.Node) {
	var visit func(n syntax.Node) bool
	visit = func(n syntax.Node) bool {
		switch n.(type) {
		case *syntax.Lambda, *syntax.MethodRef:
			if !p.options.LambdasByMember {
				syntax.WalkUnder(n, visit)
			}
			if hasMethod(n.(syntax.Expr)) {
				p.lambdaNumber(c, member, n.(syntax.Expr))
			}
			return p.options.LambdasByMember
		case *syntax.ClassDecl:
			return false
		}
		return true
	}
	syntax.Walk(root, visit)
}

// lambdaBody copies the captured values into the registers after the arguments.
// In javac's method they come before the arguments, so that is how the slots are numbered.
func (g *generator) lambdaBody(l *lambda, e syntax.Expr) {
	function, declared := types.InfoOf(e).Func, l.implements.Signature()
	g.mark(e.Where().At)
	g.result = g.narrower(function.Result, declared.Result)
	g.params = reg(l.body.Args())
	captured := func(t types.Type) *held {
		field := l.class.Fields[int(g.params)-l.body.Args()]
		value := g.parameter(t)
		g.emitField(bc.GetField, value.reg, 0, field)
		return value
	}
	var receiver syntax.Expr
	if l.this {
		g.bindSelf(captured(g.object))
	}
	if l.receiver != nil {
		receiver = captured(types.TypeOf(l.receiver))
	}
	for _, v := range l.vars {
		g.bind(v, captured(v.Type()).local)
	}
	var args []syntax.Expr
	for i, t := range declared.Params {
		args = append(args, seenAs(g.parameterIn(reg(i+1), t), function.Params[i]))
	}
	switch e := e.(type) {
	case *syntax.MethodRef:
		g.returnValueOf(referenced(e, receiver, args))
		if !hasMethod(e) {
			g.derefs = nil // a hidden frame gives no detail
		}
	case *syntax.Lambda:
		g.unused += forwardingSlots + reg(len(args))
		for i, param := range e.Params {
			v, arg := types.VarOf(&param.Decl), args[i].(*held)
			g.checkCast(arg.reg, arg.erased, types.Erasure(v.Type()))
			g.bind(v, arg.local)
		}
		g.mark(e.Body.Where().At)
		if block, ok := e.Body.(*syntax.Block); ok {
			g.statements(block.Stmts)
			g.mark(block.End - 1)
		} else {
			g.returnValueOf(e.Body.(syntax.Expr))
		}
	}
}

// referenced is the expression that a method reference stands for.
func referenced(e *syntax.MethodRef, receiver syntax.Expr, args []syntax.Expr) syntax.Expr {
	info := types.InfoOf(e)
	switch info.Func.Form {
	case types.RefArray:
		return &syntax.NewArray{ExprBase: typed(types.TypeOf(e.X)), Lengths: args}
	case types.RefConstructor:
		return creationOf(info.Call, args...)
	case types.RefSuper:
		receiver = e.X
	case types.RefUnbound:
		receiver, args = args[0], args[1:]
	}
	return callOf(receiver, info.Call, args...)
}
