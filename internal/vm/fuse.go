package vm

import bc "heaptest/internal/java/bytecode"

// fusions are the pairs of instructions that hot code runs most. The first is
// replaced by one that runs the second too, without a dispatch; the second stays
// in place, for the branches that lead to it and for the driver.
var fusions = [...]struct{ first, second, fused bc.Op }{
	{bc.Move, bc.Move, opMoveMove},
	{bc.IAddK, bc.IfLt, opAddIfLt},
	{bc.IAddK, bc.IfLtK, opAddIfLtK},
	{bc.IAddK, opPutInt, opAddPut},
	{opGetInt, opAddPut, opIncrement},
	{opGetRef, bc.Length, opGetLength},
	{opGetRef, bc.LoadRef, opGetLoad},
	{opGetRef, bc.IfEqK, opGetIfEqK},
	{opGetRef, bc.IfNeK, opGetIfNeK},
	{opGetInt, bc.IfEq, opGetIfEq},
	{opGetInt, bc.IfNe, opGetIfNe},
	{opGetInt, opGetInt, opGetIntInt},
	{opGetRef, opGetRef, opGetRefRef},
	{bc.Const, bc.Return, opConstReturn},
	{opPutInt, opPutInt, opPutPut},
	{bc.Const, opPutInt, opConstPut},
	{bc.Const, opPutPut, opConstPutPut},
	{opGetInt, bc.IAdd, opGetAdd},
	{opGetInt, opGetAdd, opGetGetAdd},
}

// unfused is the operations whose work one does: itself, unless it is fused.
func unfused(op bc.Op) []bc.Op {
	for _, pair := range fusions {
		if pair.fused == op {
			return append([]bc.Op{pair.first}, unfused(pair.second)...)
		}
	}
	return []bc.Op{op}
}

// fuse resolves the fields of a version that has just been linked, and then fuses its pairs.
func (vm *VM) fuse(version *method) {
	heads := map[int32]bool{} // a later version may put a door there
	for _, entry := range version.optimised.Entries {
		heads[version.starts[entry.To]] = true
	}
	for at := int32(len(vm.code)) - 1; at >= version.entry; at-- {
		in := &vm.code[at]
		if in.op == bc.GetField || in.op == bc.PutField {
			if field := version.code.Fields[in.k]; vm.loaded[field.Owner] != nil {
				*in = vm.fieldAccess(*in, field)
			}
		}
		for _, pair := range fusions {
			if pair.first == in.op && int(at)+1 < len(vm.code) && pair.second == vm.code[at+1].op && !heads[at+1] {
				in.op = pair.fused
			}
		}
	}
}
