package page

// Sketch asks for a page that is quick to make, to show while a slider moves. It has every step,
// but objects only where the player will stand, and drawing those is most of a page's cost.
type Sketch struct {
	// Step counts from 1. With 0, the player will stand at the first error, or else at the first pause, or else at the end.
	Step int `json:"step"`
	// ErrorLikely says that the run before this one had an error, so that the first pause will hardly be shown.
	ErrorLikely bool `json:"errorLikely"`
}

// fewObjects are quick enough to draw in vain.
const fewObjects = 10_000

// spares reports whether a pause that draws allows is left out after all, now that its objects are counted.
func (s *Sketch) spares(objects int64) bool {
	return s != nil && s.Step == 0 && s.ErrorLikely && objects > fewObjects
}

// draws reports whether a step has its objects drawn. A nil Sketch is a whole page.
func (s *Sketch) draws(d *draft, isPause bool, pausesSoFar int) bool {
	switch {
	case s == nil:
		return true
	case s.Step > 0: // a run that is shorter shows its end
		return d.sequence == s.Step || d.Kind == endStep && d.sequence < s.Step
	}
	return d.Kind == errorStep && d.lane.seen == 1 || pausesSoFar == 0 && (isPause || d.Kind == endStep)
}
