package natives

import (
	"bytes"
	"compress/flate"
	"errors"
	"io"
	"slices"

	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/deflate"
)

// mostZipped bounds one stream, which the library holds whole in the heap where the JDK holds a window outside it.
const mostZipped = 4 << 20

// zipNative binds deflate(bytes, level) and inflate(bytes, from, outcome).
func zipNative(method string) vm.Native {
	bounded := func(t *vm.Thread, data []byte) []byte {
		if len(data) > mostZipped {
			t.Refuse("a compressed stream of over 4 MB")
		}
		t.CountSteps(lookUpSteps + 4*int64(len(data)))
		return data
	}
	switch method {
	case "deflate":
		return func(t *vm.Thread) vm.Value {
			input := slices.Clone(bounded(t, t.Heap.Bytes(t.Ref(0))))
			return newBytes(t, deflate.Compress(input, int(t.Int(1)), func(tries int) { t.CountSteps(int64(tries)) }))
		}
	case "inflate":
		return func(t *vm.Thread) vm.Value {
			source := bytes.NewReader(t.Heap.Bytes(t.Ref(0))[t.Int(1):])
			data, err := io.ReadAll(io.LimitReader(flate.NewReader(source), mostZipped+1))
			unread := int32(source.Len())
			if errors.Is(err, io.ErrUnexpectedEOF) {
				unread = -1
			} else if err != nil {
				t.Refuse("inflating damaged data")
			}
			t.SetElement(t.Ref(2), 0, vm.Int(unread))
			return newBytes(t, bounded(t, data))
		}
	}
	return nil
}
