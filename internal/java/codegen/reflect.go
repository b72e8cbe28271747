package codegen

import (
	"slices"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/types"
)

func (p *program) Declared(c *bc.Class) []*bc.Method {
	var methods []*bc.Method
	if origin := p.origins[c]; origin != nil {
		for _, m := range origin.symbol.AllMethods() {
			methods = append(methods, p.method(m))
		}
	}
	return methods
}

func (p *program) Bridges(c *bc.Class) (bridges []*bc.Method) {
	if p.origins[c] == nil || c.Flags&bc.Library != 0 {
		return nil
	}
	k := p.origins[c].symbol
	for _, m := range k.AllMethods() {
		present := []bc.Signature{p.Signature(p.method(m))}
		for _, called := range p.checker.Overridden(m) {
			wanted := p.Signature(p.method(called))
			if !slices.ContainsFunc(present, func(s bc.Signature) bool { return s.Result == wanted.Result && slices.Equal(s.Params, wanted.Params) }) {
				present, bridges = append(present, wanted), append(bridges, p.castingBridge(called, m, p.method(m)))
			}
		}
	}
	return bridges
}

// Signature gives a constructor's hidden parameters in the order of program.method.
func (p *program) Signature(m *bc.Method) bc.Signature {
	symbol := p.symbols[m]
	if symbol == nil {
		return p.syntheticSignature(m)
	}
	declared := symbol.Signature()
	params := declared.Params
	if owner := p.class(symbol.Owner); symbol.IsConstructor() {
		var after []types.Type
		for _, v := range owner.captures {
			after = append(after, v.Type())
		}
		params = slices.Concat(p.leadingParams(symbol), params, after)
	}
	return bc.Signature{Varargs: symbol.Varargs, Params: p.runtimeClasses(params), Throws: p.runtimeClasses(declared.Thrown), Result: p.runtimeClass(declared.Result)}
}

// leadingParams are those that a constructor takes before the source's.
func (p *program) leadingParams(m *types.Method) (before []types.Type) {
	if !m.IsConstructor() {
		return nil
	}
	owner := p.class(m.Owner)
	if owner.takesOuter {
		before = append(before, m.Owner.Outer.RawType())
	}
	if takesSuperOuter(m) {
		before = append(before, m.SuperCall.Method.Owner.Outer.RawType())
	}
	if owner.Flags&bc.Enum != 0 {
		before = append(before, p.knownType(stringClass), types.Int)
	}
	return before
}

// bridged gives the method that is called and the one that runs, if m is a bridge.
func (p *program) bridged(m *bc.Method) (methods [2]*bc.Method, isBridge bool) {
	for methods, bridge := range p.bridges {
		if bridge == m {
			return methods, true
		}
	}
	return methods, false
}

// syntheticSignature is javac's for a lambda's body and a bridge. In any other, a reference is an Object.
func (p *program) syntheticSignature(m *bc.Method) bc.Signature {
	for e, l := range p.lambdas {
		if function := types.InfoOf(e).Func; l.body == m {
			var captured []types.Type
			for _, v := range l.vars {
				captured = append(captured, v.Type())
			}
			return bc.Signature{Params: p.runtimeClasses(append(captured, function.Params...)), Result: p.runtimeClass(function.Result)}
		}
	}
	if methods, isBridge := p.bridged(m); isBridge {
		return p.Signature(methods[0])
	}
	of := func(kind bc.Kind) *bc.Class {
		if kind == bc.Ref {
			return p.runtimeClass(p.object)
		}
		return p.Class(kind.String())
	}
	signature := bc.Signature{Result: of(m.Result)}
	for _, kind := range m.Params {
		signature.Params = append(signature.Params, of(kind))
	}
	return signature
}

func (p *program) runtimeClasses(list []types.Type) []*bc.Class {
	classes := make([]*bc.Class, len(list))
	for i, t := range list {
		classes[i] = p.runtimeClass(t)
	}
	return classes
}

func (p *program) FieldType(f *bc.Field) *bc.Class {
	if f.Kind != bc.Ref {
		return p.primitives[f.Kind]
	}
	owner := p.origins[f.Owner]
	switch {
	case owner == nil: // what a lambda has captured
		return p.runtimeClass(p.object)
	case f == owner.outer:
		return p.class(owner.symbol.Outer).Class
	case f == owner.values:
		return p.ArrayOf(f.Owner)
	}
	if i := slices.Index(owner.captureFields, f); i >= 0 {
		return p.runtimeClass(owner.captures[i].Type())
	}
	return p.runtimeClass(owner.symbol.Fields()[slices.Index(f.Owner.Fields, f)].Type())
}
