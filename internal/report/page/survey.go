package page

import (
	"cmp"
	"fmt"
	"slices"

	"heaptest/internal/inspect"
	"heaptest/internal/report/words"
	"heaptest/internal/watch"
)

// survey is a heap summed up by site. Unlike a snapshot, it can be had of any heap, so an OutOfMemoryError always has one.
type survey struct {
	sites   *sites
	floor   *floor
	picture picture
	live    int64
	// streams is the live objects, by their site and that of what holds them.
	streams []stream
}

type stream struct {
	course
	objects, bytes int64
	label          string
	weak           bool
	root           inspect.Root
}

type course struct{ from, to int }

// aRoot is the from of a course that starts at the roots.
const aRoot = -1

// newSurvey cannot follow objects through a pause. With freeing, it has the player sweep all garbage away.
func newSurvey(machine watch.Run, s *sites, freeing bool) *survey {
	v := &survey{sites: s, floor: newFloor(machine.Config(), machine.Usage(), machine.Divisions())}
	var index numbering[course]
	p := newPainter(v.floor, s)
	inspect.Survey(machine, func(a *inspect.Arrival) {
		key := course{aRoot, s.of(a.Shape)}
		if a.From != nil {
			key.from = s.of(a.From)
		}
		at := index.of(key, key.to)
		if at == len(v.streams) {
			v.streams = append(v.streams, newStream(key, a))
		}
		v.streams[at].objects++
		v.streams[at].bytes += a.Bytes
		v.live += a.Bytes
	}, func(object *inspect.Object) {
		state := stateOf(object)
		if freeing && state == garbage {
			state |= freed
		}
		p.add(object, state, unmoved)
	})
	v.picture = p.finish()
	slices.SortStableFunc(v.streams, func(a, b stream) int { return cmp.Compare(b.bytes, a.bytes) })
	return v
}

func newStream(key course, first *inspect.Arrival) stream {
	if first.Root != nil {
		return stream{course: key, root: *first.Root}
	}
	s := stream{course: key, label: first.Label(), weak: first.Weak}
	if s.label[0] == '[' {
		s.label = "[…]"
	}
	return s
}

// lineage is a site, the one that holds most of it, and so on as far as the roots.
func (v *survey) lineage(site int) []int {
	path := []int{site}
	for {
		at := slices.IndexFunc(v.streams, func(s stream) bool { return s.to == path[len(path)-1] && !slices.Contains(path, s.from) })
		if at < 0 || v.streams[at].from == aRoot {
			return path
		}
		path = append(path, v.streams[at].from)
	}
}

// large is the streams that are each a hundredth of what is alive.
func (v *survey) large() []stream {
	return slices.DeleteFunc(slices.Clone(v.streams), func(s stream) bool { return s.bytes*100 < v.live || s.to == jdkSite })
}

// culprit is the program's line that accounts for most of the live bytes, if one does for a tenth.
// What the library allocates counts towards the program's object that holds it.
func (v *survey) culprit() (words.Place, words.Point, bool) {
	var most site
	own, held := map[words.Place]int64{}, map[words.Place]int64{}
	total := func(s site) int64 { return own[s.place()] + held[s.place()] }
	for _, s := range v.large() {
		path := v.lineage(s.to)
		at := slices.IndexFunc(path, func(site int) bool { return v.sites.all[site].Line > 0 })
		if at < 0 {
			continue
		}
		blamed := v.sites.all[path[at]]
		if at == 0 {
			own[blamed.place()] += s.bytes
		} else {
			held[blamed.place()] += s.bytes
		}
		if total(blamed) > total(most) {
			most = blamed
		}
	}
	how := "was allocated"
	if held[most.place()] > 0 {
		how = "is in the " + most.Class + " that was made"
	}
	text := fmt.Sprintf("%s, %d%% of all that is alive, %s%s.", words.Size(total(most)), 100*total(most)/max(v.live, 1), how, most.place().Phrase())
	return most.place(), words.Point{Label: "From", Text: text}, total(most)*10 > v.live
}

// scene has a node for each large site, and for those that lead to it.
func (v *survey) scene() scene {
	var drawn []int
	for _, s := range v.large() {
		for _, site := range v.lineage(s.to) {
			if !slices.Contains(drawn, site) && len(drawn) < mostNodes {
				drawn = append(drawn, site)
			}
		}
	}
	g := graph{Nodes: []node{}, Edges: []reference{}, Roots: []rootLabel{}}
	for _, site := range drawn {
		g.Nodes = append(g.Nodes, node{Title: v.sites.all[site].Class, Site: site, Reach: "reachable"})
	}
	for _, s := range v.streams {
		from, to := slices.Index(drawn, s.from), slices.Index(drawn, s.to)
		if to < 0 {
			continue
		}
		g.Nodes[to].Objects += s.objects
		g.Nodes[to].Bytes += s.bytes
		if from >= 0 {
			g.Edges = append(g.Edges, reference{from, to, s.label, s.weak})
		} else if s.from == aRoot && (s.root.OfProgram() || len(v.lineage(s.to)) == 1) {
			g.Roots = append(g.Roots, rootLabel{rootName(s.root), s.root.String(), to})
		}
	}
	return scene{Before: v.picture, Graph: g}
}
