package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/report/words"
	"heaptest/internal/run"
	"heaptest/internal/watch"
)

// simulation is a job's run on one JVM.
type simulation struct {
	*job
	run.Options
	neighbours []source         // the other sources that it has read
	unfit      error            // why it did not compile
	watched    string           // the file of --at
	archived   map[string]int64 // by a log's name; see archiveLogs
	missedFile string           // see run.Result
	gauges
	result Result
}

// compile comes before any file is written, since only then are all the sources known.
// It is safe beside other simulations of one job, as simulate is.
func (s *simulation) compile() {
	if s.takeTrial() {
		return
	}
	s.Compiled, s.unfit = s.compileProject()
}

// progressInterval is how often a run's files are flushed and its progress is told.
const progressInterval = 200 * time.Millisecond

// simulate runs the program with the logs that it writes, and fills in the result.
func (s *simulation) simulate(ctx context.Context) {
	s.startMeasuring()
	if s.unfit != nil {
		s.result = s.end(s.result, s.unfit)
		return
	}
	logs := &logFiles{host: &s.host, archived: s.archived}
	s.OpenFile = logs.create

	collections := 0
	s.Watchers = append(s.Watchers, func(e event.Event, _ watch.Run) error {
		if _, ok := e.(*event.Collection); ok {
			collections++
		}
		return nil
	})
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var failed error
	told := time.Now()
	s.Progress = func(now time.Duration) {
		if failed != nil || time.Since(told) < cmp.Or(s.host.ProgressEvery, progressInterval) {
			return
		}
		told, failed = time.Now(), logs.flush() // a log does not report its own failures
		if s.host.Progress != nil {
			failed = errors.Join(failed, s.host.Progress(Progress{Time: now, Collections: collections}))
		}
		if failed != nil {
			cancel()
		}
	}

	ran := run.Run(ctx, s.Options)
	s.result.ExitCode, s.result.Time, s.missedFile = ran.Exit, ran.Time, ran.MissedFile
	s.result = s.end(s.result, cmp.Or(failed, logs.close(), ran.Err))
	s.judge()
}

// stop words the stop that ended a run.
func (j *job) stop(err error) string {
	flag, after := "max-time", j.Options.MaxTime.String()+" of virtual time"
	switch {
	case errors.Is(err, run.ErrMaxLines):
		flag, after = "max-lines", words.Counted(int(j.Options.MaxLines), "line")
	case errors.Is(err, run.ErrMaxGCs):
		flag, after = "max-gcs", words.Counted(int(j.Options.MaxGCs), "collection")
	}
	if slices.Contains(j.header.Applied, flag) {
		return fmt.Sprintf("stopped after %s, as the header asks; --%s 0 lifts that", after, flag)
	}
	return fmt.Sprintf("stopped after %s (--%s)", after, flag)
}
