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

func (p *program) GenericFieldType(f *bc.Field) string {
	if owner := p.origins[f.Owner]; owner != nil {
		if fields, i := owner.symbol.Fields(), slices.Index(f.Owner.Fields, f); i < len(fields) {
			return p.spell(fields[i].Type())
		}
	}
	return ""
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
