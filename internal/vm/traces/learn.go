package traces

import (
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/java/bytecode"
	"heaptest/internal/watch"
)

// ProgramFrame stands for a frame of the program's among the JDK's.
const ProgramFrame = "-.-"

// Example is a trace of ours, and the JDK's frames at the same place, outermost first.
type Example struct {
	Program bytecode.Program
	Ours    watch.Trace
	Theirs  []string
}

type pair struct {
	ours   run
	theirs []string
}

// pairs matches the runs of an example, which lie between the same frames of the program.
func (e Example) pairs() (all []pair, err error) {
	theirs := e.Theirs
	for top := 0; top < len(e.Ours.Places) || len(theirs) > 0; {
		start := len(theirs)
		for start > 0 && theirs[start-1] != ProgramFrame {
			start--
		}
		if top < len(e.Ours.Places) && ofLibrary(e.Ours.Places[top]) {
			all = append(all, pair{runAt(e.Ours, top), theirs[start:]})
			top += len(all[len(all)-1].ours.places)
		}
		if (start == 0) != (top == len(e.Ours.Places)) {
			return nil, fmt.Errorf("the program has other frames in ours than in %v", e.Theirs)
		}
		top, theirs = top+1, theirs[:max(0, start-1)]
	}
	return all, nil
}

// Learn adds the steps of an example that the table lacks.
func (t *Table) Learn(e Example) error {
	t.program = e.Program
	pairs, err := e.pairs()
	for _, p := range pairs {
		ours, theirs := align(p)
		for i := range len(ours) - 1 {
			frames := Abbreviate(p.theirs[theirs[i]:theirs[i+1]])
			keys := t.keys(p.ours, ours[i], ours[i+1])
			if t.learnt[keys[0]] {
				continue // the earlier example stands
			}
			t.learnt[keys[0]] = true
			// The least exact key that does not already mean something else.
			for _, key := range slices.Backward(keys) {
				known, taken := t.frames(key)
				if !taken {
					t.add(key, frames)
				}
				if !taken || known == frames {
					break
				}
			}
		}
	}
	return err
}

// Correct overrides the steps where they give an example other frames than the JDK's. It follows all calls of Learn.
func (t *Table) Correct(e Example) {
	t.program = e.Program
	pairs, _ := e.pairs() // Learn has reported it
	for _, p := range pairs {
		path, chained := t.cheapest(p.ours), []string{}
		for _, s := range path {
			chained = append(chained, Expand(s.frames)...)
		}
		key := pathKey(path)
		if _, taken := t.frames(key); !taken && !t.learnt[key] && (!slices.Equal(chained, p.theirs) || slices.ContainsFunc(path, func(s step) bool { return !s.known })) {
			t.add(key, Abbreviate(p.theirs))
		}
		t.learnt[key] = true
	}
}

// align finds the frames that both runs have, by the longest common subsequence of their
// methods. It gives their indexes in each, between a first pair for the starts and a last for the ends.
func align(p pair) (ours, theirs []int) {
	n, m := len(p.ours.places), len(p.theirs)
	likeness := func(i, j int) int {
		a, b := p.ours.places[i], parseFrame(p.theirs[j])
		switch {
		case plainName(a.Method) != plainName(b.Method) || strings.HasPrefix(a.Class, "heaptest."):
			return 0
		case a.Class == b.Class:
			return 3
		case a.Method == "<init>" || b.Native:
			return 0
		}
		return 2
	}
	score := make([][]int, n+1)
	for i := n; i >= 0; i-- {
		score[i] = make([]int, m+1)
		for j := m - 1; i < n && j >= 0; j-- {
			score[i][j] = max(score[i+1][j], score[i][j+1], score[i+1][j+1]+likeness(i, j))
		}
	}
	ours, theirs = []int{0}, []int{0}
	for i, j := 0, 0; i < n && j < m; {
		switch {
		case likeness(i, j) > 0 && score[i][j] == score[i+1][j+1]+likeness(i, j):
			if i > 0 {
				ours, theirs = append(ours, i), append(theirs, j)
			}
			i, j = i+1, j+1
		case score[i][j] == score[i+1][j]:
			i++
		default:
			j++
		}
	}
	return append(ours, n), append(theirs, m)
}

func (t *Table) add(key, frames string) {
	line := strings.TrimSpace(key + ": " + frames)
	at, _ := slices.BinarySearch(t.lines, line)
	t.lines = slices.Insert(t.lines, at, line)
}

// Steps is the table's text, without its comment and descriptors.
func (t *Table) Steps() string { return strings.Join(t.lines, "\n") + "\n" }
