package eventfile

import (
	"heaptest/internal/event"
)

// movingRecord is record for the events of the collectors that move objects while the program runs, of Epsilon and of the deduplicator.
// It is nil for a RelocationStart, all of which is in its relocation's record.
func (w *Writer) movingRecord(e event.Event, at func(string) stamp) any {
	switch e := e.(type) {
	case *event.PassStart:
		return passStartRecord{at("pass-start"), e.ID, string(e.Pass)}
	case *event.PassEnd:
		return passRecord{
			passStartRecord{at("pass"), e.ID, string(e.Pass)}, int64(e.Duration), e.Live.Bytes, e.Live.Objects,
			each(e.Moments[:], func(m event.PassMoment) momentRecord { return momentRecord(m) }), e.MostUsed, e.LeastUsed,
			each(e.Ages, newAgeRecord), newReferencesRecord(e.References), each(e.Metadata, newSpaceState),
		}
	case *event.Relocation:
		return relocationRecord{
			at("relocation"), e.ID, append([]int{}, e.Emptied...), e.Moved.Bytes, e.Moved.Objects, e.Promoted, newHeapState(e.Before, nil), newHeapState(e.After, nil),
		}
	case *event.Stall:
		return stallRecord{at("stall"), e.Thread, int64(e.Duration), newRequestRecord(e.Request, e.Site), w.reasonRecord(e.Reason)}
	case *event.Declined:
		return declinedRecord{at("declined"), string(e.Cause), siteRecord(e.Site), each(e.Metadata, newSpaceState)}
	case *event.Deduplicated:
		return deduplicatedRecord{
			at("deduplicated"), int64(e.Duration), e.Inspected, e.New.Objects, e.New.Bytes, e.Shared.Objects, e.Shared.Bytes,
			e.SharedYoung.Objects, e.SharedYoung.Bytes, e.Entries, e.Removed,
		}
	case *event.Milestone:
		return heapRecord{stamp: at("milestone"), Heap: newHeapState(e.Usage, e.Metadata)}
	}
	return nil
}

// wholeCycle is what the records of a cycle add if it is a collection of its own.
type wholeCycle struct {
	Kind    string     `json:"kind,omitempty"`
	Cause   string     `json:"cause,omitempty"`
	Threads int        `json:"threads,omitempty"`
	Before  *heapState `json:"before,omitempty"`
	After   *heapState `json:"after,omitempty"`
}

func endOfWholeCycle(e *event.CycleEnd) wholeCycle {
	if e.Kind == "" {
		return wholeCycle{}
	}
	return wholeCycle{Kind: string(e.Kind), Cause: string(e.Cause), Before: new(newHeapState(e.Before, nil)), After: new(newHeapState(e.After, nil))}
}

type passStartRecord struct {
	stamp
	ID   int    `json:"id"`
	Pass string `json:"pass"`
}

type passRecord struct {
	passStartRecord
	Duration      int64            `json:"duration_ns"`
	Marked        int64            `json:"marked"`
	MarkedObjects int64            `json:"marked_objects"`
	Moments       []momentRecord   `json:"moments"`
	MostUsed      int64            `json:"most_used"`
	LeastUsed     int64            `json:"least_used"`
	Pages         [][]pagesRecord  `json:"pages"`
	References    referencesRecord `json:"references"`
	Metadata      []spaceState     `json:"metadata"`
}

type momentRecord struct {
	Capacity   int64 `json:"total"`
	Used       int64 `json:"used"`
	Generation int64 `json:"generation"`
	Allocated  int64 `json:"allocated"`
	Reclaimed  int64 `json:"freed"`
	Promoted   int64 `json:"promoted"`
	Compacted  int64 `json:"moved"`
	Stalled    int   `json:"stalled"`
}

type pagesRecord struct {
	Candidates int   `json:"count"`
	Selected   int   `json:"selected"`
	InPlace    int   `json:"in_place"`
	Bytes      int64 `json:"bytes"`
	Empty      int64 `json:"empty"`
	Live       int64 `json:"live"`
	Relocated  int64 `json:"moved"`
}

func newAgeRecord(sizes [event.PageSizes]event.PageCounts) []pagesRecord {
	return each(sizes[:], func(c event.PageCounts) pagesRecord { return pagesRecord(c) })
}

type relocationRecord struct {
	stamp
	ID           int       `json:"id"`
	Emptied      []int     `json:"emptied"`
	Moved        int64     `json:"moved"`
	MovedObjects int64     `json:"moved_objects"`
	Promoted     int64     `json:"promoted"`
	Before       heapState `json:"before"`
	After        heapState `json:"after"`
}

type stallRecord struct {
	stamp
	Thread   string        `json:"thread"`
	Duration int64         `json:"duration_ns"`
	Request  requestRecord `json:"request"`
	Reason   reasonRecord  `json:"reason"`
}

type declinedRecord struct {
	stamp
	Cause    string       `json:"cause"`
	Site     siteRecord   `json:"site"`
	Metadata []spaceState `json:"metadata"`
}

type deduplicatedRecord struct {
	stamp
	Duration    int64 `json:"duration_ns"`
	Inspected   int64 `json:"inspected"`
	New         int64 `json:"new"`
	NewBytes    int64 `json:"new_bytes"`
	Shared      int64 `json:"shared"`
	SharedBytes int64 `json:"shared_bytes"`
	Young       int64 `json:"young"`
	YoungBytes  int64 `json:"young_bytes"`
	Entries     int64 `json:"entries"`
	Removed     int64 `json:"removed"`
}
