package gclog

import (
	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

var (
	cmsStages = map[event.Stage]string{
		event.Mark: "Mark", event.Preclean: "Preclean", event.AbortablePreclean: "Abortable Preclean", event.Sweep: "Sweep", event.Reset: "Reset",
	}
	cmsPauses = map[event.Kind]pauseName{
		event.InitialMark: {kind: term{"Pause Initial Mark", initialMarkPause}},
		event.Remark:      {kind: term{"Pause Remark", remarkPause}},
	}
)

// unifiedCMSWording is the log of CMS under -Xlog. Its young and full collections are worded as Serial's.
type unifiedCMSWording struct {
	cmsWording
	// oldAtStart is the old generation as the cycle began, and old as it is now.
	oldAtStart, oldNow event.Space
}

func newUnifiedCMSWording(l *Log) wording {
	w := &unifiedCMSWording{}
	w.serialWording = serialWording{Log: l, old: "CMS", afterOldName: func(e *event.Collection) {
		if w.interrupted != nil {
			w.stageEnded(w.interrupted)
		}
		if e.Follows(event.ConcurrentModeFailure) {
			how := map[bool]string{true: "interrupted", false: "failure"}[e.Cause == event.SystemGC]
			w.gcLine(e.Time, jdk.Debug, "gc", e.ID, "this full collection takes over from a cycle", "Concurrent mode %s", how)
		}
	}}
	return w
}

func (w *unifiedCMSWording) opening(e *event.Started) {
	markers := w.config.ConcGCThreads
	if !w.config.IsSet("ConcGCThreads") {
		markers = (w.config.ParallelGCThreads + 3) / 4
	}
	if markers == 1 { // CMS's own thread does it
		markers = 0
	}
	w.line(e.Time, jdk.Debug, "gc", aSetting, "ConcGCThreads: %d", markers)
	w.line(e.Time, jdk.Debug, "gc", aSetting, "ParallelGCThreads: %d", w.config.ParallelGCThreads)
}

func (w *unifiedCMSWording) write(e event.Event) {
	switch e := e.(type) {
	case *event.CollectionStart:
		w.inFull = e.Kind == event.Full
		if name, ok := cmsPauses[e.Kind]; ok { // at once, since a young collection may fall inside a remark
			w.operation = map[event.Kind]string{event.InitialMark: "CMS_Initial_Mark", event.Remark: "CMS_Final_Remark"}[e.Kind]
			w.pauseStart(&event.Collection{CollectionStart: *e}, name)
		}
		if young := e.Before.Young(); e.Kind == event.Remark {
			w.gcLine(e.Time, jdk.Debug, "gc", e.ID, "the young generation, which the remark has to scan", "YG occupancy: %d K (%d K)", kilobytes(young.Used), kilobytes(young.Capacity))
		}
	case *event.Collection:
		w.collected(e)
	case *event.CycleStart:
		w.count.full++
	case *event.StageStart:
		w.gcLine(e.Time, jdk.Info, "gc", e.ID, stageStart, "Concurrent %s", cmsStages[e.Stage])
	case *event.StageEnd:
		if w.inFull {
			w.interrupted = e
		} else {
			w.stageEnded(e)
		}
	case *event.CycleEnd:
		if !e.Aborted && w.beginGC(e.Time, jdk.Info, "gc,heap", e.ID) {
			w.briefChange(term{"Old", "the old generation, over the whole cycle" + changes}, w.oldAtStart, w.oldNow)
		}
	}
}

func (w *unifiedCMSWording) collected(e *event.Collection) {
	if e.Kind == event.InitialMark {
		w.oldAtStart = e.Before.Space(event.Old)
	}
	if name, ok := cmsPauses[e.Kind]; ok {
		w.pauseEnd(e, name)
		return
	}
	w.writeNested(e)
	w.inFull, w.interrupted = false, nil
}

func (w *unifiedCMSWording) stageEnded(e *event.StageEnd) {
	w.oldNow = e.Usage.Space(event.Old)
	w.gcLine(e.Time, jdk.Debug, "gc", e.ID, "how long the stage was at work", "Concurrent active time: %.3fms", millis(e.Busy))
	w.gcLine(e.Time, jdk.Info, "gc", e.ID, stageLength, "Concurrent %s %.3fms", cmsStages[e.Stage], millis(e.Duration))
	w.processorLine(e.Time, e.ID, e.Busy.Seconds(), e.Duration)
}
