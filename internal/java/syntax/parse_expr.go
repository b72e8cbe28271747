package syntax

import "strings"

func (p *parser) expression() Expr {
	defer p.leave(p.enter())
	x := p.conditional()
	at, op := p.tok.start, Becomes
	if p.at(tokCompound) {
		op = p.tok.value.(Token)
	} else if !p.at(Becomes) {
		return x
	}
	p.next()
	return &Assign{Op: op, X: x, Y: p.expression(), ExprBase: p.base(x.Where().Start, at)}
}

func (p *parser) conditional() Expr {
	cond := p.binary(1)
	at := p.tok.start
	if !p.accept(tokQuestion) {
		return cond
	}
	defer p.leave(p.enter())
	then := p.expression()
	p.expect(tokColon)
	return &Conditional{Cond: cond, Then: then, Else: p.conditional(), ExprBase: p.base(cond.Where().Start, at)}
}

// binary reads the operators that bind at least as tightly as precedence.
func (p *parser) binary(precedence int) Expr {
	x := p.unary()
	for op := p.tok.kind; op.precedence() >= precedence; op = p.tok.kind {
		at := p.tok.start
		p.next()
		p.deepen()
		if op == tokInstanceof {
			x = p.instanceOf(x, at)
		} else {
			x = &Binary{Op: op, X: x, Y: p.binary(op.precedence() + 1), ExprBase: p.base(x.Where().Start, at)}
		}
	}
	return x
}

func (p *parser) unary() Expr {
	defer p.leave(p.enter())
	start := p.tok.start
	switch op := p.tok.kind; op {
	case Add, Sub, Not, Tilde, Inc, Dec:
		p.next()
		if op == Sub && p.at(tokInteger) && isDecimal(p.tok.text) {
			return p.literal(start, p.integerValue(true))
		}
		return &Unary{Op: op, X: p.unary(), ExprBase: p.base(start, start)}
	case tokLParen:
		switch p.classifyParenthesis() {
		case opensLambda:
			return p.lambda(start, parenthesized(p, p.lambdaParameter))
		case opensCast:
			return p.cast()
		}
	}
	if p.atWord(Unnamed) && p.peek() == tokArrow && !p.inCaseLabel {
		return p.lambda(start, []*VarDecl{p.untypedParameter()})
	}
	x := p.primary()
	if name, ok := x.(*Ident); ok && p.at(tokArrow) && !p.inCaseLabel {
		return p.lambda(start, []*VarDecl{{Decl: Decl{Span: name.Span, Name: name.Name}}})
	}
	return p.suffixes(x)
}

func (p *parser) literal(start Pos, value any) Expr {
	p.next()
	return &Literal{p.base(start, start), value}
}

func (p *parser) cast() Expr {
	start := p.tok.start
	p.next()
	types := list(p, And, p.typ)
	t := types[0]
	if len(types) > 1 {
		t = &IntersectionType{p.base(t.Where().Start, t.Where().At), types}
	}
	p.expect(tokRParen)
	return &Cast{Type: t, X: p.unary(), ExprBase: p.base(start, start)}
}

func (p *parser) lambdaParameter() *VarDecl {
	if p.at(tokIdent) && (p.peek() == tokComma || p.peek() == tokRParen) {
		return p.untypedParameter()
	}
	param := p.parameterNamed(p.variableName)
	if isVar(param.Type) {
		p.uses(11, "var in a lambda")
		param.Type = nil
	}
	return param
}

func (p *parser) untypedParameter() *VarDecl {
	param := &VarDecl{Decl: Decl{Span: p.tok.span()}}
	p.variableName(&param.Decl)
	return param
}

func (p *parser) lambda(start Pos, params []*VarDecl) Expr {
	lambda, arrow := &Lambda{Params: params}, p.tok.start
	p.expect(tokArrow)
	for _, param := range params {
		if (param.Type == nil) != (params[0].Type == nil) {
			p.fail(NotJava, param.Span, "either all of a lambda's parameters have types, or none", "")
		}
	}
	if p.at(tokLBrace) {
		lambda.Body = p.block()
	} else {
		lambda.Body = p.expression()
	}
	lambda.Span = p.from(start, arrow)
	return lambda
}

func (p *parser) arguments() []Expr { return parenthesized(p, p.enclosed) }

// enclosed reads an expression in brackets of some kind, where an arrow is a lambda's again.
func (p *parser) enclosed() Expr {
	outer := p.inCaseLabel
	p.inCaseLabel = false
	x := p.expression()
	p.inCaseLabel = outer
	return x
}

func (p *parser) primary() Expr {
	start := p.tok.start
	switch p.tok.kind {
	case tokIdent:
		name := p.ident()
		if p.at(tokLParen) {
			return p.call(&Call{Name: name.Name}, start, start)
		}
		return name
	case tokLiteral:
		if strings.HasPrefix(p.text[start:], textBlockQuotes) {
			p.uses(15, "a text block")
		}
		return p.literal(start, p.tok.value)
	case tokInteger:
		return p.literal(start, p.integerValue(false))
	case tokAt:
		if p.annotations() != nil { // on the type in a method reference
			return p.primary()
		}
	case tokLParen:
		return &Paren{X: p.condition(), ExprBase: p.base(start, start)}
	case tokThis, tokSuper:
		return p.thisOrSuper(start, nil, nil)
	case Lt:
		if start == p.constructorCall {
			if typeArgs := p.typeArguments(); p.at(tokThis) || p.at(tokSuper) {
				return p.thisOrSuper(start, nil, typeArgs)
			}
		}
	case tokNew:
		return p.creation(start, nil)
	case tokSwitch:
		p.uses(14, "a switch expression")
		p.next()
		return &SwitchExpr{Selector: p.condition(), Cases: p.cases(true), ExprBase: p.base(start, start)}
	case tokPrimitive:
		return p.typeAsOperand(p.typ())
	case tokLBrace:
		p.unexpected("illegal start of expression", "Outside a declaration, an array needs its type, as in: new int[] {1, 2}")
	}
	p.unexpected("illegal start of expression", "")
	return nil
}

// typeAsOperand accepts a type that is no name, which only ".class" or "::" may follow.
func (p *parser) typeAsOperand(t Expr) Expr {
	if !p.at(tokColons) && (!p.at(tokDot) || p.peek() != tokClass) {
		p.fail(NotJava, t.Where(), "a value is expected here, not a type", "")
	}
	return t
}

func (p *parser) call(call *Call, start, at Pos) Expr {
	call.Open = p.tok.start
	call.Args = p.arguments()
	call.Span = p.from(start, at)
	return call
}

func (p *parser) thisOrSuper(start Pos, qualifier Expr, typeArgs []Expr) Expr {
	keyword := p.tok
	p.next()
	super := keyword.kind == tokSuper
	switch {
	case p.at(tokLParen) && (super || qualifier == nil):
		allowed := start == p.constructorCall
		call := &ConstructorCall{Super: super, Outer: qualifier, TypeArgs: typeArgs, Args: p.arguments(), ExprBase: p.base(start, keyword.start)}
		if !allowed {
			p.fail(NotJava, call.Span, "explicit constructor invocation not allowed here", keyword.text+"(...) must be a statement directly in a constructor's body.")
		}
		if !p.at(tokSemi) {
			p.missing("';'")
		}
		return call
	case !super:
		return &This{p.base(start, keyword.start), qualifier}
	case !p.at(tokDot) && !p.at(tokColons):
		p.missing("'.'")
	}
	return &Super{p.base(start, keyword.start), qualifier}
}

func isName(x Expr) bool {
	for {
		selection, ok := x.(*Select)
		if !ok {
			_, ok = x.(*Ident)
			return ok
		}
		x = selection.X
	}
}

func (p *parser) suffixes(x Expr) Expr {
	for start := x.Where().Start; ; p.deepen() {
		switch at, op := p.tok.start, p.tok.kind; {
		case p.accept(tokDot):
			x = p.selection(x, at)
		case op == tokLBracket && p.peek() == tokRBracket && isName(x):
			x = p.typeAsOperand(p.brackets(x))
		case p.accept(tokLBracket):
			index := p.expression()
			p.expect(tokRBracket)
			x = &Index{p.base(start, at), x, index}
		case p.accept(tokColons):
			ref := &MethodRef{X: x, TypeArgs: p.typeArguments(), Name: "new"}
			if !p.accept(tokNew) {
				ref.Name = p.identifier()
			}
			ref.Span = p.from(start, start)
			x = ref
		case p.accept(Inc), p.accept(Dec):
			x = &Unary{p.base(start, at), op, x, true}
		case op == Lt && isName(x):
			less := p.tok
			p.resume(start)
			if !p.typeThen(tokColons) {
				p.tok = less
				return x
			}
			x = p.typ()
		default:
			return x
		}
	}
}

// selection reads what follows "x.".
func (p *parser) selection(x Expr, dot Pos) Expr {
	start := x.Where().Start
	if p.accept(tokClass) {
		return &ClassLit{p.base(start, dot), x}
	}
	if p.at(tokNew) {
		return p.creation(start, x)
	}
	typeArgs := p.typeArguments()
	if p.at(tokThis) || p.at(tokSuper) {
		return p.thisOrSuper(start, x, typeArgs)
	}
	if _, text := p.tok.value.([]uint16); text && p.at(tokLiteral) && isName(x) {
		p.unexpected("string templates were a preview feature of Java 21 and 22, and have been withdrawn", "Use + or formatted(...).")
	}
	name := p.identifier()
	if p.at(tokLParen) || typeArgs != nil {
		return p.call(&Call{X: x, TypeArgs: typeArgs, Name: name}, start, dot)
	}
	return &Select{p.base(start, dot), x, name}
}

func (p *parser) creation(start Pos, outer Expr) Expr {
	at := p.tok.start
	p.next()
	typeArgs := p.typeArguments()
	t := p.elementType()
	p.annotations()
	if _, primitive := t.(*PrimitiveType); primitive || p.at(tokLBracket) && outer == nil {
		return p.arrayCreation(at, t)
	}
	if !p.at(tokLParen) {
		p.missing("'(' or '['")
	}
	x := &New{Outer: outer, TypeArgs: typeArgs, Type: t, Args: p.arguments(), Body: p.anonymousBody(), ExprBase: p.base(start, at)}
	if generic, ok := t.(*GenericType); ok && generic.Args == nil && x.Body != nil {
		p.uses(9, "an anonymous class with <>")
	}
	return x
}

func (p *parser) arrayCreation(start Pos, elem Expr) Expr {
	if !p.at(tokLBracket) {
		p.missing("'['")
	}
	array := &NewArray{Type: elem}
	for p.at(tokLBracket) && p.peek() != tokRBracket {
		p.next()
		array.Lengths = append(array.Lengths, p.expression())
		p.expect(tokRBracket)
		p.annotations()
		array.Type = p.arrayOf(array.Type)
	}
	array.Type = p.brackets(array.Type)
	switch {
	case array.Lengths == nil && !p.at(tokLBrace):
		p.unexpected("array dimension missing", "Give a length in the brackets, or elements in braces.")
	case array.Lengths == nil:
		array.Init = p.arrayInit()
	case p.at(tokLBrace):
		p.unexpected("an array has either a length or its elements, not both", "Leave the brackets empty.")
	}
	array.Span = p.from(start, start)
	return array
}

func (p *parser) initializer() Expr {
	if p.at(tokLBrace) {
		return p.arrayInit()
	}
	return p.expression()
}

func (p *parser) arrayInit() *ArrayInit {
	defer p.leave(p.enter())
	start := p.tok.start
	p.next()
	var elems []Expr
	for more := !p.accept(tokComma); more && !p.at(tokRBrace); more = p.accept(tokComma) {
		elems = append(elems, p.initializer())
	}
	p.expect(tokRBrace)
	return &ArrayInit{p.base(start, start), elems}
}
