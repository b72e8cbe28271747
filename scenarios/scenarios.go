// Package scenarios holds the bundled programs.
//
// A scenario is one file, Name.java, which also compiles on a real JDK. Its name
// is the file's in lower case, and its first line is a // comment that says what
// it shows. Its golden file is testdata/scenarios/name.golden.
package scenarios

import (
	"embed"
	"slices"
	"strings"
)

//go:embed *.java
var files embed.FS

// Default is the scenario that runs when no program is named.
const Default = "heaptest"

// Scenario is a bundled program.
type Scenario struct {
	Name   string // "heaptest"
	File   string // "HeapTest.java"
	Source string
}

// Summary says in one line what the scenario shows.
func (s Scenario) Summary() string {
	first, _, _ := strings.Cut(s.Source, "\n")
	return strings.TrimSpace(strings.TrimPrefix(first, "//"))
}

// All lists the scenarios by name.
func All() []Scenario {
	entries, _ := files.ReadDir(".") // embedded, so it cannot fail
	all := make([]Scenario, len(entries))
	for i, entry := range entries {
		all[i] = read(entry.Name())
	}
	slices.SortFunc(all, func(a, b Scenario) int { return strings.Compare(a.Name, b.Name) })
	return all
}

// Find looks a scenario up by its name in any letter case.
func Find(name string) (Scenario, bool) {
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), name+".java") {
			return read(entry.Name()), true
		}
	}
	return Scenario{}, false
}

func read(file string) Scenario {
	source, _ := files.ReadFile(file)
	return Scenario{strings.ToLower(strings.TrimSuffix(file, ".java")), file, string(source)}
}
