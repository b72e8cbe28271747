package types

import (
	"fmt"
	"slices"

	"heaptest/internal/java/syntax"
)

// HasDefault reports whether one of a switch's cases is the default.
func HasDefault(cases []*syntax.Case) bool {
	return slices.ContainsFunc(cases, func(each *syntax.Case) bool { return each.Default })
}

// IsEnhanced reports whether a switch has a pattern or null as a label, or a selector
// that only such a switch may have. It must then be exhaustive, even as a statement.
func IsEnhanced(selector syntax.Expr, cases []*syntax.Case) bool {
	if info, ok := selector.Base().Info.(*Info); ok && info.Type != Invalid && !isClassicSelector(info.Type) {
		return true
	}
	return slices.ContainsFunc(cases, func(each *syntax.Case) bool {
		return len(each.Labels) > 0 && (isNode[*syntax.Pattern](each.Labels[0]) || syntax.IsNull(each.Labels[0]))
	})
}

// IsExhaustive reports whether a switch statement always takes one of its cases.
func IsExhaustive(s *syntax.Switch) bool {
	return HasDefault(s.Cases) || IsEnhanced(s.Selector, s.Cases)
}

func isClassicSelector(t Type) bool {
	b := Unboxed(t)
	return Byte <= b && b <= Int || IsString(t) || enumOf(t) != nil
}

// switchLabels is what the labels of one switch have been so far.
type switchLabels struct {
	selector   Type
	constants  map[string]bool
	patterns   []*syntax.Pattern // the unguarded ones
	hasTotal   bool
	defaultsAt *syntax.Case
}

// switchBody checks a switch of either kind. It returns the selector's type, or Invalid if that or a label is a mistake.
func (c *Checker) switchBody(selector syntax.Expr, cases []*syntax.Case, e, body *env) Type {
	seen := &switchLabels{selector: c.selectorType(selector, e), constants: map[string]bool{}}
	t := seen.selector
	for i, each := range cases {
		mistakes := c.mistakes
		inner := c.caseHead(each, seen, body)
		c.checkFallThrough(cases, i, e)
		if c.mistakes > mistakes || slices.ContainsFunc(each.Labels, isUnsound) {
			t = Invalid
		}
		c.statements(each.Body, inner)
		for _, s := range each.Body { // only variables stay in scope for the later cases
			if decl, ok := s.(*syntax.VarDecl); ok && decl.Name != syntax.Unnamed {
				body = body.with(binding{name: decl.Name, variable: VarOf(&decl.Decl)})
			}
		}
	}
	return t
}

// isUnsound reports whether some part of an expression has not been checked, or has no type.
func isUnsound(x syntax.Expr) (found bool) {
	syntax.Walk(x, func(n syntax.Node) bool {
		if part, ok := n.(syntax.Expr); ok {
			info, checked := part.Base().Info.(*Info)
			found = found || !checked || info.Type == Invalid && info.Denotes != APackage
		}
		return !found
	})
	return found
}

func (c *Checker) selectorType(selector syntax.Expr, e *env) Type {
	switch t := c.value(selector, e); {
	case t == Invalid || isClassicSelector(t):
		return t
	case IsPrimitive(t):
		c.previewf(e, selector, "selector type %s is not allowed: a switch on it is", t)
	case t == Void:
		c.reportVoid(selector, e)
	default:
		c.usesSyntax(21, "a switch on "+Erasure(t).String(), e)
		return t
	}
	return Invalid
}

// caseHead checks a case's labels and its guard, and gives the place of its statements.
func (c *Checker) caseHead(each *syntax.Case, seen *switchLabels, e *env) *env {
	inner := e
	for _, label := range each.Labels {
		c.steps = 0
		if p, ok := label.(*syntax.Pattern); ok {
			c.casePattern(p, seen.selector, e)
			inner = c.withPattern(p, inner)
		} else if key := c.caseLabel(label, seen.selector, e); key != "" {
			if seen.constants[key] {
				c.errorf(e, label, "duplicate case label")
			}
			seen.constants[key] = true
		}
	}
	if each.Guard != nil {
		c.expect(each.Guard, Boolean, inner)
		if IsAlways(each.Guard, false) {
			c.errorf(e, each.Guard, "this case label has a guard that is a constant expression with value 'false'")
		}
		inner = c.withBindings(each.Guard, true, inner)
	}
	c.checkCombination(each, e)
	c.checkOrder(each, seen, e)
	return inner
}

func (c *Checker) casePattern(p *syntax.Pattern, selector Type, e *env) {
	if IsPrimitive(selector) {
		c.errorf(e, p, "selector type %s is not allowed with a pattern, but for primitive patterns, a preview feature of Java 25", selector).
			Suggestion = "Switch on a " + c.Boxed(selector.(Basic)).String() + ", or use if and else."
		selector = Invalid
	}
	c.pattern(p, selector, p, e)
}

// checkCombination checks that a case's labels are all constants, or null alone, or patterns, of which only one may declare variables.
func (c *Checker) checkCombination(each *syntax.Case, e *env) {
	if len(each.Labels) < 2 {
		return
	}
	first, patterns := each.Labels[0].(*syntax.Pattern)
	for _, label := range each.Labels[1:] {
		switch p, isPattern := label.(*syntax.Pattern); {
		case isPattern != patterns || syntax.IsNull(label) || syntax.IsNull(each.Labels[0]):
			c.errorf(e, label, "invalid case label combination").Suggestion = "Give this label a case of its own."
		case isPattern && len(BindingsOf(first))+len(BindingsOf(p)) > 0:
			c.errorf(e, label, "flows through from pattern").Suggestion = "Patterns that share a case cannot declare variables: write _ for each name."
		case isPattern:
			c.usesSyntax(22, "a case with several patterns", e)
		}
	}
}

// checkOrder refuses a label that an earlier one leaves nothing for.
func (c *Checker) checkOrder(each *syntax.Case, seen *switchLabels, e *env) {
	const bothTotal = "switch has both an unconditional pattern and a default label"
	before := len(seen.patterns)
	for _, label := range each.Labels {
		p, isPattern := label.(*syntax.Pattern)
		total := isPattern && InfoOf(p).Match.Total && isUnguarded(each)
		afterDefault := seen.defaultsAt != nil && (isPattern || syntax.IsNull(label) || len(seen.defaultsAt.Labels) > 0 || !isClassicSelector(seen.selector))
		switch {
		case seen.selector == Invalid || isUnsound(label):
			continue
		case total && seen.defaultsAt != nil:
			c.errorf(e, label, bothTotal).Suggestion = "Remove one of them."
		case total && seen.hasTotal:
			c.errorf(e, label, "duplicate unconditional pattern")
		case afterDefault || slices.ContainsFunc(seen.patterns, func(earlier *syntax.Pattern) bool { return c.dominates(earlier, label) }):
			c.errorf(e, label, "this case label is dominated by a preceding case label").Suggestion = "Put it before the more general one."
		}
		seen.hasTotal = seen.hasTotal || total
		if isPattern {
			seen.patterns = append(seen.patterns, p)
		}
	}
	if !isUnguarded(each) {
		seen.patterns = seen.patterns[:before]
	}
	switch {
	case !each.Default:
		return
	case seen.defaultsAt != nil:
		c.errorf(e, each, "duplicate default label")
	case seen.hasTotal:
		c.errorf(e, each, bothTotal).Suggestion = "Remove one of them."
	}
	seen.defaultsAt = each
}

// checkFallThrough refuses a way into statements that would leave a pattern's variables unset.
func (c *Checker) checkFallThrough(cases []*syntax.Case, i int, e *env) {
	each := cases[i]
	if each.Arrow || len(each.Labels) == 0 {
		return
	}
	p, ok := each.Labels[0].(*syntax.Pattern)
	switch {
	case !ok || len(BindingsOf(p)) == 0:
	case i > 0 && len(each.Body) > 0 && lastCompletes(cases[i-1].Body):
		c.errorf(e, p, "flows through to pattern").Suggestion = "End the case before it with break, or use arrows."
	case len(each.Body) == 0 && slices.ContainsFunc(cases[i+1:], func(later *syntax.Case) bool { return len(later.Body) > 0 }):
		c.errorf(e, p, "flows through from pattern").Suggestion = "Give this case statements of its own."
	}
}

func enumOf(t Type) *Class {
	if k := ClassOf(t); k != nil && k.IsEnum() {
		return k
	}
	return nil
}

// caseLabel checks a constant label, and gives a text that is the same for equal ones; it is empty after a mistake.
func (c *Checker) caseLabel(label syntax.Expr, selector Type, e *env) string {
	name, simple := label.(*syntax.Ident)
	switch {
	case selector == Invalid:
		return ""
	case syntax.IsNull(label):
		c.expect(label, selector, e)
		return "null"
	case simple && enumOf(selector) != nil:
		return c.enumLabel(name, enumOf(selector), e)
	case enumOf(selector) != nil || !isClassicSelector(selector):
		return c.qualifiedLabel(label, selector, e)
	}
	mistakes := c.mistakes
	c.expect(label, Erasure(selector), e)
	switch value := InfoOf(label).Const; {
	case c.mistakes > mistakes || TypeOf(label) == Invalid:
	case value == nil:
		c.errorf(e, label, "constant expression required").Suggestion = "A case label is a literal or a final variable set to one."
	case IsString(selector):
		return fmt.Sprint(value)
	default:
		return fmt.Sprint(asLong(value))
	}
	return ""
}

func (c *Checker) enumLabel(name *syntax.Ident, k *Class, e *env) string {
	for _, v := range k.Fields() {
		if v.Constant != nil && v.Name == name.Name {
			c.record(name, v.typ).Var = v
			return k.Name + "." + v.Name
		}
	}
	if !c.reportLacking(k.RawType(), name.Name, anyCount, name.Name, name, e) {
		c.errorf(e, name, "cannot find symbol: constant %s in enum %s", name.Name, k).Suggestion = didYouMean(name.Name, fieldNames([]*Class{k}))
	}
	return ""
}

// qualifiedLabel checks a label that can only be an enum's constant, named as in any expression.
func (c *Checker) qualifiedLabel(label syntax.Expr, selector Type, e *env) string {
	if isName := isNode[*syntax.Ident](label) || isNode[*syntax.Select](label); isName && c.name(label, e, false).Denotes == AType && TypeOf(label) != Invalid {
		c.errorf(e, label, "pattern or enum constant required").Suggestion = "A type pattern needs a name, as in: case " + TypeOf(label).String() + " x"
		return ""
	}
	switch t, v := c.value(label, e), InfoOf(label).Var; {
	case t == Invalid:
	case v == nil || v.Constant == nil:
		c.errorf(e, label, "constant label of type %s is not assignment compatible with switch selector type %s", t, selector).
			Suggestion = "Only a pattern or an enum's constant can be a label here."
	case !c.subtypeUnchecked(t, selector):
		c.reportMismatch(mismatch{at: label, from: t, to: selector}, e)
	default:
		c.usesSyntax(21, "a qualified enum constant as a case label", e)
		return v.Owner.Name + "." + v.Name
	}
	return ""
}

func (c *Checker) switchStatement(s *syntax.Switch, e *env) {
	if t := c.switchBody(s.Selector, s.Cases, e, e.inside(s)); t != Invalid && IsEnhanced(s.Selector, s.Cases) {
		c.checkExhaustive(s, "statement", t, s.Cases, e)
	}
}

func (c *Checker) switchExpr(x *syntax.SwitchExpr, e *env) operand {
	failed, mistakes := c.settle(x, Invalid), c.mistakes
	ch := &choice{c: c, x: x, env: e}
	body := e.inside(x)
	body.jumps.choice = ch
	switch t := c.switchBody(x.Selector, x.Cases, e, body); {
	case t == Invalid || c.mistakes > mistakes:
	case len(ch.results) == 0:
		c.errorf(e, x, "switch expression does not have any result expressions")
	case c.checkExhaustive(x, "expression", t, x.Cases, e):
		return ch
	}
	return failed
}

func (c *Checker) yield(s *syntax.Yield, e *env) {
	for j := e.jumps; j != nil; j = j.outer {
		if j.choice != nil {
			result := c.operand(s.X, e)
			j.choice.results, s.Info = append(j.choice.results, result), j.node
			return
		}
	}
	c.errorf(e, s, "yield outside of switch expression")
}
