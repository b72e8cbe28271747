package page

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/inspect"
	"heaptest/internal/report/words"
)

// siteColors is how many sites the page can tell apart.
const siteColors = 10

// The sites that are none.
const (
	jdkSite   = 0
	mixedSite = 1
)

// site is a class and the program's line that allocates it. All that the library
// allocates of one class is one site, since its methods mean little to a student.
type site struct {
	Class string `json:"class"`
	Where string `json:"where"`
	File  string `json:"file,omitempty"` // of the program's own
	Line  int    `json:"line,omitempty"`
	Color int    `json:"color,omitempty"` // from 1

	minor   bool // the library's, or text, which every println makes
	library bool
	bytes   int64 // in all pictures together
}

func (s site) place() words.Place { return words.Place{File: s.File, Line: s.Line} }

type holding struct{ site, under int }

// sites numbers the sites of a run.
type sites struct {
	file    string // the main one
	all     []site
	byShape []int // by its ID; 0 until it is known
	byName  map[site]int
	// held is the bytes of each of the library's sites under each of the program's, or under jdkSite for none.
	held map[holding]int64
}

func newSites(file string) *sites {
	return &sites{
		file: file, byName: map[site]int{}, held: map[holding]int64{},
		all: []site{jdkSite: {Class: "the JDK's own objects"}, mixedSite: {Class: "objects from many lines"}},
	}
}

func (s *sites) of(shape *heap.Shape) int {
	if shape.Class == nil {
		return jdkSite
	}
	if missing := int(shape.ID) + 1 - len(s.byShape); missing > 0 {
		s.byShape = append(s.byShape, make([]int, missing)...)
	}
	if s.byShape[shape.ID] == 0 {
		s.byShape[shape.ID] = s.add(shape)
	}
	return s.byShape[shape.ID]
}

func (s *sites) add(shape *heap.Shape) int {
	from := shape.Site
	made := site{Class: inspect.ShortName(shape.Name), minor: from.Library || isText(shape)}
	switch {
	case strings.HasPrefix(from.Method, "(JVM)"):
		made.Where = "by the JVM"
	case from.Library:
		made.Where, made.library = "from the library", true
	default:
		made.File, made.Line = from.File, from.Line
		made.Where = strings.TrimSpace(made.place().Phrase())
	}
	number, known := s.byName[made]
	if !known {
		number, s.byName[made], s.all = len(s.all), len(s.all), append(s.all, made)
	}
	return number
}

// credit notes, for each live object of the library's, the nearest of the program's objects that holds it.
func (s *sites) credit(snapshot *inspect.Snapshot) {
	under := make([]int32, len(snapshot.Objects))
	var holdings numbering[holding]
	var bytes []int64
	for _, id := range snapshot.Reached() {
		object := &snapshot.Objects[id]
		number := s.of(object.Shape)
		if s.all[number].Line > 0 {
			under[id] = int32(number)
		} else if holder := object.Holder(); holder != inspect.None {
			under[id] = under[holder]
		}
		if s.all[number].library {
			at := holdings.of(holding{number, int(under[id])}, number)
			if at == len(bytes) {
				bytes = append(bytes, 0)
			}
			bytes[at] += object.Bytes
		}
	}
	for h, at := range holdings.numbers {
		s.held[h] += bytes[at]
	}
}

// nameHolders tells each of the library's sites by the program's that holds most of it, if one does.
func (s *sites) nameHolders() {
	totals := make([]int64, len(s.all))
	for h, bytes := range s.held {
		totals[h.site] += bytes
	}
	for h, bytes := range s.held {
		if h.under == jdkSite || 2*bytes <= totals[h.site] {
			continue
		}
		where := fmt.Sprintf("in the %s of line %d", s.all[h.under].Class, s.all[h.under].Line)
		if holder := s.all[h.under]; holder.File != s.file {
			where = "in the " + holder.Class + " made " + holder.Where
		}
		if bytes < totals[h.site] {
			where = "mostly " + where
		}
		s.all[h.site].Where = where
	}
}

// isText reports whether a shape is a string's or a string builder's, or that of the array in one.
func isText(shape *heap.Shape) bool {
	switch shape.Name {
	case "java.lang.String", "java.lang.StringBuilder", "java.lang.StringBuffer", "[C":
		return true
	}
	return false
}

// colored gives the colours to the sites with the most bytes. A minor site must have a fair share of them.
func (s *sites) colored() []site {
	const fairShare = 200
	s.nameHolders()
	var total int64
	for _, site := range s.all {
		total += site.bytes
	}
	var ranked []*site
	for i := mixedSite + 1; i < len(s.all); i++ {
		if site := &s.all[i]; !site.minor || site.bytes > total/fairShare {
			ranked = append(ranked, site)
		}
	}
	slices.SortStableFunc(ranked, func(a, b *site) int { return cmp.Compare(b.bytes, a.bytes) })
	for i, s := range ranked[:min(len(ranked), siteColors)] {
		s.Color = i + 1
	}
	return s.all
}
