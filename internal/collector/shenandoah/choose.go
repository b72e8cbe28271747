package shenandoah

import (
	"slices"
	"time"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// findings is the regions in which a marking found something alive, and the garbage: in all, and in the other regions.
type findings struct {
	regular, humongous []*region.Region
	garbage, dead      int64
}

func (f findings) worthCopying(config *jdk.Config) bool {
	return 100*f.dead/max(f.garbage, 1) <= config.ShenandoahImmediateThreshold
}

// sort notes the dead ones of some surveyed regions for the cycle to free, and returns the rest.
func (s *shenandoah) sort(surveyed []*region.Region) (found findings) {
	for _, r := range surveyed {
		switch {
		case r.Survived == 0:
			s.cycle.dead, found.dead = append(s.cycle.dead, r), found.dead+s.usedBy(r)
		case isHumongous(r):
			found.humongous = append(found.humongous, r)
		default:
			r.Garbage = max(r.Used-r.Survived, 0)
			found.regular, found.garbage = append(found.regular, r), found.garbage+r.Garbage
		}
	}
	found.garbage += found.dead
	return found
}

func (s *shenandoah) usedBy(first *region.Region) (used int64) {
	for _, r := range s.table.Run(first) {
		used += r.Used
	}
	return used
}

// choose ends the marking: it sorts the regions, and plans the rest of the cycle.
func (s *shenandoah) choose() time.Duration {
	c := s.cycle
	if s.generations == nil {
		c.live, c.references = s.surveyor.FinishOld()
	}
	found := s.sort(c.surveyed)
	if s.generations == nil {
		s.chooseWithoutGenerations(found)
	} else {
		s.chooseWithGenerations(found)
	}
	var used int64
	for _, r := range c.chosen {
		used, r.Evacuating = used+r.Used, true
	}
	c.kept = slices.DeleteFunc(slices.Concat(found.regular, found.humongous), func(r *region.Region) bool { return r.Evacuating })
	for _, r := range c.chosen {
		r.Evacuating = false
	}
	s.pacer.stop()
	if len(c.chosen) > 0 && c.concurrent {
		s.restartPacerAfterFreeing(found.dead, used)
	}
	c.point, c.steps = event.InEvacuation, slices.Concat(c.steps[:1], s.afterMarking(), s.afterChoice(used))
	return choiceCost
}

func (s *shenandoah) chooseWithoutGenerations(found findings) {
	if found.worthCopying(s.Config) {
		chosen, topic, figures := s.heuristics.choose(slices.Clone(found.regular), found.dead+int64(s.table.Available())*s.table.Size)
		s.cycle.chosen = chosen
		if topic != 0 {
			s.reckon(topic, figures...)
		}
	}
	s.reportChoice(found)
	s.setReserve()
}

func (s *shenandoah) reportChoice(found findings) {
	var collectable int64
	for _, r := range s.cycle.chosen {
		collectable += r.Garbage
	}
	s.reckon(event.Collectable, float64(found.garbage), float64(found.dead), float64(len(s.cycle.dead)), float64(collectable), float64(len(s.cycle.chosen)))
}

// restartPacerAfterFreeing counts the dead regions as free, which they are about to be.
func (s *shenandoah) restartPacerAfterFreeing(dead, chosen int64) {
	regions := int(dead / s.table.Size)
	s.reserve -= regions
	s.restartPacer(event.PaceEvacuation, chosen, 2)
	s.reserve += regions
}
