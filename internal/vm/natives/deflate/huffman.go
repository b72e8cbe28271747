package deflate

import (
	"math/bits"
	"slices"
)

type node struct {
	weight, height int
	parent         *node
	length         int
	leaf           bool
}

// before prefers a low tree among equals, which keeps codes short.
func (n *node) before(other *node) bool {
	return n.weight < other.weight || n.weight == other.weight && n.height <= other.height
}

// queue is a binary heap. How it settles ties decides the codes, so container/heap will not do.
type queue []*node

func (q queue) sink(at int) {
	for child := 2*at + 1; child < len(q); at, child = child, 2*child+1 {
		if child+1 < len(q) && q[child+1].before(q[child]) {
			child++
		}
		if q[at].before(q[child]) {
			return
		}
		q[at], q[child] = q[child], q[at]
	}
}

// fit gives the lengths of a Huffman code for one alphabet, up to its last symbol in use.
func fit(list []symbol, alphabet, limit int) []int {
	leaves, last := make([]node, 286), -1
	for _, s := range list {
		if s.alphabet == alphabet {
			leaves[s.number].weight++
			last = max(last, s.number)
		}
	}
	var q queue
	for i := range leaves {
		if leaves[i].leaf = true; leaves[i].weight > 0 {
			q = append(q, &leaves[i])
		}
	}
	for len(q) < 2 { // a code needs two symbols
		spare := 0
		if last < 2 {
			last++
			spare = last
		}
		leaves[spare].weight = 1
		q = append(q, &leaves[spare])
	}
	assignLengths(merge(q), limit)
	lengths := make([]int, last+1)
	for i := range lengths {
		lengths[i] = leaves[i].length
	}
	return lengths
}

// merge joins the two lightest trees until one is left, and lists all but that, the lightest first.
func merge(q queue) (merged []*node) {
	for at := len(q)/2 - 1; at >= 0; at-- {
		q.sink(at)
	}
	for len(q) > 1 {
		first := q[0]
		q[0], q = q[len(q)-1], q[:len(q)-1]
		q.sink(0)
		second := q[0]
		q[0] = &node{weight: first.weight + second.weight, height: max(first.height, second.height) + 1}
		first.parent, second.parent, merged = q[0], q[0], append(merged, first, second)
		q.sink(0)
	}
	return merged
}

// assignLengths gives each leaf its depth. Where some lie too deep, others move down to make room for them.
func assignLengths(merged []*node, limit int) {
	leavesOf, tooDeep := make([]int, limit+1), 0
	for _, n := range slices.Backward(merged) {
		if n.length = n.parent.length + 1; n.length > limit {
			n.length = limit
			tooDeep++
		}
		if n.leaf {
			leavesOf[n.length]++
		}
	}
	if tooDeep == 0 {
		return
	}
	for ; tooDeep > 0; tooDeep -= 2 {
		length := limit - 1
		for leavesOf[length] == 0 {
			length--
		}
		leavesOf[length]--
		leavesOf[length+1] += 2
		leavesOf[limit]--
	}
	length := limit
	for _, n := range merged {
		for ; n.leaf && leavesOf[length] == 0; length-- {
		}
		if n.leaf {
			n.length = length
			leavesOf[length]--
		}
	}
}

// canonical numbers the codes in order of length, with their bits as they are written.
func canonical(lengths []int) []int {
	words, next := make([]int, len(lengths)), 0
	for wanted := 1; wanted <= 15; wanted, next = wanted+1, next<<1 {
		for i, length := range lengths {
			if length == wanted {
				words[i] = int(bits.Reverse16(uint16(next)) >> (16 - length))
				next++
			}
		}
	}
	return words
}
