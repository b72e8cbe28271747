package deflate

import (
	"math/bits"
	"slices"
)

const (
	endOfBlock    = 256
	longestStored = 1<<16 - 1
)

type bitWriter struct {
	bytes []byte
	count int // of bits
}

func (w *bitWriter) put(value, width int) {
	for bit := range width {
		if w.count%8 == 0 {
			w.bytes = append(w.bytes, 0)
		}
		w.bytes[len(w.bytes)-1] |= byte(value >> bit & 1 << (w.count % 8))
		w.count++
	}
}

func (w *bitWriter) header(kind int, last bool) {
	if last {
		w.put(kind<<1|1, 3)
	} else {
		w.put(kind<<1, 3)
	}
}

func (w *bitWriter) store(data []byte, last bool) {
	for more := true; more; {
		size := min(len(data), longestStored)
		more = size < len(data)
		w.header(0, last && !more)
		w.bytes = append(append(w.bytes, byte(size), byte(size>>8), ^byte(size), ^byte(size>>8)), data[:size]...)
		w.count, data = 8*len(w.bytes), data[size:]
	}
}

// symbol is one of an alphabet, and the plain bits that follow it.
type symbol struct{ alphabet, number, extra, width int }

const (
	literals = iota
	distances
	codeLengths
)

// ranged is the symbol of a value where each doubling is split in 1<<split ranges.
func ranged(alphabet, first, value, split int) symbol {
	width := max(0, bits.Len(uint(value))-1-split)
	return symbol{alphabet, first + width<<split + value>>width, value & (1<<width - 1), width}
}

func symbolsOf(tokens []token) (list []symbol) {
	for _, t := range tokens {
		switch {
		case t.distance == 0:
			list = append(list, symbol{number: t.length})
			continue
		case t.length == longest:
			list = append(list, symbol{number: 285})
		default:
			list = append(list, ranged(literals, endOfBlock+1, t.length-shortest, 2))
		}
		list = append(list, ranged(distances, 0, t.distance-1, 1))
	}
	return append(list, symbol{number: endOfBlock})
}

// codes has the length of each symbol's code, by alphabet.
type codes [3][]int

var fixedCodes = func() codes {
	run := func(length, count int) []int { return slices.Repeat([]int{length}, count) }
	return codes{slices.Concat(run(8, 144), run(9, 112), run(7, 24), run(8, 8)), run(5, 30)}
}

func (c codes) cost(list []symbol) (total int) {
	for _, s := range list {
		total += c[s.alphabet][s.number] + s.width
	}
	return total
}

func (w *bitWriter) write(c codes, list []symbol) {
	words := [...][]int{canonical(c[literals]), canonical(c[distances]), canonical(c[codeLengths])}
	for _, s := range list {
		w.put(words[s.alphabet][s.number], c[s.alphabet][s.number])
		w.put(s.extra, s.width)
	}
}

// block writes tokens in the shortest of the three forms.
func (w *bitWriter) block(tokens []token, data []byte, last bool) {
	order := []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	body, fixed := symbolsOf(tokens), fixedCodes()
	own := codes{fit(body, literals, 15), fit(body, distances, 15)}
	table := slices.Concat(runs(own[literals]), runs(own[distances]))
	own[codeLengths] = append(fit(table, codeLengths, 7), make([]int, len(order))...)
	for len(order) > 4 && own[codeLengths][order[len(order)-1]] == 0 {
		order = order[:len(order)-1]
	}
	ownSize, fixedSize := (14+3*len(order)+own.cost(table)+own.cost(body)+10)/8, (fixed.cost(body)+10)/8
	switch {
	case len(data)+4 <= min(ownSize, fixedSize):
		w.store(data, last)
	case fixedSize <= ownSize:
		w.header(1, last)
		w.write(fixed, body)
	default:
		w.header(2, last)
		w.put(len(own[literals])-257|(len(own[distances])-1)<<5|(len(order)-4)<<10, 14)
		for _, number := range order {
			w.put(own[codeLengths][number], 3)
		}
		w.write(own, append(table, body...))
	}
}

// runs spells the lengths of codes, with the symbols that repeat one.
func runs(lengths []int) (list []symbol) {
	for previous := -1; len(lengths) > 0; {
		length, most, count := lengths[0], 6, 1
		if length == 0 {
			most = 138
		} else if length != previous {
			most = 7
		}
		for count < min(most, len(lengths)) && lengths[count] == length {
			count++
		}
		lengths = lengths[count:]
		if length != 0 && length != previous {
			list, count = append(list, symbol{codeLengths, length, 0, 0}), count-1
		}
		switch previous = length; {
		case count < 3:
			list = append(list, slices.Repeat([]symbol{{codeLengths, length, 0, 0}}, count)...)
		case length != 0:
			list = append(list, symbol{codeLengths, 16, count - 3, 2})
		case count <= 10:
			list = append(list, symbol{codeLengths, 17, count - 3, 3})
		default:
			list = append(list, symbol{codeLengths, 18, count - 11, 7})
		}
	}
	return list
}
