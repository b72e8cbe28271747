package codegen

import (
	"fmt"
	"slices"
	"unicode/utf16"

	bc "heaptest/internal/java/bytecode"
	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

func (p *program) ClassAnnotations(c *bc.Class) []string {
	origin := p.origins[c]
	if origin == nil {
		return nil
	}
	return p.annotations(origin.symbol, &origin.symbol.Decl().Decl)
}

func (p *program) FieldAnnotations(f *bc.Field) []string {
	switch v := p.declaredField(f); {
	case v == nil:
		return nil
	case v.Constant != nil:
		return p.annotations(v.Owner, &v.Constant.Decl)
	default:
		return p.annotations(v.Owner, &v.Decl.Decl)
	}
}

func (p *program) MethodAnnotations(m *bc.Method, part int) []string {
	symbol := p.symbols[m]
	if methods, isBridge := p.bridged(m); isBridge { // javac copies them
		symbol = p.symbols[methods[1]]
	}
	if symbol == nil {
		return nil
	}
	k, decl := symbol.Owner, symbol.Decl
	components := k.Decl().Components
	switch {
	case part >= 0:
		var params []*syntax.VarDecl
		if symbol.Implicit == types.CanonicalConstructor || decl != nil && decl.Compact {
			params = components
		} else if decl != nil {
			params = decl.Params
		}
		if part -= len(p.leadingParams(symbol)); part >= 0 && part < len(params) {
			return p.annotations(k, &params[part].Decl)
		}
	case decl == nil:
		if part == bc.OwnAnnotations && symbol.Implicit == types.RecordAccessor {
			return p.annotations(k, &components[slices.IndexFunc(components, func(c *syntax.VarDecl) bool { return c.Name == m.Name })].Decl)
		}
	case part == bc.OwnAnnotations:
		return p.annotations(k, &decl.Decl)
	case decl.Default != 0:
		return p.spellValue(nil, k.AnnotationAt(decl.Default))
	}
	return nil
}

func (p *program) annotations(k *types.Class, decl *syntax.Decl) (words []string) {
	for _, each := range k.Annotations(decl) {
		words = p.spellValue(words, each)
	}
	return words
}

// spellValue adds words in prefix order. "@" and a class's name bring elements' names and their values up to ")"; "{" brings
// values up to ")"; "=" is followed at once by a constant, or the name of a class or an enum's constant; "!" is not simulated.
func (p *program) spellValue(words []string, value types.AnnotationValue) []string {
	switch {
	case value.Unknown:
		return append(words, "!")
	case value.Enum != nil:
		return append(words, "="+value.Enum.Name)
	case value.Class != nil:
		return append(words, "="+p.runtimeClass(value.Class).Name)
	case value.Const != nil:
		return append(words, "="+constantWord(value.Const))
	case value.Annotation != nil:
		words = append(words, "@"+value.Annotation.Name)
	default:
		words = append(words, "{")
	}
	for _, part := range value.Parts {
		if value.Annotation != nil {
			words = append(words, part.Element)
		}
		words = p.spellValue(words, part)
	}
	return append(words, ")")
}

// constantWord gives a char as its number, and a float as the double that equals it.
func constantWord(value any) string {
	switch value := value.(type) {
	case []uint16:
		return string(utf16.Decode(value))
	case float32:
		return fmt.Sprint(float64(value))
	}
	return fmt.Sprint(value)
}
