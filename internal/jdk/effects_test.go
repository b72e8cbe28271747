package jdk

import (
	"flag"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var effects = flag.Bool("effects", false, "try each flag that is said to have no effect on memory, which takes minutes")

var warning = regexp.MustCompile(`(?m)^OpenJDK .*\n`)

// sameMemory compares what Effects.java has printed twice.
func sameMemory(a, b outcome, collectsByTime bool) bool {
	figures := func(o outcome) []string { return strings.Split(warning.ReplaceAllString(o.stdout, ""), "\n") }
	return a.exit == b.exit && slices.EqualFunc(figures(a), figures(b), func(a, b string) bool {
		name, x, _ := strings.Cut(a, " ")
		_, y, _ := strings.Cut(b, " ")
		near := strings.HasSuffix(name, "~") && math.Abs(number(x)-number(y)) <= max(200, number(y)/20)
		return a == b || near || collectsByTime && (strings.HasSuffix(name, "~") || strings.HasSuffix(name, "Cycles") || strings.HasSuffix(name, "Pauses"))
	})
}

// changed is an option that flips a flag, doubles it, or else halves it; or empty.
func (f realFlag) changed(taken func(option string) bool) string {
	if f.isBool() {
		return f.flipped()
	}
	for _, x := range []float64{max(2*number(f.final), 1), number(f.final) / 2} {
		digits := map[bool]int{true: 1}[f.typ == "double"]
		if option := f.spell(flagOption{value: strconv.FormatFloat(x, 'f', digits, 64)}); x < 1<<31 && taken(option) {
			return option
		}
	}
	return ""
}

func TestFlagsWithoutEffectOnRealJDKs(t *testing.T) {
	if !*effects {
		t.Skip("only with -effects")
	}
	const batch = 40
	excused := unmatched(t)
	onRealJDKs(t, func(t *testing.T, v *Profile, java launcher) {
		byCollector, tried := map[string][]string{}, 0
		for _, f := range realFlags(v, java) {
			collector := f.collectorOption(v)
			if collector == "" {
				collector = "-XX:+UseSerialGC"
			}
			taken := func(option string) bool {
				got, err := simulate(v, slices.Concat(unlocked, []string{collector, option}))
				return err == nil && got.exit == 0 && !excused.MatchString(option)
			}
			if option := f.changed(taken); f.effect == noEffect && option != "" && taken(option) {
				byCollector[collector], tried = append(byCollector[collector], option), tried+1
			}
		}
		for _, collector := range slices.Sorted(maps.Keys(byCollector)) {
			probe := func(options []string) outcome {
				return java(slices.Concat(unlocked, []string{collector, "-Xms128m", "-Xmx128m", "-Xmn10m", "-Xbatch"}, options, []string{"Effects"})...)
			}
			byTime, usual := strings.Contains(collector, "ZGC") || strings.Contains(collector, "Shenandoah"), probe(nil)
			var try func(options []string)
			try = func(options []string) {
				switch got := probe(options); {
				case sameMemory(got, usual, byTime):
				case len(options) == 1:
					t.Errorf("%s %s\nwith it %.500q\nwithout %q", collector, options[0], got.stdout+got.stderr, usual.stdout)
				default:
					try(options[:len(options)/2])
					try(options[len(options)/2:])
				}
			}
			for options := range slices.Chunk(byCollector[collector], batch) {
				try(options)
			}
		}
		t.Logf("%d flags", tried)
	})
}
