package machine

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func reserve(size int) ([]byte, error) {
	address, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	if err != nil {
		return nil, err
	}
	return unsafe.Slice((*byte)(unsafe.Add(nil, address)), size), nil
}

func makeRunnable(pages []byte) error {
	var old uint32
	return windows.VirtualProtect(uintptr(addressOf(&pages[0])), uintptr(len(pages)), windows.PAGE_EXECUTE_READ, &old)
}

func release(pages []byte) {
	_ = windows.VirtualFree(uintptr(addressOf(&pages[0])), 0, windows.MEM_RELEASE) // fails only for memory that was never mapped
}
