package jdk

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func configure(t *testing.T, v *Profile, options string) *Config {
	t.Helper()
	c, err := Configure(v, strings.Fields(options))
	if err != nil {
		t.Fatalf("--jdk %s %s: %v", v, options, err)
	}
	return c
}

func TestNamed(t *testing.T) {
	for name, want := range map[string]string{
		"1.2": "1.2.2", "1.2.2": "1.2.2", "1.3": "1.3", "1.7": "7", "1.8": "8", "8": "8", "17.0.15": "17", "11": "11", "11+": "17", "21+": "21", "8+": "8",
		"9": "closest is 11", "22": "closest is 21", "1.4": "closest is 1.3", "6": "closest is 7", "latest": "not a JDK version",
	} {
		v, err := Named(name)
		if err == nil && v.String() != want || err != nil && (!strings.Contains(want, " ") || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: got %s, %v; want %s", name, v, err, want)
		}
	}
}

func TestEarlyGeometry(t *testing.T) {
	for options, wantK := range map[string][4]int64{ // eden, survivor, old, largest young
		"":               {512, 64, 1408, 2560},
		"-Xmx5m":         {512, 64, 1408, 640},
		"-Xms16m":        {1088, 64, 15168, 2560},
		"-Xms16m -Xmn4m": {3328, 384, 12288, 4096},
		"-Xms32m -Xmx32m -XX:NewRatio=3 -XX:SurvivorRatio=6": {6144, 1024, 24576, 8192},
	} {
		h := configure(t, V13, options).Heap
		if got := [4]int64{h.Eden / K, h.Survivor / K, h.Old.Initial / K, h.Young.Max / K}; got != wantK {
			t.Errorf("%q: got %v, want %v", options, got, wantK)
		}
	}
	if c := configure(t, V122, "-Xmx5mb -Xminf0.25"); c.Heap.Max != 5*M || c.TotalMemory() != 1048568 || c.MinHeapFreeRatio != 25 {
		t.Errorf("Classic: %+v", c.Heap)
	}
	if c := configure(t, V13, "-Xincgc"); c.Collector != Train {
		t.Errorf("-Xincgc chose %s", c.Collector)
	}
}

// The addresses are those of real JDKs' logs.
func TestAddresses(t *testing.T) {
	for _, c := range []struct {
		v          *Profile
		options    string
		young, old uint64
	}{
		{V7, "-Xmx20m -XX:+UseSerialGC", 0xf9a00000, 0xfa0a0000},
		{V7, "-Xms30m -Xmx30m", 0xff600000, 0xfe200000},
		{V8, "-Xmx20m -XX:+UseSerialGC", 0xfec00000, 0xff2a0000},
		{V8, "-Xmx3g", 0x780000000, 0x700000000},
		{V17, "-Xmx3g -XX:+UseSerialGC", 0x740000000, 0x780000000},
	} {
		if h := configure(t, c.v, c.options).Heap; h.YoungBase != c.young || h.OldBase != c.old {
			t.Errorf("--jdk %s %s: young at %#x, old at %#x", c.v, c.options, h.YoungBase, h.OldBase)
		}
	}
}

func TestHints(t *testing.T) {
	for _, c := range []struct {
		v            *Profile
		option, hint string
	}{
		{V8, "-XX-UseAdaptiveSizingPolicy", "did you mean -XX:-UseAdaptiveSizePolicy?"},
		{V8, "-XX:+useserialgc", "did you mean -XX:+UseSerialGC?"},
		{V7, "-XX:SurviorRatio=6", "did you mean -XX:SurvivorRatio=6?"},
		{V8, "-xmx20m", "did you mean -Xmx20m?"},
		{V8, "-XX:Xms=20m", "did you mean -Xms20m?"},
		{V8, "-verbos:gc", "did you mean -verbose:gc?"},
		{V8, "-XX:+SurvivorRatio=8", "write -XX:SurvivorRatio=8"},
		{V8, "-XX:UseTLAB=false", "write -XX:-UseTLAB"},
		{V8, "-Xmx5mb", "write -Xmx5m"},
		{V8, "-Xmx1.5g", "write -Xmx1536m"},
		{V8, "-Xmn=4M", "write -Xmn4m"},
		{V8, "-XX:G1NewSizePercent=9", "put -XX:+UnlockExperimentalVMOptions before it"},
		{V8, "–Xmx20m", "'–' (U+2013) is a typographic character"},
		{V8, "-XX：+PrintGC", "retype it: -XX:+PrintGC"},
		{V8, "“-Xmx20m”", "retype it: -Xmx20m"},
		{V17, "-XX:MaxPermSize=64m", "it works with --jdk 1.3 or 7; on 17, use -XX:MaxMetaspaceSize=64m"},
		{V8, "-Xms20M\u00a0-Xmx20M", "retype it: -Xms20M -Xmx20M"},
		{V8, "-Xms20M -Xmx20M", "write -Xms20M -Xmx20M, with a space"},
		{V8, "-XX:+PrintGC-Xmx20M", "write -XX:+PrintGC -Xmx20M, with a space"},
		{V8, "-Xmx20m,", "write -Xmx20m"},
		{V8, "-XX:", "without a space"},
		{V122, "-Xmx64g", "32-bit"},
		{V25, "-XX:MaxRAMFraction=2", "on 25, use -XX:MaxRAMPercentage=50"},
		{V17, "-XX:+UseCompactObjectHeaders", "it works with --jdk 25"},
		{V17, "--finalization=disabled", "it works with --jdk 21 or 25"},
		{V8, "-Xlog:gc", "it works with --jdk 11, 17, 21 or 25"},
		{V122, "-Xmx0m", "-Xms may not exceed -Xmx"},
	} {
		_, err := Configure(c.v, []string{c.option})
		if refusal := (*Refusal)(nil); !errors.As(err, &refusal) || !strings.Contains(refusal.Hint, c.hint) {
			t.Errorf("--jdk %s %s: got %#v, want the hint %q", c.v, c.option, err, c.hint)
		}
	}
}

func TestWhatMattersAndIsNotModelledIsRefused(t *testing.T) {
	for _, c := range []struct {
		v       *Profile
		options string
		refused bool
	}{
		{V11, "-XX:+UnlockExperimentalVMOptions -XX:+UseZGC", true},
		{V17, "-XX:-CompactStrings", true},
		{V17, "-XX:+CompactStrings", false},
		{V17, "-Xlog:gc+tlab=trace", false},
		{V8, "-XX:+UseStringDeduplication", false}, // only G1 has it
		{V8, "-XX:+UseConcMarkSweepGC -XX:+CMSIncrementalMode", true},
		{V8, "-XX:+PrintPLAB", false},
		{V8, "-XX:+UseG1GC -XX:+PrintAdaptiveSizePolicy", false},
		{V17, "-XX:+UseG1GC -Xlog:gc=debug,gc+ergo*=debug", false},
		{V8, "-XX:+UseConcMarkSweepGC -XX:+PrintAdaptiveSizePolicy", false}, // it has no such policy
		{V17, "-Xlog:gc*=debug", false},
		{V8, "-Xincgc", true},
		{V8, "-javaagent:a.jar", true},
		{V7, "-XX:TargetSurvivorRatio=101", true},
		{V8, "-server -cp lib -Dk=v -XX:+PrintCompilation -XX:-UseLoopPredicate -XX:OnOutOfMemoryError=reboot", false},
	} {
		if _, err := Configure(c.v, strings.Fields(c.options)); errors.As(err, new(*NotSimulated)) != c.refused || !c.refused && err != nil {
			t.Errorf("--jdk %s %s: %v", c.v, c.options, err)
		}
	}
}

func TestChoiceByOptions(t *testing.T) {
	for _, c := range []struct {
		from    *Profile
		options string
		want    string
	}{
		{V122, "-Xmx5m -verbosegc", "1.2.2 "},
		{V122, "-XX:NewRatio=3", "1.3 -XX:NewRatio=3"},
		{V122, "-Xmx5m -XX:+PrintGCDetails", "7 -XX:+PrintGCDetails"},
		{V8, "-cp . -Xlog:gc", "17 -Xlog:gc"},
		{V8, "-Xmx5mb", "1.2.2 -Xmx5mb"},
		{V8, "-Xincgc", "1.3 -Xincgc"},
		{V8, "-XX:MaxPermSize=10m", "7 -XX:MaxPermSize=10m"},
		{V17, "-XX:+UseConcMarkSweepGC", "8 -XX:+UseConcMarkSweepGC"},
		{V17, "-XX:MaxTenuringThreshold=99", "17 "},
		{V8, "-XX:+Nonsense", "8 "},
		{V8, "-Xlog:gc -XX:+UseParNewGC", "8 "},
	} {
		if choice, _ := Choose(c.from, strings.Fields(c.options), nil); fmt.Sprint(choice.JDK, " ", strings.Join(choice.Options, " ")) != c.want {
			t.Errorf("from %s, %s: got %s for %q, want %s", c.from, c.options, choice.JDK, choice.Options, c.want)
		}
	}
}

func TestMerge(t *testing.T) {
	for _, c := range []struct {
		v                            *Profile
		header, commandLine, dropped string
	}{
		{V8, "-Xms20m -Xmx20m -XX:+UseSerialGC", "-Xmx40m", ""},
		{V8, "-Xms20m -Xmx20m -Xmn10m -verbose:gc", "-Xmx8m", "-Xms20m -Xmn10m"},
		{V8, "-Xms20m -Xmx20m", "-Xms40m", "-Xmx20m"},
		{V8, "-XX:+UseSerialGC -Xmx20m", "-XX:+UseG1GC", "-XX:+UseSerialGC"},
		{V8, "-XX:+UseConcMarkSweepGC", "-XX:+UseParNewGC", ""},
		{V8, "-Xmn10m", "-XX:NewRatio=3", "-Xmn10m"},
		{V8, "-XX:NewRatio=3", "-Xmn10m", "-XX:NewRatio=3"},
		{V8, "-XX:MinHeapFreeRatio=60", "-XX:MaxHeapFreeRatio=50", "-XX:MinHeapFreeRatio=60"},
		{V17, "-XX:+PrintGCTimeStamps -cp . -Xmx20m", "", "-XX:+PrintGCTimeStamps"},
		{V17, "-Xlog:gc:gc.log -Xlog:gc -XX:+HeapDumpOnOutOfMemoryError", "", "-Xlog:gc:gc.log -XX:+HeapDumpOnOutOfMemoryError"},
		{V8, "-Xloggc:gc.log -XX:+Nonsense", "-Xmx8m", "-Xloggc:gc.log"}, // the JVM reports the misspelling
	} {
		dropped := strings.Fields(c.dropped)
		want := slices.DeleteFunc(strings.Fields(c.header+" "+c.commandLine), func(o string) bool { return slices.Contains(dropped, o) })
		if got, notes := Merge(c.v, strings.Fields(c.header), strings.Fields(c.commandLine)); !slices.Equal(got, want) || len(notes) != len(dropped) {
			t.Errorf("%q under %q: got %q with notes %q", c.header, c.commandLine, got, notes)
		}
	}
}

func TestLogOutputs(t *testing.T) {
	outputs := configure(t, V17, `-Xlog:gc*,gc+cpu=off,gc+age=trace::tags,time -Xlog:gc:file="c:gc.log":none`).LogOutputs()
	if len(outputs) != 2 || !slices.Equal(outputs[0].Decorators, []string{"time", "tags"}) || outputs[1].File != "c:gc.log" || outputs[1].Decorators != nil {
		t.Fatalf("got %+v", outputs)
	}
	for _, c := range []struct {
		level LogLevel
		tags  string
		want  [2]bool
	}{
		{Info, "gc", [2]bool{true, true}},
		{Info, "gc heap exit", [2]bool{true, false}},
		{Debug, "gc heap", [2]bool{}},
		{Info, "gc cpu", [2]bool{}},
		{Debug, "gc age", [2]bool{true, false}},
		{Warning, "os", [2]bool{true, false}},
	} {
		tags := strings.Fields(c.tags)
		if got := [2]bool{outputs[0].Shows(c.level, tags...), outputs[1].Shows(c.level, tags...)}; got != c.want {
			t.Errorf("%s at %s: got %v", c.tags, c.level, got)
		}
	}
}

func TestTheNarrowestAssertionOptionDecides(t *testing.T) {
	c := configure(t, V8, "-da:a.b.Quiet -ea:a.b... -da:a... -ea -da:...")
	for class, want := range map[string]bool{"a.b.Quiet": false, "a.b.c.Loud": true, "a.Other": false, "ab.Other": true, "Bare": false} {
		if c.AssertionsEnabled(class) != want {
			t.Errorf("%s: want %t", class, want)
		}
	}
}

func TestCatalogIsSortedAndAgreesWithFlags(t *testing.T) {
	for _, v := range Releases() {
		for _, list := range []FlagList{ProductFlags, DebugFlags} {
			if !slices.IsSorted(v.data.flagChanges[list]()) {
				t.Errorf("data/%s/%s is not sorted", v, list.File())
			}
		}
		for d := range v.declarations(ProductFlags) {
			if d.kind == "logging" { // it stands for a selection of -Xlog
				continue
			}
			if field, isField := reflect.TypeFor[Flags]().FieldByName(d.name); isField != (d.effect == simulated) || isField && field.Tag.Get("help") == "" {
				t.Errorf("%s on %s: effect %s, tag %q", d.name, v, d.effect, field.Tag)
			}
		}
		for _, o := range Options(v) {
			if example := o.Name + map[string]string{"SIZE": "1m", "": "", "TAGS": "gc", "disabled": "disabled"}[o.Value]; o.Value != "N" && o.Value != "FRACTION" && !v.Has(example) {
				t.Errorf("JDK %s lists %s and lacks it", v, example)
			}
		}
	}
}

// FuzzConfigure holds every accepted set of options to a heap that a collector can work in.
func FuzzConfigure(f *testing.F) {
	for _, seed := range []string{
		"-Xms20m -Xmx20m -Xmn10m -XX:SurvivorRatio=8", "-XX:+UseG1GC -XX:G1HeapRegionSize=3m -Xmx7m", "-Xmx5mb -Xminf0.3 -Xmine2m",
		"-XX:+UseConcMarkSweepGC -XX:NewRatio=1 -XX:OldSize=9m -XX:+PrintFlagsFinal", "-Xlog:gc*=info:stdout:tags -cp", "–Xss1m -XX-Use",
		"-XX:+UseSerialGC -XX:MaxNewSize=1k -XX:NewSize=9t -XX:MaxRAMPercentage=0.1 -XX:MaxRAM=1", "-XX:PermSize=3m -XX:MaxMetaspaceSize=9m",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		options := strings.Fields(line)
		Choose(V8, options, nil)
		for _, v := range Releases() {
			Merge(v, options[:len(options)/2], options[len(options)/2:])
			c, err := Configure(v, options)
			if err != nil {
				if !errors.As(err, new(*NotSimulated)) && !errors.As(err, new(*Refusal)) || err.Error() == "" {
					t.Fatalf("JDK %s: error %#v", v, err)
				}
				continue
			}
			h, total := c.Heap, c.TotalMemory()
			sound := 0 < total && total <= c.MaxMemory(total) && c.MaxMemory(total) <= h.Max && c.StackSize > 0
			if c.Collector != Classic && c.Collector != G1 {
				sound = sound && h.Eden > 0 && h.Survivor > 0 && h.Young.Initial <= h.Young.Max && 0 < h.Old.Initial && h.Old.Initial <= h.Old.Max
			}
			if !sound {
				t.Fatalf("JDK %s: %+v", v, h)
			}
		}
	})
}

func BenchmarkConfigure(b *testing.B) {
	for b.Loop() {
		if _, err := Configure(V8, []string{"-Xms20m", "-Xmx20m", "-Xmn10m", "-XX:+PrintGCDetails"}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMerge(b *testing.B) {
	for b.Loop() {
		Merge(V8, []string{"-Xms20m", "-Xmx20m", "-Xmn10m", "-XX:+PrintGCDetails"}, []string{"-Xmx40m"})
	}
}

func TestCompileCommandsAreEchoedUntilQuiet(t *testing.T) {
	for v, want := range map[*Profile]string{V8: "CompilerOracle: exclude a/B.c*\n", V17: "CompileCommand: exclude a/B.c* bool exclude = true\n"} {
		config, err := Configure(v, []string{"-XX:CompileCommand=exclude,a.B::c*", "-XX:CompileCommand=quiet", "-XX:CompileCommand=dontinline *D e"})
		if err != nil {
			t.Fatal(err)
		}
		if len(config.Startup) != 1 || config.Startup[0].Text != want {
			t.Errorf("JDK %v prints %v, want %q", v, config.Startup, want)
		}
		if !config.Orders(Exclude, "a.B", "cd") || config.Orders(Exclude, "B", "c") || !config.Orders(DontInline, "a.CD", "e") {
			t.Errorf("JDK %v has the commands %v", v, config.commands)
		}
	}
}
