package syntax

// ElementValue is an annotation, or a value inside one. Only reflection asks for these, so they are parsed on demand.
type ElementValue struct {
	Element string // which it is the value of, if it stands directly in an annotation

	Annotation Expr // the name of its type, if it is an annotation
	Expr       Expr // nil for an annotation, and for an array
	Parts      []ElementValue
}

// ParseAnnotation reads the annotation, or the default value, that starts at a place.
func (f *File) ParseAnnotation(start Pos) (value ElementValue, err error) {
	p := &parser{lexer: lexer{source: f.Source, text: f.Source.Text}}
	err = p.run(start, func() { value = p.elementValue() })
	return value, err
}

func (p *parser) elementValue() (value ElementValue) {
	defer p.leave(p.enter())
	switch {
	case p.accept(tokAt):
		value.Annotation = p.annotationName()
		if p.at(tokLParen) {
			value.Parts = parenthesized(p, p.elementPair)
		}
	case p.accept(tokLBrace):
		for !p.at(tokRBrace) && !p.at(tokComma) {
			value.Parts = append(value.Parts, p.elementValue())
			if !p.accept(tokComma) {
				break
			}
		}
		p.accept(tokComma)
		p.expect(tokRBrace)
	default:
		value.Expr = p.conditional()
	}
	return value
}

// annotationName is not read as a type, which could go on into the annotation after it.
func (p *parser) annotationName() Expr {
	start := p.tok.start
	first := &Ident{Name: p.identifier()}
	first.Span = p.from(start, start)
	var name Expr = first
	for p.accept(tokDot) {
		longer := &Select{X: name, Name: p.identifier()}
		longer.Span = p.from(start, start)
		name = longer
	}
	return name
}

func (p *parser) elementPair() ElementValue {
	element := "value"
	if p.at(tokIdent) && p.peek() == Becomes {
		element = p.identifier()
		p.next()
	}
	value := p.elementValue()
	value.Element = element
	return value
}
