package collector

// Average is a decaying average, as HotSpot's policies keep them: in single
// precision, with early samples weighing more so that it settles quickly.
type Average struct {
	Weight int64 // of a new sample, in percent
	Value  float32
	Count  int64
}

// Sample adds a sample.
func (a *Average) Sample(sample float32) {
	a.Count++
	a.Value = a.blend(a.Value, sample)
}

func (a *Average) blend(average, sample float32) float32 {
	weight := float32(max(a.Weight, 100/a.Count))
	return float32((100-weight)*average)/100 + float32(weight*sample)/100
}

// PaddedAverage is an average with a safety margin of some deviations.
type PaddedAverage struct {
	Average
	Padding int64
	// IgnoreZero keeps samples of zero out of the deviation.
	IgnoreZero bool
	Deviation  float32
}

// Sample adds a sample.
func (p *PaddedAverage) Sample(sample float32) {
	p.Average.Sample(sample)
	if sample != 0 || !p.IgnoreZero {
		p.Deviation = p.blend(p.Deviation, max(sample-p.Value, p.Value-sample))
	}
}

// Padded is the average and its margin.
func (p *PaddedAverage) Padded() float32 { return p.Value + float32(float32(p.Padding)*p.Deviation) }
