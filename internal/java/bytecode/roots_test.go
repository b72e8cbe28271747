package bytecode

import (
	"slices"
	"testing"
)

func TestRoots(t *testing.T) {
	constructor := &Method{Params: []Kind{Ref}}
	// Register 0 is a reference parameter, 1 a long one, 2 and 3 are locals, and 4 and 5 temporaries.
	type step struct {
		Instr
		roots []Reg
	}
	for name, test := range map[string]struct {
		steps    []step
		handlers []Handler
	}{
		"a local outlasts its last use, and a temporary does not": {steps: []step{
			{Instr{Op: New, A: 4}, []Reg{0}},
			{Instr{Op: Null, A: 5}, []Reg{0, 4}},
			{Instr{Op: CallDirect, B: 4}, []Reg{0, 4, 5}},
			{Instr{Op: Move, A: 2, B: 4}, []Reg{0, 4}},
			{Instr{Op: Move, A: 2, B: 1}, []Reg{0, 2}},
			{Instr{Op: ReturnVoid}, []Reg{0}},
		}},
		"a local dies where it merges with an unset one": {steps: []step{
			{Instr{Op: Null, A: 2}, []Reg{0}},
			{Instr{Op: IfEqK, A: 1, To: 4}, []Reg{0, 2}},
			{Instr{Op: Null, A: 3}, []Reg{0, 2}},
			{Instr{Op: Const, A: 1}, []Reg{0, 2, 3}},
			{Instr{Op: ReturnVoid}, []Reg{0, 2}},
		}},
		"a loop's back edge reaches its start": {steps: []step{
			{Instr{Op: Null, A: 2}, []Reg{0}},
			{Instr{Op: Const, A: 1}, []Reg{0}},
			{Instr{Op: Kill, A: 2}, []Reg{0}},
			{Instr{Op: Jump, To: 1}, []Reg{0}},
		}},
		"a handler merges with all it covers, and keeps the temporaries it reads": {steps: []step{
			{Instr{Op: Null, A: 4}, []Reg{0}},
			{Instr{Op: Null, A: 3}, []Reg{0, 4}},
			{Instr{Op: Throw, A: 3}, []Reg{0, 3, 4}},
			{Instr{Op: Return, A: 4}, []Reg{0, 2, 4}},
			{Instr{Op: ReturnVoid}, nil},
		}, handlers: []Handler{{From: 1, Until: 3, To: 3, Reg: 2}}},
	} {
		code := &Code{Method: &Method{Flags: Static, Params: []Kind{Ref, Long}}, Locals: 4, Regs: 6, Methods: []*Method{constructor}, Handlers: test.handlers}
		for _, s := range test.steps {
			code.Instrs = append(code.Instrs, s.Instr)
		}
		for pc, s := range test.steps {
			if got := code.Roots(pc); !slices.Equal(got, s.roots) {
				t.Errorf("%s: before instruction %d: got %v, want %v", name, pc, got, s.roots)
			}
		}
	}
}
