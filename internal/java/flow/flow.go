// Package flow makes the checks that follow control through a program whose types
// are right: reachability, definite assignment, final and effectively final
// variables, and checked exceptions. It does not look at the class library.
package flow

import (
	"fmt"

	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// Check checks a program that the checker has accepted. Its error is syntax.Diagnostics.
func Check(checker *types.Checker) error {
	var list syntax.Diagnostics
	for _, k := range checker.ProgramClasses() {
		r := &reporter{source: k.File().Source}
		r.checkReachability(k.Decl())
		reassigned := checkAssignments(k, r)
		(&exceptions{reporter: r, checker: checker, reassigned: reassigned, rethrown: map[*types.Var][]types.Type{}}).class(k)
		list = append(list, r.list...)
	}
	return list.Err()
}

// reporter collects the diagnostics of one top-level class.
type reporter struct {
	source *syntax.Source
	list   syntax.Diagnostics
}

func (r *reporter) errorf(at syntax.Node, suggestion, format string, args ...any) {
	r.list = append(r.list, &syntax.Diagnostic{Source: r.source, Span: at.Where(), Message: fmt.Sprintf(format, args...), Suggestion: suggestion})
}

// closingBrace is the last character of a node.
func closingBrace(n syntax.Node) syntax.Span {
	end := n.Where().End
	return syntax.Span{Start: end - 1, At: end - 1, End: end}
}

// walkUnder is syntax.Walk without the visit to n itself.
func walkUnder(n syntax.Node, visit func(syntax.Node) bool) {
	syntax.Walk(n, func(each syntax.Node) bool { return each == n || visit(each) })
}
