package report

// The records of --events, which docs/views.md describes. Users keep these
// files, so within a version fields and records are only ever added.

// schemaVersion changes when a field is removed, or changes its meaning.
const schemaVersion = 1

type stamp struct {
	Type string `json:"type"`
	Time int64  `json:"time_ns"`
}

type runRecord struct {
	stamp
	Schema    int      `json:"schema"`
	Heaptest  string   `json:"heaptest"`
	Program   string   `json:"program"`
	JDK       string   `json:"jdk"`
	Collector string   `json:"collector"`
	Options   []string `json:"options"`
}

type heapRecord struct {
	stamp
	Heap heapState `json:"heap"`
}

type collectionRecord struct {
	stamp
	ID         int               `json:"id"`
	Kind       string            `json:"kind"`
	Cause      string            `json:"cause"`
	Duration   int64             `json:"duration_ns"`
	Continued  bool              `json:"continued"`
	Request    *requestRecord    `json:"request,omitempty"`
	Reasons    []reasonRecord    `json:"reasons"`
	Before     heapState         `json:"before"`
	After      heapState         `json:"after"`
	Copying    *copyingRecord    `json:"copying,omitempty"`
	Compaction *compactionRecord `json:"compaction,omitempty"`
	References referencesRecord  `json:"references"`
	Resizes    []resizeRecord    `json:"resizes"`
}

type placedRecord struct {
	stamp
	Request requestRecord `json:"request"`
	Space   string        `json:"space"`
	Reason  reasonRecord  `json:"reason"`
}

type resizedRecord struct {
	stamp
	resizeRecord
}

type cycleStartRecord struct {
	stamp
	ID     int          `json:"id"`
	Reason reasonRecord `json:"reason"`
}

type stageRecord struct {
	stamp
	ID       int    `json:"id"`
	Stage    string `json:"stage"`
	Duration int64  `json:"duration_ns"`
	Aborted  bool   `json:"aborted"`
	Marked   int64  `json:"marked"`
	Freed    int64  `json:"freed"`
}

type cycleEndRecord struct {
	stamp
	ID       int   `json:"id"`
	Duration int64 `json:"duration_ns"`
	Aborted  bool  `json:"aborted"`
}

type outOfMemoryRecord struct {
	stamp
	Message string        `json:"message"`
	Thread  string        `json:"thread"`
	Request requestRecord `json:"request"`
}

type overflowRecord struct {
	stamp
	Thread string `json:"thread"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
}

type outputRecord struct {
	stamp
	Stream string `json:"stream"`
	Text   string `json:"text"`
}

type endRecord struct {
	stamp
	Outcome  string `json:"outcome"`
	ExitCode *int   `json:"exit_code,omitempty"`
}

type heapState struct {
	Used   int64        `json:"used"`
	Total  int64        `json:"total"`
	Max    int64        `json:"max"`
	Spaces []spaceState `json:"spaces"`
}

type spaceState struct {
	Name     string `json:"name"`
	Used     int64  `json:"used"`
	Capacity int64  `json:"capacity"`
}

type requestRecord struct {
	Class  string `json:"class,omitempty"`
	Length *int32 `json:"length,omitempty"`
	Bytes  int64  `json:"bytes"`
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
}

type reasonRecord struct {
	Rule      string `json:"rule"`
	Value     int64  `json:"value"`
	ValueUnit string `json:"value_unit"`
	Limit     int64  `json:"limit"`
	LimitUnit string `json:"limit_unit"`
	Text      string `json:"text"`
}

type resizeRecord struct {
	Space  string       `json:"space"`
	From   int64        `json:"from"`
	To     int64        `json:"to"`
	Reason reasonRecord `json:"reason"`
}

type copyingRecord struct {
	Threshold  int             `json:"threshold"`
	Survived   int64           `json:"survived"`
	Tenured    int64           `json:"tenured"`
	Overflowed int64           `json:"overflowed"`
	Stranded   int64           `json:"stranded"`
	Tenuring   *tenuringRecord `json:"tenuring,omitempty"`
}

type tenuringRecord struct {
	NextThreshold int     `json:"next_threshold"`
	Desired       int64   `json:"desired"`
	Ages          []int64 `json:"ages"`
}

type compactionRecord struct {
	Live     int64 `json:"live"`
	DeadKept int64 `json:"dead_kept"`
}

type referencesRecord struct {
	Soft    int64 `json:"soft"`
	Weak    int64 `json:"weak"`
	Final   int64 `json:"final"`
	Phantom int64 `json:"phantom"`
}
