package inspect

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"heaptest/internal/heap"
	"heaptest/internal/watch"
)

// internalName stands for all the objects that the JDK keeps for itself.
const internalName = "(the JDK's own objects)"

// Count is the objects of one class.
type Count struct {
	Class          string // as Class.getName gives it
	Objects, Bytes int64
	Unreachable    int64 // of the objects
}

// Instances is Objects, but none for the JDK's own, of which only the bytes are simulated.
func (c Count) Instances() int64 {
	if c.Class == internalName {
		return 0
	}
	return c.Objects
}

// tally counts objects by the ID of their shape.
type tally []Count

func (t *tally) add(shape *heap.Shape, some heap.Tally, unreachable bool) {
	if missing := int(shape.ID) + 1 - len(*t); missing > 0 {
		*t = append(*t, make([]Count, missing)...)
	}
	count := &(*t)[shape.ID]
	if count.Objects == 0 {
		count.Class = shape.Name
		if isInternal(shape) {
			count.Class = internalName
		}
	}
	count.Objects += some.Objects
	count.Bytes += some.Bytes
	if unreachable {
		count.Unreachable += some.Objects
	}
}

// sorted merges the shapes of each class, and puts the classes with the most bytes first.
func (t tally) sorted() []Count {
	byName := map[string]Count{}
	for _, count := range t {
		if count.Objects == 0 {
			continue
		}
		name := count.Class
		sum := byName[name]
		byName[name] = Count{name, sum.Objects + count.Objects, sum.Bytes + count.Bytes, sum.Unreachable + count.Unreachable}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Count) int {
		return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Class, b.Class))
	})
}

// Histogram counts the objects of each class, the class with the most bytes first.
func Histogram(run watch.Run) []Count {
	t := newTracer(run)
	defer t.release()
	var all tally
	reached := t.sweep(func(heap.Ref, *heap.Shape, Reach) {})
	t.objects(func(ref heap.Ref, shape *heap.Shape) {
		if shape.Prepaid == nil { // or the row of the JDK's objects has it
			all.add(shape, heap.Tally{Objects: 1, Bytes: t.heap.Bytes(ref)}, !reached.has(ref) && !isInternal(shape))
		}
	})
	t.heap.Forgotten(func(shape *heap.Shape, dead heap.Tally) { all.add(shape, dead, !isInternal(shape)) })
	return all.sorted()
}

// WriteHistogram prints the table of jmap -histo, with a column for the objects that are already unreachable.
func WriteHistogram(out io.Writer, run watch.Run) {
	fmt.Fprintln(out, " num     #instances         #bytes  #unreachable  class name")
	fmt.Fprintln(out, "------------------------------------------------------------")
	var total Count
	for i, count := range Histogram(run) {
		objects := strconv.FormatInt(count.Objects, 10)
		if count.Class == internalName { // only their bytes are simulated
			objects, count.Objects = "-", 0
		}
		fmt.Fprintf(out, "%4d: %13s %14d %13d  %s\n", i+1, objects, count.Bytes, count.Unreachable, count.Class)
		total = Count{"", total.Objects + count.Objects, total.Bytes + count.Bytes, total.Unreachable + count.Unreachable}
	}
	fmt.Fprintf(out, "Total %13d %14d %13d\n", total.Objects, total.Bytes, total.Unreachable)
}
