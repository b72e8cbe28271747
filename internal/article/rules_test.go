package article

import (
	"fmt"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/scenarios"
)

// classicReadings works out what the article's programs print on JDK 1.2.2 by
// arithmetic on byte totals alone, from the rules in docs/old-jvms.md.
func classicReadings(xmx int64, keeps bool, lines int) string {
	const page, step, initial, handles, pin = 4096, 1 << 20, 838856, 209712, 260640
	limit := initial + (xmx - step) - (xmx-step)/5/page*page
	space, free := int64(initial), int64(756080)
	own, objects, slots := int64(180496), int64(2689), int64(10)
	if keeps {
		free, own, objects = 754944, own+264, objects+6
	}
	var out strings.Builder
	var buffers, count int64
	for line := range lines {
		fmt.Fprintf(&out, "Total memory = %d, free memory = %d\n", space+handles, free)
		request, live, extra := (free+4+7)/8*8, own+buffers, int64(0)
		if line == 0 {
			live, extra = live+32, 4*8
		}
		if excess := min((space-live)-space*6/10, space-initial) / page * page; excess >= step {
			space -= excess
		}
		if missing := request - (space - pin - buffers); missing > 0 || (space-live-request)*100 < 35*space {
			growth := max(min((live+request)*100/65-space, 4*step), step, missing)
			space = min(space+(growth+page-1)/page*page, limit)
		}
		if request > space-pin-buffers {
			break
		}
		if keeps && count == slots { // the outgrown array is garbage until the next collection
			extra, own, slots = 8*slots+8+8, own+4*slots, 2*slots
		}
		free = space + handles - live - request - 8*(objects+count+1) - extra
		if keeps {
			buffers, count = buffers+request, count+1
		} else {
			buffers, count = request, 1
		}
	}
	return out.String()
}

func TestClassicFollowsItsRulesAtAnyHeapSize(t *testing.T) {
	const lines = 60
	for _, name := range []string{"heaptest", "novector"} {
		scenario, _ := scenarios.Find(name)
		for _, kilobytes := range []int64{1024, 2048, 3000, 7168, 10240, 20480, 50000, 65536, 262144} {
			config, err := jdk.Configure(jdk.V122, []string{fmt.Sprintf("-Xmx%dk", kilobytes)})
			if err != nil {
				t.Fatal(err)
			}
			var stdout, stderr strings.Builder
			run.Run(t.Context(), run.Options{Name: scenario.File, Source: scenario.Source, Config: config, Stdout: &stdout, Stderr: &stderr, MaxLines: lines})
			if want := classicReadings(kilobytes*jdk.K, name == "heaptest", lines); stdout.String() != want {
				t.Errorf("%s in %dK: got\n%s%swant\n%s", name, kilobytes, &stdout, &stderr, want)
			}
		}
	}
}
