package heap

// windowBytes keeps freshly zeroed memory in the processor's cache.
const windowBytes = 32 << 10

// Window lets the VM allocate without asking the collector. An object that is
// charged no more than Left, and whose host bytes end by Limit, is stored at Next.
// A scratch object only takes from Left. A closed window has nothing left.
type Window struct {
	Next, Limit uint64 // host offsets of zeroed memory
	Left        int64
	Scratch     int64 // the number of scratch objects charged

	space  *Space
	opened int64
	first  uint64 // the host offset of the first object that it stored
}

// OpenWindow lets the VM allocate objects that are charged budget bytes in all
// at the top of a space. Nothing else may use the space until CloseWindow.
func (h *Heap) OpenWindow(s *Space, budget int64) {
	h.Window = Window{Next: s.Top, Limit: s.Top, Left: budget, space: s, opened: budget, first: s.Top}
}

// CloseWindow ends the VM's turn, and returns the bytes that it was charged and
// how many of its objects were scratch. It does not change the space's Used.
func (h *Heap) CloseWindow() (spent, scratch int64) {
	w := h.Window
	if w.space != nil {
		w.space.Top = w.Next
	}
	h.Window = Window{}
	return w.Spent(), w.Scratch
}

// IsOpen reports whether the window has a space to store objects in.
func (w *Window) IsOpen() bool { return w.space != nil }

// Spent is the bytes that the VM has been charged since the window was opened.
func (w *Window) Spent() int64 { return w.opened - w.Left }

// AtOnce is InWindow for a small object that fits the zeroed memory. It moves nothing, and gives 0 for any other.
func (h *Heap) AtOnce(shape *Shape, length int32) Ref {
	w, host, charge := &h.Window, uint64(shape.HostSize), shape.Charge
	if shape.Array {
		host, charge = inlineSize(shape, length), shape.arrayCharge(length)
	}
	if charge > min(w.Left, ExternalBytes) || host >= ExternalBytes || w.Next+host > w.Limit {
		return 0
	}
	ref := Ref(w.Next / Granule)
	w.Next, w.Left = w.Next+host, w.Left-charge
	*h.Header(ref) = shape.ID
	if shape.Array {
		*(*int32)(h.Pointer(ref, LengthOffset)) = length
	}
	return ref
}

// InWindow allocates from the window, if the request fits its budget. Like a
// collection, it may move objects, whether the request fits or not.
func (h *Heap) InWindow(request Request) (Ref, bool) {
	w := &h.Window
	if request.Charge > min(w.Left, ExternalBytes) || w.Next+request.HostSize > w.Limit {
		h.keepUp(request)
	}
	if request.Charge > w.Left {
		return 0, false
	}
	w.Left -= request.Charge
	if request.Shape == nil {
		w.Scratch++
		return 0, true
	}
	end := w.Next + request.HostSize
	if end > w.Limit {
		w.space.Top = w.Next
		ahead := min(windowBytes, uint64(w.Left))
		if request.Shape.Vanished {
			ahead = windowBytes
		}
		w.Limit = max(end, min(end+ahead, w.space.End))
		h.zero(w.space, w.Limit)
	}
	ref := Ref(w.Next / Granule)
	w.Next = end
	h.Init(ref, request)
	return ref, true
}

// Materialise gives a Vanished object its real shape, and gives what it is then charged. That is only done
// where it is as good as allocating it now; any other object gets the Revealed shape, and stays free of charge.
func (h *Heap) Materialise(ref Ref, shape, revealed *Shape) int64 {
	w, charge := &h.Window, shape.Charge
	if shape.Array {
		charge = shape.arrayCharge(h.Length(ref))
	}
	if !w.IsOpen() || uint64(ref)*Granule < w.first || uint64(ref)*Granule >= w.Next || charge > w.Left {
		shape, charge = revealed, 0
	}
	w.Left -= charge
	*h.Header(ref) = *h.Header(ref)&^ShapeMask | shape.ID
	return charge
}
