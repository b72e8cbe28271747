package heap

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func reserve(size uint64) ([]byte, error) { return virtualAlloc(size, windows.MEM_RESERVE) }

func mapZeroed(size uint64) ([]byte, error) {
	return virtualAlloc(size, windows.MEM_RESERVE|windows.MEM_COMMIT)
}

func virtualAlloc(size uint64, kind uint32) ([]byte, error) {
	address, err := windows.VirtualAlloc(0, uintptr(size), kind, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, address)), size), nil
}

func commit(memory []byte) error {
	address := uintptr(unsafe.Pointer(&memory[0]))
	_, err := windows.VirtualAlloc(address, uintptr(len(memory)), windows.MEM_COMMIT, windows.PAGE_READWRITE)
	return err
}

func release(memory []byte) {
	// This fails only for memory that was never mapped.
	_ = windows.VirtualFree(uintptr(unsafe.Pointer(&memory[0])), 0, windows.MEM_RELEASE)
}
