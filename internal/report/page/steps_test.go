package page

import (
	"bytes"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"heaptest/internal/jdk"
	"heaptest/internal/report/figures"
	"heaptest/internal/report/reporttest"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/scenarios"
)

// stop is a step with its scene, as the scripts read them.
type stop struct {
	step
	Scene *struct {
		Before         drawn
		After          *drawn
		Graph          graph
		Spared, Doomed string
	}
}

func stops(t *testing.T, version *jdk.Profile, options, source string) (all []stop) {
	page, _ := record(t, reporttest.JVM{Version: version, Options: options}, source)
	data := page.Runs[0].data()
	for i, raw := range data.Steps {
		all = append(all, reporttest.Unmarshal[stop](t, raw))
		if data.Scenes[i] != nil {
			all[i].Scene = reporttest.Unmarshal[stop](t, []byte(`{"Scene":`+string(data.Scenes[i])+"}")).Scene
		}
	}
	return all
}

func ofKind(all []stop, kind string) []stop {
	return slices.DeleteFunc(slices.Clone(all), func(s stop) bool { return s.Kind != kind })
}

func (s stop) point(label string) string {
	for _, p := range s.Points {
		if p.Label == label {
			return p.Text
		}
	}
	return ""
}

// scenario is a bundled program, as Main.java.
func scenario(name string) string {
	s, _ := scenarios.Find(name)
	return regexp.MustCompile(`public class \w+`).ReplaceAllString(s.Source, "public class Main")
}

func TestGarbageThatMovesIsExplained(t *testing.T) {
	nepotism := runtest.Main("static class Box { byte[] load; } static Box box = new Box(); static Object junk;",
		`System.gc(); box.load = new byte[100_000]; box = null;
		for (int i = 0; i < 100; i++) junk = new byte[100_000];`)
	for _, c := range []struct {
		version               *jdk.Profile
		options, source, want string
	}{
		{jdk.V13, "-Xincgc -Xms1m -Xmx4m", scenario("train"), "a dead Main$Link in a car of the old generation refers to it"},
		{jdk.V8, "-Xmx12m -XX:+UseSerialGC", nepotism, "a dead Main$Box in the old generation refers to it"},
		{jdk.V17, "-Xmx12m -Xmn4m", nepotism, "a dead Main$Box in a region of the old generation refers to it"},
	} {
		explained := false
		for _, s := range stops(t, c.version, c.options, c.source) {
			if s.Scene == nil || s.Scene.After == nil {
				continue
			}
			moves := slices.ContainsFunc(s.Scene.After.Blocks, func(b [9]int64) bool { return b[6]&garbage != 0 && b[7] >= 0 })
			if moves && s.Scene.Spared == "" {
				t.Errorf("%s: garbage moves without a word at %q", c.options, s.Title)
			}
			explained = explained || strings.Contains(s.Scene.Spared, c.want)
		}
		if !explained {
			t.Errorf("%s: no step says %q", c.options, c.want)
		}
	}
}

func TestASoftReferentThatIsFreedIsExplained(t *testing.T) {
	source := runtest.Main("", `SoftReference<byte[]> soft = new SoftReference<>(new byte[5 << 20]); byte[] large = new byte[6 << 20];`)
	var said []string
	for _, s := range stops(t, jdk.V8, "-Xmx12m -XX:+UseSerialGC", source) {
		if s.Scene.Doomed != "" {
			said = append(said, s.Scene.Doomed)
		}
	}
	if len(said) != 1 || !strings.Contains(said[0], "(5120K) is freed too: only soft references") {
		t.Errorf("%q", said)
	}
}

func TestOutputKeepsItsLatestLinesAndTheirStarts(t *testing.T) {
	printed := ofKind(stops(t, jdk.V17, "", runtest.Main("", `for (int i = 1; i <= 30; i++) System.out.println("line " + i);
		System.out.println("one\ntwo\nthree");
		System.out.println("start" + "é".repeat(1000));
		System.out.println("x\n".repeat(20) + "last");`)), outputStep)
	if got := printed[29].Output; !strings.HasPrefix(got, "line 19\n") || !strings.HasSuffix(got, "line 30\n") {
		t.Errorf("after 30 lines: %q", got)
	}
	if s := printed[30]; s.point("Lines") != "one\ntwo\nthree" || !strings.Contains(s.Title, "3 lines") {
		t.Errorf("three lines: %+v", s.Explanation)
	}
	if got := printed[31].point("Line"); !strings.HasPrefix(got, "startéé") || !strings.HasSuffix(got, "é… (1406 bytes more)") || strings.ContainsRune(got, utf8.RuneError) {
		t.Errorf("a long line: %q", got)
	}
	if got := printed[32].point("Lines"); !strings.HasPrefix(got, "… (9 earlier lines)\nx\n") || !strings.HasSuffix(got, "\nlast") {
		t.Errorf("21 lines: %q", got)
	}
}

func TestAnOutOfMemoryErrorPointsAtTheLeak(t *testing.T) {
	s := ofKind(stops(t, jdk.V8, "-Xms16m -Xmx16m -XX:+UseSerialGC", scenario("leak")), errorStep)[0]
	if s.Culprit == nil || s.Culprit.Line != 17 || !strings.Contains(s.point("From"), "was allocated at Main.java:17") {
		t.Errorf("%+v, %+v", s.Culprit, s.Points)
	}
}

func TestEachOutOfMemoryErrorHasAPictureAndAHolder(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const list = "static class Node { Node next; } static Node head;"
	const fill = "while (true) { Node n = new Node(); n.next = head; head = n; }"
	for _, c := range []struct{ options, members, body, root, from string }{
		{"-Xmx64m -XX:+UseSerialGC", list, fill, "static head", "was allocated at Main.java:3"},
		{"-Xmx96m -XX:+UseSerialGC", "", "List<Long> all = new LinkedList<>();\nfor (long i = 0;; i++) all.add(i);", "all", "is in the LinkedList that was made at Main.java:3"},
		{"-Xmx8m -XX:+UseG1GC", list, "for (int i = 0; i < 3; i++) try { " + fill + " } catch (OutOfMemoryError e) { head = null; }", "static head", "Main.java:3"},
	} {
		errors := ofKind(stops(t, jdk.V8, c.options, runtest.Main(c.members, c.body)), errorStep)
		if len(errors) == 0 {
			t.Fatalf("%s: no error", c.options)
		}
		for _, s := range errors {
			if s.Scene == nil || s.point("Held") == "" || !strings.Contains(s.point("From"), c.from) {
				t.Fatalf("%s: %+v", c.options, s)
			}
			named := slices.ContainsFunc(s.Scene.Graph.Roots, func(r rootLabel) bool { return r.Name == c.root })
			if !named || s.Scene.Before.bytes(t, 0) < s.Before.Used*9/10 {
				t.Errorf("%s: %d of %d bytes are drawn, with %+v", c.options, s.Scene.Before.bytes(t, 0), s.Before.Used, s.Scene.Graph)
			}
		}
	}
}

func TestAPageHasEverySourceWithinItsBudget(t *testing.T) {
	page := Page{Program: "src/Main.java", Source: "class Main {}"}
	for range 20 {
		page.Others = append(page.Others, File{"Long.java", strings.Repeat("x", longestSource)})
	}
	files, sum := page.sources(), 0
	for _, file := range files {
		sum += len(file.Text)
	}
	if len(files) != 21 || files[0] != (File{"Main.java", "class Main {}"}) || sum > allSources+100 || sum < allSources-100 {
		t.Errorf("%d files of %d bytes, first %v", len(files), sum, files[0])
	}
}

func TestASketchHasEveryStepAndTheOneScene(t *testing.T) {
	pageOf := func(sketch *Sketch) runData {
		var r *Recorder
		runtest.Java(t, jdk.V8, "-Xms16m -Xmx16m -XX:+UseSerialGC", scenario("leak"), func(o *run.Options) {
			r = NewRecorder(o.Config, o.Name, 1)
			r.Sketch, o.Watchers = sketch, append(o.Watchers, r.Watch)
		})
		return Run{Row: figures.Row{Totals: &r.Totals}, Recorder: r}.data()
	}
	whole := pageOf(nil)
	last := len(whole.Steps) - 1
	for step, want := range map[int][]int{0: {1, last - 1}, 7: {6, last - 1}, 999: {last - 1, last}} {
		sketch := pageOf(&Sketch{Step: step})
		var drawn []int
		for i, scene := range sketch.Scenes {
			if scene != nil {
				drawn = append(drawn, i)
			}
		}
		if !slices.Equal(drawn, want) || !reflect.DeepEqual(sketch.Steps, whole.Steps) {
			t.Errorf("step %d: objects are drawn at %v, not %v, or the steps differ", step, drawn, want)
		}
	}
}

func TestASketchSparesACrowdedFirstPauseIfAnErrorIsLikely(t *testing.T) {
	drawsPause := func(name string, errorLikely bool) bool {
		var r *Recorder
		runtest.Java(t, jdk.V8, "-Xms64m -Xmx64m -XX:+UseSerialGC -XX:MaxMetaspaceSize=32m", scenario(name), func(o *run.Options) {
			r = NewRecorder(o.Config, o.Name, 1)
			r.Sketch, o.Watchers, o.MaxGCs = &Sketch{ErrorLikely: errorLikely}, append(o.Watchers, r.Watch), 1
		})
		data := Run{Row: figures.Row{Totals: &r.Totals}, Recorder: r}.data()
		return slices.ContainsFunc(data.Scenes, func(scene json.RawMessage) bool { return bytes.Contains(scene, []byte(`"after":{`)) })
	}
	if got := [...]bool{drawsPause("metaspace", false), drawsPause("metaspace", true), drawsPause("leak", true)}; got != [...]bool{true, false, true} {
		t.Errorf("the first pause is drawn: %v", got)
	}
}

func TestACrowdedPauseIsDrawnWithoutACopy(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	const body = `Object[] all = new Object[300000];
		for (int i = 0; i < all.length; i++) all[i] = new Object();
		Arrays.fill(all, 0, 100000, null);
		System.gc();
		System.out.println(all.length);`
	s := ofKind(stops(t, jdk.V8, "-Xms24m -Xmx24m -Xmn16m -XX:+UseSerialGC", runtest.Main("", body)), "full")[0]
	if s.Scene == nil || s.Scene.After == nil || len(s.Scene.Graph.Nodes) != 2 {
		t.Fatalf("%+v", s)
	}
	if dead, left := s.Scene.Before.bytes(t, 0)-s.Scene.Before.bytes(t, freed), s.Scene.After.bytes(t, 0); dead < 100000*16 || left != s.After.Used {
		t.Errorf("%d bytes are drawn as freed, and %d of %d as left", dead, left, s.After.Used)
	}
}
