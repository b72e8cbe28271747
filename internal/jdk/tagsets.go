package jdk

import (
	"cmp"
	"slices"
	"strings"
)

// matchingSets counts the tag sets that a selection covers.
func (s LogSelection) matchingSets(p *Profile) (n int) {
	for set := range strings.FieldsSeq(p.data.logTagSets()) {
		if s.matches(strings.Split(set, "+")) {
			n++
		}
	}
	return n
}

// selectsNothing reports a selection that covers no tag set.
func (s LogSelection) selectsNothing(p *Profile) bool {
	if len(s.Tags) == 0 || slices.Equal(s.Tags, []string{"gc"}) { // most runs, which need not pay for the search
		return false
	}
	return s.matchingSets(p) == 0
}

// pattern is the selection as it is typed, without its level.
func (s LogSelection) pattern() string {
	if len(s.Tags) == 0 {
		return "all"
	}
	if s.Wildcard {
		return strings.Join(s.Tags, "+") + "*"
	}
	return strings.Join(s.Tags, "+")
}

// alternatives are the five selections that share the most tags with this one, the
// shortest and widest first. The JVM breaks the remaining ties by the order of its code.
func (s LogSelection) alternatives(p *Profile) []string {
	type offer struct {
		LogSelection
		likeness float64
		sets     int
	}
	var offers []offer
	sets := strings.Fields(p.data.logTagSets())
	if p.Launcher.OffersOwnWildcard {
		sets = slices.Insert(sets, 0, strings.Join(s.Tags, "+"))
	}
	for _, set := range sets {
		o := offer{LogSelection: LogSelection{Tags: strings.Split(set, "+"), Wildcard: true}}
		shared := slices.DeleteFunc(slices.Clone(o.Tags), func(tag string) bool { return !slices.Contains(s.Tags, tag) })
		o.likeness = float64(2*len(shared)) / float64(len(o.Tags)+len(s.Tags))
		if o.likeness < 0.3 {
			continue
		}
		o.sets = o.matchingSets(p)
		if o.sets > 0 {
			o.Wildcard = o.sets > 1 || o.likeness == 1
			offers = append(offers, o)
		}
	}
	slices.SortStableFunc(offers, func(a, b offer) int {
		return cmp.Or(cmp.Compare(b.likeness, a.likeness), len(a.Tags)-len(b.Tags), b.sets-a.sets)
	})
	var patterns []string
	for _, o := range offers[:min(len(offers), 5)] {
		patterns = append(patterns, o.pattern())
	}
	return patterns
}
