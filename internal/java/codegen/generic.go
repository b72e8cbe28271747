package codegen

import (
	"slices"
	"strings"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/types"
)

func (p *program) GenericSupertypes(c *bc.Class) []string {
	origin := p.origins[c]
	if origin == nil {
		return nil
	}
	var spelled []string
	if super := origin.symbol.Super(); super != nil && !origin.symbol.IsInterface() {
		spelled = append(spelled, p.spell(super))
	}
	for _, t := range origin.symbol.Interfaces() {
		spelled = append(spelled, p.spell(t))
	}
	return spelled
}

// declaredField is nil for a field that the compiler added.
func (p *program) declaredField(f *bc.Field) *types.Var {
	if owner := p.origins[f.Owner]; owner != nil {
		if fields, i := owner.symbol.Fields(), slices.Index(f.Owner.Fields, f); i < len(fields) {
			return fields[i]
		}
	}
	return nil
}

func (p *program) GenericFieldType(f *bc.Field) string {
	if v := p.declaredField(f); v != nil {
		return p.spell(v.Type())
	}
	return ""
}

func (p *program) GenericSignature(m *bc.Method) (spelled []string) {
	if symbol := p.symbols[m]; symbol != nil {
		for _, t := range append([]types.Type{symbol.Signature().Result}, symbol.Signature().Params...) {
			spelled = append(spelled, p.spell(t))
		}
	}
	return spelled
}

func (p *program) TypeParameters(c *bc.Class, m *bc.Method) (spelled []string) {
	var variables []*types.TypeVar
	if symbol := p.symbols[m]; symbol != nil {
		variables = symbol.TypeParams()
	} else if origin := p.origins[c]; origin != nil && m == nil {
		variables = origin.symbol.TypeParams()
	}
	for _, v := range variables {
		bounds := []types.Type{v.Bound()}
		if several, ok := v.Bound().(*types.Intersection); ok {
			bounds = several.Types
		}
		text := v.Name
		for _, bound := range bounds {
			text += " " + p.spell(bound)
		}
		spelled = append(spelled, text)
	}
	return spelled
}

func (p *program) Nested(c *bc.Class) (nested []*bc.Class) {
	if origin := p.origins[c]; origin != nil {
		for _, k := range origin.symbol.Nested() {
			nested = append(nested, p.class(k).Class)
		}
	}
	return nested
}

func (p *program) Enclosing(c *bc.Class) (m *bc.Method, inLambda bool) {
	if origin := p.origins[c]; origin != nil {
		symbol, inLambda := origin.symbol.Enclosing()
		if symbol == nil || inLambda {
			return nil, inLambda
		}
		return p.method(symbol), false
	}
	return nil, false
}

func (p *program) Permitted(c *bc.Class) []*bc.Class {
	var permitted []*bc.Class
	if origin := p.origins[c]; origin != nil {
		for _, sub := range origin.symbol.Permitted() {
			permitted = append(permitted, p.class(sub).Class)
		}
	}
	return permitted
}

// spell writes a type as words in prefix order. A class is its name; "<" brings a
// class and its arguments up to ">"; "[", "+" and "-" bring an element or a wildcard's
// bound; "'" a variable's name; and "!" is a type that reflection does not simulate.
func (p *program) spell(t types.Type) string {
	switch t := t.(type) {
	case *types.ClassType:
		if t.Outer != nil {
			return "!"
		}
		if len(t.Args) > 0 {
			words := []string{"<", t.Class.Name}
			for _, arg := range t.Args {
				words = append(words, p.spell(arg))
			}
			return strings.Join(append(words, ">"), " ")
		}
	case *types.ArrayType:
		if elem := p.spell(t.Elem); strings.Contains(elem, " ") || elem == "!" {
			return "[ " + elem
		}
	case *types.TypeVar:
		return "' " + t.Name
	case *types.Wildcard:
		switch {
		case t.Bound == nil:
			return "+ java.lang.Object"
		case t.Super:
			return "- " + p.spell(t.Bound)
		}
		return "+ " + p.spell(t.Bound)
	}
	return p.runtimeClass(t).Name
}
