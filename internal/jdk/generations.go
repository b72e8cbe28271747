package jdk

import "heaptest/internal/align"

// Every collector but G1 divides its heap in the same three steps. The young
// generation's flags are brought within the heap; if young and old together ask
// for more than the heap, both give way; then each of the heap's three sizes is
// split, by NewRatio wherever no flag says otherwise. The JDKs differ in the corners.

// sizeGenerations asks for the size of a survivor space once the heap is split.
func (l *launch) sizeGenerations(survivor func() int64) error {
	bound, split := l.boundYoung, l.splitHeap
	switch {
	case l.JDK.Sizing.YoungBeforeHeap:
		bound = l.boundYoungBeforeHeap
	case l.JDK.Sizing.FillsInitialHeap:
		split = l.splitInitialHeap
	}
	if err := bound(); err != nil {
		return err
	}
	split()
	h := &l.Heap
	h.Survivor = survivor()
	h.Eden = h.Young.Initial - 2*h.Survivor
	if h.Eden <= 0 || h.Old.Initial <= 0 || h.Young.Initial > h.Young.Max || h.Old.Initial > h.Old.Max {
		return &NotSimulated{Option: "a heap with no room for eden or the old generation", Hint: "give a larger -Xms or -Xmn"}
	}
	return nil
}

// smallestYoung has one unit for eden and for each survivor space.
func (l *launch) smallestYoung() int64 { return 3 * l.Heap.SpaceAlignment }

// youngShare is NewRatio's part of a heap of this size.
func (l *launch) youngShare(heap int64) int64 {
	return alignDownToUnit(heap/(l.NewRatio+1), l.Heap.GenAlignment)
}

// leavingOld cuts a young size so that a heap of this size keeps one unit for the old generation.
func (l *launch) leavingOld(young, heap int64) int64 { return min(young, heap-l.Heap.GenAlignment) }

func (l *launch) raiseMaxNewSize() {
	if l.NewSize <= l.MaxNewSize {
		return
	}
	if l.fromUser("MaxNewSize") {
		l.warnAbout("gc,ergo", "NewSize (%dk) is greater than the MaxNewSize (%dk). A new max generation size of %[1]dk will be used.", l.NewSize/K, l.MaxNewSize/K)
	}
	l.choose("MaxNewSize", l.NewSize)
}

// scaledNewSize is NewSize's share of a heap that cannot hold both it and OldSize.
func (l *launch) scaledNewSize() int64 {
	scale := float64(l.MaxHeapSize) / float64(l.NewSize+l.OldSize)
	return align.Down(int64(float64(l.NewSize)*scale), l.Heap.GenAlignment)
}

const youngTooLarge = "MaxNewSize (%dk) is equal to or greater than the entire heap (%dk).  A new %s size of %dk will be used."

// boundYoung is the first two steps.
func (l *launch) boundYoung() error {
	if err := l.boundHeap(); err != nil {
		return err
	}
	h, filling := &l.Heap, l.JDK.Sizing.FillsInitialHeap
	young := l.NewSize
	if filling {
		if l.IsSet("NewSize") && young >= h.Initial {
			young = l.leavingOld(young, h.Initial)
			l.warnOfLargeNewSize(young)
		}
		young = l.leavingOld(young, h.Max)
	}
	young = max(align.Down(young, h.GenAlignment), l.smallestYoung())
	if filling {
		l.adjust("NewSize", young)
	}
	l.NewSize = young

	switch {
	case l.isDefault("MaxNewSize"):
	case l.MaxNewSize >= h.Max:
		most := l.leavingOld(l.MaxNewSize, h.Max)
		if l.fromUser("MaxNewSize") {
			l.warnAbout("gc,ergo", youngTooLarge, l.MaxNewSize/K, h.Max/K, "max generation", most/K)
		}
		l.choose("MaxNewSize", most)
		l.adjust("NewSize", min(l.NewSize, most))
	case filling:
		l.adjust("MaxNewSize", max(align.Down(l.MaxNewSize, h.GenAlignment), l.NewSize))
	default:
		l.adjust("MaxNewSize", alignDownToUnit(l.MaxNewSize, h.GenAlignment))
	}
	l.raiseMaxNewSize()
	if l.SurvivorRatio < 1 || l.NewRatio < 1 {
		return l.failToStart("give at least 1", "Invalid young gen ratio specified")
	}

	if l.JDK.Sizing.OldTakesTheRest {
		l.OldSize = h.GenAlignment
	} else if filling {
		l.adjust("OldSize", max(l.OldSize, h.GenAlignment))
	}
	l.adjust("OldSize", align.Down(l.OldSize, h.GenAlignment))
	switch {
	case l.NewSize+l.OldSize <= h.Max:
	case l.maxHeapGiven:
		l.choose("NewSize", max(l.scaledNewSize(), l.smallestYoung()))
		l.choose("OldSize", h.Max-l.NewSize)
	default:
		h.Max = align.Up(l.NewSize+l.OldSize, h.HeapAlignment)
		l.choose("MaxHeapSize", h.Max)
	}
	if rest := h.Initial - l.OldSize; filling && l.IsSet("OldSize") && !l.IsSet("NewSize") && rest >= l.smallestYoung() && rest <= l.MaxNewSize {
		l.choose("NewSize", rest)
	}
	return nil
}

func (l *launch) warnOfLargeNewSize(lowered int64) {
	if !l.JDK.Sizing.OldTakesTheRest {
		l.warnAbout("gc,ergo", "NewSize was set larger than initial heap size, will use initial heap size.")
		return
	}
	l.warnAbout("gc,ergo", "NewSize (%dk) is equal to or greater than initial heap size (%dk).  A new NewSize of %dk will be used to accomodate an old generation.", //nolint:misspell // the JVM's
		l.NewSize/K, l.Heap.Initial/K, lowered/K)
}

// boundYoungBeforeHeap is the same on a JDK that checks the heap last.
func (l *launch) boundYoungBeforeHeap() error {
	if err := l.sizePermanent(); err != nil {
		return err
	}
	h := &l.Heap
	if l.MaxNewSize != Unlimited {
		l.MaxNewSize = align.Down(max(l.MaxNewSize, l.NewSize), h.GenAlignment)
	}
	l.NewSize, l.OldSize = align.Down(l.NewSize, h.GenAlignment), align.Down(l.OldSize, h.GenAlignment)
	switch {
	case l.NewSize < l.smallestYoung():
		return l.failToStart("give at least 192k", "Too small new size specified")
	case l.SurvivorRatio < 1 || l.NewRatio < 1:
		return l.failToStart("give at least 1", "Invalid heap ratio specified")
	}
	l.MaxHeapSize = align.Up(l.MaxHeapSize, h.HeapAlignment)
	switch {
	case l.NewSize+l.OldSize <= l.MaxHeapSize:
	case l.fromUser("MaxHeapSize"):
		l.NewSize = l.scaledNewSize()
		l.OldSize = l.MaxHeapSize - l.NewSize
	default:
		l.MaxHeapSize = align.Up(l.NewSize+l.OldSize, h.HeapAlignment)
	}
	if err := l.boundHeap(); err != nil {
		return err
	}
	if !l.isDefault("MaxNewSize") && l.MaxNewSize >= h.Max {
		l.warn(youngTooLarge, l.MaxNewSize/K, h.Max/K, "generation", l.leavingOld(l.MaxNewSize, h.Max)/K)
	}
	return nil
}

// largestYoung is MaxNewSize, or else NewRatio's share of the largest heap.
func (l *launch) largestYoung() int64 {
	if l.isDefault("MaxNewSize") {
		return max(l.youngShare(l.Heap.Max), l.NewSize)
	}
	return l.leavingOld(l.MaxNewSize, l.Heap.Max)
}

// splitHeap is the last step.
func (l *launch) splitHeap() {
	h := &l.Heap
	most := l.largestYoung()
	young := Bounds{most, most, most}
	if h.Min != h.Max {
		young = Bounds{l.NewSize, l.NewSize, l.leavingOld(max(most, l.NewSize), h.Max)}
		if l.isDefault("NewSize") {
			young.Min = max(young.Min, l.youngShare(h.Min))
		}
		if l.isDefault("NewSize") || !l.JDK.Sizing.YoungBeforeHeap && !l.fromUser("NewSize") {
			young.Initial = max(young.Initial, l.youngShare(h.Initial))
		}
		young.Min = min(l.leavingOld(young.Min, h.Min), young.Max)
		young.Initial = max(min(l.leavingOld(young.Initial, h.Initial), young.Max), young.Min)
	}
	rest := func(heap, young int64) int64 { return max(heap-young, h.GenAlignment) }
	old := Bounds{rest(h.Min, young.Min), rest(h.Initial, young.Initial), rest(h.Max, young.Max)}
	if l.JDK.Sizing.RecordsSplit {
		l.adjust("NewSize", young.Initial)
		l.adjust("MaxNewSize", young.Max)
	}
	if l.fromUser("OldSize") {
		l.honourOldSize(&young, &old)
	}
	old.Min = min(old.Min, old.Max)
	old.Initial = min(max(old.Initial, old.Min), old.Max)
	if l.JDK.Sizing.RecordsSplit {
		l.adjust("NewSize", young.Initial)
		l.adjust("OldSize", old.Initial)
	}
	h.Young, h.Old = young, old
}

// honourOldSize starts the old generation at OldSize, at the young one's expense if need be.
func (l *launch) honourOldSize(young, old *Bounds) {
	h := &l.Heap
	old.Min, old.Initial = l.OldSize, l.OldSize
	if !l.JDK.Sizing.YoungBeforeHeap {
		old.Min = min(old.Min, h.Min-young.Min)
	}
	if old.Min+young.Min+h.GenAlignment < h.Min {
		l.warn("Inconsistency between minimum heap size and minimum generation sizes: using minimum heap = %d", h.Min)
	}
	if l.OldSize > old.Max {
		l.warn("Inconsistency between maximum heap size and maximum generation sizes: using maximum heap = %d -XX:OldSize flag is being ignored", h.Max)
	}
	fit := func(youngSize, oldSize *int64, heap int64) {
		kept, spare := old.Min, l.smallestYoung()
		if l.JDK.Sizing.YoungBeforeHeap {
			kept, spare = l.OldSize, h.GenAlignment
		}
		switch {
		case *youngSize+*oldSize <= heap:
		case *youngSize+kept > heap && heap-kept >= spare:
			*youngSize = alignDownToUnit(heap-kept, h.GenAlignment)
		default:
			*oldSize = alignDownToUnit(heap-*youngSize, h.GenAlignment)
		}
	}
	fit(&young.Min, &old.Min, h.Min)
	fit(&young.Initial, &old.Initial, h.Initial)
}

// splitInitialHeap is the last step where the generations always add up to the initial heap.
func (l *launch) splitInitialHeap() {
	h := &l.Heap
	young := Bounds{Min: l.smallestYoung(), Max: l.largestYoung()}
	switch given := l.IsSet("NewSize"); {
	case h.Initial == h.Max:
		if given {
			young.Max = l.NewSize
		}
		young.Initial = young.Max
		if h.Min == h.Max {
			young.Min = young.Max
		}
	case given:
		young.Initial = min(l.leavingOld(l.NewSize, h.Initial), young.Max)
		young.Min = l.leavingOld(young.Initial, h.Min)
	default:
		young.Initial = min(max(l.youngShare(h.Initial), l.NewSize), young.Max)
		if l.JDK.Sizing.OldTakesTheRest {
			young.Min = min(l.youngShare(h.Min), young.Initial)
		}
	}
	old := Bounds{Max: max(h.Max-young.Max, h.GenAlignment)}
	old.Min = min(old.Max, h.Initial-young.Initial, h.Min-young.Min)
	old.Initial = min(h.Initial-young.Initial, old.Max)
	if l.IsSet("OldSize") {
		old.Initial = min(l.OldSize, old.Max)
		if l.OldSize > old.Max {
			l.warnAbout("gc,ergo", "Inconsistency between maximum heap size and maximum generation sizes: using maximum heap = %d, -XX:OldSize flag is being ignored", h.Max)
		} else if l.OldSize < old.Min {
			if l.JDK.hasFlag("MinHeapSize") { // the warning came with that flag
				l.warnAbout("gc,ergo", "Inconsistency between initial old size and minimum old size")
			}
			old.Min = l.OldSize
		}
	}
	if young.Initial+old.Initial != h.Initial {
		l.warnAbout("gc,ergo", "Inconsistency between generation sizes and heap size, resizing the generations to fit the heap.")
		young.Initial = min(max(h.Initial-old.Initial, young.Min), young.Max)
		old.Initial = h.Initial - young.Initial
	}
	l.adjust("NewSize", young.Initial)
	l.adjust("MaxNewSize", young.Max)
	l.adjust("OldSize", old.Initial)
	h.Young, h.Old = young, old
}

// realignParallel is Parallel taking Serial's sizes and rounding them to its own, larger unit.
func (l *launch) realignParallel() {
	const leastYoung = 4 * M
	h, unit := &l.Heap, l.parallelUnit()
	h.SpaceAlignment, h.GenAlignment = parallelAlignment, unit
	h.Young = Bounds{align.Up(h.Young.Min, unit), align.Up(h.Young.Initial, unit), align.Up(h.Young.Max, unit)}
	h.Young.Initial = max(h.Young.Initial, min(leastYoung, h.Young.Max))
	least := align.Up(h.Old.Min, unit)
	h.Old = Bounds{least, max(align.Down(h.Old.Initial, unit), least), max(align.Down(h.Old.Max, unit), least)}
	h.Max = h.Young.Max + h.Old.Max
}
