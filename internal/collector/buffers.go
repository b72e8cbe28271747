package collector

import (
	"math"
	"slices"

	"heaptest/internal/event"
	"heaptest/internal/heap"
)

const wordSize = 8

// MainThread is the number of the thread that runs main.
const MainThread = 1

// Nursery is where threads get their buffers.
type Nursery interface {
	// EdenSize is the capacity of eden and the bytes used in it.
	EdenSize() (capacity, used int64)
	// NewBuffer takes from least to desired bytes, adds them to the Used of the
	// space that it returns, and returns their number; or nil. It may collect.
	NewBuffer(least, desired int64) (*heap.Space, int64)
}

// Buffers is the threads' local allocation buffers (TLABs).
//
// A thread takes a piece of eden for itself, so that it can allocate without a
// lock. All of the piece counts as used at once, which is why freeMemory moves
// in steps. A buffer is sized so that its thread fills about 50 between
// collections. When an object does not fit, the thread gives up the rest of the
// buffer if that is little, and otherwise keeps it and puts the object in eden.
//
// A collector calls Close first whenever the VM calls it, and Open last.
type Buffers struct {
	// MaxSize is the most that a buffer may hold.
	MaxSize int64

	core    *Core
	nursery Nursery
	threads []*buffer
	current *buffer
	busy    Average     // the number of threads that allocate
	shared  *heap.Space // what the window is open on, without buffers
	open    bool
	logged  bool
}

type buffer struct {
	thread     int
	space      *heap.Space // nil while there is no buffer
	end        int64       // the simulated offset of its end
	room, left int64       // for objects: at first, and now
	desired    int64
	wasteLimit int64
	refills    int
	use        event.BufferUse // what only a log needs
	allocated  int64           // since the last collection
	share      Average         // of eden
}

// NewBuffers starts with the main thread. The nursery must know its size by now.
func NewBuffers(core *Core, nursery Nursery, maxSize int64) *Buffers {
	b := &Buffers{MaxSize: maxSize, core: core, nursery: nursery, busy: Average{Weight: core.Config.TLABAllocationWeight}}
	b.logged = core.Config.LogsBuffers()
	b.busy.Sample(1)
	b.Switch(MainThread)
	return b
}

// MaxBuffer is the MaxSize of the collectors whose eden is in one piece.
const MaxBuffer = 4 * math.MaxInt32 / wordSize * wordSize

// Close settles the window.
func (b *Buffers) Close() {
	if !b.open {
		return
	}
	spent, _ := b.core.Heap.CloseWindow()
	b.current.allocated += spent
	if b.shared != nil {
		b.shared.Used += spent
	} else {
		b.current.left -= spent
	}
	b.open, b.shared = false, nil
}

// Open opens the window on the running thread's buffer. Without buffers it
// opens it on eden, which may be nil, for at most limit bytes.
func (b *Buffers) Open(eden *heap.Space, limit int64) {
	h, t := b.core.Heap, b.current
	switch {
	case t.space != nil:
		t.space.Anchor(t.end - t.left)
		h.OpenWindow(t.space, t.left)
		b.open = true
	case !b.core.Config.UseTLAB && eden != nil:
		eden.Anchor(eden.Used)
		h.OpenWindow(eden, min(eden.Free(), limit))
		b.open, b.shared = true, eden
	}
}

// Unsettled is the bytes that Close would add to eden's Used.
func (b *Buffers) Unsettled() int64 {
	if b.shared == nil {
		return 0
	}
	return b.core.Heap.Window.Spent()
}

// Allocate meets a request from the thread's buffer or a new one. If it does
// not, the collector must allocate outside a buffer, and then call Outside.
func (b *Buffers) Allocate(request heap.Request) (heap.Ref, bool) {
	t, config := b.current, b.core.Config
	if !config.UseTLAB {
		return 0, false
	}
	if request.Charge > t.left {
		if t.left > t.wasteLimit {
			t.use.Outside++
			t.wasteLimit += config.TLABWasteIncrement * wordSize
			return 0, false
		}
		if !b.refill(t, request.Charge) {
			return 0, false
		}
	}
	t.space.Anchor(t.end - t.left)
	t.left -= request.Charge
	t.allocated += request.Charge
	return b.core.Heap.Create(t.space, request), true
}

// Outside counts an object that the thread allocated outside its buffer.
func (b *Buffers) Outside(charge int64) { b.current.allocated += charge }

func (b *Buffers) refill(t *buffer, charge int64) bool {
	reserve := b.core.Config.BufferReserve()
	t.use.RefillWaste += t.unused(reserve)
	t.space, t.left = nil, 0
	least, desired := charge+reserve, min(t.desired+charge, b.MaxSize)
	if b.core.Config.JDK.Collecting.BufferAtLeastMinimum {
		least = max(least, b.core.Config.MinTLABSize)
	}
	if desired < least {
		return false
	}
	space, size := b.nursery.NewBuffer(least, desired)
	if space == nil {
		return false
	}
	t.space, t.end, t.room, t.left = space, space.Used-reserve, size-reserve, size-reserve
	t.refills++
	t.use.Taken += size
	b.resetWaste(t)
	return true
}

// Retire takes every buffer away before a collection, and notes each thread's share of eden.
func (b *Buffers) Retire() {
	capacity, used := b.nursery.EdenSize()
	if b.logged {
		b.report(used)
	}
	busy := 0
	for _, t := range b.threads {
		late := b.uncounted(t)
		t.allocated -= late
		if t.refills > 0 {
			busy++
			if 2*used > capacity {
				t.share.Sample(b.shareOf(t, used))
			}
		}
		t.space, t.left, t.refills, t.allocated, t.use = nil, 0, 0, late, event.BufferUse{}
	}
	if busy > 0 {
		b.busy.Sample(float32(busy))
	}
}

// uncounted is the bytes in a thread's last buffer that count only towards its next share.
func (b *Buffers) uncounted(t *buffer) int64 {
	if t.space == nil || b.core.Config.JDK.Collecting.BufferShareCountsLast {
		return 0
	}
	return t.room - t.left
}

func (t *buffer) unused(reserve int64) int64 {
	if t.space == nil {
		return 0
	}
	return t.left + reserve
}

func (b *Buffers) report(edenUsed int64) {
	retired := &event.BuffersRetired{At: b.core.Now(), EdenUsed: edenUsed}
	for _, t := range b.threads {
		if use := t.use; t.refills > 0 {
			use.Thread, use.Desired, use.WasteLimit, use.Share = t.thread, t.desired, t.wasteLimit, t.share.Value
			use.Refills, use.Unused = t.refills, t.unused(b.core.Config.BufferReserve())
			retired.Threads = append(retired.Threads, use)
		}
	}
	if retired.Threads != nil {
		b.core.Runtime.Emit(retired)
	}
}

// shareOf is the part of eden that a thread used. Where only its buffers
// count, a thread that allocates large arrays gets ever smaller ones.
func (b *Buffers) shareOf(t *buffer, used int64) float32 {
	if !b.core.Config.JDK.Collecting.BufferShareCountsAll {
		return float32(float64(int64(t.refills)*t.desired) / float64(used))
	}
	return float32(min(1, float64(t.allocated)/float64(used)))
}

// Resize fits each thread's buffers to its share of eden, after a collection.
func (b *Buffers) Resize() {
	if !b.core.Config.UseTLAB || !b.core.Config.ResizeTLAB {
		return
	}
	capacity, _ := b.nursery.EdenSize()
	for _, t := range b.threads {
		t.desired = b.clamp(int64(t.share.Value*float32(capacity/wordSize)) / b.targetRefills())
		b.resetWaste(t)
	}
}

// Switch makes a thread the running one. The window must be closed.
func (b *Buffers) Switch(thread int) {
	i, found := b.find(thread)
	if !found {
		b.threads = slices.Insert(b.threads, i, b.newBuffer(thread))
	}
	b.current = b.threads[i]
}

// End forgets a thread. What is left of its buffer is wasted. The window must be closed.
func (b *Buffers) End(thread int) {
	if i, found := b.find(thread); found {
		b.threads[i].space, b.threads[i].left = nil, 0
		if i < len(b.threads)/2 { // a crowd mostly ends from one side, so move the shorter
			copy(b.threads[1:], b.threads[:i])
			b.threads = b.threads[1:]
		} else {
			b.threads = slices.Delete(b.threads, i, i+1)
		}
	}
}

// Shutdown does what the JVM does to the heap last. If main has returned, a new
// thread ends the JVM, and takes a buffer to do so.
func (b *Buffers) Shutdown(self Collector) {
	if _, running := b.find(MainThread); !running {
		self.SwitchThread(math.MaxInt32)
		_ = b.core.Burst(self, b.core.Config.ShutdownFootprint()) // a full heap does not keep the JVM from ending
	}
}

func (b *Buffers) find(thread int) (int, bool) {
	return slices.BinarySearchFunc(b.threads, thread, func(t *buffer, id int) int { return t.thread - id })
}

func (b *Buffers) newBuffer(thread int) *buffer {
	config := b.core.Config
	t := &buffer{thread: thread, share: Average{Weight: config.TLABAllocationWeight}}
	if !config.UseTLAB {
		return t
	}
	capacity, _ := b.nursery.EdenSize()
	words := config.TLABSize / wordSize
	if words == 0 {
		words = capacity / wordSize / (max(1, int64(b.busy.Value+0.5)) * b.targetRefills())
	}
	t.desired = b.clamp(words)
	t.share.Sample(float32(float64(t.desired*b.targetRefills()) / float64(max(capacity, 1))))
	b.resetWaste(t)
	return t
}

// targetRefills follows from the waste allowed: on average half a buffer is unused at a collection.
func (b *Buffers) targetRefills() int64 {
	return max(100/(2*b.core.Config.TLABWasteTargetPercent), 1)
}

func (b *Buffers) clamp(words int64) int64 {
	config := b.core.Config
	return config.Layout.Align(min(max(words*wordSize, config.MinTLABSize+config.BufferReserve()), b.MaxSize))
}

func (b *Buffers) resetWaste(t *buffer) {
	t.wasteLimit = t.desired / wordSize / b.core.Config.TLABRefillWasteFraction * wordSize
}

// AllocateIn puts an object at the top of a space, if it fits. The window must be closed.
func AllocateIn(h *heap.Heap, s *heap.Space, request heap.Request) (heap.Ref, bool) {
	if request.Charge > s.Free() {
		return 0, false
	}
	return h.Append(s, request), true
}
