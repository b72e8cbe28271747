package jdk

import (
	"fmt"
	"slices"

	"heaptest/internal/align"
)

// The code cache's flags show only in its pools, since no program here fills it.

const (
	largestCodeCache = 2 * G
	leastCodeCache   = 400 * K
	// segmentedCodeCache is the size from which it is divided, and the default where C1 and C2 work together.
	segmentedCodeCache = 240 * M
)

// codeHeapFlags size the three pools of a segmented cache, in their order.
var codeHeapFlags = []string{"NonNMethodCodeHeapSize", "ProfiledCodeHeapSize", "NonProfiledCodeHeapSize"}

// checkCodeCache comes before ergonomics have raised the default size.
func (l *launch) checkCodeCache() string {
	if !l.gave("ReservedCodeCacheSize", "InitialCodeCacheSize", codeHeapFlags[0]) {
		return ""
	}
	reserved, initial, rules := l.number("ReservedCodeCacheSize"), l.number("InitialCodeCacheSize"), &l.JDK.Launcher
	switch {
	case !rules.BoundsCodeCache:
	case initial < pageSize:
		return fmt.Sprintf("Invalid InitialCodeCacheSize=%dK. Must be at least %dK.", initial/K, pageSize/K)
	case reserved < initial:
		return fmt.Sprintf("Invalid ReservedCodeCacheSize: %dK. Must be at least InitialCodeCacheSize=%dK.", reserved/K, initial/K)
	case reserved < leastCodeCache:
		return fmt.Sprintf("Invalid ReservedCodeCacheSize=%dK. Must be at least %dK.", reserved/K, leastCodeCache/K)
	case reserved > largestCodeCache:
		return fmt.Sprintf("Invalid ReservedCodeCacheSize=%dM. Must be at most %dM.", reserved/M, largestCodeCache/M)
	case l.IsSet(codeHeapFlags[0]) && l.number(codeHeapFlags[0]) < leastCodeCache:
		return fmt.Sprintf("Invalid NonNMethodCodeHeapSize=%dK. Must be at least %dK.", l.number(codeHeapFlags[0])/K, leastCodeCache/K)
	}
	return ""
}

// usesBothCompilers is what the defaults of the code cache and of the compilers' threads go by.
func (l *launch) usesBothCompilers() bool {
	return l.TieredCompilation && l.TieredStopAtLevel > 3 && !l.interpreted && !l.emulatesClient()
}

// emulatesClient is a JVM that is told to be like the client VM of old, with only C1.
func (l *launch) emulatesClient() bool {
	return l.NeverActAsServerClassMachine && l.JDK.Launcher.Constraints && !l.IsSet("TieredCompilation") && !l.IsSet("TieredStopAtLevel")
}

// enlargesCodeCache is a JVM that makes room for the code of several tiers, even, on earlier JDKs, if it will not use them.
func (l *launch) enlargesCodeCache() bool {
	unsegmented := len(l.JDK.Beans.CodePools) == 1
	return l.usesBothCompilers() || l.TieredCompilation && !l.JDK.JIT.UntiersUnused && (unsegmented || !l.interpreted && !l.emulatesClient())
}

// sizeCodeCache fits the JDK's usual pools to the flags.
func (l *launch) sizeCodeCache() error {
	pools := slices.Clone(l.JDK.Beans.CodePools)
	var usual, used int64
	for _, pool := range pools {
		usual, used = usual+pool.Max, used+pool.Used
	}
	divisible := len(pools) > 1
	tiered := l.enlargesCodeCache()
	size := usual
	switch {
	case l.IsSet("ReservedCodeCacheSize"):
		size = align.Up(min(l.number("ReservedCodeCacheSize"), largestValue), pageSize)
	case l.emulatesClient():
		size = 32 * M
	case !tiered:
		size = 48 * M
	}
	segmented := tiered && size >= segmentedCodeCache
	if l.IsSet("SegmentedCodeCache") {
		segmented = l.others["SegmentedCodeCache"] == "true" && !l.interpreted
	}
	switch {
	case !divisible:
		pools[0].Max = size
	case !segmented:
		pools = []Pool{{"CodeCache", CodePool, used, size}}
	case size != usual || l.gave(codeHeapFlags...):
		if err := l.divideCodeCache(pools, size); err != nil {
			return err
		}
	}
	if len(pools) > 1 && !l.usesBothCompilers() { // nothing is compiled in order to be profiled
		pools[2].Max += pools[1].Max
		pools = slices.Delete(pools, 1, 2)
	}
	l.codePools = pools
	return nil
}

// divideCodeCache gives the two pools of methods equal shares of what the flags leave.
func (l *launch) divideCodeCache(pools []Pool, size int64) error {
	var open []*Pool
	left, asked := size, [3]int64{pageSize, pageSize, pageSize}
	for i, flag := range codeHeapFlags {
		switch {
		case l.IsSet(flag):
			asked[i] = min(l.number(flag), largestValue)
			pools[i].Max = asked[i]
		case i > 0:
			open = append(open, &pools[i])
			continue
		}
		left -= pools[i].Max
	}
	total := asked[0] + asked[1] + asked[2]
	complete := len(open) == 0 && l.IsSet(codeHeapFlags[0])
	if total > size || complete && total != size || slices.Min(asked[:]) < pageSize {
		return &NotSimulated{Option: "a code cache whose parts do not add up to ReservedCodeCacheSize", Hint: "give only that flag"}
	}
	if len(open) == 0 {
		pools[0].Max += left
	}
	for i, pool := range open {
		pool.Max = max(align.Down(left/int64(len(open)-i), pageSize), pageSize)
		left -= pool.Max
	}
	return nil
}
