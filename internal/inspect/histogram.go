package inspect

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"heaptest/internal/heap"
)

// internalName stands for all the objects that the JDK keeps for itself.
const internalName = "(the JDK's own objects)"

// Count is the objects of one class.
type Count struct {
	Class          string // as Class.getName gives it
	Objects, Bytes int64
	Unreachable    int64 // of the objects
}

// tally counts objects by class.
type tally map[*heap.Shape]*Count

func (t tally) add(object *Object) {
	count := t[object.Shape]
	if count == nil {
		count = &Count{}
		t[object.Shape] = count
	}
	count.Objects++
	count.Bytes += object.Bytes
	if object.Reach == Unreachable {
		count.Unreachable++
	}
}

// sorted merges the shapes of each class, and puts the classes with the most bytes first.
func (t tally) sorted() []Count {
	byName := map[string]Count{}
	for shape, count := range t {
		name := shape.Name
		if shape.Class == nil {
			name = internalName
		}
		sum := byName[name]
		byName[name] = Count{name, sum.Objects + count.Objects, sum.Bytes + count.Bytes, sum.Unreachable + count.Unreachable}
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b Count) int {
		return cmp.Or(cmp.Compare(b.Bytes, a.Bytes), cmp.Compare(a.Class, b.Class))
	})
}

// Histogram counts the objects of each class, the class with the most bytes first.
func (s *Snapshot) Histogram() []Count {
	all := tally{}
	for i := range s.Objects {
		all.add(&s.Objects[i])
	}
	return all.sorted()
}

// WriteHistogram prints the table of jmap -histo, with a column for the objects that are already unreachable.
func (s *Snapshot) WriteHistogram(out io.Writer) {
	fmt.Fprintln(out, " num     #instances         #bytes  #unreachable  class name")
	fmt.Fprintln(out, "------------------------------------------------------------")
	var total Count
	for i, count := range s.Histogram() {
		objects := strconv.FormatInt(count.Objects, 10)
		if count.Class == internalName { // only their bytes are simulated
			objects, count.Objects = "-", 0
		}
		fmt.Fprintf(out, "%4d: %13s %14d %13d  %s\n", i+1, objects, count.Bytes, count.Unreachable, count.Class)
		total = Count{"", total.Objects + count.Objects, total.Bytes + count.Bytes, total.Unreachable + count.Unreachable}
	}
	fmt.Fprintf(out, "Total %13d %14d %13d\n", total.Objects, total.Bytes, total.Unreachable)
}
