package jdk

import "heaptest/internal/align"

// JDKs 1.2.2 and 1.3 are 32-bit VMs with no ergonomics. Their rules come from the
// listings of the HeapTest article, and from Sun's documented defaults where those are silent.

func (l *launch) checkEarly() error {
	l.Processors, l.RAM = hostProcessors, hostRAM
	switch {
	case l.JDK.Sizing.OneSpace:
		l.Collector = Classic
	case l.incremental:
		l.Collector = Train
	default:
		l.Collector = Generational
	}
	switch tooLarge := l.InitialHeapSize > l.MaxHeapSize; {
	case tooLarge && l.JDK.Sizing.OneSpace:
		defaults := &l.JDK.Launcher.Implied
		return l.reject(sizeOrder, "Incompatible initial and maximum heap sizes specified:\n\n"+
			"    initial size: %d bytes, maximum size: %d bytes\n\n"+
			"The initial heap size must be less than or equal to the maximum heap size.\n"+
			"The default initial and maximum heap sizes are %d and %d bytes.",
			l.InitialHeapSize, l.MaxHeapSize, defaults.InitialHeapSize, defaults.MaxHeapSize)
	case tooLarge:
		return l.failToStart(sizeOrder+", and is 2m unless given", "Incompatible initial and maximum heap sizes specified")
	case l.InitialHeapSize < M && !l.JDK.Sizing.OneSpace:
		return l.failToStart("give at least 1m", "Too small initial heap")
	case l.InitialHeapSize < 1000:
		return l.reject("give a size with its unit, such as -Xms1m", "The specified initial heap size is too small. (1000 bytes required.)")
	case !l.JDK.Sizing.OneSpace && (l.NewRatio < 1 || l.SurvivorRatio < 1):
		return l.failToStart("give at least 1", "Invalid heap ratio specified")
	}
	r := &review{launch: l}
	l.checkFreeRatios(r)
	if err := r.verdict(); err != nil {
		return err
	}
	l.MinHeapFreeRatio = min(l.MinHeapFreeRatio, 99)
	return l.checkModelled()
}

func (l *launch) sizeEarly() error {
	h := &l.Heap
	h.Bounds = Bounds{l.InitialHeapSize, l.InitialHeapSize, l.MaxHeapSize}
	if l.JDK.Sizing.OneSpace {
		l.Layout = Layout{Header: 4, ArrayHeader: 8, RefSize: 4, MinField: 4, Alignment: 8}
		h.SpaceAlignment, h.GenAlignment, h.HeapAlignment = pageSize, pageSize, pageSize
		h.Base = 0x00C60000 // on the machine of the article's author
		return nil
	}

	l.Layout = Layout{Header: 8, ArrayHeader: 12, RefSize: 4, MinField: 4, Alignment: 8}
	const unit = serialAlignment
	h.SpaceAlignment, h.GenAlignment, h.HeapAlignment = unit, unit, unit
	h.Bounds = Bounds{align.Up(h.Min, unit), align.Up(h.Initial, unit), align.Up(h.Max, unit)}

	least, most := align.Down(l.NewSize, unit), align.Down(l.MaxNewSize, unit)
	if !l.IsSet("MaxNewSize") && (l.IsSet("NewRatio") || l.IsSet("NewSize")) { // the default cap would undo the option
		most = h.Max
	}
	young := func(heap int64) int64 { return max(min(l.youngShare(heap), most), least) }
	h.Young = Bounds{least, young(h.Initial), young(h.Max)}
	if l.IsSet("NewSize") {
		h.Young.Initial = least
	}
	if l.IsSet("MaxNewSize") {
		h.Young.Max = l.leavingOld(max(most, least), h.Max)
	}
	switch {
	case least < l.smallestYoung():
		return l.failToStart("give at least 192k", "Too small new size specified")
	case h.Young.Initial >= h.Initial:
		return l.failToStart("-Xms must exceed -Xmn, and is 2m unless given", "Too small initial heap for new size specified")
	}
	h.Young.Min = h.Young.Initial
	oldMax := h.Max - h.Young.Max
	oldInitial := min(h.Initial-h.Young.Initial, oldMax)
	h.Old = Bounds{oldInitial, oldInitial, oldMax}
	h.Survivor = l.SurvivorSize(h.Young.Initial)
	h.Eden = h.Young.Initial - 2*h.Survivor
	h.Base = 0x02A50000 // not known; a likely place in a 32-bit process
	h.YoungBase, h.OldBase, h.PermBase = h.Base, h.Base+uint64(h.Young.Max), h.Base+uint64(h.Max)
	l.MaxPermSize = max(l.MaxPermSize, l.PermSize)
	return nil
}
