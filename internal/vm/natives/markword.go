package natives

import (
	"fmt"

	"heaptest/internal/heap"
	"heaptest/internal/vm"
)

// The low bits of a mark word, and where its age starts.
const (
	thinLock, unlocked, fatLock, biasable = 0b000, 0b001, 0b010, 0b101
	ageShift                              = 3
	epochShift, threadShift               = 8, 10
	compactClassShift                     = 42
)

// Addresses of our own, for a lock's record on a stack, for a monitor and for the threads.
const lockRecord, monitorRecord, threadRecord = 0x7f00_0000_e8f0, 0x7f00_0400_1000, 0x7f00_0800_9000

// markWord is the first word of an object, with JOL's reading of it.
func markWord(t *vm.Thread, object heap.Ref, bytes int64) string {
	if bytes != 8 {
		t.Refuse("the mark word of a 32-bit JVM")
	}
	rules := t.Config.JDK.Objects
	bias := t.BiasOf(object)
	if bias.Unsure {
		t.Refuse("the mark word of an object whose line of source also ran while its class could not be biased; add -XX:BiasedLockingStartupDelay=0 or -XX:-UseBiasedLocking")
	}
	header, hash, age := *t.Heap.Header(object), uint64(bias.Hash), uint64(min(t.Heap.Age(object), 15))
	compact := t.Config.Layout.Header == 8
	word := hash<<rules.HashShift | age<<ageShift
	if compact {
		word |= classPointer(t.ClassOf(object)) >> 9 << compactClassShift
	}
	reading := ""
	switch locked := header&heap.Locked != 0; {
	case header&heap.Contended != 0:
		if !compact { // which has its monitors in a table
			word = monitorRecord
		}
		word |= fatLock
		reading = fmt.Sprintf("fat lock: 0x%016x", word)
	case bias.Owner != 0:
		word |= (threadRecord + uint64(bias.Owner)<<(threadShift+1)) | uint64(bias.Epoch)<<epochShift | biasable
		reading = fmt.Sprintf("biased: 0x%016x; epoch: %d; age: %d", word>>threadShift, bias.Epoch&2, age) // JOL reads only that bit
	case bias.Biasable:
		word |= uint64(bias.Epoch)<<epochShift | biasable
		reading = fmt.Sprint("biasable; age: ", age)
	case locked:
		if !rules.LocksInPlace {
			word = lockRecord
		}
		word |= thinLock
		reading = fmt.Sprintf("thin lock: 0x%016x", word)
	case hash != 0: // JOL 0.17 reads it from bit 8, wherever it is
		word |= unlocked
		reading = fmt.Sprintf("hash: 0x%08x; age: %d", uint32(word>>8), age)
	default:
		word |= unlocked
		reading = fmt.Sprint("non-biasable; age: ", age)
	}
	if compact {
		reading = "Lilliput"
	}
	return fmt.Sprintf("0x%016x (%s)", word, reading)
}
