package cms

import "testing"

func TestTheSmallestChunkThatFitsIsSplit(t *testing.T) {
	var f freeList
	for _, c := range []chunk{{0, 100_000}, {200_000, 4096}, {300_000, 4112}, {400_000, 8000}, {500_000, 48}} {
		f.add(c)
	}
	for _, c := range []struct {
		size, want int64
		why        string
	}{
		{4096, 200_000, "an exact fit"},
		{4096, 400_000, "the chunk of 4112 would leave less than a chunk"},
		{48, 500_000, "an exact small fit"},
		{48, 404_096, "the smallest that splits"},
		{64, 404_144, "small objects follow each other"},
	} {
		if got, ok := f.take(c.size); !ok || got != c.want {
			t.Errorf("%d bytes went to %d (%v), want %d: %s", c.size, got, ok, c.want, c.why)
		}
	}
}

func TestOnlyASweepJoinsNeighbours(t *testing.T) {
	var f freeList
	f.add(chunk{0, 4096})
	f.add(chunk{4096, 4096})
	f.add(chunk{12288, 4096})
	if _, ok := f.take(8192); ok {
		t.Fatal("a request was met from two chunks")
	}
	f.sweepIn([]chunk{{8192, 4096}})
	if offset, ok := f.take(16384); !ok || offset != 0 || f.largest() != 0 {
		t.Errorf("after the sweep, all four were at %d (%v), and %d was left", offset, ok, f.largest())
	}
}
