package measure

import (
	"maps"
	"math"
	"slices"

	"heaptest/internal/jdk"
)

// equation says that some unknowns, each taken so many times, add up to a total.
type equation struct {
	times map[string]float64
	total float64
}

// solve finds the unknowns, none negative, with which the equations' errors are least in all, so that a few odd ones do not spoil the rest.
// It solves by least squares again and again, each time giving less weight to the equations that fitted worst.
// It improves one unknown at a time, which needs no matrix and is not upset by unknowns that always come together.
func solve(equations []equation) map[string]int64 {
	const passes, rounds = 16, 600
	type term struct {
		equation int
		times    float64
	}
	terms, left, weights := map[string][]term{}, make([]float64, len(equations)), make([]float64, len(equations))
	for i, e := range equations {
		left[i] = e.total
		for name, times := range e.times {
			terms[name] = append(terms[name], term{i, times})
		}
	}
	names := slices.Sorted(maps.Keys(terms))
	values := make([]float64, len(names))
	for round := range passes * rounds {
		if round%rounds == 0 {
			for i, miss := range left {
				weights[i] = 1 / (math.Abs(miss) + float64(jdk.K))
			}
		}
		for i, name := range names {
			var pull, weight float64
			for _, t := range terms[name] {
				share := t.times * weights[t.equation]
				pull, weight = pull+float64(share*left[t.equation]), weight+float64(share*t.times)
			}
			step := max(pull/weight, -values[i])
			values[i] += step
			for _, t := range terms[name] {
				left[t.equation] -= float64(step * t.times)
			}
		}
	}
	solution := map[string]int64{}
	for i, name := range names {
		solution[name] = int64(math.Round(values[i]))
	}
	return solution
}
