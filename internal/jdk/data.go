package jdk

import (
	"embed"
	"io"
	"maps"
	"strconv"
	"strings"
	"sync"
)

// dataFiles has a directory for each JDK; data/README.md describes the files.
//
//go:embed data/*/*
var dataFiles embed.FS

// releaseData is a JDK's data files, each read when it is first needed.
type releaseData struct {
	flagChanges     [2]func() []string // by FlagList
	defaults        func() Flags
	footprint       func() Figures
	frames, answers func() string
	locales         func() string
	// These are words, each between spaces.
	interned, archivedStrings, logTags, logTagSets, modules, pregenerated func() string
}

func dataOf(p *Profile) releaseData {
	words := func(name string) func() string {
		return sync.OnceValue(func() string { return " " + strings.ReplaceAll(p.inheritedFile(name), "\n", " ") })
	}
	changes := func(list FlagList) func() []string {
		return sync.OnceValue(func() []string { return splitLines(p.ownFile(list.File())) })
	}
	return releaseData{
		flagChanges: [...]func() []string{changes(ProductFlags), changes(DebugFlags)},
		defaults:    sync.OnceValue(func() Flags { return readDefaults(p) }),
		footprint:   sync.OnceValue(func() Figures { return parseFigures(p.inheritedFile("footprint.tsv")) }),
		frames:      sync.OnceValue(func() string { return p.inheritedFile("frames.txt") }),
		answers:     sync.OnceValue(func() string { return p.inheritedFile("answers.txt") }),
		locales:     localesOf(p),
		modules:     words("modules.txt"),
		interned:    words("interned.txt"), archivedStrings: words("archived-strings.txt"),
		pregenerated: words("pregenerated.txt"),
		logTags:      words("log-tags.txt"), logTagSets: words("log-tag-sets.txt"),
	}
}

// ownFile is empty if the JDK has no such file.
func (p *Profile) ownFile(name string) string { return dataFile(p.Name, name) }

func dataFile(release, name string) string {
	file, err := dataFiles.Open("data/" + release + "/" + name)
	if err != nil {
		return ""
	}
	info, _ := file.Stat() // embedded, so neither this nor reading can fail
	var text strings.Builder
	text.Grow(int(info.Size()))
	_, _ = io.CopyBuffer(&text, file, make([]byte, 1024)) // ReadFile would make a second copy
	return text.String()
}

// inheritedFile is the JDK's own, or else that of the JDK that it derives from.
func (p *Profile) inheritedFile(name string) string {
	for ; p != nil; p = p.parent {
		if text := p.ownFile(name); text != "" {
			return text
		}
	}
	return ""
}

func splitLines(text string) []string {
	if text == "" {
		return nil
	}
	return strings.Split(strings.TrimSuffix(text, "\n"), "\n")
}

// Figures are the rows of a footprint.tsv. A row or a number that is not there is zero.
type Figures map[FigureKey][4]int64

// FigureKey is the first two columns of a row.
type FigureKey struct{ Kind, Name string }

// Figures is a copy of this JDK's.
func (p *Profile) Figures() Figures { return maps.Clone(p.data.footprint()) }

// WithFigures is this JDK with other figures, so that they can be fitted to a real one.
func (p *Profile) WithFigures(figures Figures) *Profile {
	trial := *p
	trial.data.footprint = func() Figures { return figures }
	return &trial
}

// WithPregenerated is this JDK with another list of the lambda forms that come with it.
func (p *Profile) WithPregenerated(names []string) *Profile {
	trial, list := *p, " "+strings.Join(names, " ")+" "
	trial.data.pregenerated = func() string { return list }
	return &trial
}

func parseFigures(text string) Figures {
	lines := splitLines(text)
	all := make(Figures, len(lines))
	for _, line := range lines {
		var key FigureKey
		var numbers [4]int64
		key.Kind, line, _ = strings.Cut(line, "\t")
		key.Name, line, _ = strings.Cut(line, "\t")
		for i := 0; line != ""; i++ {
			var number string
			number, line, _ = strings.Cut(line, "\t")
			numbers[i], _ = strconv.ParseInt(number, 10, 64) // a test reads every file strictly
		}
		all[key] = numbers
	}
	return all
}

func (p *Profile) figure(kind, name string) [4]int64 {
	return p.data.footprint()[FigureKey{kind, name}]
}
