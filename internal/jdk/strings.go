package jdk

// DeduplicationRules are how string deduplication differs between JDKs.
type DeduplicationRules struct {
	// Rewritten is set once it was no longer a part of G1. Shenandoah has it then, and its log has other words.
	Rewritten bool
	// Everywhere gives it to each collector that collects.
	Everywhere bool
}

// Deduplication tells the rewritten deduplicator by its flags. At first it warned of the collectors that it could not serve.
func (p *Profile) Deduplication() DeduplicationRules {
	_, rewritten := p.declared("StringDeduplicationInitialTableSize")
	return DeduplicationRules{Rewritten: rewritten, Everywhere: rewritten && !p.Launcher.WarnsOfDeduplication}
}

// Handover is when a collector hands a string to the deduplicator. Each does once a string is old, or has survived a full collection.
type Handover uint8

// The zero value is for a collector without deduplication.
const (
	// AtAge is when it has survived StringDeduplicationAgeThreshold young collections, or as many markings where there are no generations.
	AtAge Handover = iota + 1
	// WhenMarked is the first time that it is found alive.
	WhenMarked
	// OnlyWhenOld is no sooner.
	OnlyWhenOld
)

// Handover says how this run deduplicates, if it does.
func (c *Config) Handover() Handover {
	switch collector := c.Collector; {
	case !c.UseStringDeduplication || collector.NeverCollects:
		return 0
	case collector.Degenerates && c.JDK.Shenandoah.Regrouped:
		return WhenMarked
	case collector.deduplicates:
		return AtAge
	case !c.JDK.Deduplication().Everywhere:
		return 0
	case collector.MovesConcurrently:
		return OnlyWhenOld
	}
	return AtAge
}

func (l *launch) checkStrings() {
	if l.PrintStringTableStatistics {
		l.note("-XX:+PrintStringTableStatistics counts the program's strings, and leaves out the JDK's own and its other tables")
	}
	if l.UseStringDeduplication && l.Handover() == 0 && l.JDK.Deduplication().Rewritten {
		l.warnAbout("stringdedup", "String Deduplication disabled: not supported by selected GC")
	}
}

// StringTableGrows reports a table of interned strings that doubles as it fills. Its size has a range for that.
func (p *Profile) StringTableGrows() bool {
	d, _ := p.declared("StringTableSize")
	return d.high != ""
}
