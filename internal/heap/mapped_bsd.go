//go:build unix && !linux

package heap

import "golang.org/x/sys/unix"

func (mapped) reserve(size uint64) ([]byte, error) {
	return unix.Mmap(-1, 0, int(size), unix.PROT_NONE, anonymous)
}

func (mapped) commit(part []byte) error { return unix.Mprotect(part, usable) }

func (m mapped) unreserve(memory []byte) { m.free(memory) }

func preferHugePages([]byte) {}

func populate([]byte) {}
