package jdk

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// launcherWords are options that are not -XX flags, or not in any table, of one JDK or another.
var launcherWords = strings.Fields(`-Xconcgc -Xint -Xbatch -Xnoclassgc -noverify -Xverify:all -Xfuture -Xdebug -d64 -server -client -ea -esa -Xshare:off -Xshare:auto
	-Xss200k -Xss100k -Xss2m -Xss2g -mx300m -ms3g -Xmx1.5g -Xms64mb -Xmaxf0.2 -Xminf0.9 -Xmaxjitcodesize1m -Xoss1m -Xbootclasspath/p:lib -Djava.ext.dirs=lib
	--enable-native-access=ALL-UNNAMED --illegal-access=permit --finalization=disabled --add-opens=java.base/java.lang=ALL-UNNAMED --add-modules=java.xml.bind
	--sun-misc-unsafe-memory-access=allow --enable-preview -XX:ParallelCMSThreads=2 -XX:+CMSPermGenSweepingEnabled -XX:-UseGCTimeLimit -XX:TLESize=64k
	-XX:DefaultMaxRAMFraction=2 -XX:+UseLargePages -XX:NativeMemoryTracking=summary -XX:NativeMemoryTracking=on -XX:+IgnoreUnrecognizedVMOptions -XX:+UseZGC
	-XX:+UseConcMarkSweepGC -XX:+UseParNewGC -XX:MaxPermSize=128m -XX:MaxMetaspaceSize=64m -XX:MaxRAMPercentage=60 -XX:+UseCompactObjectHeaders -Xlog:foo`)

// randomValue is of the usual value's magnitude, or an end of the range, or a mistake.
func (f realFlag) randomValue(r *rand.Rand) string {
	if f.isBool() {
		return []string{f.flipped(), f.flipped(), f.flipped(), "-XX:+" + f.name, "-XX:" + f.name + "=true"}[r.IntN(5)]
	}
	usual := min(number(f.final), 1<<31)
	x := []float64{usual * (0.2 + 3*r.Float64()), usual * 2, usual / 2, float64(1 + r.IntN(8)), float64(r.IntN(130)), usual + 1}[r.IntN(6)]
	value := strconv.FormatFloat(x, 'f', map[bool]int{true: 1}[f.typ == "double"], 64)
	if r.IntN(12) == 0 {
		value = []string{"-1", "1x", "", "0.5"}[r.IntN(4)]
	}
	return "-XX:" + f.name + "=" + value
}

// randomFlags is a heap and up to four more options: mostly flags that matter to memory, but also any other,
// another JDK's, a misspelt one, and the launcher's own.
func randomFlags(r *rand.Rand, v *Profile, flags []realFlag) []string {
	options := slices.Clone(contained)
	if r.IntN(4) > 0 {
		options = slices.Clone(unlocked)
	}
	heap := randomOptions(r, v)[1:]
	if lowPause := []string{"-XX:+UseZGC", "-XX:+UseShenandoahGC"}; v.Z.Production && r.IntN(6) == 0 {
		heap = []string{lowPause[r.IntN(2)], fmt.Sprintf("-Xmx%dm", 64+r.IntN(3000))}
	}
	options = append(options, heap...)
	const resident = "AlwaysPreTouch" // which would take all of the heap from the host
	own := slices.DeleteFunc(slices.Clone(flags), func(f realFlag) bool {
		return f.effect == printsOutput || f.name == resident || ofLogs.MatchString(f.name)
	})
	ofMemory := slices.DeleteFunc(slices.Clone(own), func(f realFlag) bool { return f.effect != simulated })
	for range 1 + r.IntN(4) {
		switch kind := r.IntN(20); {
		case kind < 11:
			options = append(options, ofMemory[r.IntN(len(ofMemory))].randomValue(r))
		case kind < 15:
			options = append(options, own[r.IntN(len(own))].randomValue(r))
		case kind < 18:
			options = append(options, launcherWords[r.IntN(len(launcherWords))])
		case kind < 19:
			others := slices.Collect([]*Profile{V7, V8, V11, V17, V21, V25}[r.IntN(6)].declarations(ProductFlags))
			others = slices.DeleteFunc(others, func(d declaration) bool {
				return v.hasFlag(d.name) || untried.MatchString(d.name) || d.kind == "logging"
			})
			if len(others) > 0 {
				options = append(options, others[r.IntN(len(others))].spell(flagOption{value: "1"}))
			}
		default:
			f := ofMemory[r.IntN(len(ofMemory))]
			i := r.IntN(len(f.name))
			f.name = f.name[:i] + f.name[i+1:]
			options = append(options, f.spell(flagOption{value: "1"}))
		}
	}
	return options
}

// ofLogs are the flags whose lines come from a run, and not from the launcher.
var ofLogs = regexp.MustCompile(`^(Print|Trace)`)

// TestRandomFlagsOnRealJDKs scores a sample. Some of what it draws depends on the host, so it asks for a share, and not for all.
func TestRandomFlagsOnRealJDKs(t *testing.T) {
	const percent = 97
	if *launches < 100 {
		t.Skip("only with -launches of 100 or more")
	}
	onRealJDKs(t, func(t *testing.T, v *Profile, java launcher) {
		t.Parallel()
		r, flags := rand.New(rand.NewPCG(*launchSeed, uint64(v.Feature))), realFlags(v, java)
		var drawn, agreed [2]int // by whether the real JVM stops
		refused := 0
		for range *launches {
			options := randomFlags(r, v, flags)
			got, err := simulate(v, options)
			if errors.As(err, new(*NotSimulated)) {
				refused++
				continue
			}
			want := java(options...)
			stops := min(want.exit*want.exit, 1)
			drawn[stops]++
			if sameLines(got, want) {
				agreed[stops]++
			} else {
				t.Logf("%s\nwant %.500q\ngot  %.500q", strings.Join(options[len(contained):], " "), fmt.Sprint(want), fmt.Sprint(got))
			}
		}
		t.Logf("geometry %d of %d, errors %d of %d, not simulated %d", agreed[0], drawn[0], agreed[1], drawn[1], refused)
		if 100*(agreed[0]+agreed[1]) < percent*(drawn[0]+drawn[1]) {
			t.Errorf("fewer than %d%% agree", percent)
		}
	})
}
