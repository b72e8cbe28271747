package jdk

import "time"

// LogRules are how a JDK words its logs.
type LogRules struct {
	// PauseSharesLine puts the collections of one pause on one line, which only the last of them ends.
	PauseSharesLine bool
	// Build is the release as the log names it: in the header of -Xloggc, or under gc,init.
	Build string
	// ProcessPrefix comes before the process's number where a file's name has %p.
	ProcessPrefix string
	// UnloadedAddress gives the address of a class that is unloaded.
	UnloadedAddress bool

	// FastRefills has a figure for the waste of allocation buffers that compiled code replaced by itself.
	FastRefills bool
	// HeapAtExit describes the heap as the JVM ends.
	HeapAtExit bool
	// MetaspaceCapacity gives the size of Metaspace's chunks, beside what is committed.
	MetaspaceCapacity bool

	Plain    PlainLogRules
	Unified  UnifiedLogRules
	Init     InitLogRules
	Parallel ParallelLogRules
	CMS      CMSLogRules
	G1       G1LogRules
}

// PlainLogRules are the details of the free-form log that all collectors share.
type PlainLogRules struct {
	// Resolution is the shortest time that the log's clock tells apart.
	Resolution time.Duration
	// SpaceAfterTitle ends "[GC (cause)" with a space. Without it, Parallel and CMS put one before their sizes.
	SpaceAfterTitle bool
	// CleanersApart counts the cleaners of direct buffers apart from other phantom references.
	CleanersApart bool
}

// UnifiedLogRules are the details of unified logging that all collectors share.
type UnifiedLogRules struct {
	// NestsFullInYoung logs a full collection inside the young one that led to it, under Serial and CMS.
	NestsFullInYoung bool
	// SpaceCapacities gives each generation's capacity both before and after, and tells eden from the survivor space.
	SpaceCapacities bool
	// HeapOnHeadingLine starts a description of the heap on the line that announces it.
	HeapOnHeadingLine bool
	// ShortSummary calls Serial's generations DefNew and Tenured, describes Metaspace only at exit, and tags that gc,exit.
	ShortSummary bool
	// BareAgeTable heads the table of ages without its threshold.
	BareAgeTable bool
	// UnnumberedFailure leaves the collection's number off "Promotion failed".
	UnnumberedFailure bool
	Safepoint         SafepointWording
	// SerialStops and ParallelStops are what -Xlog:safepoint calls those collectors' stops, where they have names of their own.
	SerialStops, ParallelStops StopNames
}

// StopNames are those of a stop for an allocation, and of one for System.gc().
type StopNames struct {
	Allocation, Requested string
}

// SafepointWording is how -Xlog:safepoint reports a stop.
type SafepointWording int

// The wordings. Each of the later ones changes the one before.
const (
	SafepointRegions SafepointWording = iota // lines for entering and leaving, and the two times of the free-form log
	SafepointTimes                           // one line, with its times in nanoseconds
	SafepointLeaving                         // adds the time to leave
	SafepointThreads                         // adds the threads, and has no time for cleaning up
)

// InitLogRules are what unified logging says at start-up.
type InitLogRules struct {
	// Settings lists the JVM's settings and where it keeps classes. Without it, there is only the heap's address.
	Settings bool
	// CardSize opens the log with the size of a card.
	CardSize bool
	// ClassEncoding spells out how class pointers are compressed.
	ClassEncoding bool
	// ArchiveSize is the bytes of the class data archive that are mapped, and CompactArchiveSize those of the one for compact headers.
	ArchiveSize, CompactArchiveSize int64
}

// ParallelLogRules are the wording of Parallel's -XX:+PrintAdaptiveSizePolicy.
type ParallelLogRules struct {
	// SizesGenerationsApart reports eden and the old generation as two steps, the second only after a full collection.
	SizesGenerationsApart bool
	// AveragesOnOwnLine reports what survived under update_averages, and ends that line.
	AveragesOnOwnLine bool
	// NoBaseFootprint leaves the policy's guess at the rest of the process out of what it calls live.
	NoBaseFootprint bool
}

// CMSLogRules are the wording of CMS.
type CMSLogRules struct {
	// UnstampedStageStart logs the start of a stage even with no time to put on it.
	UnstampedStageStart bool
	// RescansClasses lists class loaders and classes among the steps of a serial rescan.
	RescansClasses bool
}

// G1LogRules are the wording of G1.
type G1LogRules struct {
	G1UnifiedLog
	// HeapBounds is the addresses that the summary gives for the heap.
	HeapBounds HeapBounds
	// LeastInUnit is how many of a unit a size must have for the free-form log to use it.
	LeastInUnit int64

	// The rest are the lines of -XX:+PrintGCDetails.

	// AllRemarkPhases times each phase of a remark, and not only that of references.
	AllRemarkPhases bool
	// CodeRootMarking and SATBFiltering are steps of the pause that starts a marking, and of those during one.
	CodeRootMarking, SATBFiltering bool
	// TerminationAttempts counts how often a worker offered to stop.
	TerminationAttempts bool
	// EvacuationFailure times the repairs after a failed evacuation.
	EvacuationFailure bool
	// CodeRootStep is the step after the code roots' fix-up, and OtherSteps are those listed under "Other".
	CodeRootStep string
	OtherSteps   []string
}

// HeapBounds is a choice of addresses that follow the lowest one of G1's heap.
type HeapBounds int

// The choices.
const (
	CommittedAndReserved   HeapBounds = iota
	RegionCountAndReserved            // sic: one region, plus the number of regions in words
	ReservedOnly
)

// JstatRules are the columns of "jstat -gc".
type JstatRules struct {
	// Wide has wider columns, aligned to the right.
	Wide bool
	// ConcurrentPauses counts the short pauses of a concurrent cycle in columns of their own.
	ConcurrentPauses bool
}
