package heap

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func forget(memory []byte) {
	address := uintptr(unsafe.Pointer(&memory[0]))
	_, _ = windows.VirtualAlloc(address, uintptr(len(memory)), windows.MEM_RESET, windows.PAGE_READWRITE) // only advice
}
