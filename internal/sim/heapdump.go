package sim

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/gclog"
	"heaptest/internal/inspect"
	"heaptest/internal/watch"
)

// firstPid is the simulated process's id. A run takes the first from here that names no dump yet.
const firstPid = 1000

// dumpBytesPerSecond estimates how fast a JVM writes a dump.
const dumpBytesPerSecond = 300e6

// dumper writes a run's heap dumps. The second and later ones have a number after the name of the first.
type dumper struct {
	*simulation
	name                string
	written, aroundFull int64
	outOfMemory         bool
}

// heapDumpView is -XX:+HeapDumpOnOutOfMemoryError, and the dumps and histograms around full collections.
func heapDumpView(s *simulation) (finisher, error) {
	d, config := &dumper{simulation: s}, s.Config
	if config.HeapDumpOnOutOfMemoryError {
		s.Watchers = append(s.Watchers, d.onOutOfMemory)
	}
	countsBefore, countsAfter := config.LogsHistograms()
	if !countsBefore && !countsAfter && !config.HeapDumpBeforeFullGC && !config.HeapDumpAfterFullGC {
		return nil, nil
	}
	s.Inspect = func(e event.Event, machine watch.Run) (gclog.Inspection, error) {
		if _, after := e.(*event.Collection); after {
			return d.inspect(machine, config.HeapDumpAfterFullGC, countsAfter)
		}
		return d.inspect(machine, config.HeapDumpBeforeFullGC, countsBefore)
	}
	return nil, nil
}

func (d *dumper) onOutOfMemory(e event.Event, machine watch.Run) error {
	failure, ok := e.(*event.OutOfMemory)
	if !ok || d.outOfMemory || !gclog.ThrownByJVM(failure) {
		return nil
	}
	d.outOfMemory = true
	fmt.Fprintf(d.host.Stdout, "java.lang.OutOfMemoryError: %s\n", failure.Message)
	_, err := d.dump(d.host.Stdout, machine)
	return err
}

func (d *dumper) inspect(machine watch.Run, dumps, counts bool) (found gclog.Inspection, err error) {
	if limit := d.Config.FullGCHeapDumpLimit; dumps && (limit == 0 || d.aroundFull < limit) {
		var said strings.Builder
		d.aroundFull++
		found.DumpTime, err = d.dump(&said, machine)
		found.Dump = said.String()
	}
	if counts {
		for _, count := range inspect.Histogram(machine) {
			found.Classes = append(found.Classes, gclog.ClassCount{Class: count.Class, Objects: count.Instances(), Bytes: count.Bytes})
		}
	}
	return found, err
}

// dump writes the next dump, says to out what the JVM would, and gives the time that the JVM would take.
func (d *dumper) dump(out io.Writer, machine watch.Run) (time.Duration, error) {
	name := fmt.Sprintf("%s.%d", d.name, d.written)
	if d.written == 0 {
		d.name = dumpName(d.host.Files, d.Config.HeapDumpPath)
		name = d.name
	}
	d.written++
	fmt.Fprintf(out, "Dumping heap to %s ...\n", name)
	return d.writeDump(out, name, machine)
}

// dumpName is the file that -XX:HeapDumpPath means: itself, or one named for the process in that directory.
func dumpName(files Files, path string) string {
	if path != "" && !files.Look(path).Dir {
		return path
	}
	if path != "" && !strings.HasSuffix(filepath.ToSlash(path), "/") {
		path += string(filepath.Separator)
	}
	for pid := firstPid; ; pid++ {
		name := fmt.Sprintf("%sjava_pid%d.hprof", path, pid)
		if !files.Look(name).Exists {
			return name
		}
	}
}

func (s *simulation) writeDump(out io.Writer, name string, machine watch.Run) (time.Duration, error) {
	file, err := s.host.Files.CreateNew(name)
	if failure := (*fs.PathError)(nil); errors.As(err, &failure) {
		// Like the JVM, say so and go on.
		cause := failure.Err.Error()
		_, err = fmt.Fprintf(out, "Unable to create %s: %s\n", name, strings.ToUpper(cause[:1])+cause[1:])
		return 0, err
	}
	if err != nil {
		return 0, FileError("write", name, err)
	}
	size, err := inspect.WriteDump(file, machine)
	err = errors.Join(err, file.Close())
	if err != nil {
		return 0, errors.Join(FileError("write", name, err), s.host.Files.Remove(name))
	}
	seconds := 0.005 + float64(size)/dumpBytesPerSecond
	_, err = fmt.Fprintf(out, "Heap dump file created [%d bytes in %.3f secs]\n", size, seconds)
	return time.Duration(float64(seconds * float64(time.Second))), err
}
