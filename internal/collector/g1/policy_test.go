package g1

import (
	"slices"
	"strings"
	"testing"
	"time"

	"heaptest/internal/collector/region"

	"heaptest/internal/jdk"
)

func configure(t *testing.T, version *jdk.Profile, flags string) *jdk.Config {
	t.Helper()
	config, err := jdk.Configure(version, strings.Fields("-XX:+UseG1GC "+flags))
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func startedPolicy(config *jdk.Config) (*youngPolicy, int) {
	p, regions := newYoungPolicy(config), int(config.Heap.Initial/config.Heap.RegionSize)
	p.heapResized(regions)
	p.plan(youngCensus{free: regions})
	return p, regions
}

// The sizes that this test and the next two want are from the logs of the real JDKs.
func TestFirstYoungGeneration(t *testing.T) {
	for _, c := range []struct {
		version *jdk.Profile
		flags   string
		want    int
	}{
		{jdk.V7, "-Xms24m -Xmx24m", 7},
		{jdk.V8, "", 7},
		{jdk.V8, "-Xms20m -Xmx80m -XX:MaxGCPauseMillis=50", 1},
		{jdk.V8, "-Xms80m -Xmx80m -XX:NewRatio=7", 10},
		{jdk.V8, "-Xms200m -Xmx200m", 10},
		{jdk.V17, "-Xms64m -Xmx64m", 6},
		{jdk.V17, "-Xms32m -Xmx32m -Xmn8m", 8},
		{jdk.V11, "-Xms64m -Xmx64m", 7},
		{jdk.V21, "-Xmx24m", 6},
		{jdk.V25, "-Xmx24m", 12},
		{jdk.V25, "-Xms32m -Xmx32m", 14},
	} {
		if p, _ := startedPolicy(configure(t, c.version, c.flags)); p.target != c.want {
			t.Errorf("JDK %s %s: %d regions, want %d", c.version, c.flags, p.target, c.want)
		}
	}
}

func TestYoungGenerationAfterAPauseInWhichAllSurvives(t *testing.T) {
	p, regions := startedPolicy(configure(t, jdk.V7, "-Xms32m -Xmx128m"))
	p.learn(pauseSample{
		edenRegions: 7, running: 60 * time.Millisecond, edenSurvived: slices.Repeat([]float64{0.98}, 7), representative: true,
		copied: 7000 * jdk.K, copying: 4 * time.Millisecond, fixed: 2 * time.Millisecond, cards: cardSample{pending: 1731},
	})
	reason := p.plan(youngCensus{free: regions - 7, survivors: []int64{jdk.M}})
	if p.target != 1+3 || reason.Rule.Name != "young-fits-goal" {
		t.Errorf("%d regions by the rule %q, want one survivor and three of eden for the goal's sake", p.target, reason.Rule.Name)
	}
}

// JDK 21 does not keep to -Xmn once the heap is nearly full, and JDK 17 does.
func TestFixedYoungGenerationInAFullHeap(t *testing.T) {
	for _, c := range []struct {
		version    *jdk.Profile
		free, want int
	}{{jdk.V17, 5, 10}, {jdk.V21, 20, 10}, {jdk.V21, 8, 1 + 4 + 2}, {jdk.V21, 3, 1 + 2}, {jdk.V21, 1, 1 + 1}} {
		p, _ := startedPolicy(configure(t, c.version, "-Xms40m -Xmx40m -Xmn10m"))
		if p.plan(youngCensus{free: c.free, survivors: []int64{jdk.M}}); p.target != c.want {
			t.Errorf("JDK %s with %d regions free: %d young ones, want %d", c.version, c.free, p.target, c.want)
		}
	}
}

// The real JDKs 8 and 11 have an eden of one region after each full collection of a leak, and of several after a pause.
func TestOnlyPausesAreKeptApart(t *testing.T) {
	p, _ := startedPolicy(configure(t, jdk.V8, "-Xmx32m"))
	for range trustedLength {
		p.learn(pauseSample{edenRegions: 4, running: time.Millisecond, edenSurvived: []float64{1}})
	}
	for sincePause, want := range map[time.Duration]int{0: 4, 2 * time.Millisecond: 1} {
		if p.plan(youngCensus{free: 5, sincePause: sincePause}); p.target != want {
			t.Errorf("%v after a pause: %d regions, want %d", sincePause, p.target, want)
		}
	}
}

func TestOnlyJDK17MayPruneEveryCandidate(t *testing.T) {
	for version, want := range map[*jdk.Profile]int{jdk.V11: 2, jdk.V17: 0, jdk.V21: 1} {
		chooser := candidates{config: configure(t, version, "-Xms100m -Xmx100m")}
		chooser.choose([]*region.Region{{Used: jdk.M / 2}, {Used: jdk.M / 4}}, 100*jdk.M)
		if len(chooser.regions) != want {
			t.Errorf("JDK %s keeps %d of two candidates, want %d", version, len(chooser.regions), want)
		}
	}
}

func TestHeapGrowsWhilePausesTakeTooLong(t *testing.T) {
	g := growth{config: configure(t, jdk.V8, "")}
	g.notePause(time.Second, 90*time.Millisecond)
	if bytes, _ := g.afterPause(128 * jdk.M); bytes != 0 {
		t.Fatalf("grew by %d with 9%% of the time in pauses", bytes)
	}
	g.notePause(1100*time.Millisecond, 50*time.Millisecond)
	capacity := 128 * jdk.M
	for _, want := range []int64{256, 512, 820, 1066, 1263, 1420, 1546} {
		bytes, _ := g.afterPause(capacity)
		capacity += (bytes + jdk.M - 1) / jdk.M * jdk.M
		if capacity != want*jdk.M {
			t.Fatalf("grew to %dM, want %dM", capacity/jdk.M, want)
		}
	}
}

func TestJDK17GrowsAtTheFourthSlowPause(t *testing.T) {
	g := growth{config: configure(t, jdk.V17, "")}
	for pause := 1; pause <= 4; pause++ {
		g.notePause(time.Duration(pause)*50*time.Millisecond, 15*time.Millisecond)
		if bytes, _ := g.afterPause(130 * jdk.M); (bytes > 0) != (pause == 4) {
			t.Errorf("pause %d: grew by %d", pause, bytes)
		}
	}
}

func TestHeapShrinksAfterAFullCollection(t *testing.T) {
	for _, c := range []struct {
		version              *jdk.Profile
		flags                string
		used, capacity, want int64
	}{
		{jdk.V8, "-Xmx24m", 3055 * jdk.K, 24 * jdk.M, 10 * jdk.M},
		{jdk.V8, "-Xmx24m", 255 * jdk.K, 10 * jdk.M, 8 * jdk.M},
		{jdk.V7, "-Xmx24m", 212 * jdk.K, 10 * jdk.M, 7 * jdk.M},
		{jdk.V17, "-Xmx32m", 3 * jdk.M, 32 * jdk.M, 10 * jdk.M},
		{jdk.V17, "-Xms32m -Xmx32m", 3 * jdk.M, 32 * jdk.M, 32 * jdk.M},
	} {
		g := growth{config: configure(t, c.version, c.flags)}
		bytes, _ := g.afterMarking(c.used, c.capacity)
		if got := c.capacity + bytes/jdk.M*jdk.M; got != c.want {
			t.Errorf("JDK %s %s with %dK used: %dK, want %dK", c.version, c.flags, c.used/jdk.K, got/jdk.K, c.want/jdk.K)
		}
	}
}

func TestMixedPausesTakeTheEmptiestRegionsFirst(t *testing.T) {
	for _, c := range []struct {
		version *jdk.Profile
		regions int
		want    []int
	}{
		{jdk.V7, 27, []int{5, 5, 5, 5, 1}},
		{jdk.V8, 26, []int{4, 4, 4, 4, 4, 3}},
		{jdk.V17, 22, []int{3, 3, 3, 3, 3, 3, 1}},
		{jdk.V25, 22, []int{3, 5, 5, 5, 1}},
	} {
		config := configure(t, c.version, "-Xms48m -Xmx48m -Xmn6m")
		p, _ := startedPolicy(config)
		var sparse []*region.Region
		for i := range c.regions {
			sparse = append(sparse, &region.Region{Index: i, Used: jdk.M, Findings: region.Findings{Garbage: 3*jdk.M/4 + int64(i)}})
		}
		chooser := candidates{config: config}
		chooser.choose(sparse, 48*jdk.M)
		var got []int
		for next := c.regions - 1; chooser.worthwhile(48 * jdk.M); {
			taken := chooser.next(p, 200, 48*jdk.M)
			got = append(got, len(taken))
			if taken[0].Index != next {
				t.Fatalf("JDK %s: took region %d before %d", c.version, taken[0].Index, next)
			}
			next -= len(taken)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("JDK %s: pauses of %v regions, want %v", c.version, got, c.want)
		}
	}
}

func TestMarkingThresholdAdaptsAfterThreeMarkings(t *testing.T) {
	config := configure(t, jdk.V17, "-Xms100m -Xmx100m")
	o := occupancy{forecaster: newYoungPolicy(config).forecaster, config: config}
	for markings := range trustedLength {
		if got := o.threshold(100 * jdk.M); (got == 45*jdk.M) != (markings < 3) {
			t.Fatalf("after %d markings the threshold is %dK", markings, got/jdk.K)
		}
		o.learnMarking(time.Second)
		o.learnPromotion(10*jdk.M, time.Second, 20*jdk.M)
	}
	// 85M may be used, less 10M promoted while marking and 20M for the young generation.
	if got := o.threshold(100 * jdk.M); got != 55*jdk.M {
		t.Errorf("the threshold is %dK, want 55M", got/jdk.K)
	}
}
