package zgc

import (
	"time"

	"heaptest/internal/collector/region"
	"heaptest/internal/event"
)

// pass marks one generation, and then relocates its emptiest pages.
type pass struct {
	*driver
	generation *generation
	threads    int
	done       func()

	began time.Duration
	// shared is the time that its threads have worked side by side.
	shared time.Duration
	report event.PassEnd
	// progress is the figures since the marking began, and allocatedBefore the program's pages until then.
	progress        event.PassMoment
	allocatedBefore int64

	// pages is those that were there when the marking began, until they are selected or kept.
	pages     []*page
	cards     int64
	threshold int
	relocation
}

func (d *driver) newPass(kind event.Pass, threads int, done func()) *pass {
	p := &pass{driver: d, generation: d.old, threads: threads, done: done, report: event.PassEnd{ID: d.cycle.ID, Pass: kind}}
	if kind.IsYoung() {
		p.generation = d.young
	}
	return p
}

func (p *pass) announce() {
	p.began = p.Runtime.Now()
	p.Runtime.Emit(&event.PassStart{At: p.Now(), ID: p.report.ID, Pass: p.report.Pass})
}

// start runs the pass. The marking of an old pass, if one is given, begins with it.
func (p *pass) start(old *pass) {
	p.announce()
	p.pause(event.MarkStart, markStartCost, func() {
		p.CloseWindow()
		p.retirePages()
		p.snapshot()
		if old != nil {
			old.snapshot()
		}
		p.OpenWindow()
		p.mark()
	})
}

// snapshot takes on the generation's pages, and finds out what is alive in each.
func (p *pass) snapshot() {
	g, report := p.generation, &p.report
	p.pages, g.pages, g.pass = g.pages, nil, p
	g.markings++
	p.allocatedBefore, report.MostUsed, report.LeastUsed = p.memory.allocated, p.memory.used, p.memory.used
	p.look(event.AtMarkStart)
	p.director.noteMarking(report.Pass, p.young.markings)
	switch report.Pass {
	case event.WholePass:
		for _, page := range p.pages {
			p.setAge(page, oldAge)
		}
		p.surveyor.Young()
		fallthrough
	case event.OldPass:
		report.Live = p.surveyor.BeginOld(region.Marking{ClearSoft: p.clearSoft, UnloadClasses: p.Config.ClassUnloading})
	default:
		report.Live = p.surveyor.Young()
		p.cards = p.surveyor.Dirty
		p.countLive()
	}
	p.store.Expect(p.memory.free(), g.bytes)
}

func (p *pass) countLive() {
	for _, page := range p.pages {
		page.live = page.Survived
		page.Garbage = max(0, page.Used-page.live)
	}
}

func (p *pass) look(moment int) {
	m := p.progress
	m.Capacity, m.Used, m.Generation, m.Stalled = p.memory.capacity, p.memory.used, p.generation.bytes, p.stalledThreads()
	if p.report.Pass != event.OldPass {
		m.Allocated = p.memory.allocated - p.allocatedBefore
	}
	p.report.Moments[moment] = m
}

func (z *zgc) noteExtremes() {
	for _, g := range [...]*generation{z.young, z.old} {
		if g.pass != nil {
			report := &g.pass.report
			report.MostUsed, report.LeastUsed = max(report.MostUsed, z.memory.used), min(report.LeastUsed, z.memory.used)
		}
	}
}

// pause stops the program briefly, once its threads have come to a halt.
func (p *pass) pause(kind event.Kind, length time.Duration, next func()) {
	p.cycle.Idle(wakeCost, func() {
		p.CloseWindow()
		p.cycle.BriefPause(kind, p.orders[0].cause, p.Usage(), func() time.Duration { return length })
		p.OpenWindow()
		next()
	})
}

// share is how long some work takes the pass's threads. Each after the first adds 80% of a processor, while there are processors.
func (p *pass) share(work time.Duration) time.Duration {
	took := work * 10 / time.Duration(2+8*min(p.threads, p.Config.Processors))
	p.shared += took
	return took
}

// stage runs a stage that only takes time.
func (p *pass) stage(stage event.Stage, took time.Duration, end event.StageEnd, next func()) {
	p.cycle.Enter(stage)
	p.cycle.Busy(took, func() {
		p.leave(end)
		next()
	})
}

func (p *pass) leave(end event.StageEnd) {
	end.Usage = p.Usage()
	p.cycle.Leave(end)
}

func (p *pass) mark() {
	work := p.costs.marking(p.report.Live) + time.Duration(p.cards)*cardCost
	if !p.report.Pass.IsYoung() || p.old.bytes == 0 {
		work += markingJDK(p.report.Live)
	}
	p.stage(event.Mark, p.share(work), event.StageEnd{Marked: p.report.Live}, func() {
		p.pause(event.MarkEnd, markEndCost, func() {
			if !p.report.Pass.IsYoung() {
				p.report.Live, p.report.References = p.surveyor.FinishOld()
				p.countLive()
			}
			p.look(event.AtMarkEnd)
			p.stage(event.FreeMarks, trivialCost, event.StageEnd{}, p.clearReferences)
		})
	})
}

func (p *pass) clearReferences() {
	next := func() { p.stage(event.ResetSet, trivialCost, event.StageEnd{}, p.selectPages) }
	if p.report.Pass.IsYoung() {
		next()
		return
	}
	work := weakRootsCost
	for _, found := range p.report.References.Discovered {
		work += time.Duration(found) * referenceCost
	}
	var end event.StageEnd
	if p.clearSoft {
		end.Reasons = []event.Reason{because(event.SoftAllGo, p.memory.used, p.memory.max)}
	}
	p.stage(event.ClearReferences, p.share(work), end, next)
}

func (p *pass) selectPages() {
	took := p.costs.selection + time.Duration(len(p.pages))*pageCost
	if p.report.Pass.IsYoung() {
		took += time.Duration(p.report.Live.Bytes>>10) * ageCost
	}
	if p.generation.markings == 1 {
		took += p.costs.firstSelection
	}
	p.cycle.Enter(event.SelectSet)
	p.cycle.Busy(took/4, func() {
		end := p.sortPages()
		p.cycle.Busy(took-took/4, func() {
			p.leave(end)
			p.startRelocating()
		})
	})
}

func (p *pass) startRelocating() {
	relocate := func() {
		p.look(event.AtRelocateStart)
		p.cycle.Enter(event.Relocate)
		p.cycle.Busy(p.share(relocateCost), p.relocateSome)
	}
	if p.report.Pass != event.OldPass {
		p.pause(event.RelocateStart, relocateStart, relocate)
		return
	}
	// The young objects' references to old ones must be up to date before those move again.
	p.exclusively(func() {
		work := p.costs.remapping(p.young.history.live)
		p.stage(event.RemapRoots, p.share(work), event.StageEnd{}, func() {
			p.pause(event.RelocateStart, relocateStart, func() {
				p.yield()
				relocate()
			})
		})
	})
}

func (p *pass) finish() {
	p.leave(event.StageEnd{})
	p.look(event.AtRelocateEnd)
	report, now := &p.report, p.Runtime.Now()
	report.At, report.Duration, report.Metadata = p.Now(), now-p.began, p.Runtime.Metadata()
	p.generation.pass = nil
	p.generation.history.learn(report, p.shared, p.threads, p.major.cycle.Running() && p.major.orders[0].cause == event.Warmup)
	p.Runtime.Emit(report)
	p.done()
}

// setAge moves a page, with all that it holds, to another age and perhaps generation.
func (z *zgc) setAge(p *page, age int) {
	z.generationAt(p.age).bytes -= p.bytes
	z.generationAt(age).bytes += p.bytes
	p.age = age
	z.table.Retag(p.Region, kindAt(age))
}

// dropEmpty has the store forget some old pages in which nothing is alive.
func (z *zgc) dropEmpty(pages []*page) {
	empty := make(map[*region.Region]bool, len(pages))
	for _, p := range pages {
		empty[p.Region] = true
	}
	z.store.DropOld(func(r *region.Region) bool { return r.Garbage > 0 && empty[r] })
}
