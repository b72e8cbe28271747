package types

import (
	"slices"

	"heaptest/internal/java/syntax"
)

// AnnotationValue is an annotation, or a value inside one: a constant, an enum's constant, a class, or else an array.
type AnnotationValue struct {
	Element string // which it is the value of, if it stands directly in an annotation

	Annotation *Class
	Const      any
	Enum       *Var
	Class      Type
	Parts      []AnnotationValue // of an annotation or an array

	Unknown bool // it names what heaptest lacks, or is a mistake
}

// Annotations evaluates those of one of k's declarations.
func (k *Class) Annotations(decl *syntax.Decl) (list []AnnotationValue) {
	for _, use := range decl.Annotations {
		list = append(list, k.AnnotationAt(use.Start))
	}
	return list
}

// AnnotationAt evaluates the annotation or the default value that starts at a place in k.
// The program is running by then, so what is wrong in it is not reported.
func (k *Class) AnnotationAt(start syntax.Pos) AnnotationValue {
	c := k.checker
	parsed, err := k.File().ParseAnnotation(start)
	diagnostics, postponed, mistakes := c.diagnostics, c.postponed, c.mistakes
	defer func() { c.diagnostics, c.postponed, c.mistakes = diagnostics, postponed, mistakes }()
	if err != nil {
		return AnnotationValue{Unknown: true}
	}
	return c.annotationValue(parsed, k.env.fork())
}

func (c *Checker) annotationValue(parsed syntax.ElementValue, e *env) AnnotationValue {
	value := AnnotationValue{Element: parsed.Element}
	switch x := parsed.Expr.(type) {
	case nil:
		for _, part := range parsed.Parts {
			value.Parts = append(value.Parts, c.annotationValue(part, e))
		}
		if parsed.Annotation != nil {
			value.Annotation = ClassOf(c.typeOf(parsed.Annotation, e))
			value.Unknown = value.Annotation == nil || value.Annotation.Decl().Kind != syntax.ClassKindAnnotation
		}
		value.Unknown = value.Unknown || slices.ContainsFunc(value.Parts, func(part AnnotationValue) bool { return part.Unknown })
	case *syntax.ClassLit:
		value.Unknown = c.value(x, e) == Invalid
		value.Class = TypeOf(x.Type)
	default:
		c.value(x, e)
		info := InfoOf(x)
		if value.Const = info.Const; info.Var != nil && info.Var.Constant != nil {
			value.Enum = info.Var
		}
		value.Unknown = value.Const == nil && value.Enum == nil
	}
	return value
}

// TypeParams are the type variables that k declares.
func (k *Class) TypeParams() []*TypeVar {
	k.Decl()
	return k.typeParams
}

// TypeParams are the type variables that m declares.
func (m *Method) TypeParams() []*TypeVar { return m.typeVars() }
