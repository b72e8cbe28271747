package syntax

import (
	"fmt"
	"strings"
)

// The limits on a source file. Every later stage recurses over the tree, and
// relies on MaxDepth to keep its stack in bounds.
const (
	MaxSourceBytes = 16 << 20
	MaxDepth       = 4000 // each link of a chain such as a+b+c or a.b().c() is a level
)

// Mode says how much of a file Parse reads.
type Mode uint8

// The modes.
const (
	Whole   Mode = iota
	Outline      // methods stay Unread until File.ParseMethod, and bodies stay empty until File.ParseBody
)

// Parse reads a compilation unit. It stops at the first mistake, and its error is then Diagnostics.
func Parse(source *Source, mode Mode) (*File, error) {
	if mode == Whole {
		source = withoutSyntaxEscapes(source)
	}
	p := &parser{lexer: lexer{source: source, text: source.Text}, outline: mode == Outline}
	file := &File{Source: source}
	if err := p.run(0, func() { p.compilationUnit(file) }); err != nil {
		return nil, err
	}
	file.Newest = p.newest
	return file, nil
}

// ParseBody fills in the body of a method or initialiser that an Outline left
// empty. It does nothing to any other block, or to nil.
func (f *File) ParseBody(body *Block) error {
	if body == nil || !body.skipped {
		return nil
	}
	p := &parser{lexer: lexer{source: f.Source, text: f.Source.Text}}
	return p.run(body.Start, func() { *body = *p.body(body.ofConstructor) })
}

// parser is a recursive-descent parser. Where the grammar is ambiguous it skims
// ahead without building anything (see lookahead.go), so it never backtracks
// over an expression.
type parser struct {
	lexer
	outline         bool
	depth           int  // of the node being read
	deepest         int  // of any node under it
	constructorCall Pos  // where this(...) or super(...) may start
	inCaseLabel     bool // an arrow here is the case's, not a lambda's
	newest          Feature
}

// run calls parse with the first token at start, and returns the diagnostic that it fails with.
func (p *parser) run(start Pos, parse func()) (err error) {
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *Diagnostic:
			err = Diagnostics{failure}
		default:
			panic(failure)
		}
	}()
	if len(p.text) > MaxSourceBytes {
		p.fail(OverLimit, Span{}, fmt.Sprintf("a source file may be at most %d MB", MaxSourceBytes>>20), "")
	}
	p.resume(start)
	parse()
	return nil
}

// enter goes one level down the tree. Its result is for leave.
func (p *parser) enter() int {
	outer := p.deepest
	p.deepest = p.depth
	p.depth++
	p.deepen()
	return outer
}

func (p *parser) leave(outer int) {
	p.depth--
	p.deepest = max(p.deepest, outer)
}

// deepen notes that all that was read since enter has gained a parent.
func (p *parser) deepen() {
	p.deepest++
	if p.deepest > MaxDepth {
		p.fail(OverLimit, p.tok.span(), fmt.Sprintf("code may be nested or chained at most %d levels deep", MaxDepth),
			"Split it into several statements or methods.")
	}
}

func (p *parser) at(kind Token) bool { return p.tok.kind == kind }

// atWord reports whether the current token is this contextual keyword.
func (p *parser) atWord(word string) bool { return p.tok.kind == tokIdent && p.tok.text == word }

func (p *parser) accept(kind Token) bool {
	if p.tok.kind != kind {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(kind Token) {
	if !p.accept(kind) {
		p.missing("'" + kind.String() + "'")
	}
}

// missing fails at the end of the last token, as javac does.
func (p *parser) missing(what string) {
	p.refuseEndOfFile()
	p.fail(NotJava, Span{p.tok.previous, p.tok.previous, p.tok.previous}, what+" expected", "")
}

// unexpected fails at the current token.
func (p *parser) unexpected(message, suggestion string) {
	p.refuseEndOfFile()
	p.fail(NotJava, p.tok.span(), message, suggestion)
}

func (p *parser) refuseEndOfFile() {
	if p.at(tokEOF) {
		last := max(p.tok.previous-1, 0)
		p.fail(NotJava, Span{last, last, p.tok.previous}, "reached end of file while parsing", "A closing '}' may be missing.")
	}
}

// uses notes syntax that a release brought.
func (p *parser) uses(release int, what string) {
	if release > p.newest.Release {
		p.newest = Feature{release, what}
	}
}

// from is the span from start to the end of the last token.
func (p *parser) from(start, at Pos) Span { return Span{start, at, p.tok.previous} }

// identifier reads a name, which "_" is not.
func (p *parser) identifier() string {
	if p.atWord(Unnamed) {
		p.unexpected("the underscore keyword '_' is only allowed to declare pattern variables, local variables or lambda parameters", "Give it a name.")
	}
	name := p.tok.text
	if p.tok.kind > tokEOF && p.source.Line(p.tok.start) == p.source.Line(p.tok.previous) {
		p.unexpected("identifier expected", "'"+name+"' is a reserved word.")
	}
	if !p.accept(tokIdent) {
		p.missing("identifier")
	}
	return name
}

// dottedName reads a.b.c, and stops before ".*".
func (p *parser) dottedName() string {
	parts := append(make([]string, 0, 8), p.identifier())
	for p.at(tokDot) && p.peek() != Mul {
		p.next()
		parts = append(parts, p.identifier())
	}
	return strings.Join(parts, ".")
}

// list reads one or more items with separators between them.
func list[T any](p *parser, separator Token, item func() T) []T {
	items := []T{item()}
	for p.accept(separator) {
		items = append(items, item())
	}
	return items
}

// parenthesized reads "(a, b)" or "()".
func parenthesized[T any](p *parser, item func() T) []T {
	p.expect(tokLParen)
	var items []T
	if !p.at(tokRParen) {
		items = list(p, tokComma, item)
	}
	if !p.accept(tokRParen) {
		p.missing("')' or ','")
	}
	return items
}
