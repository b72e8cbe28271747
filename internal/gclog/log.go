// Package gclog words events as each JDK's own logs do. It decides nothing.
//
// A wording writes spans of text that each know their meaning (span.go), from
// which Annotated gives a legend for any format. There are two frames around
// them: one free-form log, whose helpers are in plain.go, and the tagged lines of
// unified.go. A collector's wording is a file of its own, registered in
// wordings.go, and what a JDK words differently is a name in jdk.LogRules.
package gclog

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// Log writes the logs that a configuration asks for. Errors in writing are left
// to the writers to keep, as a JVM runs on when its log fails.
type Log struct {
	pen // the text that has not been sent yet

	config    *jdk.Config
	rules     *jdk.LogRules
	wording   wording
	stdout    io.Writer
	plain     io.Writer // the free-form log
	plainFile *rotating // nil unless that is a file
	outputs   []*output // of unified logging
	heading   heading   // of the line that the pen holds
	decorated pen       // that line as an output gets it
	kept      *pen      // all that was sent, for Annotated; else nil

	resumed   time.Duration // when the program last started to run
	operation string        // what the current stop is for

	number        int  // of the collection or cycle that the latest event belongs to
	endsAtOnce    bool // without a word on its heap
	retired       *event.BuffersRetired
	inspected     [2]Inspection // before and after
	deduplication deduplicationLog
}

// New makes the log of a run. It calls open for each file that the options name.
func New(config *jdk.Config, stdout, stderr io.Writer, open func(name string) (io.Writer, error)) (*Log, error) {
	l := &Log{config: config, rules: &config.JDK.Log, stdout: stdout, plain: stdout}
	newWording, known := wordings[config.Collector]
	if !known {
		return nil, &jdk.NotSimulated{Option: "the log of " + config.Collector.Title, Hint: "choose another collector"}
	}
	l.wording = newWording(l)
	if config.GCLogFile != "" {
		if err := l.openPlainFile(stdout, stderr, open); err != nil {
			return nil, err
		}
	}
	for _, selected := range config.LogOutputs() {
		out := &output{LogOutput: selected, writer: stdout, widths: make([]int, len(selected.Decorators)), shown: map[lineKind]bool{}}
		if selected.File != "" {
			name := fileName(selected.File, config.JDK)
			file, err := open(name)
			if errors.Is(err, fs.ErrNotExist) {
				return nil, config.CannotOpen(selected, name)
			} else if err != nil {
				return nil, fmt.Errorf("opening the log: %w", err)
			}
			out.file = &rotating{Rotation: selected.Rotation, file: file, name: name}
			if rotator, ok := file.(Rotator); ok && selected.Rotation.Files > 0 {
				out.file.index = rotator.Archived() % selected.Rotation.Files
			}
			out.writer = out.file
		} else if selected.Stream == jdk.Stderr {
			out.writer = stderr
		}
		for _, warning := range config.Startup { // these are printed already, but widen the columns
			if kind := (lineKind{jdk.Warning, strings.Join(warning.Tags, ",")}); kind.tags != "" && out.shows(kind) {
				out.decorate(&pen{}, heading{lineKind: kind})
			}
		}
		l.outputs = append(l.outputs, out)
	}
	return l, nil
}

// Write logs an event.
func (l *Log) Write(e event.Event) {
	running := l.operation == ""
	switch e := e.(type) {
	case *event.Started:
		l.started(e)
	case *event.CollectionStart:
		l.number = e.ID
		l.stopping(e.Time, operationOf(e))
	case *event.Collection:
		l.number = e.ID
		l.beforeWording(e)
	case *event.CycleStart:
		l.number = e.ID
	case *event.StageStart:
		l.number = e.ID
	case *event.StageEnd:
		l.number = e.ID
	case *event.CycleEnd:
		l.number = e.ID
	case *event.Deduplicated:
		l.deduplicated(e)
	case *event.BuffersRetired:
		l.retired = e
		return
	case *event.Stopped:
		l.rotatePlain(e.Time + e.Duration)
		l.stopped(e)
	case *event.OutOfMemory:
		l.endsAtOnce = ThrownByJVM(e) && (l.config.ExitOnOutOfMemoryError || l.config.CrashOnOutOfMemoryError)
	case *event.Exit:
		if l.endsAtOnce {
			return
		}
		l.exit(e)
	}
	l.wording.write(e)
	if c, ok := e.(*event.Collection); ok {
		l.afterWording(c)
	}
	if start, ok := e.(*event.CollectionStart); ok && running {
		l.announceStop(start.Time)
	}
	l.flush()
}

// deliver empties a pen into a writer.
func (l *Log) deliver(p *pen, to io.Writer) {
	_, _ = to.Write(p.text)
	if l.kept != nil {
		l.kept.quote(p)
	}
	p.clear()
}

func (l *Log) logsPauses() bool { return l.config.PrintGC || l.config.PrintGCDetails }

func (l *Log) unified() bool { return l.config.JDK.UnifiedLogging }

func (l *Log) exit(e *event.Exit) {
	if !l.rules.HeapAtExit {
		return
	}
	if own, ok := l.wording.(closingWording); ok {
		own.closing(e.Time)
	}
	tags, short := "gc,heap,exit", l.rules.Unified.ShortSummary
	if short {
		tags = "gc,exit"
	}
	if l.begin(e.Time, jdk.Info, tags) || !l.unified() && l.config.PrintGCDetails {
		l.word("the state of the heap as the JVM ends", "Heap")
		l.endLine()
		l.heapSummary(e.Usage, e.Detail, e.Metadata)
		if short {
			l.metadataSummary(e.Metadata)
		}
	}
	l.stopping(e.Time, "Exit")
}

func kilobytes(bytes int64) int64 { return bytes / jdk.K }

func megabytes(bytes int64) int64 { return bytes / jdk.M }

func millis(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }

// processorTime is the user time of a pause: all its threads are busy, as far as there are processors.
func (l *Log) processorTime(d time.Duration, threads int) float64 {
	return (d * time.Duration(max(min(threads, l.config.Processors), 1))).Seconds()
}
