package natives

import (
	"fmt"

	"heaptest/internal/heap"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

const (
	stringIndexError = "java.lang.StringIndexOutOfBoundsException"
	arrayIndexError  = "java.lang.ArrayIndexOutOfBoundsException"
	indexError       = "java.lang.IndexOutOfBoundsException"
	argumentError    = "java.lang.IllegalArgumentException"
	arithmeticError  = "java.lang.ArithmeticException"
	numberError      = "java.lang.NumberFormatException"
)

// since17 picks the wording of this JDK.
func since17(t *vm.Thread, modern, old string) string {
	if t.Config.Version >= jdk.V17 {
		return modern
	}
	return old
}

func outOfRange(index int) string { return fmt.Sprint("String index out of range: ", index) }

// throwIndex complains of one place in a text, which JDK 17 calls an index or an offset.
func throwIndex(t *vm.Thread, noun string, index, length int) {
	t.Throw(stringIndexError, since17(t, fmt.Sprintf("%s %d, length %d", noun, index, length), outOfRange(index)))
}

// span is the start and the end in two arguments, which must lie within a text.
// JDK 17 calls the start of a String's its begin.
func span(t *vm.Thread, arg int, noun string, length int) (start, end int) {
	start, end = int(t.Int(arg)), int(t.Int(arg+1))
	if start >= 0 && start <= end && end <= length {
		return start, end
	}
	blamed := end - start
	if start < 0 {
		blamed = start
	} else if end > length {
		blamed = end
	}
	t.Throw(stringIndexError, since17(t, fmt.Sprintf("%s %d, end %d, length %d", noun, start, end, length), outOfRange(blamed)))
	return 0, 0
}

// stretch is the offset and the count in the two arguments after an array, which must lie within it.
func stretch(t *vm.Thread, arg int) (offset, count int) {
	offset, count = int(t.Int(arg+1)), int(t.Int(arg+2))
	length := int(t.Heap.Length(t.Object(arg)))
	if offset >= 0 && count >= 0 && offset+count <= length {
		return offset, count
	}
	blamed := offset + count
	if offset < 0 || count < 0 {
		blamed = min(offset, count)
	}
	t.Throw(stringIndexError, since17(t, fmt.Sprintf("offset %d, count %d, length %d", offset, count, length), outOfRange(blamed)))
	return 0, 0
}

// checkArray makes sure that an array has so many elements from an offset on.
func checkArray(t *vm.Thread, array heap.Ref, offset, count int) {
	if offset < 0 || count < 0 || offset+count > int(t.Heap.Length(array)) {
		t.Throw(arrayIndexError, "")
	}
}
