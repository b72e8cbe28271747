package classic

import (
	"testing"

	"heaptest/internal/jdk"
)

func sizingFor(t *testing.T, options ...string) sizing {
	t.Helper()
	config, err := jdk.Configure(jdk.V122, options)
	if err != nil {
		t.Fatal(err)
	}
	return newSizing(config)
}

// The figures in these tests are from the article's listings, unless they say otherwise.

func TestSpaces(t *testing.T) {
	for option, finalTotal := range map[string]int64{"-Xmx5m": 4407288, "-Xmx64m": 53899256} {
		s := sizingFor(t, option)
		if s.objectSpace.size != 838856 || s.handleSpace.size+s.objectSpace.size != 1048568 || s.handleSpace.size+s.objectSpace.limit != finalTotal {
			t.Errorf("%s: %+v", option, s)
		}
	}
	if s := sizingFor(t); s.objectBase+260640 != 0x0196BD54 {
		t.Errorf("the object space starts at %#x", s.objectBase)
	}
}

func TestExpansion(t *testing.T) {
	for _, c := range []struct {
		name, option string
		size         int64
		demand       demand
		step         int64
		wanted       bool
	}{
		{"the least step", "-Xmx64m", 838856, demand{180528, 756088, 80112}, 1048576, true},
		{"enough to leave 35% free", "-Xmx64m", 1887432, demand{936584, 1138984, 80144}, 1306624, true},
		{"cut to the limit", "-Xmx5m", 3194056, demand{2075520, 1306680, 79880}, 1003520, true},
		{"cut to the limit, in GCViewer's sample", "-Xmx2m", 838856, demand{600000, 2128, 0}, 839680, true},
		// These follow from the rules.
		{"at the limit", "-Xmx5m", 4197576, demand{3382200, 1003512, 79880}, 0, true},
		{"the greatest step", "-Xmx64m", 30_000_000, demand{29_000_000, 16, 0}, 4 << 20, true},
		{"more, for a request that needs it", "-Xmx64m", 838856, demand{180528, 10 << 20, 80112}, 2419 * pageSize, true},
		{"none with room to spare", "-Xmx64m", 838856, demand{180528, 2128, 80112}, 0, false},
	} {
		s := sizingFor(t, c.option)
		s.objectSpace.size = c.size
		if step, _, wanted := s.expansion(s.objectSpace, c.demand); step != c.step || wanted != c.wanted {
			t.Errorf("%s: got %d, %v", c.name, step, wanted)
		}
	}
}

func TestShrink(t *testing.T) {
	for _, c := range []struct {
		name                  string
		size, used, lastBlock int64
		step                  int64
	}{
		{"the excess over 60%", 10_000_000, 1_000_000, 9_000_000, 732 * pageSize},
		{"not by less than a step", 3_000_000, 200_000, 2_700_000, 0},
		{"not past the last block", 10_000_000, 1_000_000, 300 * pageSize, 300 * pageSize},
		{"not when it is in use", 10_000_000, 5_000_000, 5_000_000, 0},
	} {
		s := sizingFor(t)
		s.objectSpace.size = c.size
		if resize, _ := s.shrink(c.used, c.lastBlock); resize.From-resize.To != c.step || s.objectSpace.size != c.size-c.step {
			t.Errorf("%s: got %+v", c.name, resize)
		}
	}
	if s := sizingFor(t, "-Xms32m"); func() bool { _, ok := s.shrink(200_000, 26_000_000); return ok }() {
		t.Error("it shrank below -Xms")
	}
}
