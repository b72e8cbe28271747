package zgc

import (
	"slices"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
)

// relocation is the state of a pass from the choice of its pages on.
type relocation struct {
	// set is the pages that are yet to be emptied, and batch how many of them go next.
	set   []*page
	batch int
	// targets is the pages that objects move to, by their new age and size.
	targets [oldAge + 1][event.LargePage]*page
	// cramped is set once the program has no room to move objects itself.
	cramped, hasDelayed bool
}

func (p *pass) counts(page *page) *event.PageCounts {
	age := page.age
	if !p.report.Pass.IsYoung() {
		age = 0
	}
	for len(p.report.Ages) <= age {
		p.report.Ages = append(p.report.Ages, [event.PageSizes]event.PageCounts{})
	}
	return &p.report.Ages[age][page.size]
}

// change reports some work on pages, which fills in what it did.
func (p *pass) change(work func(*event.Relocation)) {
	p.Runtime.Emit(&event.RelocationStart{At: p.Now(), ID: p.report.ID})
	done := &event.Relocation{At: p.Now(), ID: p.report.ID, Before: p.Usage()}
	work(done)
	done.After = p.Usage()
	p.Runtime.Emit(done)
}

// sortPages frees the pages with nothing alive, chooses the relocation set, and ages the rest where they lie.
func (p *pass) sortPages() (end event.StageEnd) {
	var empty []*page
	var bySize [event.PageSizes][]*page
	for _, page := range p.pages {
		counts := p.counts(page)
		counts.Add(event.PageCounts{Candidates: 1, Bytes: page.bytes, Live: page.live})
		if page.live == 0 {
			counts.Empty += page.bytes
			empty = append(empty, page)
		} else {
			bySize[page.size] = append(bySize[page.size], page)
		}
	}
	limit := p.Config.ZFragmentationLimit
	if p.report.Pass.IsYoung() {
		limit, p.threshold = p.Config.ZYoungCompactionLimit, p.chooseThreshold()
		end.Reasons = []event.Reason{because(event.PagesAged, int64(p.threshold), p.Config.MaxTenuringThreshold)}
	}
	medium, keptMedium := worthEmptying(bySize[event.MediumPage], p.memory.mediumPage, limit)
	small, keptSmall := worthEmptying(bySize[event.SmallPage], jdk.ZSmallPage, limit)
	p.set, p.pages, p.batch = slices.Concat(medium, small), nil, 1
	for _, page := range p.set {
		p.counts(page).Add(event.PageCounts{Selected: 1, Relocated: page.live})
	}
	p.change(func(done *event.Relocation) {
		for _, page := range slices.Concat(keptSmall, keptMedium, bySize[event.LargePage]) {
			p.keep(page, done)
		}
		if len(empty) > 0 && !p.report.Pass.IsYoung() {
			p.dropEmpty(empty)
		}
		for _, page := range empty {
			end.Freed.Add(page.bytes)
			p.free(page, done)
		}
	})
	return end
}

func (p *pass) chooseThreshold() int {
	switch {
	case p.report.Pass == event.PromoteAllPass:
		return 0
	case p.Config.ZTenuringThreshold >= 0:
		return int(p.Config.ZTenuringThreshold)
	}
	live := make([]int64, len(p.report.Ages))
	for age, sizes := range p.report.Ages {
		for _, counts := range sizes {
			live[age] += counts.Live
		}
	}
	moments := &p.report.Moments
	garbage := moments[event.AtMarkStart].Generation - p.report.Live.Bytes
	return tenuringThreshold(live, moments[event.AtMarkEnd].Allocated, garbage, p.Config)
}

// nextAge is the age of what survives on a page.
func (p *pass) nextAge(page *page) int {
	if !p.report.Pass.IsYoung() || page.age >= p.threshold {
		return oldAge
	}
	return page.age + 1
}

// keep leaves a page's objects where they are.
func (p *pass) keep(page *page, done *event.Relocation) {
	age := p.nextAge(page)
	g := p.generationAt(age)
	if g != p.generation {
		p.progress.Promoted += page.live
		p.progress.Reclaimed += page.bytes - page.live
		done.Promoted += page.live
	}
	p.setAge(page, age)
	g.pages = append(g.pages, page)
}

func (p *pass) free(page *page, done *event.Relocation) {
	for _, r := range p.table.Run(page.Region) {
		done.Emptied = append(done.Emptied, r.Index)
	}
	p.progress.Reclaimed += page.bytes
	p.release(page)
}

// relocateSome empties the next pages of the set. The batches double, since each costs the host a look at every page.
func (p *pass) relocateSome() {
	if len(p.set) == 0 {
		p.finish()
		return
	}
	batch := p.set[:min(p.batch, len(p.set))]
	p.set, p.batch = p.set[len(batch):], 2*p.batch
	var live int64
	for _, page := range batch {
		live += page.live
	}
	p.cramped = p.cramped || p.generational() && p.memory.free() < jdk.ZSmallPage
	// The pages come free once the work is done, which is foreseen from the size of the average object.
	objects := int64(float64(live) * float64(p.report.Live.Objects) / float64(max(p.report.Live.Bytes, 1)))
	p.cycle.Busy(p.share(p.costs.moving(event.Amount{Objects: objects, Bytes: live})), func() {
		p.change(func(done *event.Relocation) { p.move(batch, done) })
		p.cycle.Busy(p.share(p.memory.takeFaults()), p.relocateSome)
	})
}

func (p *pass) move(batch []*page, done *event.Relocation) {
	regions := make([]*region.Region, len(batch))
	for i, page := range batch {
		regions[i] = page.Region
	}
	source, age, inPlace := batch[0], p.nextAge(batch[0]), false
	p.store.Relocate(regions, func(_ *region.Region, _ heap.Ref, charge int64) *region.Region {
		target, room := &p.targets[age][source.size], p.footprint(source.size, charge)
		if *target == nil || p.table.Left((*target).Region) < room && *target != source {
			*target = p.newTarget(source, age)
			inPlace = *target == source
		}
		p.table.Charge((*target).Region, room)
		p.memory.touch(room)
		done.Moved.Add(charge)
		return (*target).Region
	}, func(*region.Region) {
		p.account(source, age, done)
		if inPlace {
			done.Emptied = append(done.Emptied, source.Index)
		} else {
			p.free(source, done)
		}
		batch, inPlace = batch[1:], false
		if len(batch) > 0 {
			source, age = batch[0], p.nextAge(batch[0])
		}
	})
}

// account counts the live bytes of a page that has been emptied.
func (p *pass) account(source *page, age int, done *event.Relocation) {
	switch {
	case !p.generational():
		return
	case p.generationAt(age) == p.generation:
		p.progress.Compacted += source.live
	default:
		p.progress.Promoted += source.live
		done.Promoted += source.live
	}
	p.progress.Reclaimed -= source.live
}

// newTarget is a page for a source's objects. If there is none, it is the source, whose objects slide to its start.
func (p *pass) newTarget(source *page, age int) *page {
	bytes := jdk.ZSmallPage
	if source.size == event.MediumPage {
		bytes = p.memory.mediumPage
	}
	if target := p.newPage(source.size, bytes, age); target != nil {
		if !p.generational() {
			p.progress.Reclaimed -= bytes
		}
		return target
	}
	p.counts(source).InPlace++
	p.cramped = true
	p.table.Charge(source.Region, -source.Used)
	source.Forget()
	p.setAge(source, age)
	g := p.generationAt(age)
	g.pages = append(g.pages, source)
	if p.generational() {
		p.progress.Reclaimed += source.bytes
	}
	return source
}
