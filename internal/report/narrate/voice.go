package narrate

import (
	"heaptest/internal/event"
	"heaptest/internal/jdk"
	"heaptest/internal/report/words"
)

// voice is all that a family of collectors says in words of its own. Each has
// a file, and embeds the voice of the family that it is most like.
type voice interface {
	// size words bytes as the collector's log does.
	size(bytes int64) string
	// layout lists the parts of the heap at the start.
	layout(n Narrator, usage event.Usage) []string
	whyNoCollection(n Narrator, usage event.Usage) string

	// cause is why a pause ran, or empty where the words that all collectors share will do.
	cause(n Narrator, c *event.Collection, at words.Place, caller string) string
	addFreed(n Narrator, x *Explanation, c *event.Collection)
	// survivorSpace is where a young collection copies to, and how much room it had there.
	survivorSpace(c *event.Collection) (name, room string)
	addThreshold(n Narrator, x *Explanation, c *event.Collection, survivors bool)
	// addOverhead accounts for what is in use after a compaction, though neither alive nor dead.
	addOverhead(n Narrator, x *Explanation, bytes int64)
	// addDetail words a collection's Detail.
	addDetail(n Narrator, x *Explanation, c *event.Collection)

	// stageWork is what a concurrent stage did.
	stageWork(e *event.StageEnd) string
	// addRoom says why free memory was of no use to a request.
	addRoom(n Narrator, x *Explanation, bytes int64, usage event.Usage)
}

var voices = map[*jdk.Collector]voice{
	jdk.Classic:                classic{},
	jdk.Generational:           generations{},
	jdk.Train:                  train{},
	jdk.Serial:                 generations{},
	jdk.ParNew:                 generations{},
	jdk.Parallel:               parallel{},
	jdk.ParallelSerialOld:      parallel{},
	jdk.CMS:                    cms{},
	jdk.G1:                     g1{},
	jdk.ZGC:                    zgc{},
	jdk.GenerationalZGC:        zgc{},
	jdk.Epsilon:                epsilon{},
	jdk.GenerationalShenandoah: shenandoah{},
	jdk.Shenandoah:             shenandoah{},
}

// voice is nil for a collector without a row, which a test rules out.
func (n Narrator) voice() voice { return voices[n.Config.Collector] }
