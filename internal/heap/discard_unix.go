//go:build unix

package heap

import "golang.org/x/sys/unix"

func forget(memory []byte) {
	_ = unix.Madvise(memory, unix.MADV_DONTNEED) // only advice, which a kernel may not take
}
