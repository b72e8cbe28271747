package flow

import (
	"fmt"

	"heaptest/internal/java/syntax"
	"heaptest/internal/java/types"
)

// checkReachability finds statements that cannot run, and bodies whose end should be out of reach but is not.
func (r *reporter) checkReachability(class *syntax.ClassDecl) {
	syntax.Walk(class, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Block:
			r.checkSequence(n.Stmts)
		case *syntax.Case:
			r.checkSequence(n.Body)
		case *syntax.While:
			r.checkLoopBody(n.Cond, n.Body)
		case *syntax.For:
			r.checkLoopBody(n.Cond, n.Body)
		case *syntax.MethodDecl:
			if result := n.Info.(*types.Method).Signature().Result; result != types.Void && n.Body != nil && falls(n.Body.Stmts) {
				r.errorf(closingBrace(n.Body), fmt.Sprintf("Every path through %s must return a value of type %s, or throw.", n.Name, result), "missing return statement")
			}
		case *syntax.Initializer:
			if !types.CompletesNormally(n.Body) {
				r.errorf(n, "", "initializer must be able to complete normally")
			}
		case *syntax.SwitchExpr:
			r.checkYields(n)
		}
		return true
	})
}

// falls reports whether control can run off the end of some statements.
func falls(list []syntax.Stmt) bool { return firstAbrupt(list) == len(list) }

// firstAbrupt is the index of the first statement that cannot complete normally, or the length of the list.
func firstAbrupt(list []syntax.Stmt) int {
	for i, s := range list {
		if !types.CompletesNormally(s) {
			return i
		}
	}
	return len(list)
}

func (r *reporter) checkSequence(list []syntax.Stmt) {
	if len(list) < 2 {
		return
	}
	if next := firstAbrupt(list[:len(list)-1]) + 1; next < len(list) {
		r.errorf(list[next], "The statement before it never ends normally: it jumps away, throws or loops for ever.", "unreachable statement")
	}
}

func (r *reporter) checkLoopBody(condition syntax.Expr, body syntax.Stmt) {
	if condition != nil && types.IsAlways(condition, false) {
		r.errorf(body, "The loop's condition is always false.", "unreachable statement")
	}
}

func (r *reporter) checkYields(x *syntax.SwitchExpr) {
	const advice = "End it with yield and a value, or throw."
	for i, each := range x.Cases {
		switch {
		case !falls(each.Body):
		case each.Arrow:
			r.errorf(closingBrace(each.Body[0]), advice, "switch rule completes without providing a value")
		case i == len(x.Cases)-1:
			r.errorf(closingBrace(x), advice, "switch expression completes without providing a value")
		}
	}
}
