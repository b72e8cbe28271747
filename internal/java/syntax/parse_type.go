package syntax

func (p *parser) base(start, at Pos) ExprBase { return ExprBase{Span: p.from(start, at)} }

func (p *parser) typ() Expr { return p.brackets(p.elementType()) }

// elementType reads a type up to its brackets.
func (p *parser) elementType() Expr {
	defer p.leave(p.enter())
	p.annotations()
	start := p.tok.start
	if p.at(tokPrimitive) {
		kind := p.tok.value.(Primitive)
		p.next()
		return &PrimitiveType{p.base(start, start), kind}
	}
	if !p.at(tokIdent) {
		p.unexpected("illegal start of type", "")
	}
	var t Expr = p.ident()
	for {
		if open := p.tok.start; p.at(Lt) {
			args := p.typeArguments()
			t = &GenericType{p.base(start, open), t, args}
		}
		dot := p.tok.start
		if !p.at(tokDot) || p.peek() != tokIdent && p.peek() != tokAt {
			return t
		}
		p.next()
		p.annotations()
		name := p.identifier()
		t = &Select{p.base(start, dot), t, name}
		p.deepen()
	}
}

func (p *parser) ident() *Ident {
	start := p.tok.start
	name := p.identifier()
	return &Ident{p.base(start, start), name}
}

// MaxDimensions is the JVM's limit on the dimensions of an array type.
const MaxDimensions = 255

func (p *parser) arrayOf(elem Expr) Expr {
	dimensions := 1
	for inner, ok := elem.(*ArrayType); ok; inner, ok = inner.Elem.(*ArrayType) {
		dimensions++
	}
	at := elem.Where()
	if dimensions > MaxDimensions {
		p.fail(NotJava, at, "array type has too many dimensions", "")
	}
	return &ArrayType{p.base(at.Start, at.At), elem}
}

// brackets wraps t in an array type for each "[]" that follows.
func (p *parser) brackets(t Expr) Expr {
	for p.annotations(); p.accept(tokLBracket); p.annotations() {
		if p.at(tokInteger) {
			p.unexpected("']' expected", "An array's length belongs to its creation, as in: int[] a = new int[10];")
		}
		p.expect(tokRBracket)
		t = p.arrayOf(t)
	}
	return t
}

// typeArguments reads "<A, B>" or "<>", if it is there.
func (p *parser) typeArguments() []Expr {
	if !p.accept(Lt) || p.accept(Gt) {
		return nil
	}
	args := list(p, tokComma, p.typeArgument)
	p.closeAngle()
	return args
}

// closeAngle reads one '>', which may be the start of a longer token.
func (p *parser) closeAngle() {
	if p.byteAt(int(p.tok.start)) != '>' {
		p.missing("'>' or ','")
	}
	p.resume(p.tok.start + 1)
}

func (p *parser) typeArgument() Expr {
	p.annotations()
	start := p.tok.start
	if !p.accept(tokQuestion) {
		return p.typ()
	}
	wildcard := &Wildcard{Super: p.at(tokSuper)}
	if p.accept(tokExtends) || p.accept(tokSuper) {
		wildcard.Bound = p.typ()
	}
	wildcard.Span = p.from(start, start)
	return wildcard
}

func (p *parser) typeParameters() []*TypeParam {
	if !p.accept(Lt) {
		return nil
	}
	params := list(p, tokComma, func() *TypeParam {
		p.annotations()
		param := &TypeParam{Span: p.tok.span()}
		param.Name = p.identifier()
		if p.accept(tokExtends) {
			param.Bounds = list(p, And, p.typ)
		}
		return param
	})
	p.closeAngle()
	return params
}

// typeList reads "keyword A, B", if it is there.
func (p *parser) typeList(keyword Token) []Expr {
	if !p.accept(keyword) {
		return nil
	}
	return list(p, tokComma, p.typ)
}
