package measure

import (
	"maps"
	"testing"
)

func TestSolve(t *testing.T) {
	got := solve([]equation{
		{map[string]float64{"a": 1, "b": 2}, 700},
		{map[string]float64{"a": 3, "b": 1}, 600},
		{map[string]float64{"c": 1}, -5},
	})
	if want := map[string]int64{"a": 100, "b": 300, "c": 0}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
