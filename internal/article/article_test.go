package article

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"heaptest/internal/golden"
)

func asPrinted(listing Listing) []string {
	return append(make([]string, listing.Skip), listing.Published()...)
}

func TestNumbersAreClassified(t *testing.T) {
	want := map[string][3]int{
		"heaptest-1.2.2-Xmx5m":     {Derivable: 8},
		"heaptest-1.2.2-Xmx0m":     {Derivable: 4},
		"novector-1.2.2-head":      {Derivable: 10},
		"novector-1.2.2-tail":      {Derivable: 2, Tail: 6},
		"novector-1.2.2-verbosegc": {Derivable: 41, Estimate: 38},
		"novector-1.3":             {Derivable: 18},
		"novector-1.3-verbosegc":   {Derivable: 59, Estimate: 15},
		"adaptive-7":               {Derivable: 21 * 6, Estimate: 21 * 10},
	}
	for _, listing := range Listings() {
		var score Score
		score.Add(listing.Compare(asPrinted(listing)))
		for kind, count := range score.Numbers {
			if n := want[listing.Name][kind]; count != (Count{n, n}) || score.WrongLines != 0 {
				t.Errorf("%s, kind %d: got %+v, want %d", listing.Name, kind, score, n)
			}
		}
	}
}

func TestDifferencesAreCounted(t *testing.T) {
	listing := Listings()[6]
	output := listing.Published()
	output[0] = "[GC 509K->286K(1984K), 0.0111699 secs]"
	output[2] = "[GC 565K->349K(1984K), 0.5000000 secs]"
	output[3] = "[GC 349K->341K(1984K), 0.0305008 secs]"
	var score Score
	score.Add(listing.Compare(output[:len(output)-1]))
	if score.Numbers[Derivable] != (Count{59 - 1 - 3 - 3, 59}) || score.WrongLines != 3 {
		t.Errorf("got %+v", score)
	}
}

// The golden files hold the article's numbers, so `check --update` cannot pass off ours as them.
func TestGoldenFilesAreThePublishedListings(t *testing.T) {
	for _, listing := range Listings() {
		if listing.table { // its rows are a selection, with the author's own figures
			continue
		}
		path := filepath.Join("../../testdata/article", listing.Name+".golden")
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		transcript, err := golden.Parse(path, data)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range transcript.Cases {
			lines := slices.DeleteFunc(slices.Clone(c.Want.Lines), func(line string) bool { return line == "..." })
			if !(golden.Output{Lines: lines}).Matches(golden.Output{Lines: listing.Published()}, false) {
				t.Errorf("%s:%d is not the published listing", path, c.Line)
				continue
			}
			for i, line := range listing.Compare(asPrinted(listing)) {
				loose := slices.DeleteFunc(line.Numbers, func(n Number) bool { return n.Kind == Derivable })
				if strings.Count(lines[i], "{*}") != len(loose) {
					t.Errorf("%s: %q should have %d wildcards", path, lines[i], len(loose))
				}
			}
		}
	}
}
