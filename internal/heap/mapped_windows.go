package heap

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// mapped is the backend of virtual memory, whose pages cost nothing until they are committed.
type mapped struct{}

func systemBackend() backend { return mapped{} }

func (mapped) sparse() bool { return true }

func (mapped) reserve(size uint64) ([]byte, error) { return virtualAlloc(0, size, windows.MEM_RESERVE) }

func (mapped) commit(part []byte) error {
	_, err := virtualAlloc(addressOf(part), uint64(len(part)), windows.MEM_COMMIT)
	return err
}

func (m mapped) unreserve(memory []byte) { m.free(memory) }

func (mapped) allocate(size uint64) ([]byte, error) {
	return virtualAlloc(0, size, windows.MEM_RESERVE|windows.MEM_COMMIT)
}

func (mapped) free(memory []byte) {
	_ = windows.VirtualFree(addressOf(memory), 0, windows.MEM_RELEASE) // fails only for memory that was never mapped
}

func (mapped) forget(part []byte) {
	_, _ = virtualAlloc(addressOf(part), uint64(len(part)), windows.MEM_RESET) // only advice
}

func (m mapped) afford(size uint64) error {
	const goRoom = 64 << 20
	trial, err := m.allocate(size + goRoom)
	if err == nil {
		m.free(trial)
	}
	return err
}

func virtualAlloc(at uintptr, size uint64, kind uint32) ([]byte, error) {
	address, err := windows.VirtualAlloc(at, uintptr(size), kind, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, address)), size), nil
}

func preferHugePages([]byte) {}

func populate([]byte) {}
