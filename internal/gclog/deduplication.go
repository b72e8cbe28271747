package gclog

import (
	"fmt"
	"math/bits"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// deduplicationLog is what the deduplicator has done so far.
type deduplicationLog struct {
	total  event.Deduplicated
	rounds int
	// idle is how long it has waited for work, in all, and since when it does now.
	idle, idleSince time.Duration
}

const deduplicated Meaning = "what making equal strings share their arrays has saved"

// statisticsRow is a line of the statistics, without the marks that JDK 8 puts around it.
type statisticsRow struct {
	depth int
	text  string
}

func dedupBytes(bytes int64) string {
	for i, unit := range []int64{jdk.G, jdk.M, jdk.K} {
		if bytes >= 100*unit {
			return fmt.Sprintf("%.1f%c", float64(bytes)/float64(unit), "GMK"[i])
		}
	}
	return fmt.Sprintf("%d.0B", bytes)
}

func shareOf(part, whole int64) float64 {
	if whole == 0 {
		return 0
	}
	return float64(100*part) / float64(whole)
}

func addAmount(sum *event.Amount, more event.Amount) {
	sum.Objects, sum.Bytes = sum.Objects+more.Objects, sum.Bytes+more.Bytes
}

func (l *Log) deduplicated(e *event.Deduplicated) {
	d := &l.deduplication
	idle := max(e.Time-d.idleSince, 0)
	d.rounds, d.idle, d.idleSince = d.rounds+1, d.idle+idle, e.Time+e.Duration
	d.total.Inspected, d.total.Duration, d.total.Removed = d.total.Inspected+e.Inspected, d.total.Duration+e.Duration, d.total.Removed+e.Removed
	addAmount(&d.total.New, e.New)
	addAmount(&d.total.Shared, e.Shared)
	addAmount(&d.total.SharedYoung, e.SharedYoung)
	if l.config.JDK.Deduplication().Rewritten {
		l.sharedDeduplication(e, idle)
	} else {
		l.g1Deduplication(e, idle)
	}
}

// sharedDeduplication counts as new only the arrays that entered the table, so its percentages go far above 100.
func (l *Log) sharedDeduplication(e *event.Deduplicated, idle time.Duration) {
	d := &l.deduplication
	l.line(e.Time, jdk.Info, "stringdedup", deduplicated, "Concurrent String Deduplication %d/%s (new), %d/%s (deduped), avg %.1f%%, %.3fms of %.3[6]fms",
		e.New.Objects, dedupBytes(e.New.Bytes), e.Shared.Objects, dedupBytes(e.Shared.Bytes), shareOf(d.total.Shared.Bytes, d.total.New.Bytes), millis(e.Duration))
	debug := func(format string, args ...any) {
		l.line(e.Time, jdk.Debug, "stringdedup", deduplicated, format, args...)
	}
	blocked := ", Blocked: 0/0.000ms"
	if l.config.JDK.Deduplication().Everywhere {
		blocked = ""
	}
	table := func(name string, rounds int, f *event.Deduplicated, idle time.Duration) {
		known := f.Inspected - f.New.Objects
		debug("  %s Process: %d/%.3fms, Idle: %[2]d/%.3[4]fms%s", name, rounds, millis(f.Duration), millis(idle), blocked)
		debug("    Inspected:    %12d", f.Inspected)
		debug("      Known:      %12d(%5.1f%%)", known, shareOf(known, f.Inspected))
		debug("      Shared:     %12d(%5.1f%%)", 0, 0.0)
		debug("      New:        %12d(%5.1f%%)%9s", f.New.Objects, shareOf(f.New.Objects, f.Inspected), dedupBytes(f.New.Bytes))
		debug("      Replaced:   %12d(%5.1f%%)", 0, 0.0)
		debug("      Deleted:    %12d(%5.1f%%)", f.Removed, shareOf(f.Removed, f.New.Objects))
		debug("    Deduplicated: %12d(%5.1f%%)%9s(%5.1f%%)",
			f.Shared.Objects, shareOf(f.Shared.Objects, f.Inspected), dedupBytes(f.Shared.Bytes), shareOf(f.Shared.Bytes, f.New.Bytes))
		debug("    Skipped: 0 (dead), 0 (incomplete), 0 (shared)")
	}
	table("Last", 1, e, idle)
	table("Total", d.rounds, &d.total, d.idle)
	const firstBuckets, mostLoad = 503, 14
	buckets := int64(firstBuckets)
	for e.Entries > mostLoad*buckets {
		buckets = 2*buckets + 1
	}
	debug("Table: %d values in %d buckets, 0 dead (0)", e.Entries, buckets)
}

// g1Deduplication counts as new each array that was not yet the table's.
func (l *Log) g1Deduplication(e *event.Deduplicated, idle time.Duration) {
	d := &l.deduplication
	change := fmt.Sprintf("%s->%s(%s)", dedupBytes(e.New.Bytes+e.Shared.Bytes), dedupBytes(e.New.Bytes), dedupBytes(e.Shared.Bytes))
	saved := shareOf(d.total.Shared.Bytes, d.total.New.Bytes+d.total.Shared.Bytes)
	if l.unified() {
		l.line(e.Time, jdk.Info, "gc,stringdedup", stageStart, "Concurrent String Deduplication (%.3fs)", e.Time.Seconds())
		l.line(e.Time, jdk.Info, "gc,stringdedup", deduplicated, "Concurrent String Deduplication %s avg %.1f%% (%.3fs, %.3fs) %.3fms",
			change, saved, e.Time.Seconds(), d.idleSince.Seconds(), millis(e.Duration))
		for _, row := range l.g1DeduplicationRows(e, idle, func(d time.Duration) string { return fmt.Sprintf("%.3fms", millis(d)) }) {
			l.line(e.Time, jdk.Debug, "gc,stringdedup", deduplicated, "%*s%s", 2*row.depth, "", row.text)
		}
		return
	}
	if !l.config.PrintStringDeduplicationStatistics && !l.logsPauses() {
		return
	}
	inSeconds := func(d time.Duration) string { return fmt.Sprintf("%.7f secs", d.Seconds()) }
	l.stamp(e.Time)
	l.field(deduplicated, "[GC concurrent-string-deduplication, %s, avg %.1f%%, %s]", change, saved, inSeconds(e.Duration))
	l.endLine()
	if l.config.PrintStringDeduplicationStatistics {
		for _, row := range l.g1DeduplicationRows(e, idle, inSeconds) {
			l.field(deduplicated, "%*s[%s]", 3*row.depth, "", row.text)
			l.endLine()
		}
	}
}

func (l *Log) g1DeduplicationRows(e *event.Deduplicated, idle time.Duration, took func(time.Duration) string) (rows []statisticsRow) {
	d := &l.deduplication
	add := func(depth int, format string, args ...any) {
		rows = append(rows, statisticsRow{depth, fmt.Sprintf(format, args...)})
	}
	table := func(f *event.Deduplicated) {
		fresh := event.Amount{Objects: f.New.Objects + f.Shared.Objects, Bytes: f.New.Bytes + f.Shared.Bytes}
		part := func(depth int, name string, part, of event.Amount) {
			add(depth, "%s%12d(%5.1f%%) %9s(%5.1f%%)", name, part.Objects, shareOf(part.Objects, of.Objects), dedupBytes(part.Bytes), shareOf(part.Bytes, of.Bytes))
		}
		add(2, "Inspected:    %12d", f.Inspected)
		add(3, "Skipped:   %12d(%5.1f%%)", 0, 0.0)
		add(3, "Hashed:    %12d(%5.1f%%)", f.Inspected, 100.0)
		add(3, "Known:     %12d(%5.1f%%)", f.Inspected-fresh.Objects, shareOf(f.Inspected-fresh.Objects, f.Inspected))
		add(3, "New:       %12d(%5.1f%%) %9s", fresh.Objects, shareOf(fresh.Objects, f.Inspected), dedupBytes(fresh.Bytes))
		part(2, "Deduplicated: ", f.Shared, fresh)
		part(3, "Young:     ", f.SharedYoung, f.Shared)
		part(3, "Old:       ", event.Amount{Objects: f.Shared.Objects - f.SharedYoung.Objects, Bytes: f.Shared.Bytes - f.SharedYoung.Bytes}, f.Shared)
	}
	add(1, "Last Exec: %s, Idle: %s, Blocked: 0/%s", took(e.Duration), took(idle), took(0))
	table(e)
	add(1, "Total Exec: %d/%s, Idle: %[1]d/%[3]s, Blocked: 0/%s", d.rounds, took(d.total.Duration), took(d.idle), took(0))
	table(&d.total)
	const least, bucketSize, entrySize = 1024, 8, 24
	doublings := bits.Len64(uint64(max(e.Entries-1, 0) / (2 * least)))
	size := int64(least) << doublings
	add(1, "Table")
	add(2, "Memory Usage: %s", dedupBytes(size*bucketSize+e.Entries*entrySize))
	add(2, "Size: %d, Min: %d, Max: 16777216", size, least)
	add(2, "Entries: %d, Load: %.1f%%, Cached: 0, Added: %d, Removed: %d", e.Entries, shareOf(e.Entries, size), e.Entries+d.total.Removed, d.total.Removed)
	add(2, "Resize Count: %d, Shrink Threshold: %d(66.7%%), Grow Threshold: %d(200.0%%)", doublings, size*2/3, 2*size)
	add(2, "Rehash Count: 0, Rehash Threshold: 120, Hash Seed: 0")
	add(2, "Age Threshold: %d", l.config.StringDeduplicationAgeThreshold)
	add(1, "Queue")
	add(2, "Dropped: 0")
	if l.unified() { // which indents by less, and so pads the names more
		for i, row := range rows {
			if row.depth == 3 {
				rows[i].text = row.text[:11] + " " + row.text[11:]
			}
		}
	}
	return rows
}
