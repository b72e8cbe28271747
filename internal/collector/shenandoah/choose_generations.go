package shenandoah

import (
	"cmp"
	"slices"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
)

// budget is what a cycle may copy, waste included: within the young generation, within the old one, and from one to the other.
type budget struct{ young, old, promotion int64 }

func byLive(a, b *region.Region) int { return cmp.Compare(a.Live(), b.Live()) }

func byGarbage(a, b *region.Region) int { return cmp.Compare(b.Garbage, a.Garbage) }

// chooseWithGenerations picks the collection set, and the regions that become old where they are.
func (s *shenandoah) chooseWithGenerations(found findings) {
	c, g := s.cycle, s.generations
	var ages event.Ages
	surveyed := s.surveyor.Ages
	copy(ages[:], surveyed[1:]) // this marking is not yet a year of their lives
	ages[0] += s.allocated - s.heuristics.allocatedAtStart
	g.census.take(ages)
	s.reckon(event.ThresholdChosen, float64(g.census.threshold))

	limits := s.budget()
	ripe := s.choosePromotions(found, limits.promotion)
	copies := len(c.promoted)+len(ripe) > 0 || found.worthCopying(s.Config)
	switch {
	case copies && c.kind == event.Full:
		s.chooseGlobal(found, limits)
	case copies:
		c.chosen = append(s.chooseMixed(limits.old), ripe...)
		s.chooseYoung(found, limits.young)
	}
	var planned budget
	for _, r := range c.chosen {
		switch {
		case isOld(r):
			planned.old += r.Live()
		case s.tenured(r):
			planned.promotion += r.Live()
		default:
			planned.young += r.Live()
		}
	}
	if copies {
		s.reckon(event.CopyingPlanned, float64(planned.young), float64(planned.promotion), float64(planned.old))
	}
	s.reportChoice(found)
	s.keepRoomFor(planned, limits)
	if c.kind == event.Full {
		s.sortOld(slices.DeleteFunc(slices.Clone(found.regular), func(r *region.Region) bool { return !isOld(r) || slices.Contains(c.chosen, r) }), true)
	}
}

func (s *shenandoah) budget() budget {
	g := s.generations
	limits := budget{young: min(s.youngCapacity()*s.Config.ShenandoahEvacReserve/100, s.youngCapacity()-s.youngUsed())}
	old, inWholeRegions := min(s.oldLimit(), s.oldFree()), int64(g.oldRoom)*s.table.Size
	if s.cycle.kind == event.Full || len(g.old.candidates) > 0 {
		limits.old = min(old, inWholeRegions)
	}
	if s.cycle.kind != event.Full {
		limits.promotion = old - limits.old
	}
	return limits
}

// choosePromotions deals with the regions that have reached the tenuring threshold. A well filled one becomes old
// where it is, unless the old generation is being marked. It returns the others, as far as there is room to copy them to.
func (s *shenandoah) choosePromotions(found findings, room int64) (ripe []*region.Region) {
	c, g := s.cycle, s.generations
	var sparse []*region.Region
	var used int64
	g.ripening = 0
	for _, r := range found.regular {
		switch wasteful := r.Garbage >= s.table.Size*s.Config.ShenandoahOldGarbageThreshold/100; {
		case isOld(r):
		case s.tenured(r) && wasteful:
			sparse = append(sparse, r)
		case s.tenured(r) && g.old.state != marking:
			c.promoted, used = append(c.promoted, r), used+r.Used
		case wasteful && g.ages[r.Index]+1 == g.census.threshold:
			g.ripening += r.Live()
		}
	}
	regular, humongous := len(c.promoted), 0
	for _, r := range found.humongous {
		if s.tenured(r) {
			c.promoted, humongous, used = append(c.promoted, r), humongous+r.Span, used+s.table.SizeOf(r)
		}
	}
	s.reckon(event.PromotionPlanned, float64(humongous), float64(regular), float64(used))
	slices.SortStableFunc(sparse, byLive)
	for _, r := range sparse {
		if needed := int64(float64(r.Live()) * copyWaste); needed <= room {
			ripe, room = append(ripe, r), room-needed
		} else {
			g.ripening += r.Live()
		}
	}
	return ripe
}

// chooseMixed takes the emptiest of the old regions that the last old marking left to be emptied.
func (s *shenandoah) chooseMixed(room int64) (chosen []*region.Region) {
	old := &s.generations.old
	if len(old.candidates) == 0 {
		return nil
	}
	most := int64(float64(room) / oldCopyWaste)
	var live, garbage int64
	for len(old.candidates) > 0 && live+old.candidates[0].Live() <= most {
		r := old.candidates[0]
		chosen, old.candidates, live, garbage = append(chosen, r), old.candidates[1:], live+r.Live(), garbage+r.Garbage
	}
	if len(chosen) == 0 {
		s.reckon(event.NoneMixed, float64(room), float64(most), float64(len(old.candidates)))
		return nil
	}
	s.reckon(event.MixedChoice, float64(len(chosen)), float64(live), float64(garbage))
	old.noteProgress()
	return chosen
}

// youngPicker takes young regions with much garbage while their objects fit, and others too while memory is short.
type youngPicker struct {
	room, lacking, much, some int64
}

func (s *shenandoah) newYoungPicker(room, freed int64) youngPicker {
	const ignored = 5 // percent of garbage
	size := s.table.Size
	return youngPicker{
		room: room, lacking: s.youngCapacity()*s.Config.ShenandoahMinFreeThreshold/100 + room - freed,
		much: size * s.Config.ShenandoahGarbageThreshold / 100, some: size * ignored / 100,
	}
}

func (p *youngPicker) takes(r *region.Region) bool {
	if r.Live() > p.room || r.Garbage <= p.much && (r.Garbage <= p.some || r.Garbage >= p.lacking) {
		return false
	}
	p.room, p.lacking = p.room-r.Live(), p.lacking-r.Garbage
	return true
}

func (s *shenandoah) chooseYoung(found findings, room int64) {
	c := s.cycle
	picker := s.newYoungPicker(int64(float64(room)/copyWaste), found.dead)
	s.reckon(event.YoungChoice, float64(picker.room), float64(found.dead))
	for _, r := range c.chosen {
		if !isOld(r) {
			picker.lacking -= r.Garbage
		}
	}
	for _, r := range slices.SortedStableFunc(slices.Values(found.regular), byGarbage) {
		if !s.tenured(r) && picker.takes(r) {
			c.chosen = append(c.chosen, r)
		}
	}
}

// chooseGlobal goes by garbage alone. Whichever generation needs them gets the regions of the young one's reserve.
func (s *shenandoah) chooseGlobal(found findings, limits budget) {
	c, size := s.cycle, s.table.Size
	young, old := int64(float64(limits.young)/copyWaste), int64(float64(limits.old)/oldCopyWaste)
	shared := min(int64(s.table.Available()-s.generations.oldRoom), young/size)
	picker := s.newYoungPicker(young-shared*size, found.dead)
	s.reckon(event.GlobalChoice, float64(picker.room), float64(old), float64(found.dead))
	for _, r := range slices.SortedStableFunc(slices.Values(found.regular), byGarbage) {
		if !isOld(r) && !s.tenured(r) {
			for ; r.Live() > picker.room && r.Garbage > picker.some && shared > 0; shared-- {
				picker.room += int64(float64(size) / copyWaste)
			}
			if picker.takes(r) {
				c.chosen = append(c.chosen, r)
			}
		} else if r.Garbage > picker.much && !slices.Contains(c.promoted, r) {
			for ; r.Live() > old && shared > 0; shared-- {
				old += int64(float64(size) / oldCopyWaste)
			}
			if r.Live() <= old {
				c.chosen, old = append(c.chosen, r), old-r.Live()
			}
		}
	}
}

// keepRoomFor cuts the reserves down to what the collection set needs, and lets the program have the rest.
func (s *shenandoah) keepRoomFor(planned, limits budget) {
	c, g, t := s.cycle, s.generations, s.table
	if len(c.chosen) == 0 {
		s.transfer(min(t.RegionsFor(limits.old)-g.oldRoom, 0))
		s.setReserve()
		return
	}
	if slices.Contains(c.chosen, g.oldFilling) {
		g.oldFilling = nil
	}
	old := int64(float64(planned.old) * oldCopyWaste)
	spare := s.oldFree() - old - int64(float64(planned.promotion)*copyWaste)
	s.transfer(-min(int(max(spare, 0)/t.Size), g.oldRoom))
	c.allowance, s.reserve = max(s.oldFree()-old, 0), t.RegionsFor(int64(float64(planned.young)*copyWaste))
}
