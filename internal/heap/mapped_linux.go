package heap

import (
	"os"
	"slices"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"heaptest/internal/align"
)

// Linux counts even a bare reservation against ulimit -v. So reserve asks the
// kernel for nothing: it picks addresses far from all that the process uses,
// and commit maps each part there once it is needed.
var addresses struct {
	sync.Mutex
	next   uint64              // all that was handed out lies above this
	unused map[uint64][]uint64 // by size
}

// clearance is kept below the kernel's own choices, which go down, and above Go's heap, which goes up.
const clearance = 64 << 30

func (m mapped) reserve(size uint64) ([]byte, error) {
	a := &addresses
	a.Lock()
	defer a.Unlock()
	if a.unused == nil {
		page, err := m.allocate(uint64(os.Getpagesize()))
		if err != nil {
			return nil, err
		}
		defer m.free(page)
		a.next, a.unused = max(uint64(addressOf(page)), clearance)-clearance, map[uint64][]uint64{}
	}
	if unused := a.unused[size]; len(unused) > 0 {
		a.unused[size] = unused[1:]
		return memoryAt(unused[0], size), nil
	}
	if goHeap := uint64(uintptr(unsafe.Pointer(os.Stdin))); a.next+clearance > goHeap && a.next < goHeap+clearance+size {
		a.next = max(goHeap, clearance) - clearance
	}
	if a.next < clearance+size {
		return nil, unix.ENOMEM
	}
	a.next = align.Down(a.next-size, hugePage)
	return memoryAt(a.next, size), nil
}

func memoryAt(address, size uint64) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(nil, address)), size)
}

// commit only suggests the address, so that it can never replace another mapping.
func (mapped) commit(part []byte) error {
	wanted, size := unsafe.Pointer(&part[0]), uintptr(len(part))
	got, err := unix.MmapPtr(-1, 0, wanted, size, usable, anonymous)
	if err == nil && got != wanted {
		_ = unix.MunmapPtr(got, size) // it was mapped just now
		return unix.EEXIST
	}
	return err
}

func (mapped) unreserve(memory []byte) {
	size := uint64(len(memory))
	_ = unix.MunmapPtr(unsafe.Pointer(&memory[0]), uintptr(size)) // the gaps are no error
	addresses.Lock()
	defer addresses.Unlock()
	addresses.unused[size] = append(addresses.unused[size], uint64(addressOf(memory)))
}

func preferHugePages(memory []byte) {
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only advice, which a kernel may not take
}

// populate has the system supply pages now. It changes no byte, so it may run beside any use of them, or after it.
func populate(memory []byte) {
	for part := range slices.Chunk(memory, hugePage) { // the kernel holds up other mappings meanwhile
		_ = unix.Madvise(part, unix.MADV_POPULATE_WRITE) // an older one supplies them when they are used
	}
}
