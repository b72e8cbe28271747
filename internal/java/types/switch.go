package types

import (
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/java/syntax"
)

// HasDefault reports whether one of a switch's cases is the default.
func HasDefault(cases []*syntax.Case) bool {
	return slices.ContainsFunc(cases, func(each *syntax.Case) bool { return len(each.Labels) == 0 })
}

// switchBody checks a switch of either kind. It returns the selector's type, and the labels that it has.
func (c *Checker) switchBody(selector syntax.Expr, cases []*syntax.Case, e, body *env) (Type, map[string]bool) {
	t := c.value(selector, e)
	if b := Unboxed(t); t != Invalid && (b < Byte || b > Int) && !IsString(t) && enumOf(t) == nil {
		c.errorf(e, selector, "selector type %s is not allowed", t).Suggestion = "A switch takes an int, a char, a String or an enum; use if and else."
		t = Invalid
	}
	seen := map[string]bool{}
	for i, each := range cases {
		if len(each.Labels) == 0 && HasDefault(cases[:i]) {
			c.errorf(e, each, "duplicate default label")
		}
		for _, label := range each.Labels {
			key := c.caseLabel(label, t, body)
			if key != "" && seen[key] {
				c.errorf(e, label, "duplicate case label")
			}
			seen[key] = true
		}
		c.statements(each.Body, body)
		for _, s := range each.Body { // only variables stay in scope for the later cases
			if decl, ok := s.(*syntax.VarDecl); ok {
				body = body.with(binding{name: decl.Name, variable: VarOf(&decl.Decl)})
			}
		}
	}
	return t, seen
}

func enumOf(t Type) *Class {
	if k := ClassOf(t); k != nil && k.IsEnum() {
		return k
	}
	return nil
}

// caseLabel checks a label, and gives a text that is the same for equal ones; it is empty after a mistake.
func (c *Checker) caseLabel(label syntax.Expr, selector Type, e *env) string {
	if selector == Invalid {
		return ""
	}
	if k := enumOf(selector); k != nil {
		return c.enumLabel(label, k, e)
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

func (c *Checker) enumLabel(label syntax.Expr, k *Class, e *env) string {
	name, ok := label.(*syntax.Ident)
	if !ok {
		c.errorf(e, label, "an enum switch case label must be the unqualified name of an enumeration constant").
			Suggestion = "Write the constant's name without " + k.SimpleName + " before it."
		return ""
	}
	for _, v := range k.Fields() {
		if v.Constant != nil && v.Name == name.Name {
			record(label, v.typ).Var = v
			return v.Name
		}
	}
	c.errorf(e, label, "cannot find symbol: constant %s in enum %s", name.Name, k).Suggestion = didYouMean(name.Name, fieldNames([]*Class{k}))
	return ""
}

func (c *Checker) switchExpr(x *syntax.SwitchExpr, e *env) operand {
	failed, mistakes := c.settle(x, Invalid), c.mistakes
	ch := &choice{c: c, x: x, env: e}
	body := e.inside(x)
	body.jumps.choice = ch
	t, labels := c.switchBody(x.Selector, x.Cases, e, body)
	var missing []string
	if k := enumOf(t); k != nil {
		for _, constant := range k.decl.Constants {
			if !labels[constant.Name] {
				missing = append(missing, constant.Name)
			}
		}
	}
	switch {
	case t == Invalid || c.mistakes > mistakes:
	case len(ch.results) == 0:
		c.errorf(e, x, "switch expression does not have any result expressions")
	case !HasDefault(x.Cases) && (enumOf(t) == nil || len(missing) > 0):
		c.errorf(e, x, "the switch expression does not cover all possible input values").
			Suggestion = "Add a case for " + strings.Join(append(missing, "default"), ", or ") + "."
	default:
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
