package report

import (
	"cmp"
	"slices"

	"heaptest/internal/heap"
	"heaptest/internal/inspect"
)

// siteColors is how many sites the page can tell apart.
const siteColors = 10

// The sites that are none.
const (
	jdkSite   = 0
	mixedSite = 1
)

// site is a class and the line that allocates it.
type site struct {
	Class string `json:"class"`
	Where string `json:"where"`
	Line  int    `json:"line,omitempty"`  // in the source that the page shows
	Color int    `json:"color,omitempty"` // from 1

	library bool
	bytes   int64 // in all pictures together
}

// sites numbers the sites of a run.
type sites struct {
	file    string
	all     []site
	byShape map[*heap.Shape]int
	byName  map[site]int
}

func newSites(file string) *sites {
	return &sites{
		file: file, byShape: map[*heap.Shape]int{}, byName: map[site]int{},
		all: []site{jdkSite: {Class: "the JDK's own objects"}, mixedSite: {Class: "objects from many lines"}},
	}
}

func (s *sites) of(shape *heap.Shape) int {
	if shape.Class == nil {
		return jdkSite
	}
	number, known := s.byShape[shape]
	if known {
		return number
	}
	from := shape.Site
	made := site{Class: inspect.ShortName(shape.Name), library: from.Library || from.Method == ""}
	switch {
	case from.Method == "":
		made.Where = "by the JVM"
	case from.Library:
		made.Where = "in " + inspect.MemberName(from.Method)
	default:
		made.Where = place{from.File, from.Line}.phrase()[1:]
		if from.File == s.file {
			made.Line = from.Line
		}
	}
	if number, known = s.byName[made]; !known {
		number, s.byName[made], s.all = len(s.all), len(s.all), append(s.all, made)
	}
	s.byShape[shape] = number
	return number
}

// colored gives the colours to the sites with the most bytes. The program's own count for much more.
func (s *sites) colored() []site {
	const ownWeight = 64
	var ranked []*site
	for i := mixedSite + 1; i < len(s.all); i++ {
		if s.all[i].bytes > 0 {
			ranked = append(ranked, &s.all[i])
		}
	}
	weight := func(s *site) float64 {
		if s.library {
			return float64(s.bytes)
		}
		return float64(s.bytes) * ownWeight
	}
	slices.SortStableFunc(ranked, func(a, b *site) int { return cmp.Compare(weight(b), weight(a)) })
	for i, s := range ranked[:min(len(ranked), siteColors)] {
		s.Color = i + 1
	}
	return s.all
}
