package jdk

import "heaptest/internal/align"

const (
	pageSize  = 4 * K
	largePage = 2 * M
	// cardPageSpan is the heap that one page of the card table covers, to which every heap is rounded up.
	cardPageSpan      = 2 * M
	serialAlignment   = 64 * K
	parallelAlignment = 512 * K
	minRegionSize     = M
	maxRegionSize     = 32 * M
	// addressSpace is what a process can reserve on x86-64.
	addressSpace = 1 << 47
)

// alignDownToUnit rounds down, but to no less than one unit.
func alignDownToUnit(n, unit int64) int64 { return max(align.Down(n, unit), unit) }

// SurvivorSize is the size of each survivor space in a young generation of this
// size, for the collectors that divide it by SurvivorRatio: all but Parallel and G1.
func (c *Config) SurvivorSize(young int64) int64 {
	rules, unit, largest := c.JDK.Generations, c.Heap.SpaceAlignment, c.Heap.Young.Max
	share := func(size int64) int64 { return alignDownToUnit(size/(c.SurvivorRatio+2), unit) }
	excess := young - 2*share(young) - (largest - 2*share(largest)) // of eden, over the largest one
	switch {
	case excess <= 0 || !rules.BoundsEden:
		return share(young)
	case rules.RoundsBoundEden:
		excess = align.Up(excess, 2*unit)
	}
	return share(young) + excess/2
}

// MaxSurvivorSize is the most that Parallel gives each survivor space of a young generation of this size.
func (c *Config) MaxSurvivorSize(young int64) int64 {
	return alignDownToUnit(young/c.MinSurvivorRatio, c.Heap.SpaceAlignment)
}

// TotalMemory is Runtime.totalMemory at start-up.
func (c *Config) TotalMemory() int64 { return c.Collector.totalMemory(c) }

// MaxMemory is Runtime.maxMemory while the heap's total is as given.
func (c *Config) MaxMemory(total int64) int64 { return c.Collector.maxMemory(c, total) }

func wholeHeap(c *Config, _ int64) int64 { return c.Heap.Max }

// printChosenFlags is PrintCommandLineFlags.
func (l *launch) printChosenFlags() error {
	if l.PrintCommandLineFlags || l.GCLogFile != "" {
		l.CommandLineFlags = l.flagsSoFar()
	}
	if l.PrintCommandLineFlags {
		l.print(Stdout, "%s", l.CommandLineFlags)
	}
	return nil
}

// sizeHeap turns the flags, after ergonomics, into the heap's geometry.
func (l *launch) sizeHeap() error {
	h := &l.Heap
	h.SpaceAlignment, h.GenAlignment, h.HeapAlignment = serialAlignment, serialAlignment, cardPageSpan
	shape := func() error { return l.Collector.size(l) }
	for _, step := range []func() error{l.checkStackSize, l.sizeCodeCache, shape, l.sizeMetaspace, l.placeHeap, l.checkMarkers, l.constrainAfterHeap} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (l *launch) checkStackSize() error {
	least := l.JDK.Launcher.LeastStack
	if l.ThreadStackSize == 0 || l.ThreadStackSize >= least {
		return nil
	}
	l.print(Stdout, l.JDK.Launcher.SmallStack, least)
	return l.abandon("")
}

const sizeOrder = "-Xms may not exceed -Xmx"

// boundHeap checks the heap's three sizes against each other, and rounds them.
func (l *launch) boundHeap() error {
	const raise = "give a size with its unit, such as -Xmx16m"
	h := &l.Heap
	if l.JDK.Sizing.YoungBeforeHeap {
		h.Bounds = Bounds{l.MinHeapSize, l.InitialHeapSize, align.Up(l.MaxHeapSize, h.HeapAlignment)}
		for _, size := range []*int64{&h.Min, &h.Initial} {
			if *size == 0 {
				*size = l.NewSize + l.OldSize
			}
			*size = align.Up(*size, h.GenAlignment)
		}
		l.MinHeapDeltaBytes = align.Up(l.MinHeapDeltaBytes, h.GenAlignment)
		switch {
		case h.Initial < M:
			return l.failToStart(raise, "Too small initial heap")
		case h.Min < M:
			return l.failToStart(raise, "Too small minimum heap")
		case h.Initial <= l.NewSize:
			return l.failToStart("-Xms must exceed -Xmn", "Too small initial heap for new size specified")
		case h.Initial < h.Min:
			return l.failToStart("", "Incompatible minimum and initial heap sizes specified")
		}
		return nil
	}
	l.maxHeapGiven = l.fromUser("MaxHeapSize")
	switch {
	case l.maxHeapGiven && l.fromUser("InitialHeapSize") && l.InitialHeapSize > l.MaxHeapSize:
		return l.failToStart(sizeOrder, "Initial heap size set to a larger value than the maximum heap size")
	case l.maxHeapGiven && l.MinHeapSize > l.MaxHeapSize:
		return l.failToStart(sizeOrder, "Incompatible minimum and maximum heap sizes specified")
	case l.IsSet("InitialHeapSize") && l.InitialHeapSize < l.MinHeapSize && l.JDK.hasFlag("MinHeapSize"):
		return l.failToStart("", "Incompatible minimum and initial heap sizes specified")
	case l.MaxHeapSize < l.JDK.Sizing.LeastMaxHeap:
		return l.failToStart(raise, "Too small maximum heap")
	case l.InitialHeapSize < M:
		return l.failToStart(raise, "Too small initial heap")
	case l.MinHeapSize < M:
		return l.failToStart(raise, "Too small minimum heap")
	}
	for _, flag := range []string{"MinHeapSize", "InitialHeapSize", "MaxHeapSize"} {
		l.adjust(flag, align.Up(l.field(flag).Int(), h.HeapAlignment))
	}
	if l.fromUser("InitialHeapSize") && l.InitialHeapSize < l.MinHeapSize {
		return l.failToStart("", "Incompatible minimum and initial heap sizes specified")
	}
	l.choose("MinHeapDeltaBytes", align.Up(l.MinHeapDeltaBytes, h.SpaceAlignment))
	h.Bounds = Bounds{l.MinHeapSize, l.InitialHeapSize, l.MaxHeapSize}
	return nil
}

// sizeMetaspace rounds and checks the flags of Metaspace.
func (l *launch) sizeMetaspace() error {
	switch {
	case l.JDK.PermanentGeneration:
	case !l.JDK.ClassStore.Elastic:
		const bootReserve = 8 * M // twice the boot loader's first chunk
		if l.MaxMetaspaceSize != Unlimited {
			l.MaxMetaspaceSize = alignDownToUnit(l.MaxMetaspaceSize, pageSize)
		}
		l.MetaspaceSize = alignDownToUnit(min(l.MetaspaceSize, l.MaxMetaspaceSize), pageSize)
		l.CompressedClassSpaceSize = alignDownToUnit(l.CompressedClassSpaceSize, pageSize)
		switch {
		case l.MetaspaceSize < l.JDK.Sizing.LeastMetaspace:
			return l.failToStart("give at least 256k", "Too small initial Metaspace size")
		case l.UseCompressedClassPointers && l.MaxMetaspaceSize <= bootReserve:
			return l.failToStart("give more than 8m", "MaxMetaspaceSize is too small.")
		case l.UseCompressedClassPointers:
			l.adjust("CompressedClassSpaceSize", min(l.CompressedClassSpaceSize, l.MaxMetaspaceSize-bootReserve))
		}
	default:
		const granule, rootChunk = 64 * K, 16 * M
		l.MaxMetaspaceSize = max(l.MaxMetaspaceSize, granule)
		l.MetaspaceSize = alignDownToUnit(min(l.MetaspaceSize, l.MaxMetaspaceSize), granule)
		if l.UseCompressedClassPointers {
			size := min(l.CompressedClassSpaceSize, int64(float64(l.MaxMetaspaceSize)*0.8))
			if aligned := align.Up(size, rootChunk); aligned != l.CompressedClassSpaceSize && l.IsSet("CompressedClassSpaceSize") && l.JDK.Launcher.WarnsOfClassSpace {
				l.warnAbout("metaspace", "CompressedClassSpaceSize adjusted from user input %d bytes to %d bytes", l.CompressedClassSpaceSize, aligned)
			}
			l.adjust("CompressedClassSpaceSize", align.Up(size, rootChunk))
		}
	}
	return nil
}

// sizePermanent rounds and checks the flags of the permanent generation.
func (l *launch) sizePermanent() error {
	l.MaxPermSize = align.Down(max(l.MaxPermSize, l.PermSize), l.Heap.HeapAlignment)
	l.PermSize = min(alignDownToUnit(l.PermSize, l.Heap.GenAlignment), l.MaxPermSize)
	if l.PermSize < M {
		return l.failToStart("give at least 2m", "Too small initial permanent heap")
	}
	return nil
}

// missLargePages warns of each reservation that is large enough to ask the simulated host for large pages: the heap, and some tables.
func (l *launch) missLargePages() {
	if l.others["UseLargePages"] != "true" || l.JDK.Launcher.WarnsOfLargePages || l.others["UseTransparentHugePages"] == "true" {
		return
	}
	reservations, megabytes, rules := int64(1), l.Heap.Max/M, &l.JDK.Process
	if l.UseG1GC && megabytes*markBitmap >= largePage {
		reservations += rules.G1Bitmaps
	}
	if l.UseG1GC && megabytes*byteMap >= largePage {
		reservations += rules.G1ByteMaps
	}
	if l.UseConcMarkSweepGC || l.Collector.CompactsInParallel && l.Heap.Max/rules.ParallelBitmap >= 10*largePage {
		reservations++
	}
	for range reservations {
		l.warn("%s", l.JDK.Launcher.NoLargePages)
	}
}

// placeHeap chooses the heap's address. HotSpot ends it at 4 GB if it can, where
// a compressed reference needs no shift, and else where references stop reaching.
func (l *launch) placeHeap() error {
	h := &l.Heap
	size := h.Max + l.MaxPermSize
	if size >= addressSpace {
		const hint = "no address space is that large"
		if l.JDK.Launcher.ReserveUnit == "" {
			l.print(Stdout, "Error occurred during initialization of VM\nCould not reserve enough space for object heap")
			return l.abandon(hint)
		}
		return l.failToStart(hint, "Could not reserve enough space for %d%s object heap", h.Max/K, l.JDK.Launcher.ReserveUnit)
	}
	end := int64(0x7f80_0000_0000) // wherever mmap puts it
	belowClassSpace := l.compressedReach() - align.Up(l.CompressedClassSpaceSize, h.HeapAlignment)
	switch need := heapBaseMin + size; {
	case !l.UseCompressedOops || need > l.compressedReach():
		end = max(end, size)
	case need <= 4*G:
		end = 4 * G
	case l.JDK.Sizing.HeapBelowClassSpace && l.UseCompressedClassPointers && need <= belowClassSpace && l.compressedReach() == 32*G:
		end = belowClassSpace
	default:
		end = l.compressedReach()
	}
	l.missLargePages()
	base := uint64(end - size)
	h.Base, h.YoungBase, h.OldBase, h.PermBase = base, base, base+uint64(h.Young.Max), base+uint64(h.Max)
	if l.Collector.place != nil {
		l.Collector.place(l)
	}
	return nil
}
