package jdk

import "slices"

// CollectorChoices is, for each collector that a JDK offers, the options that choose it.
func (p *Profile) CollectorChoices() (choices [][]string) {
	if !p.Sizing.Ergonomics {
		if p.Launcher.Train {
			return [][]string{nil, {"-Xincgc"}}
		}
		return [][]string{nil}
	}
	for _, c := range Collectors() {
		if c.mode != nil {
			if _, err := Configure(p, c.mode); err == nil {
				choices = append(choices, c.mode)
			}
		}
		if len(c.flags) == 0 {
			continue
		}
		choice := []string{"-XX:+" + c.flags[0]}
		if d, _ := p.declared(c.flags[0]); d.lock() == "experimental" {
			choice = slices.Insert(choice, 0, "-XX:+UnlockExperimentalVMOptions")
		}
		if config, err := Configure(p, choice); err == nil && config.IsSet(c.flags[0]) {
			choices = append(choices, choice)
		}
	}
	return choices
}

// ChoosesCollector reports whether options name a collector.
func (p *Profile) ChoosesCollector(options []string) bool {
	l := p.readAlone(options...)
	return l.incremental || len(l.selected()) > 0
}

// GivenMaxHeap is the -Xmx among some options, or 0.
func (p *Profile) GivenMaxHeap(options []string) int64 {
	if l := p.readAlone(options...); l.IsSet("MaxHeapSize") {
		return l.MaxHeapSize
	}
	return 0
}
