package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

const (
	accessModifiers   = syntax.Public | syntax.Protected | syntax.Private
	constantModifiers = syntax.Public | syntax.Static | syntax.Final
)

// enterMembers makes the symbols of a class's fields and methods, without resolving their types.
func (c *Checker) enterMembers(k *Class) {
	if k.byName != nil {
		return
	}
	decl := k.Decl()
	k.byName, k.unread = map[string][]*Method{}, decl.Unread
	for _, constant := range decl.Constants {
		v := k.addField(&constant.Decl, constantModifiers)
		v.Constant, v.typ = constant, k.RawType()
	}
	for _, component := range decl.Components {
		k.addField(&component.Decl, syntax.Private|syntax.Final).Decl = component
	}
	for _, member := range decl.Members {
		switch member := member.(type) {
		case *syntax.VarDecl:
			modifiers := member.Modifiers
			if k.IsInterface() {
				modifiers |= constantModifiers
			}
			k.addField(&member.Decl, modifiers).Decl = member
		case *syntax.MethodDecl:
			k.addDeclared(member)
		}
	}
	switch {
	case k.IsRecord():
		c.addRecordMembers(k)
	case k.IsEnum():
		k.addImplicit(EnumValues, "values", syntax.Public|syntax.Static, Signature{Result: &ArrayType{k.RawType()}})
		k.addImplicit(EnumValueOf, "valueOf", syntax.Public|syntax.Static, Signature{Params: []Type{c.stringType()}, Result: k.RawType()})
		if !k.has(syntax.Final) && c.unimplemented(k) != nil {
			k.modifiers |= syntax.Abstract
		}
	}
	hasConstructor := len(k.byName[ConstructorName]) > 0 ||
		slices.ContainsFunc(k.unread, func(u syntax.UnreadMethod) bool { return u.Name == decl.Name })
	if !hasConstructor && !k.IsInterface() && k.SimpleName != "" {
		access := k.modifiers & accessModifiers
		if k.IsEnum() {
			access = syntax.Private
		}
		k.addImplicit(DefaultConstructor, ConstructorName, access, Signature{Result: Void})
	}
}

// readMethods parses and enters the methods of a library class that are now wanted.
func (k *Class) readMethods(wanted func(syntax.UnreadMethod) bool) {
	k.checker.enterMembers(k)
	k.unread = slices.DeleteFunc(k.unread, func(unread syntax.UnreadMethod) bool {
		if !wanted(unread) {
			return false
		}
		decl, err := k.File().ParseMethod(k.decl, unread)
		k.checker.adopt(err)
		if err == nil {
			k.addDeclared(decl)
		}
		return true
	})
}

func (k *Class) addField(decl *syntax.Decl, modifiers syntax.Modifiers) *Var {
	v := &Var{Name: decl.Name, Kind: Field, Modifiers: modifiers, Owner: k, At: decl.Span}
	decl.Info, k.fields = v, append(k.fields, v)
	if k.fieldNamed == nil {
		k.fieldNamed = map[string]*Var{}
	}
	if k.fieldNamed[v.Name] == nil {
		k.fieldNamed[v.Name] = v
	}
	return v
}

func (k *Class) addMethod(m *Method) *Method {
	m.Owner = k
	k.methods = inOrder(k.methods, m)
	k.byName[m.Name] = inOrder(k.byName[m.Name], m)
	return m
}

// inOrder adds a method to a list that has the declared ones as they are written, and then the implicit ones.
func inOrder(list []*Method, m *Method) []*Method {
	at := len(list)
	for at > 0 && m.Decl != nil && (list[at-1].Decl == nil || list[at-1].Decl.Start > m.Decl.Start) {
		at--
	}
	if at < len(list) {
		list = slices.Clip(list) // a caller may be going through it
	}
	return slices.Insert(list, at, m)
}

func (k *Class) addImplicit(implicit Implicit, name string, modifiers syntax.Modifiers, signature Signature) *Method {
	return k.addMethod(&Method{Name: name, Modifiers: modifiers, Implicit: implicit, signature: &signature, env: k.env})
}

func endsInVarargs(params []*syntax.VarDecl) bool {
	return len(params) > 0 && params[len(params)-1].Varargs
}

func (k *Class) addDeclared(decl *syntax.MethodDecl) {
	m := &Method{Name: decl.Name, Modifiers: decl.Modifiers, Decl: decl}
	switch {
	case decl.Result == nil:
		m.Name = ConstructorName
		if k.IsEnum() {
			m.Modifiers |= syntax.Private
		}
	case k.IsInterface() && m.Modifiers&syntax.Private == 0:
		m.Modifiers |= syntax.Public
		if m.Modifiers&(syntax.Default|syntax.Static) == 0 {
			m.Modifiers |= syntax.Abstract
		}
	}
	decl.Info = k.addMethod(m)
	m.Varargs = endsInVarargs(m.paramDecls())
}

// paramDecls are the declarations of the parameters of a method with a Decl.
func (m *Method) paramDecls() []*syntax.VarDecl {
	if m.Decl.Compact {
		return m.Owner.decl.Components
	}
	return m.Decl.Params
}

// componentTypes are the parameters of a record's canonical constructor.
func (k *Class) componentTypes() []Type {
	list := make([]Type, len(k.decl.Components))
	for i := range list {
		list[i] = k.Fields()[i].Type()
	}
	return list
}

// declared finds the method of k with these parameters, compared by erasure; nil if there is none.
func (c *Checker) declared(k *Class, name string, params []Type) *Method {
	for _, m := range k.Methods(name) {
		if m.arity() == len(params) && c.sameErasure(m.Signature().Params, params) {
			return m
		}
	}
	return nil
}

func (c *Checker) sameErasure(a, b []Type) bool {
	return slices.EqualFunc(a, b, func(s, t Type) bool { return s != Invalid && c.identical(Erasure(s), Erasure(t)) })
}

func (c *Checker) addRecordMembers(k *Class) {
	add := func(implicit Implicit, name string, modifiers syntax.Modifiers, result Type, params ...Type) {
		if c.declared(k, name, params) == nil {
			m := k.addImplicit(implicit, name, modifiers, Signature{Params: params, Result: result})
			m.Varargs = m.IsConstructor() && endsInVarargs(k.decl.Components)
		}
	}
	types := k.componentTypes()
	add(CanonicalConstructor, ConstructorName, k.modifiers&accessModifiers, Void, types...)
	add(RecordToString, "toString", syntax.Public|syntax.Final, c.stringType())
	add(RecordHashCode, "hashCode", syntax.Public|syntax.Final, Int)
	add(RecordEquals, "equals", syntax.Public|syntax.Final, Boolean, c.object)
	for i, component := range k.decl.Components {
		add(RecordAccessor, component.Name, syntax.Public, types[i])
	}
}

func (c *Checker) fieldType(v *Var) Type {
	e := v.Owner.env.fork()
	e.static = v.IsStatic()
	return c.variableType(v.Decl.Type, e)
}

func (c *Checker) resolveSignature(m *Method) {
	e := m.Owner.env.fork()
	e.static, e.method = m.IsStatic(), m
	m.typeParams = c.declareTypeVars(m.Decl.TypeParams, e)
	for _, v := range m.typeParams {
		*e = *e.with(binding{name: v.Name, typeVar: v})
	}
	params := m.paramDecls()
	signature := &Signature{Params: make([]Type, len(params)), Result: Void}
	for i, param := range params {
		signature.Params[i] = c.variableType(param.Type, e)
	}
	if m.Decl.Result != nil {
		signature.Result = c.typeOf(m.Decl.Result, e)
	}
	for _, x := range m.Decl.Throws {
		signature.Thrown = append(signature.Thrown, c.typeOf(x, e))
	}
	m.env, m.signature = e, signature
}
