package region

import (
	"testing"

	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// work has a crew copy so many objects of a kilobyte, each of which leads to fanOut more, and returns how many each worker took.
func work(h *heap.Heap, c *crew, objects, fanOut int) (taken [2]int) {
	c.begin(len(taken))
	c.stack.Push(heap.FieldsOffset)
	for more, found := true, 1; more; more = c.next() {
		for c.stack.Size() > 0 && c.turn > 0 {
			c.stack.Pop(h)
			taken[c.worker]++
			c.turn -= 1 << 10
			for i := 0; i < fanOut && found < objects && (fanOut == 1 || c.stack.Size() < 20); i++ {
				c.stack.Push(heap.FieldsOffset)
				found++
			}
		}
	}
	return taken
}

func TestWorkersShareOnlyALargeAndWideGraph(t *testing.T) {
	h, err := heap.New(jdk.Layout{Header: 12, ArrayHeader: 16, RefSize: 4, MinField: 1, Alignment: 8}, heap.Host{})
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	var c crew
	if taken := work(h, &c, 300, 2); taken != [2]int{300, 0} || c.Unshared() != 1 {
		t.Errorf("a small tree: %v, in %.2f of one worker's time", taken, c.Unshared())
	}
	if taken := work(h, &c, 20_000, 1); taken != [2]int{20_000, 0} || c.Unshared() != 1 {
		t.Errorf("a long list: %v, in %.2f of one worker's time", taken, c.Unshared())
	}
	if taken := work(h, &c, 20_000, 2); taken[0]+taken[1] != 20_000 || taken[1] < 8000 || taken[1] > taken[0] || c.Unshared() > 0.6 {
		t.Errorf("a large tree: %v, in %.2f of one worker's time", taken, c.Unshared())
	}
}

func TestAnObjectOfNoChargeFindsARegion(t *testing.T) {
	table := NewTable(1<<20, 4<<20)
	table.Grow(4)
	d := &Destination{Take: func(int64) *Region { return table.Take(Old, false) }, BufferSize: 1 << 10, Room: 1}
	d.begin(table, 2)
	if d.place(1, &heap.Shape{}, 0) == nil {
		t.Error("the evacuation fails with four regions free")
	}
}
