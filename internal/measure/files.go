package measure

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"heaptest/internal/jdk"
)

func sortedKeys(figures jdk.Figures) []jdk.FigureKey {
	return slices.SortedFunc(maps.Keys(figures), func(a, b jdk.FigureKey) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
	})
}

// trimmed leaves out the zeros that end a row.
func trimmed(row [4]int64) []int64 {
	n := len(row)
	for n > 1 && row[n-1] == 0 {
		n--
	}
	return row[:n]
}

// Write replaces the measured files in a JDK's data directory.
func (r Result) Write(dir string) error {
	var table strings.Builder
	for _, key := range sortedKeys(r.Figures) {
		table.WriteString(key.Kind + "\t" + key.Name)
		for _, n := range trimmed(r.Figures[key]) {
			fmt.Fprint(&table, "\t", n)
		}
		table.WriteByte('\n')
	}
	files := map[string]string{"footprint.tsv": table.String()}
	if r.Interned != nil {
		files["interned.txt"] = strings.Join(r.Interned, "\n") + "\n"
	}
	if r.Archived != nil {
		files["archived-strings.txt"] = strings.Join(r.Archived, "\n") + "\n"
	}
	if len(r.Pregenerated) > 0 {
		files["pregenerated.txt"] = strings.Join(r.Pregenerated, "\n") + "\n"
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// agree reports whether each number of a row is within a tenth of the other's, or within the noise of its kind.
func agree(kind string, a, b [4]int64) bool {
	noise := map[string]int64{"count": 0, "metadata": 16, "loads": 4 * jdk.K, "shared loads": 4 * jdk.K}
	slack, ok := noise[kind]
	if !ok {
		slack = jdk.K
	}
	for i := range a {
		if max(a[i]-b[i], b[i]-a[i]) > max(slack, b[i]/10) {
			return false
		}
	}
	return true
}

// Compare lists where the result differs from a profile's data, and counts the rest.
func (r Result) Compare(w io.Writer, p *jdk.Profile) {
	standing, all := p.Figures(), p.Figures()
	maps.Copy(all, r.Figures)
	agreed := 0
	for _, key := range sortedKeys(all) {
		if agree(key.Kind, r.Figures[key], standing[key]) {
			agreed++
		} else {
			fmt.Fprintf(w, "%s, %s: measured %v, the data has %v\n", key.Kind, key.Name, trimmed(r.Figures[key]), trimmed(standing[key]))
		}
	}
	fmt.Fprintf(w, "%d of %d rows agree within a tenth\n", agreed, len(all))
	if r.Interned == nil {
		return
	}
	interned, archived := p.StartupStrings()
	compareWords(w, "interned", r.Interned, interned)
	compareWords(w, "archived", r.Archived, archived)
}

func compareWords(w io.Writer, what string, measured, standing []string) {
	missing := slices.DeleteFunc(slices.Clone(standing), func(word string) bool { return slices.Contains(measured, word) })
	found := len(standing) - len(missing)
	fmt.Fprintf(w, "%s strings: found %d of the data's %d, and %d more; not found: %v\n", what, found, len(standing), len(measured)-found, missing)
}
