package syntax

import (
	"cmp"
	"path/filepath"
	"strings"
)

func (p *parser) compilationUnit(file *File) {
	start := p.tok
	p.annotations()
	if p.accept(tokPackage) {
		file.Package = p.dottedName()
		p.expect(tokSemi)
	} else {
		p.tok = start
	}
	all := &ClassDecl{}
	for !p.at(tokEOF) {
		switch {
		case p.accept(tokSemi):
		case p.at(tokImport) && len(all.Members) == 0:
			file.Imports = append(file.Imports, p.importDecl())
		default:
			p.topLevel(all)
		}
	}
	if !all.Implicit {
		for _, class := range all.Members {
			file.Classes = append(file.Classes, class.(*ClassDecl))
		}
		return
	}
	if file.Package != "" {
		p.fail(NotJava, start.span(), "compact source file should not have package declaration", "Remove this line, or put the methods and fields in a class.")
	}
	all.Start, all.End = all.Members[0].Where().Start, p.tok.previous
	all.At = all.Members[0].Where().At
	all.Name, all.Modifiers = implicitName(p.source.Name), Final
	file.Classes = []*ClassDecl{all}
	file.Imports = append(file.Imports, &Import{Span: all.Span, Name: "java.base", Module: true})
}

// topLevel adds a declaration to all. A method or a field makes that the class of a compact source file.
func (p *parser) topLevel(all *ClassDecl) {
	decl := p.modifiers()
	switch {
	case p.atClass():
	case p.atMethodOrField():
		p.uses(25, "a method or a field outside any class")
		all.Implicit = true
	default:
		p.outsideClass()
	}
	p.member(all, decl)
}

// implicitName is the name of a compact source file's class.
func implicitName(file string) string {
	stem := strings.TrimSuffix(filepath.Base(file), ".java")
	for i, r := range stem {
		if !isWordRune(r, i == 0) {
			return "Main" // a file that javac could not name a class after, such as standard input
		}
	}
	return cmp.Or(stem, "Main")
}

func (p *parser) outsideClass() {
	suggestion := "Put the code in a method: void main() { ... }"
	switch {
	case p.at(tokRBrace):
		suggestion = "This '}' closes nothing."
	case p.at(tokImport), p.at(tokPackage):
		suggestion = "A file has one package line, then its imports, then its classes."
	case p.at(tokInteger):
		suggestion = "If line numbers were copied with the code, remove them."
	}
	p.unexpected("class, interface, enum, or record expected", suggestion)
}

func (p *parser) importDecl() *Import {
	p.next()
	decl := &Import{Static: p.at(tokModifier) && p.tok.value == Static}
	if decl.Static {
		p.next()
	}
	if !decl.Static && p.atWord("module") && p.peek() == tokIdent {
		p.uses(25, "a module import")
		p.next()
		decl.Module = true
	}
	start := p.tok.start
	decl.Name = p.dottedName()
	decl.OnDemand = !decl.Module && p.accept(tokDot) && p.accept(Mul)
	decl.Span = p.from(start, start)
	p.expect(tokSemi)
	return decl
}

// annotations reads any annotations, but not "@interface".
func (p *parser) annotations() (found []Annotation) {
	for p.at(tokAt) && p.peek() != tokInterface {
		start := p.tok.start
		p.next()
		name := p.dottedName()
		for depth := 0; depth > 0 || p.at(tokLParen); p.next() {
			p.refuseEndOfFile()
			if p.at(tokLParen) {
				depth++
			} else if p.at(tokRParen) {
				depth--
			}
		}
		found = append(found, Annotation{p.from(start, start), name})
	}
	return found
}

// modifiers starts a declaration.
func (p *parser) modifiers() Decl {
	decl := Decl{Span: p.tok.span()}
	for {
		decl.Annotations = append(decl.Annotations, p.annotations()...)
		if decl.Modifiers == 0 {
			decl.At = p.tok.start
		}
		at := p.tok.span()
		var modifier Modifiers
		switch value := p.tok.value; {
		case p.accept(tokModifier):
			modifier = value.(Modifiers)
		case p.accept(tokSynchronized):
			modifier = Synchronized
		case p.accept(tokDefault):
			modifier = Default
		default:
			modifier = p.sealing()
			if modifier == 0 {
				return decl
			}
		}
		if decl.Modifiers&modifier != 0 {
			p.fail(NotJava, at, "repeated modifier", "")
		}
		decl.Modifiers |= modifier
	}
}

// name reads the name that decl declares.
func (p *parser) name(decl *Decl) {
	decl.At = p.tok.start
	decl.Name = p.identifier()
	decl.End = p.tok.previous
}

// variableName is name, for a variable that may be unnamed.
func (p *parser) variableName(decl *Decl) {
	if !p.atWord(Unnamed) {
		p.name(decl)
		return
	}
	p.uses(22, "an unnamed variable")
	decl.At, decl.End, decl.Name = p.tok.start, p.tok.end, Unnamed
	p.next()
	if p.at(tokLBracket) {
		p.unexpected("the underscore keyword '_' is not allowed to be followed by brackets", "Put them after the type.")
	}
}

func (p *parser) class(decl Decl) *ClassDecl {
	class := &ClassDecl{Decl: decl}
	switch {
	case p.accept(tokAt):
		class.Kind = ClassKindAnnotation
	case p.at(tokInterface):
		class.Kind = ClassKindInterface
	case p.at(tokEnum):
		class.Kind = ClassKindEnum
	case p.at(tokIdent):
		p.uses(16, "a record")
		class.Kind = ClassKindRecord
	}
	p.next()
	class.Name = p.identifier()
	if class.Kind != ClassKindEnum {
		class.TypeParams = p.typeParameters()
	}
	switch class.Kind {
	case ClassKindInterface:
		class.Interfaces = p.typeList(tokExtends)
	case ClassKindRecord:
		class.Components = parenthesized(p, p.parameter)
	case ClassKindClass:
		if p.accept(tokExtends) {
			class.Extends = p.typ()
		}
	}
	if class.Kind != ClassKindInterface {
		class.Interfaces = p.typeList(tokImplements)
	}
	if p.atWord("permits") {
		class.Permits = p.typeList(tokIdent)
	}
	p.classBody(class)
	return class
}

// anonymousBody reads the body of an anonymous class, if there is one.
func (p *parser) anonymousBody() *ClassDecl {
	if !p.at(tokLBrace) {
		return nil
	}
	class := &ClassDecl{Decl: Decl{Span: p.tok.span()}}
	skip := p.outline
	p.outline = false
	p.classBody(class)
	p.outline = skip
	return class
}

func (p *parser) classBody(class *ClassDecl) {
	defer p.leave(p.enter())
	p.expect(tokLBrace)
	if class.Kind == ClassKindEnum {
		p.enumConstants(class)
	}
	for !p.accept(tokRBrace) {
		if p.accept(tokSemi) {
			continue
		}
		if decl := p.modifiers(); !p.outline || !p.passMethod(class, decl) {
			p.member(class, decl)
		}
	}
	class.End = p.tok.previous
}

func (p *parser) enumConstants(class *ClassDecl) {
	for p.at(tokIdent) || p.at(tokAt) {
		constant := &EnumConstant{Decl: Decl{Span: p.tok.span()}}
		constant.Annotations = p.annotations()
		p.name(&constant.Decl)
		if p.at(tokLParen) {
			constant.Args = p.arguments()
		}
		constant.Body = p.anonymousBody()
		class.Constants = append(class.Constants, constant)
		if !p.accept(tokComma) {
			break
		}
	}
	if len(class.Constants) == 0 {
		p.accept(tokComma)
	}
	if !p.at(tokRBrace) && !p.accept(tokSemi) {
		p.missing("',', '}' or ';'")
	}
}

// member reads what follows a member's modifiers.
func (p *parser) member(class *ClassDecl, decl Decl) {
	if class.Kind == ClassKindInterface && decl.Modifiers&Private != 0 {
		p.uses(9, "a private method in an interface")
	}
	if p.atClass() {
		class.Members = append(class.Members, p.class(decl))
		return
	}
	if p.at(tokLBrace) && decl.Modifiers&^Static == 0 {
		body := p.body(false)
		class.Members = append(class.Members, &Initializer{p.from(decl.Start, decl.Start), decl.Modifiers == Static, body})
		return
	}
	typeParams := p.typeParameters()
	var result Expr
	if !p.atConstructor(class) {
		if !p.at(tokIdent) && !p.at(tokPrimitive) && !p.at(tokAt) {
			p.unexpected("illegal start of type", "A statement belongs in a method; look for a misplaced brace.")
		}
		result = p.typ()
		if p.at(tokLParen) || p.at(Becomes) {
			p.fail(NotJava, p.tok.span(), "identifier expected", "A declaration needs a type and a name, and a statement belongs in a method.")
		}
		if isVar(result) {
			p.fail(NotJava, result.Where(), "'var' is not allowed here", "Only local variables may use it.")
		}
	}
	p.name(&decl)
	if result == nil || typeParams != nil || p.at(tokLParen) {
		class.Members = append(class.Members, p.method(&MethodDecl{Decl: decl, TypeParams: typeParams, Result: result}))
		return
	}
	for _, field := range p.declarators(decl, result, p.name) {
		class.Members = append(class.Members, field)
	}
	p.expect(tokSemi)
}

func (p *parser) atConstructor(class *ClassDecl) bool {
	if !p.at(tokIdent) {
		return false
	}
	next := p.peek()
	if next == tokLParen && p.tok.text != class.Name {
		p.unexpected("invalid method declaration; return type required", "A method needs a result type or void, and a constructor has its class's name.")
	}
	return next == tokLParen || next == tokLBrace && class.Kind == ClassKindRecord && p.tok.text == class.Name
}

// method reads what follows a method's name.
func (p *parser) method(method *MethodDecl) *MethodDecl {
	method.Compact = method.Result == nil && p.at(tokLBrace)
	if !method.Compact {
		method.Params = p.parameters()
	}
	if method.Result != nil {
		method.Result = p.brackets(method.Result)
	}
	method.Throws = p.typeList(tokThrows)
	if p.accept(tokDefault) {
		for method.Default = p.tok.start; !p.at(tokSemi); p.next() {
			p.refuseEndOfFile()
		}
	}
	if p.at(tokLBrace) {
		method.Body = p.body(method.Result == nil)
	} else if !p.accept(tokSemi) {
		p.missing("'{' or ';'")
	}
	return method
}

func (p *parser) parameters() []*VarDecl {
	params := parenthesized(p, p.parameter)
	if len(params) > 0 && params[0].Name == "this" {
		params = params[1:] // a receiver parameter exists only to be annotated
	}
	for i, param := range params {
		if param.Varargs && i < len(params)-1 {
			p.fail(NotJava, param.Span, "a varargs parameter must be the last", "")
		}
		if isVar(param.Type) {
			p.fail(NotJava, param.Type.Where(), "'var' is not allowed here", "Only local variables may use it.")
		}
	}
	return params
}

func (p *parser) parameter() *VarDecl { return p.parameterNamed(p.name) }

func (p *parser) parameterNamed(name func(*Decl)) *VarDecl {
	param := &VarDecl{Decl: p.modifiers()}
	param.Type = p.typ()
	param.Varargs = p.accept(tokEllipsis)
	if param.Varargs {
		param.Type = p.arrayOf(param.Type)
	}
	if p.at(tokIdent) && p.peek() == tokDot { // an inner class's constructor names its receiver Outer.this
		p.next()
		p.next()
		if !p.at(tokThis) {
			p.missing("'this'")
		}
	}
	if p.accept(tokThis) {
		param.Name = "this"
		return param
	}
	name(&param.Decl)
	param.Type = p.brackets(param.Type)
	return param
}

func (p *parser) body(ofConstructor bool) *Block {
	if p.outline {
		start := p.tok.start
		p.resume(Pos(p.matchingBrace(int(start))))
		return &Block{StmtBase: p.stmtBase(start), skipped: true, ofConstructor: ofConstructor}
	}
	if ofConstructor {
		return p.constructorBody()
	}
	return p.block()
}

func isVar(t Expr) bool {
	name, ok := t.(*Ident)
	return ok && name.Name == "var"
}

// declarators reads the variables of one declaration, from after the first name.
func (p *parser) declarators(decl Decl, t Expr, name func(*Decl)) []*VarDecl {
	var variables []*VarDecl
	for {
		variable := &VarDecl{Decl: decl, Type: p.brackets(t)}
		if isVar(t) {
			if variable.Type != t || len(variables) > 0 {
				p.fail(NotJava, decl.Span, "'var' declares one variable, without brackets", "")
			}
			p.uses(10, "var")
			variable.Type = nil
		}
		if p.accept(Becomes) {
			variable.Init = p.initializer()
		}
		variables = append(variables, variable)
		if !p.accept(tokComma) {
			return variables
		}
		name(&decl)
	}
}
