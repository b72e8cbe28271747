package heap

import "golang.org/x/sys/unix"

func preferHugePages(memory []byte) {
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only advice, which a kernel may not take
}
