package natives

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/decimal"
	"heaptest/internal/layout"
	"heaptest/internal/vm"
)

// layoutNative binds heaptest.Layouts, which stands behind JOL's classes. Where
// a method is about a table, its first arguments are a class and an array's length.
func layoutNative(method string) vm.Native {
	table := func(t *vm.Thread) *layout.Table {
		return layout.Tabulate(t.Config, t.Program, t.Mirrored(t.Object(0)).Class, t.Int(1))
	}
	switch method {
	case "size":
		return func(t *vm.Thread) vm.Value { return vm.Long(table(t).Size) }
	case "header":
		return func(t *vm.Thread) vm.Value { return vm.Long(table(t).Header) }
	case "gaps":
		return func(t *vm.Thread) vm.Value { return vm.Long(table(t).Bytes(layout.Gap)) }
	case "tail":
		return func(t *vm.Thread) vm.Value { return vm.Long(table(t).Bytes(layout.Tail)) }
	case "text":
		return func(t *vm.Thread) vm.Value {
			var value func(layout.Row) string
			if object := t.Ref(2); object != 0 {
				value = func(row layout.Row) string { return partValue(t, object, row) }
			}
			return vm.Ref(t.NewString(table(t).Text(value)))
		}
	case "listing":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.NewString(table(t).Listing())) }
	case "sizeOf":
		return func(t *vm.Thread) vm.Value { return vm.Long(t.Heap.Weight(t.Object(0))) }
	case "alignment":
		return func(t *vm.Thread) vm.Value { return vm.Int(int32(t.Config.Layout.Alignment)) }
	case "details":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.NewString(layout.Details(t.Config))) }
	case "survey":
		return survey
	}
	return nil
}

func partValue(t *vm.Thread, object heap.Ref, row layout.Row) string {
	class := t.ClassOf(object)
	switch row.Part {
	case layout.Mark:
		return markWord(t, object, row.Bytes)
	case layout.ClassPointer:
		return fmt.Sprintf("0x%0*x", int(2*row.Bytes), classPointer(class))
	case layout.Length:
		return fmt.Sprint(t.Heap.Length(object))
	}
	field := class.Layout[slices.IndexFunc(class.Layout, func(f *vm.Field) bool { return f.Field == row.Field })]
	return valueText(t, field.Kind, t.Get(object, field), 0)
}

// classPointer is an address of our own, as a real one differs from run to run.
func classPointer(class *vm.Class) uint64 { return 0x01001000 + 0x200*uint64(class.ID) }

// deepestArray is how far arrays of arrays are printed. JOL overflows its stack on one that holds itself.
const deepestArray = 1000

func valueText(t *vm.Thread, kind bytecode.Kind, value vm.Value, depth int) string {
	t.CountSteps(callSteps)
	switch kind {
	case bytecode.Boolean:
		return fmt.Sprint(value != 0)
	case bytecode.Char:
		return string(rune(value))
	case bytecode.Float:
		return string(decimal.AppendFloat(nil, float64(math.Float32frombits(uint32(value))), 32, t.Config.JDK.Natives.FewestDigits))
	case bytecode.Double:
		return string(decimal.AppendFloat(nil, math.Float64frombits(value), 64, t.Config.JDK.Natives.FewestDigits))
	case bytecode.Ref:
		return objectText(t, heap.Ref(value), depth)
	}
	return fmt.Sprint(int64(value))
}

var boxes = []string{"Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"}

func objectText(t *vm.Thread, object heap.Ref, depth int) string {
	if object == 0 {
		return "null"
	}
	class := t.ClassOf(object)
	if name, ok := strings.CutPrefix(class.Name, "java.lang."); ok && slices.Contains(boxes, name) {
		field := class.Field("value")
		return valueText(t, field.Kind, t.Get(object, field), depth)
	}
	if class.Elem == nil {
		return "(object)"
	}
	if depth == deepestArray {
		t.Throw("java.lang.StackOverflowError", "")
	}
	text := []byte{'['}
	for i := range t.Heap.Length(object) {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(text, valueText(t, class.Elem.Kind, t.Element(object, i), depth+1)...)
		if int64(len(text)) > t.Config.Heap.Max { // the JVM could not hold the text
			t.Throw("java.lang.OutOfMemoryError", "Java heap space")
		}
	}
	return string(append(text, ']'))
}

// survey counts all that some roots reach, by class. It gives a line for each: the count, the bytes and the name.
func survey(t *vm.Thread) vm.Value {
	type tally struct{ count, bytes int64 }
	tallies, seen := map[*vm.Class]tally{}, map[heap.Ref]bool{0: true}
	var waiting []heap.Ref
	meet := func(slot *heap.Ref) {
		t.CountSteps(1)
		if !seen[*slot] {
			seen[*slot], waiting = true, append(waiting, *slot)
		}
	}
	t.Heap.Slots(t.Object(0), meet)
	for len(waiting) > 0 {
		object := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		t.CountSteps(callSteps)
		class := t.ClassOf(object)
		charge := t.Heap.Weight(object)
		tallies[class] = tally{tallies[class].count + 1, tallies[class].bytes + charge}
		t.Heap.Slots(object, meet)
	}
	var lines strings.Builder
	byName := func(a, b *vm.Class) int { return cmp.Or(strings.Compare(a.Name, b.Name), a.ID-b.ID) }
	for _, class := range slices.SortedFunc(maps.Keys(tallies), byName) {
		fmt.Fprintln(&lines, tallies[class].count, tallies[class].bytes, class.Name)
	}
	return vm.Ref(t.NewString(lines.String()))
}
