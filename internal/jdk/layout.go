package jdk

import "heaptest/internal/align"

// Layout is what a JVM charges for an object.
type Layout struct {
	Header      int // bytes before an instance's first field
	ArrayHeader int // bytes before an array's first element; but see ArrayBase
	RefSize     int
	MinField    int // the old VMs give a byte or a char a whole word
	Alignment   int
}

// Align rounds an object's size up to the object alignment.
func (l *Layout) Align(bytes int64) int64 {
	return (bytes + int64(l.Alignment) - 1) &^ (int64(l.Alignment) - 1)
}

// ArrayBase is the offset of the first element of an array. Where headers end in half a word, elements of a whole one leave a gap.
func (l *Layout) ArrayBase(elementSize int) int {
	if l.MinField > 1 { // the 32-bit VMs do not align longs
		return l.ArrayHeader
	}
	return align.Up(l.ArrayHeader, elementSize)
}
