package cli

import (
	"reflect"
	"runtime"

	"golang.org/x/sys/unix"

	"heaptest/internal/align"
)

// preferHugePages asks for the few megabytes after Go's latest large array in huge pages. A demo touches 1 to 5 MB
// once, and a fault for each 4 KB of that is a sixth of its time.
//
// Advice holds only for memory that is mapped, and Go maps 4 MB at a time, so an array of just over some such steps
// leaves one free. More arrays, which are never touched either, take up the small pages that Go would use first.
// If Go or the kernel does otherwise, the advice does nothing.
func preferHugePages(latest []byte) {
	const goPage, hugePage, cachedPages, leastLarge = 8 << 10, 2 << 20, 64, 5
	end := align.Up(uint64(reflect.ValueOf(latest).Pointer())+uint64(len(latest)), goPage)
	start := align.Up(end, hugePage)
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, uintptr(start), 4*hugePage, unix.MADV_HUGEPAGE)
	skip := func(size uint64) (address uint64) {
		unused := make([]byte, size)
		defer runtime.KeepAlive(unused)
		return uint64(reflect.ValueOf(unused).Pointer())
	}
	skip(start - end)
	for range cachedPages / leastLarge {
		if skip(leastLarge*goPage) >= end {
			break
		}
	}
}
