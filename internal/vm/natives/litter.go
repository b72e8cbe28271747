package natives

import (
	"heaptest/internal/vm"
)

// drop charges small garbage, in pieces that fill the heap about as finely as the real objects do.
func drop(t *vm.Thread, bytes int64) {
	const piece = vm.LitterBytes
	t.CountSteps(bytes / piece)
	for ; bytes > 0; bytes -= piece {
		t.Scratch(t.Config.Layout.Align(min(bytes, piece)))
	}
}

// dropUnlessHot is drop, but for the bytes that C2 finds no need for.
func dropUnlessHot(t *vm.Thread, bytes, needless int64) {
	needless = min(needless, bytes)
	if needless > 0 && t.CalledByC2() {
		t.Heap.Saved += needless
		bytes -= needless
	}
	drop(t, bytes)
}
