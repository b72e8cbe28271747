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

func protect(pages []byte, runnable bool) error {
	var old uint32
	wanted := uint32(windows.PAGE_READWRITE)
	if runnable {
		wanted = windows.PAGE_EXECUTE_READ
	}
	return windows.VirtualProtect(uintptr(addressOf(&pages[0])), uintptr(len(pages)), wanted, &old)
}

func release(chunk []byte) {
	_ = windows.VirtualFree(uintptr(addressOf(&chunk[0])), 0, windows.MEM_RELEASE) // fails only for memory that was never mapped
}
