package heap

import (
	"slices"
	"unsafe"
)

// As views the memory of some numbers as numbers of another type. Every supported host is little-endian.
func As[To, From any](numbers []From) []To {
	var from From
	var to To
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(numbers))), len(numbers)*int(unsafe.Sizeof(from))/int(unsafe.Sizeof(to)))
}

// ArrayField reads the small array that a field of an object holds, without a branch.
type ArrayField struct {
	Heap         *Heap
	Offset, Flag uintptr // of the field, and of a byte that says to pass the array over
	FlagMask     int32   // 1, or 0 where there is no such byte
	LengthMask   int32   // -1, or 0 to pass every array over
	Shift        uint8   // log2 of the bytes of an element: 0 or 1
}

// Bytes is the whole array. It is empty for one that is passed over or external, and for null.
func (f *ArrayField) Bytes(ref Ref) []byte {
	object := unsafe.Add(f.Heap.Base, uintptr(ref)*Granule)
	array := unsafe.Add(f.Heap.Base, uintptr(*(*Ref)(unsafe.Add(object, f.Offset)))*Granule)
	wanted := int32(*(*byte)(unsafe.Add(object, f.Flag)))&f.FlagMask - 1
	length := *(*int32)(unsafe.Add(array, LengthOffset)) & f.LengthMask & wanted
	return (*[ExternalBytes]byte)(unsafe.Add(array, ElemsOffset))[:length<<(f.Shift&1)]
}

// Appended is append for a list that may grow to millions. It doubles, and so leaves a quarter of append's garbage.
func Appended[T any](list []T, value T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, value)
}
