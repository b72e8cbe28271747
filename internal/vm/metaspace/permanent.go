package metaspace

import (
	"heaptest/internal/align"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// The defaults of MinPermHeapExpansion and MaxPermHeapExpansion, as a 64-bit JVM rounds them.
const (
	permanentStep  = 320 * jdk.K
	permanentReach = 5440 * jdk.K
)

// permanent is JDK 7's permanent generation: one contiguous space, compacted with the
// heap. Parallel lets it grow to its maximum before it collects; the other collectors
// let it grow by permanentReach between collections.
type permanent struct {
	config    *jdk.Config
	space     event.Space
	threshold int64
	// added is what has been allocated since the last collection.
	added int64
}

func newPermanent(config *jdk.Config, boot jdk.Metadata) *permanent {
	p := &permanent{config: config}
	p.space = event.Space{Role: event.Permanent, Address: config.Heap.PermBase, Capacity: config.PermSize, Max: config.MaxPermSize}
	p.fit(boot.Data, p.space.Max)
	p.setThreshold()
	return p
}

func (p *permanent) setThreshold() {
	p.threshold = min(p.space.Capacity+permanentReach, p.space.Max)
	if p.config.Collector.PermanentGrowsFreely {
		p.threshold = p.space.Max
	}
}

// fit takes bytes, if the space need not grow past a limit for them.
func (p *permanent) fit(bytes, limit int64) bool {
	s := &p.space
	if s.Used+bytes > max(limit, s.Capacity) {
		return false
	}
	s.Used += bytes
	p.added += bytes
	if s.Used > s.Capacity {
		s.Capacity = min(align.Up(max(s.Used, s.Capacity+permanentStep), p.config.Heap.GenAlignment), limit)
	}
	return true
}

func (p *permanent) Try(_ *Arena, size jdk.Metadata) { p.fit(size.Data, p.threshold) }

func (p *permanent) Allocate(arena *Arena, size jdk.Metadata, collect func(event.Cause)) error {
	limit := p.threshold
	for causes := []event.Cause{event.PermanentFull, event.LastDitch}; !p.fit(size.Data, limit); causes = causes[1:] {
		if len(causes) == 0 {
			return Full("PermGen space")
		}
		collect(causes[0])
		limit = p.space.Max
	}
	arena.parts[dataPart].used += size.Data
	return nil
}

func (p *permanent) Free(arena *Arena) { p.space.Used -= arena.parts[dataPart].used }

// Resize keeps a step free; under Parallel, room for as much again as was allocated last time.
func (p *permanent) Resize() {
	s, unit := &p.space, p.config.Heap.GenAlignment
	wanted := min((s.Used+permanentStep)/unit*unit, s.Capacity)
	if p.config.Collector.PermanentGrowsFreely {
		wanted = align.Up(s.Used+max(p.added, permanentStep), unit)
	}
	s.Capacity, p.added = min(max(wanted, p.config.PermSize, align.Up(s.Used, unit)), s.Max), 0
	p.setThreshold()
}

func (p *permanent) Spaces() []event.Space {
	if p.config.JDK.ClassStore.Unlisted {
		return nil
	}
	return []event.Space{p.space}
}
