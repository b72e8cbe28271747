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

// solve finds the unknowns, none negative, that fit the equations best by least squares.
// It improves one at a time, which needs no matrix and is not upset by unknowns that always come together.
func solve(equations []equation) map[string]int64 {
	const rounds = 4000
	type term struct {
		equation int
		times    float64
	}
	terms, left := map[string][]term{}, make([]float64, len(equations))
	for i, e := range equations {
		scale := 1 / math.Sqrt(math.Abs(e.total)+float64(jdk.K)) // or the errors of large totals would swamp the small ones
		left[i] = scale * e.total
		for name, times := range e.times {
			terms[name] = append(terms[name], term{i, scale * times})
		}
	}
	names := slices.Sorted(maps.Keys(terms))
	values := make([]float64, len(names))
	for range rounds {
		for i, name := range names {
			var pull, weight float64
			for _, t := range terms[name] {
				pull, weight = pull+float64(t.times*left[t.equation]), weight+float64(t.times*t.times)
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
