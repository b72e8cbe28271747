package metaspace

import (
	"heaptest/internal/align"
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// The two spaces of Metaspace. Without compressed class pointers, all goes to the first.
const (
	dataPart = iota
	classPart
)

// The defaults of MinMetaspaceExpansion and MaxMetaspaceExpansion on a 64-bit JVM.
const (
	minExpansion = 332 * jdk.K
	maxExpansion = 5324 * jdk.K
)

// granule is what JDK 17 commits at a time.
const granule = 64 * jdk.K

// metaspace hands each loader whole chunks, so many small loaders waste much. The
// limits and the threshold apply to what is committed, which includes that waste.
type metaspace struct {
	config *jdk.Config
	totals [2]holding
	// kept is what stays committed when chunks come back.
	kept      [2]int64
	granules  [2]granules
	threshold int64
	// shrinkPercent damps the lowering of the threshold: 0, 10, 40, then 100.
	shrinkPercent int64
}

func newMetaspace(config *jdk.Config, boot *Arena, size jdk.Metadata) *metaspace {
	m := &metaspace{config: config}
	m.charge(boot, size)
	m.place(boot, Arena{})
	m.threshold = max(config.MetaspaceSize, m.committed())
	return m
}

// nextChunk is the size of the chunk that an arena gets after so many. The sizes
// are those of HotSpot's SpaceManager (8) and ArenaGrowthPolicy (17).
func (m *metaspace) nextChunk(owner Owner, part, count int) int64 {
	var inK []int64
	switch elastic := m.config.JDK.ClassStore.Elastic; {
	case elastic && owner == Bootstrap:
		return granule // of one large chunk, committed as it fills
	case owner == Anonymous:
		return jdk.K
	case elastic:
		inK = [2][]int64{{4, 4, 4, 8, 16}, {2, 2, 4, 8, 16}}[part]
	case owner == Bootstrap:
		inK = [2][]int64{{4096, 64}, {384, 32}}[part]
	default:
		inK = [2][]int64{{4, 4, 4, 4, 64}, {2, 2, 2, 2, 32}}[part]
	}
	return inK[min(count, len(inK)-1)] * jdk.K
}

func (m *metaspace) charge(arena *Arena, size jdk.Metadata) {
	if !m.config.UseCompressedClassPointers {
		size = jdk.Metadata{Data: size.Data + size.Class}
	}
	for part, bytes := range [2]int64{size.Data, size.Class} {
		own, total := &arena.parts[part], &m.totals[part]
		own.used += bytes
		total.used += bytes
		for ; own.chunks < own.used; own.count++ {
			chunk := m.nextChunk(arena.Owner, part, own.count)
			own.chunks += chunk
			total.chunks += chunk
		}
	}
}

func (m *metaspace) committedIn(part int) int64 {
	unit := granule
	if !m.config.JDK.ClassStore.Elastic {
		unit = [2]int64{256 * jdk.K, 128 * jdk.K}[part]
	}
	return max(align.Up(m.totals[part].chunks, unit), m.kept[part])
}

func (m *metaspace) committed() int64 { return m.committedIn(dataPart) + m.committedIn(classPart) }

// try charges an arena, unless that would commit more than is allowed.
func (m *metaspace) try(arena *Arena, size jdk.Metadata) error {
	held, totals, before := *arena, m.totals, m.committed()
	m.charge(arena, size)
	after, classes := m.committed(), m.committedIn(classPart)
	if classes <= m.config.CompressedClassSpaceSize && (after == before || after <= min(m.threshold, m.config.MaxMetaspaceSize)) {
		m.place(arena, held)
		return nil
	}
	*arena, m.totals = held, totals
	if classes > m.committedIn(classPart) && classes > m.config.CompressedClassSpaceSize {
		return Full("Compressed class space")
	}
	return Full("Metaspace")
}

func (m *metaspace) Try(arena *Arena, size jdk.Metadata) { _ = m.try(arena, size) } // its caller can do without

// place finds granules for the chunks that an arena has gained.
func (m *metaspace) place(arena *Arena, before Arena) {
	if !m.config.JDK.ClassStore.Elastic {
		return
	}
	for part := range arena.parts {
		own := &arena.parts[part]
		own.pieces = m.granules[part].place(own.pieces, own.chunks-before.parts[part].chunks)
	}
}

// classSpace is the reserved size of the class space. JDK 8 lowers CompressedClassSpaceSize to suit
// MaxMetaspaceSize only after it has reserved the default, though the flag limits what is committed.
func (m *metaspace) classSpace() int64 {
	if m.config.JDK.ClassStore.ReservesDefaultClassSpace && !m.config.IsSet("CompressedClassSpaceSize") {
		return jdk.G
	}
	return m.config.CompressedClassSpaceSize
}

func (m *metaspace) Allocate(arena *Arena, size jdk.Metadata, collect func(event.Cause)) error {
	if err := m.allocatePart(arena, jdk.Metadata{Class: size.Class}, collect); err != nil {
		return err
	}
	return m.allocatePart(arena, jdk.Metadata{Data: size.Data}, collect)
}

func (m *metaspace) allocatePart(arena *Arena, size jdk.Metadata, collect func(event.Cause)) error {
	if m.try(arena, size) == nil {
		return nil
	}
	collect(event.MetadataThreshold)
	if m.try(arena, size) == nil {
		return nil
	}
	// A concurrent collector has only begun its cycle, so the threshold has to give way.
	needed := size.Data + size.Class
	if needed > granule {
		needed = max(needed, maxExpansion)
	}
	m.threshold = min(m.threshold+max(needed, minExpansion), m.config.MaxMetaspaceSize)
	if m.try(arena, size) == nil {
		return nil
	}
	if m.config.JDK.ClassStore.LastDitchCause {
		collect(event.LastDitch)
	} else {
		collect(event.MetadataClearSoft)
	}
	return m.try(arena, size)
}

// Unless it is elastic, Metaspace reserves its data space in nodes: a large first one, then small ones.
const (
	firstNode = 8 * jdk.M
	laterNode = 2 * jdk.M
)

// Free gives chunks back. An elastic Metaspace uncommits the granules that they leave empty; the other only drops later nodes that are empty.
func (m *metaspace) Free(arena *Arena) {
	before := [2]int64{m.committedIn(dataPart), m.committedIn(classPart)}
	for part, own := range arena.parts {
		m.totals[part].used -= own.used
		m.totals[part].chunks -= own.chunks
		m.granules[part].free(own.pieces)
		m.kept[part] = m.granules[part].occupied * granule
	}
	if !m.config.JDK.ClassStore.Elastic {
		m.kept = before
		m.kept[dataPart] = min(before[dataPart], max(firstNode, align.Up(m.totals[dataPart].chunks, laterNode)))
	}
}

// Resize moves the threshold so that the free share below it is within
// MinMetaspaceFreeRatio and MaxMetaspaceFreeRatio, as MetaspaceGC::compute_new_size does.
func (m *metaspace) Resize() {
	wanted := func(freePercent int64) int64 {
		if freePercent >= 100 {
			return m.config.MaxMetaspaceSize
		}
		return max(min(m.committed()*100/(100-freePercent), m.config.MaxMetaspaceSize), m.config.MetaspaceSize)
	}
	damping := m.shrinkPercent
	m.shrinkPercent = 0
	if least := wanted(m.config.MinMetaspaceFreeRatio); least > m.threshold {
		if least-m.threshold >= minExpansion {
			m.threshold = least
		}
	} else if excess := m.threshold - wanted(m.config.MaxMetaspaceFreeRatio); excess > 0 {
		m.shrinkPercent = min(max(4*damping, 10), 100)
		if step := excess / 100 * damping; step >= minExpansion {
			m.threshold -= step
		}
	}
}

// Spaces is Metaspace as a whole, and then the class space, which is part of it.
func (m *metaspace) Spaces() []event.Space {
	whole := event.Space{
		Role: event.Metaspace, Capacity: m.committed(), Max: m.config.MaxMetaspaceSize,
		Used: m.totals[dataPart].used + m.totals[classPart].used, Chunks: m.totals[dataPart].chunks + m.totals[classPart].chunks,
		Reserved: max(firstNode, align.Up(m.committedIn(dataPart), laterNode)),
	}
	if m.config.JDK.ClassStore.Elastic {
		whole.Reserved = align.Up(m.committedIn(dataPart), 64*jdk.M)
	}
	if !m.config.UseCompressedClassPointers {
		return []event.Space{whole}
	}
	whole.Reserved += m.classSpace()
	return []event.Space{whole, {
		Role: event.ClassSpace, Used: m.totals[classPart].used, Chunks: m.totals[classPart].chunks,
		Capacity: m.committedIn(classPart), Max: m.config.CompressedClassSpaceSize, Reserved: m.classSpace(),
	}}
}
