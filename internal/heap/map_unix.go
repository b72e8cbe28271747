//go:build unix

package heap

import "golang.org/x/sys/unix"

func reserve(size uint64) ([]byte, error) { return mapAnonymous(size, unix.PROT_NONE) }

func mapZeroed(size uint64) ([]byte, error) {
	return mapAnonymous(size, unix.PROT_READ|unix.PROT_WRITE)
}

func mapAnonymous(size uint64, protection int) ([]byte, error) {
	return unix.Mmap(-1, 0, int(size), protection, unix.MAP_ANON|unix.MAP_PRIVATE|unix.MAP_NORESERVE)
}

func commit(memory []byte) error { return unix.Mprotect(memory, unix.PROT_READ|unix.PROT_WRITE) }

func release(memory []byte) {
	_ = unix.Munmap(memory) // fails only for memory that was never mapped
}
