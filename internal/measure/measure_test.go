package measure

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"heaptest/internal/indy"
	"heaptest/internal/jdk"
)

func TestTheMainFiguresOnARealJDK(t *testing.T) {
	home := os.Getenv("JDK8_HOME")
	if home == "" || testing.Short() {
		t.Skip("needs JDK8_HOME, and no -short")
	}
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := All(t.Context(), Setup{JDK: jdk.V17, Home: home, Testdata: testdata}); err == nil || !strings.Contains(err.Error(), "is not JDK 17") {
		t.Errorf("JDK 8 measured as 17: %v", err)
	}
	result, err := All(t.Context(), Setup{JDK: jdk.V8, Home: home, Testdata: testdata, Only: regexp.MustCompile(`^(start|metadata|call sites|proxy garbage|first decimal)$|UUID|Scanner|Proxy`)})
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range [][2]string{
		{"use", "first decimal"}, {"use", "lambda"}, {"use", "java.util.UUID$Holder"},
		{"metadata", "boot"}, {"metadata", "field"}, {"loads", "java.util.Scanner"}, {"count", "daemons"},
	} {
		key := jdk.FigureKey{Kind: row[0], Name: row[1]}
		if got, want := result.Figures[key], jdk.V8.Figures()[key]; want == [4]int64{} || !agree(key.Kind, got, want) {
			t.Errorf("%v: measured %v, and the data has %v", key, got, want)
		}
	}
	// What the first proxy drops is the sum of what every proxy does and a small rest.
	proxy := func(figures jdk.Figures) [4]int64 {
		first := figures[jdk.FigureKey{Kind: "use", Name: "java.lang.reflect.Proxy"}]
		first[1] += figures[jdk.FigureKey{Kind: "metadata", Name: "proxy garbage"}][0]
		return first
	}
	if got, want := proxy(result.Figures), proxy(jdk.V8.Figures()); !agree("use", got, want) {
		t.Errorf("the first proxy: measured %v, and the data has %v", got, want)
	}
	if !slices.Contains(result.Interned, "main") || slices.Contains(result.Interned, "11") {
		t.Errorf("interned: %v", result.Interned)
	}
}

func TestEveryFirstUseHasAProbe(t *testing.T) {
	for _, p := range jdk.Releases() {
		measured := map[string]bool{}
		for _, use := range firstUses {
			measured[use[0]] = true
		}
		for _, sites := range siteRunsFor(p) {
			linker := indy.NewLinker(p)
			for _, one := range sites {
				for _, piece := range linker.Link(one.description) {
					measured[piece.Key] = true
				}
			}
		}
		for key := range p.Figures() {
			if strings.HasSuffix(key.Kind, "use") && !measured[key.Name] {
				t.Errorf("JDK %s: nothing measures %v", p, key)
			}
		}
	}
}

func TestWrite(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "99")
	result := Result{Figures: jdk.Figures{{Kind: "use", Name: "first line"}: {0, 608}, {Kind: "count", Name: "daemons"}: {3}}}
	if err := result.Write(dir); err != nil {
		t.Fatal(err)
	}
	if got, _ := os.ReadFile(filepath.Join(dir, "footprint.tsv")); string(got) != "count\tdaemons\t3\nuse\tfirst line\t0\t608\n" {
		t.Errorf("got %q", got)
	}
}
