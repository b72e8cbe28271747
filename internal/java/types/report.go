package types

import (
	"fmt"

	"heaptest/internal/java/syntax"
)

// mistake is a diagnostic that has been dealt with, so unlike an error it may be dropped. Its Suggestion can still be set.
type mistake syntax.Diagnostic

// report adds a diagnostic, unless one with the same key has been given.
func (c *Checker) report(category syntax.Category, key string, e *env, at syntax.Node, message string) *mistake {
	d := &mistake{Category: category, Source: e.unit.Source, Span: at.Where(), Message: message}
	c.mistakes++
	if c.steps >= maxSteps {
		key = "limit"
		c.keep(key, &mistake{
			Category: syntax.OverLimit, Source: d.Source, Span: d.Span,
			Message: "the types in this statement are too complex to infer", Suggestion: "Split it up, or give explicit type arguments.",
		})
	}
	c.keep(key, d)
	return d
}

func (c *Checker) keep(key string, d *mistake) {
	if !c.reported[key] {
		c.reported[key] = true
		c.diagnostics = append(c.diagnostics, (*syntax.Diagnostic)(d))
	}
}

// errorf reports what javac refuses too. A place gets one message.
func (c *Checker) errorf(e *env, at syntax.Node, format string, args ...any) *mistake {
	return c.report(syntax.NotJava, fmt.Sprint(e.unit.Package, e.unit.Source.Name, at.Where().At), e, at, fmt.Sprintf(format, args...))
}

// notSimulated reports Java that heaptest does not run. Each thing is reported once.
func (c *Checker) notSimulated(e *env, at syntax.Node, format string, args ...any) *mistake {
	message := fmt.Sprintf(format, args...)
	return c.report(syntax.NotSimulated, message, e, at, message)
}

func (c *Checker) reportMismatch(m mismatch, e *env) *mistake {
	switch {
	case m.report != nil:
		m.report()
		return &mistake{}
	case m.message != "":
		return c.errorf(e, m.at, "incompatible types: %s%s", m.within, m.message)
	}
	from, to := deref(m.from), deref(m.to)
	if a, b := Unboxed(from), Unboxed(to); a.isNumeric() && b.isNumeric() && IsPrimitive(from) && IsPrimitive(to) {
		d := c.errorf(e, m.at, "incompatible types: %spossible lossy conversion from %s to %s", m.within, from, to)
		d.Suggestion = fmt.Sprintf("Cast it with (%s) if the loss is intended.", to)
		return d
	}
	if v, ok := to.(*inferenceVar); ok && len(v.upper) > 0 {
		to = c.glb(v.upper...)
	}
	source, target := from.String(), to.String()
	if source == target && is[*ClassType](from) && is[*ClassType](to) && ClassOf(from) != ClassOf(to) {
		source, target = ClassOf(from).Name, ClassOf(to).Name
	}
	d := c.errorf(e, m.at, "incompatible types: %s%s cannot be converted to %s", m.within, source, target)
	d.Suggestion = c.conversionAdvice(from, to, m.at)
	return d
}

func (c *Checker) conversionAdvice(from, to Type, x syntax.Expr) string {
	assign, _ := syntax.Unparen(x).(*syntax.Assign)
	switch {
	case from == Void:
		return "The method returns no value."
	case to == Boolean && assign != nil && assign.Op == syntax.Becomes:
		return "Compare with ==; a single = assigns."
	case IsString(from) && Unboxed(to) == Char:
		return "Put a char in single quotes, or take one with charAt."
	case IsString(from) && Unboxed(to).isNumeric():
		return "Parse it with " + c.Boxed(Unboxed(to)).String() + ".valueOf(...)."
	case IsString(to) && Unboxed(from) != Void:
		return "Convert it with String.valueOf(...)."
	case isReference(from) && isReference(to) && isProper(from) && isProper(to) && c.subtype(to, from):
		return "Cast it with (" + to.String() + ") if it is sure to be one."
	}
	return ""
}

func (c *Checker) reportVoid(x syntax.Expr, e *env) {
	c.errorf(e, x, "'void' type not allowed here").Suggestion = "The method returns no value."
}

func (c *Checker) reportStaticContext(what string, x syntax.Node, e *env) *mistake {
	d := c.errorf(e, x, "non-static %s cannot be referenced from a static context", what)
	d.Suggestion = "Use it through an instance, or declare it static."
	return d
}

func (c *Checker) reportAccess(what string, modifiers syntax.Modifiers, owner *Class, x syntax.Node, e *env) {
	if modifiers&(syntax.Private|syntax.Protected) != 0 {
		c.errorf(e, x, "%s has %s access in %s", what, accessName(modifiers), owner)
	} else {
		c.errorf(e, x, "%s is not public in %s; cannot be accessed from outside package", what, owner)
	}
}

func accessName(modifiers syntax.Modifiers) string {
	if modifiers&accessModifiers == 0 {
		return "without private"
	}
	return modifierName(modifiers & accessModifiers)
}

func describeClass(k *Class) string {
	return [...]string{"class", "interface", "enum", "record", "annotation"}[k.Decl().Kind] + " " + k.String()
}

func describeMethod(m *Method) string {
	if m.IsConstructor() {
		return "constructor " + m.String()
	}
	return "method " + m.String()
}

func describePlace(e *env) string {
	if e.method != nil {
		return describeMethod(e.method)
	}
	return "an initializer of " + describeClass(e.class)
}
