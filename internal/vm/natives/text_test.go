package natives_test

import (
	"bytes"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"heaptest/internal/jdk"
	"heaptest/internal/run"
)

var record = flag.Bool("record", false, "rewrite testdata/*.out from the JDKs at JDK7_HOME, JDK8_HOME and so on")

var exactHeap = []string{"-XX:+UseSerialGC", "-XX:-UseTLAB", "-Xms256m", "-Xmx256m"}

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// simulate runs a program whose standard input arrives a byte at a time.
func simulate(t testing.TB, version *jdk.Profile, options []string, source, input string) (stdout, stderr string) {
	t.Helper()
	config, err := jdk.Configure(version, options)
	if err != nil {
		t.Fatal(err)
	}
	var out, errs bytes.Buffer
	result := run.Run(t.Context(), run.Options{
		Name: "Main.java", Source: source, Config: config, Stdin: iotest.OneByteReader(strings.NewReader(input)), Stdout: &out, Stderr: &errs,
	})
	if result.Err != nil || result.Exit != 0 {
		t.Fatalf("on %v: exit %d, %v\n%s", version, result.Exit, result.Err, &errs)
	}
	return out.String(), errs.String()
}

func inMain(body string) string {
	return "import java.util.*; class Main { public static void main(String[] args) throws Exception {" + body + "} }"
}

// allocations are the recordings of bytes allocated, and how far an estimate may be from each.
var allocations = []struct {
	program  string
	versions []*jdk.Profile
	slack    float64
}{
	{"Allocation", []*jdk.Profile{jdk.V7, jdk.V8, jdk.V17}, 0.12},
	{"Numbers", []*jdk.Profile{jdk.V8, jdk.V17, jdk.V25}, 0.25},
	{"Formats", []*jdk.Profile{jdk.V8, jdk.V11, jdk.V17, jdk.V25}, 0.25},
}

func TestAllocation(t *testing.T) {
	for _, a := range allocations {
		for _, version := range a.versions {
			_, report := simulate(t, version, exactHeap, readFile(t, a.program+".java"), "")
			got := strings.Split(report, "\n")
			for i, line := range strings.Split(strings.TrimSpace(readFile(t, fmt.Sprintf("%s.%s.out", a.program, version))), "\n") {
				measured, name, _ := strings.Cut(line, " ")
				charged, _, _ := strings.Cut(got[i], " ")
				want, _ := strconv.ParseFloat(measured, 64)
				have, _ := strconv.ParseFloat(charged, 64)
				if charged != measured && !(strings.HasPrefix(name, "~") && math.Abs(have/want-1) < a.slack) {
					t.Errorf("on %v, %s allocates %s bytes, and on the JDK %s", version, name, charged, measured)
				}
			}
		}
		if testing.Short() {
			break
		}
	}
}

// However a JDK stores its Strings, their methods give the same results.
func TestEdges(t *testing.T) {
	want := readFile(t, "Edges.17.out")
	for _, version := range []*jdk.Profile{jdk.V13, jdk.V8, jdk.V17} {
		if got, _ := simulate(t, version, []string{"-Xmx32m"}, readFile(t, "Edges.java"), ""); got != want {
			t.Errorf("on %v:\n%s\nwant:\n%s", version, got, want)
		}
	}
}

func TestRecordingsOnRealJDKs(t *testing.T) {
	if testing.Short() {
		t.Skip("runs real JDKs")
	}
	names := []string{"Edges.17"}
	for _, a := range allocations {
		for _, version := range a.versions {
			names = append(names, fmt.Sprintf("%s.%s", a.program, version))
		}
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			class, version, _ := strings.Cut(name, ".")
			home := os.Getenv("JDK" + version + "_HOME")
			if home == "" {
				t.Skipf("JDK%s_HOME is not set", version)
			}
			classes := t.TempDir()
			if messages, err := exec.Command(filepath.Join(home, "bin", "javac"), "-d", classes, "testdata/"+class+".java").CombinedOutput(); err != nil {
				t.Fatalf("javac: %v\n%s", err, messages)
			}
			java := exec.CommandContext(t.Context(), filepath.Join(home, "bin", "java"), "-Dfile.encoding=UTF-8", "-cp", classes)
			var printed bytes.Buffer
			java.Stderr = &printed
			if class == "Edges" {
				java.Stdout = &printed
			} else {
				java.Args = append(append(java.Args, "-Xint"), exactHeap...)
			}
			java.Args = append(java.Args, class)
			if err := java.Run(); err != nil {
				t.Fatalf("java: %v\n%s", err, &printed)
			}
			if *record {
				if err := os.WriteFile("testdata/"+name+".out", printed.Bytes(), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if printed.String() != readFile(t, name+".out") {
				t.Errorf("the JDK now prints:\n%s", &printed)
			}
		})
	}
}

// Before JDK 7, a substring keeps the whole of its String's array alive.
func TestSubstringLeak(t *testing.T) {
	source := inMain(`
		String kept = new String(new char[1 << 20]).substring(0, 1);
		System.gc();
		System.out.print(Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > 2 << 20);`)
	for version, want := range map[*jdk.Profile]string{jdk.V122: "true", jdk.V13: "true", jdk.V7: "false"} {
		if got, _ := simulate(t, version, nil, source, ""); got != want {
			t.Errorf("on %v the array is kept: %s, want %s", version, got, want)
		}
	}
}

func TestStandardStreams(t *testing.T) {
	source := inMain(`
		System.out.println(System.in.read());
		Scanner in = new Scanner(System.in);
		System.out.println(in.nextInt() + 1);
		for (char half : in.next().toCharArray()) System.out.print(half);
		System.out.println("\ud83d " + in.hasNext() + " " + System.in.read());`)
	if got, _ := simulate(t, jdk.V17, nil, source, "A41\r\né😀\n"); got != "65\n42\né😀? false -1\n" {
		t.Errorf("it prints %q", got)
	}
}

func TestHugeTextRunsOutOfHeap(t *testing.T) {
	for _, expression := range []string{
		`"ab".repeat(1 << 30)`, `String.format("%2000000000s", "")`, `"x".repeat(9000).replace("x", "x".repeat(9000))`,
		`java.math.BigInteger.TEN.pow(200_000_000)`, `new java.math.BigDecimal("1e100000000").toPlainString()`,
	} {
		source := inMain(`try { Object text = ` + expression + `; } catch (OutOfMemoryError e) { System.out.print("refused"); }`)
		if got, _ := simulate(t, jdk.V17, []string{"-Xmx16m"}, source, ""); got != "refused" {
			t.Errorf("%s fits in 16 MB", expression)
		}
	}
}

// Each benchmark's Java loop runs b.N times, so allocs/op is what one turn costs the host.
func BenchmarkText(b *testing.B) {
	for name, turn := range map[string]string{
		"append":  `n += new StringBuilder().append("row ").append(i).append(':').toString().length();`,
		"concat":  `n += ("key" + i).hashCode();`,
		"format":  `n += String.format("%s %5d %.2f", "a", i, i / 7.0).length();`,
		"println": `System.out.println();`,
	} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			simulate(b, jdk.V17, []string{"-XX:+UseSerialGC", "-Xmx32m"}, inMain(fmt.Sprintf("int n = 0; for (int i = 0; i < %d; i++) { %s }", b.N, turn)), "")
		})
	}
}
