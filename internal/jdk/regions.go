package jdk

import "math/bits"

// sizeRegions gives G1 its geometry.
func (l *launch) sizeRegions() error {
	h := &l.Heap
	h.RegionSize = l.regionSize()
	h.SpaceAlignment, h.GenAlignment, h.HeapAlignment = h.RegionSize, h.RegionSize, max(h.RegionSize, cardPageSpan)
	l.adjust("G1HeapRegionSize", h.RegionSize)
	if l.SurvivorRatio < 1 {
		return l.failToStart("give at least 1", "Invalid survivor ratio specified")
	}
	if l.JDK.PermanentGeneration {
		if err := l.sizePermanent(); err != nil {
			return err
		}
	}
	if err := l.boundHeap(); err != nil {
		return err
	}
	if err := l.checkPauseGoal(); err != nil {
		return err
	}
	if l.ConcGCThreads == 0 {
		l.choose("ConcGCThreads", max((l.ParallelGCThreads+2)/4, 1))
	}
	h.ArchiveRegions = int64(len(l.ArchiveRegions()))
	l.boundYoungRegions()
	return nil
}

// regionSize is a power of two that cuts the heap into about 2048 regions.
func (l *launch) regionSize() int64 {
	const regions = 2048
	size := l.G1HeapRegionSize
	switch {
	case l.JDK.G1.RegionsFromMaximum && size == 0:
		size = min(l.MaxHeapSize/regions, maxRegionSize)
	case !l.JDK.G1.RegionsFromMaximum && l.isDefault("G1HeapRegionSize"):
		size = (l.InitialHeapSize + l.MaxHeapSize) / 2 / regions
	}
	size = min(max(size, minRegionSize), l.JDK.G1.LargestRegion)
	if l.JDK.G1.RoundsRegionsUp {
		size = 2*size - 1
	}
	return 1 << (bits.Len64(uint64(size)) - 1)
}

func (l *launch) checkPauseGoal() error {
	goal, interval := l.MaxGCPauseMillis, l.GCPauseIntervalMillis
	const alone, hint = "GCPauseIntervalMillis cannot be set without setting MaxGCPauseMillis", "give a pause goal that is shorter than the interval"
	switch {
	case goal < 1:
		return l.failToStart("", "MaxGCPauseMillis should be greater than 0")
	case interval < 1:
		return l.failToStart(hint, "GCPauseIntervalMillis should be greater than 0")
	case l.IsSet("GCPauseIntervalMillis") && !l.IsSet("MaxGCPauseMillis"):
		return l.failToStart(hint, alone)
	case goal >= interval:
		return l.failToStart(hint, "MaxGCPauseMillis (%d) should be less than GCPauseIntervalMillis (%d)", goal, interval)
	}
	return nil
}

// boundYoungRegions records what the user asked of the young generation, and the most that it can be.
func (l *launch) boundYoungRegions() {
	h := &l.Heap
	hasMin, hasMax := l.IsSet("NewSize"), l.IsSet("MaxNewSize")
	if l.IsSet("NewRatio") && (hasMin || hasMax) {
		l.warnAbout("gc,ergo", "-XX:NewSize and -XX:MaxNewSize override -XX:NewRatio")
	}
	if l.JDK.G1.SettlesMaxNewSize {
		l.raiseMaxNewSize()
	}
	regions := h.Max / h.RegionSize
	most := max(regions*l.G1MaxNewSizePercent/100, 1) * h.RegionSize
	if hasMin {
		h.Young.Min, h.Young.Initial = l.NewSize, l.NewSize
		most = max(most, alignDownToUnit(l.NewSize, h.RegionSize))
	}
	if hasMax {
		h.Young.Max = l.MaxNewSize
		most = alignDownToUnit(l.MaxNewSize, h.RegionSize)
	}
	if l.IsSet("NewRatio") && !hasMin && !hasMax {
		most = regions / (l.NewRatio + 1) * h.RegionSize
	}
	if l.JDK.G1.SettlesMaxNewSize {
		l.adjust("MaxNewSize", most)
	}
}
