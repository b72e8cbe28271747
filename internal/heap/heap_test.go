package heap

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"

	"heaptest/internal/jdk"
)

func newHeap(t *testing.T) (*Heap, *Space) {
	h, err := New(jdk.Layout{Header: 12, ArrayHeader: 16, RefSize: 4, MinField: 1, Alignment: 8}, Host{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	return h, h.NewSpace(16 * jdk.M)
}

func byteArrays(h *Heap) *Shape { return h.AddShape(Shape{Array: true, ElemSize: 1, ElemCharge: 1}) }

// Arrays behave like slices whether they are inline, sparse or flat.
func TestArraysHoldWhatWasWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	h, space := newHeap(t)
	shape := byteArrays(h)
	for range 200 {
		var refs [2]Ref
		var models [2][]byte
		for i := range refs {
			models[i] = make([]byte, 1+random.IntN(1<<random.IntN(18)))
			refs[i] = h.Create(space, h.Request(shape, int32(len(models[i]))))
		}
		for range 30 {
			to, from := random.IntN(2), random.IntN(2)
			at, source := random.IntN(len(models[to])), random.IntN(len(models[from]))
			count := random.IntN(1 + min(len(models[to])-at, len(models[from])-source))
			switch random.IntN(3) {
			case 0:
				models[to][at] = byte(1 + random.IntN(255))
				*(*byte)(h.Element(refs[to], int64(at), true)) = models[to][at]
			case 1:
				copy(models[to][at:at+count], models[from][source:])
				h.CopyBytes(refs[to], int64(at), refs[from], int64(source), int64(count))
			default:
				got := make([]byte, count)
				h.ReadBytes(refs[from], int64(source), got)
				if !bytes.Equal(got, models[from][source:source+count]) {
					t.Fatalf("bytes %d to %d of %d differ", source, source+count, len(models[from]))
				}
			}
		}
		for i, ref := range refs {
			if !bytes.Equal(h.Bytes(ref), models[i]) {
				t.Fatalf("an array of %d bytes differs", len(models[i]))
			}
		}
	}
}

func TestLargeArraysCostTheHostWhatIsWritten(t *testing.T) {
	h, space := newHeap(t)
	shape := byteArrays(h)
	var last Ref
	for range 100 {
		ref := h.Create(space, h.Request(shape, 1<<30))
		*(*byte)(h.Element(ref, 12345, true)) = 1
		if last != 0 {
			h.CopyBytes(ref, 100, last, 0, 1<<29)
		}
		last = ref
	}
	if h.hostBytes > 4*jdk.M {
		t.Errorf("they take %d bytes", h.hostBytes)
	}
}

func TestAHeaderCopiedIntoALargeArrayLeavesItSparse(t *testing.T) {
	h, space := newHeap(t)
	shape := byteArrays(h)
	header, chunk := h.Create(space, h.Request(shape, 32)), h.Create(space, h.Request(shape, 1<<20))
	copy(h.Bytes(header), "upload")
	before := h.HostBytes()
	h.CopyBytes(chunk, pageSize-3, header, 0, 32)
	read := make([]byte, 8)
	h.ReadBytes(chunk, pageSize-4, read)
	if grown := h.HostBytes() - before; grown != 2*pageSize || string(read) != "\x00upload\x00" {
		t.Errorf("it took %d bytes, and holds %q", grown, read)
	}
}

func TestScanCardsVisitsEachWrittenSlotOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 1))
	h, space := newHeap(t)
	shapes := []*Shape{
		byteArrays(h),
		h.AddShape(Shape{Array: true, RefArray: true, ElemSize: 4, ElemCharge: 4}),
		h.AddShape(Shape{HostSize: 1208, Refs: []uint32{8, 600, 1204}}),
		h.AddShape(Shape{HostSize: 16, Refs: []uint32{12}, Strength: Weak}),
	}
	const young Ref = 1
	written := map[*Ref]bool{}
	for range 3000 {
		ref := h.Create(space, h.Request(shapes[random.IntN(len(shapes))], random.Int32N(700)))
		h.Slots(ref, func(slot *Ref) {
			if random.IntN(20) == 0 {
				h.Store(slot, young)
				written[slot] = true
			}
		})
	}
	h.ScanCards(space, space.Top, Everywhere, func(slot *Ref) {
		if !written[slot] {
			t.Fatal("a slot was visited twice, or is not one")
		}
		delete(written, slot)
	})
	if len(written) > 0 || bytes.Contains(h.CardsOf(space), []byte{1}) {
		t.Errorf("%d slots were missed, or a card is still dirty", len(written))
	}
}

func TestReusedMemoryIsZero(t *testing.T) {
	h, space := newHeap(t)
	shape := byteArrays(h)
	for round := range int32(3) {
		h.OpenWindow(space, jdk.M)
		for ref, ok := h.InWindow(h.Request(shape, 1000+round)); ok; ref, ok = h.InWindow(h.Request(shape, 1000+round)) {
			elements := h.Bytes(ref)
			if bytes.Count(elements, []byte{0}) != len(elements) || *h.Hash(ref) != 0 {
				t.Fatal("a new array is not blank")
			}
			copy(elements, bytes.Repeat([]byte{0xff}, len(elements)))
		}
		h.CloseWindow()
		space.Reset()
	}
}

// A thread's buffer and the arrays outside it share the host's top, but not their addresses.
func TestAddressesOfObjectsOutsideABuffer(t *testing.T) {
	h, space := newHeap(t)
	request := h.Request(byteArrays(h), 984)
	space.Used = 5000 // the buffer
	for range 2 {
		h.Append(space, request)
		space.Anchor(100)
	}
	h.Create(space, request)
	var got []uint64
	h.Addresses(space, func(_ Ref, address uint64) { got = append(got, address) })
	if want := []uint64{5000, 6000, 100}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
