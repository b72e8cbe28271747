package cli

import (
	"reflect"

	"golang.org/x/sys/unix"
)

// preferHugePages asks for Go's next few megabytes in huge pages. A demo touches 2 to 5 MB once,
// and a fault for each 4 KB of that is a sixth of its time.
//
// Advice holds only for memory that is mapped, and Go maps 4 MB at a time. An array just over that
// size, which is never touched, makes it map two steps and leaves at least one of them free.
// If Go or the kernel does otherwise, the advice does nothing.
func preferHugePages() {
	const step = 4 << 20
	start := reflect.ValueOf(make([]byte, step+1)).Pointer()
	_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, 3*step, unix.MADV_HUGEPAGE)
}
