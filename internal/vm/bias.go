package vm

import (
	"time"

	"heaptest/internal/heap"
)

// Biased locking, as HotSpot's BiasedLocking does it. It shows only in mark words, so only a program that prints those
// pays for it. An object with an identity hash has no bias, so its second word can hold one: these bits, and its owner's number.
const (
	biasNoted        = 1 << 31
	biasRevoked      = biasNoted
	biasEpochShift   = 29
	biasEpochs       = 4
	biasCompactShift = 21 // a full collection clears biases, so each notes how many there had been
	biasOwnerMask    = 1<<biasCompactShift - 1
)

// The defaults of BiasedLockingBulkRebiasThreshold, BiasedLockingBulkRevokeThreshold and BiasedLockingDecayTime.
const (
	bulkRebias, bulkRevoke = 20, 40
	biasDecay              = 25 * time.Second
)

// classBias is how the instances of one class have fared.
type classBias struct {
	revocations int
	epoch       uint32
	lastBulk    time.Duration
}

type biases map[*Class]*classBias

func (b *biases) of(class *Class) *classBias {
	if *b == nil {
		*b = biases{}
	}
	if (*b)[class] == nil {
		(*b)[class] = &classBias{}
	}
	return (*b)[class]
}

// Bias is what an object's mark word says of biased locking, and its identity hash, if it has one.
type Bias struct {
	Biasable bool
	Owner    int // one more than a thread's ID, or 0
	Epoch    uint32
	Hash     uint32

	// Unsure says that its line of source made objects both while they were biasable and while they were not.
	Unsure bool
}

// BiasOf reads an object's bias.
func (vm *VM) BiasOf(object heap.Ref) Bias {
	word, from := *vm.Heap.Hash(object), time.Duration(vm.Config.BiasedLockingStartupDelay)*time.Millisecond
	if word != 0 && word&biasNoted == 0 {
		return Bias{Hash: word}
	}
	if !vm.Config.UseBiasedLocking || vm.now < from || word == biasRevoked {
		return Bias{}
	}
	class, made := vm.biases.of(vm.ClassOf(object)), vm.firstMade[*vm.Heap.Header(object)&heap.ShapeMask]
	cleared := uint8(word>>biasCompactShift) != uint8(vm.Tally.Old.Count) && *vm.Heap.Header(object)&heap.Locked == 0
	switch {
	case word != 0 && !cleared:
		return Bias{Biasable: true, Owner: int(word & biasOwnerMask), Epoch: word >> biasEpochShift % biasEpochs, Unsure: made < from}
	case class.revocations >= bulkRevoke:
		return Bias{Unsure: word == 0 && made < class.lastBulk}
	}
	return Bias{Biasable: true, Epoch: class.epoch, Unsure: made < from}
}

// TakeBias is what locking an object, which may be null, does to its bias.
func (t *Thread) TakeBias(object heap.Ref) {
	if object == 0 {
		return
	}
	bias, class := t.BiasOf(object), t.biases.of(t.ClassOf(object))
	locked, owner := *t.Heap.Header(object)&heap.Locked != 0, t.ID+1
	mine := bias.Owner == 0 || bias.Owner == owner || bias.Epoch != class.epoch && !locked
	switch {
	case bias.Hash != 0:
	case bias.Biasable && class.revocations < bulkRevoke && (mine || class.revoke(t.now) && !locked):
		*t.Heap.Hash(object) = biasNoted | class.epoch<<biasEpochShift | uint32(uint8(t.Tally.Old.Count))<<biasCompactShift | uint32(owner)&biasOwnerMask
	default:
		*t.Heap.Hash(object) = biasRevoked
	}
}

// revoke counts a bias that a second thread has met, and reports whether all of the class's now expire.
func (c *classBias) revoke(now time.Duration) bool {
	if c.revocations >= bulkRebias && now-c.lastBulk >= biasDecay {
		c.revocations = 0
	}
	c.revocations++
	if c.revocations == bulkRebias || c.revocations == bulkRevoke {
		c.lastBulk = now
	}
	if c.revocations == bulkRebias {
		c.epoch = (c.epoch + 1) % biasEpochs
	}
	return c.revocations == bulkRebias
}

// dropBias is for an object that needs a monitor.
func (vm *VM) dropBias(object heap.Ref) {
	if word := vm.Heap.Hash(object); *word&biasNoted != 0 {
		*word = biasRevoked
	}
}
