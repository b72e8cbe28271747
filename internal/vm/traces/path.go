package traces

import (
	"slices"
	"strings"

	"heaptest/internal/watch"
)

// run is a stretch of the library's frames, outermost first.
type run struct {
	places []watch.Place
	// ends are the names of what comes after the last, the most exact first.
	ends []string
}

// runAt is the run whose innermost frame is at an index.
func runAt(trace watch.Trace, top int) run {
	bottom := top
	for bottom < len(trace.Places) && ofLibrary(trace.Places[bottom]) {
		bottom++
	}
	r := run{places: slices.Clone(trace.Places[top:bottom])}
	slices.Reverse(r.places)
	switch cause := "!" + lastName(trace.Cause); {
	case top == 0 && trace.Detail != "":
		r.ends = []string{cause + "/" + trace.Detail, cause}
	case top == 0:
		r.ends = []string{cause}
	case trace.Places[top-1].Method == "<clinit>":
		r.ends = []string{"><clinit>"}
	default:
		r.ends = []string{">" + trace.Places[top].Calls}
	}
	return r
}

// step leads from one frame of a run to a later one, or to the end, which is the run's length.
type step struct {
	from, to    int
	key, frames string
	known       bool
}

func pathKey(path []step) string {
	keys := make([]string, len(path))
	for i, s := range path {
		keys[i] = s.key
	}
	return strings.Join(keys, " ")
}

// keys are those that a step may have, the most exact first.
func (t *Table) keys(r run, from, to int) []string {
	next := r.ends
	if to < len(r.places) {
		next = []string{t.name(r.places[to].Member)}
		if called := r.places[to-1].Calls; called != "" {
			next = append(next, ">"+called)
		}
	}
	keys := make([]string, len(next))
	for i, name := range next {
		keys[i] = t.name(r.places[from].Member) + " " + name
	}
	return keys
}

// What the parts of a path cost. A step passes over helpers freely, but seldom over a method that the table knows.
const (
	costOfInexact  = 1
	costOfPassing  = 6
	costOfUnknown  = 10
	costOfDropping = 3
	longestStep    = 16
)

// cheapest is the path through a run that explains it best.
func (t *Table) cheapest(r run) (path []step) {
	n := len(r.places)
	best, cost := make([]step, n), make([]int, n+1)
	for from := n - 1; from >= 0; from-- {
		_, isKnown := t.shown(r.places[from].Member)
		best[from], cost[from] = step{from: from, to: from + 1, key: t.keys(r, from, from+1)[0]}, cost[from+1]+costOfDropping
		if !isKnown {
			continue
		}
		cost[from] = cost[from+1] + costOfUnknown
		for to, passed := from+1, 0; to <= from+longestStep; to++ {
			for i, key := range t.keys(r, from, to) {
				if frames, found := t.frames(key); found && passed+i*costOfInexact+cost[to] < cost[from] {
					best[from], cost[from] = step{from, to, key, frames, true}, passed+i*costOfInexact+cost[to]
				}
			}
			if to == n {
				break
			}
			if frame, _ := t.shown(r.places[to].Member); frame != "" {
				passed += costOfPassing
			}
		}
	}
	for at := 0; at < n; at = best[at].to {
		path = append(path, best[at])
	}
	return path
}
