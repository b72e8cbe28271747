package syntax

// UnreadMethod is a method or a constructor that an Outline has passed over. A run uses few of
// a library class's methods, and reading the others would be most of a demo's start.
type UnreadMethod struct {
	Name    string // a constructor's is its class's
	Start   Pos
	Static  bool
	HasBody bool
}

// passMethod steps over the member whose modifiers have been read, if it is a method.
// It looks only at punctuation, and leaves anything unusual to be read in full.
func (p *parser) passMethod(class *ClassDecl, decl Decl) bool {
	if class.Kind == ClassKindRecord || class.Kind == ClassKindAnnotation || p.atClass() {
		return false
	}
	start := int(p.tok.start)
	open := seek(p.text, start, marksHead)
	if p.byteAt(open) != '(' {
		return false
	}
	nameStart := open
	for nameStart > start && roles[p.text[nameStart-1]]&inWord != 0 {
		nameStart--
	}
	end := seek(p.text, open+1, marksHead)
	hasBody := p.byteAt(end) == '{'
	if nameStart == open || !hasBody && p.byteAt(end) != ';' {
		return false
	}
	class.Unread = append(class.Unread, UnreadMethod{p.text[nameStart:open], decl.Start, decl.Modifiers&Static != 0, hasBody})
	if hasBody {
		end = p.matchingBrace(end) - 1
	}
	p.resume(Pos(end + 1))
	return true
}

// ParseMethod reads one of a class's Unread, but for its body.
func (f *File) ParseMethod(class *ClassDecl, unread UnreadMethod) (*MethodDecl, error) {
	p := &parser{lexer: lexer{source: f.Source, text: f.Source.Text}, outline: true}
	holder := ClassDecl{Decl: Decl{Name: class.Name}, Kind: class.Kind}
	if err := p.run(unread.Start, func() { p.member(&holder, p.modifiers()) }); err != nil {
		return nil, err
	}
	return holder.Members[0].(*MethodDecl), nil
}
