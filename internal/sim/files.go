package sim

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"heaptest/internal/gclog"
)

// Files is where a run's outputs go, by the names that its options give them.
// The rows of a comparison call it from several goroutines.
type Files interface {
	// Create starts a file, in place of any of that name.
	Create(name string) (io.WriteCloser, error)
	// CreateNew starts a private file, and fails if the name is taken.
	CreateNew(name string) (io.WriteCloser, error)
	// Replace writes a file in one step, so that a good one is never lost to half of another.
	Replace(name string, data []byte) error
	// CanReplace finds out whether Replace would fail, and changes nothing.
	CanReplace(name string) error
	Rename(from, to string) error
	Remove(name string) error
	// Look says what a name stands for, be it a source's or an output's.
	Look(name string) Entry
}

// Entry is what a name stands for.
type Entry struct {
	// Path is the same for every name of one file, whether or not that exists yet.
	// It is empty for a device or a pipe, where one writer cannot destroy another's work.
	Path        string
	Exists, Dir bool
	// Stream names the standard stream that is redirected to or from the file, if any is.
	Stream string
}

type fileError struct {
	action, name string
	cause        error
}

func (e *fileError) Error() string { return fmt.Sprintf("cannot %s %s: %v", e.action, e.name, e.cause) }
func (e *fileError) Unwrap() error { return e.cause }

// FileError words a failure by the name that the user gave, and the cause alone.
func FileError(action, name string, err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		err = path.Err
	}
	return &fileError{action, name, err}
}

// stream is the host's stream that a name stands for, or nil. A second way into one would put its lines out of order.
func (h *Host) stream(name string) io.Writer {
	switch {
	case h.isStdout(name):
		return h.Stdout
	case name == "/dev/stderr", name == "/dev/fd/2", name == "/proc/self/fd/2":
		return h.Stderr
	}
	return nil
}

func (*Host) isStdout(name string) bool {
	return name == "/dev/stdout" || name == "/dev/fd/1" || name == "/proc/self/fd/1"
}

// logFiles are files that grow as a run goes on.
type logFiles struct {
	host     *Host
	open     []*logFile
	archived map[string]int64
}

type logFile struct {
	*bufio.Writer
	files    Files
	name     string
	file     io.WriteCloser
	archived int64
}

func (l *logFiles) create(name string) (io.Writer, error) {
	if stream := l.host.stream(name); stream != nil {
		return stream, nil
	}
	file, err := l.host.Files.Create(name)
	if err != nil {
		return nil, FileError("write", name, err)
	}
	log := &logFile{bufio.NewWriter(file), l.host.Files, name, file, l.archived[name]}
	l.open = append(l.open, log)
	return log, nil
}

// archiveLogs does what unified logging does with the file of an earlier run: it gives it the first number that is free, or else the first.
func (s *simulation) archiveLogs() error {
	s.archived = map[string]int64{}
	for _, names := range gclog.FileNames(s.Config) {
		own, numbered := s.host.Files.Look(names[0]), names[1:]
		if !s.Config.JDK.UnifiedLogging || len(numbered) == 0 || !own.Exists || own.Path == "" || s.host.stream(names[0]) != nil {
			continue
		}
		free := max(slices.IndexFunc(numbered, func(name string) bool { return !s.host.Files.Look(name).Exists }), 0)
		if err := s.host.Files.Rename(names[0], numbered[free]); err != nil {
			return FileError("write", numbered[free], err)
		}
		s.archived[names[0]] = int64(free + 1)
	}
	return nil
}

// flush lets someone follow the logs while the run goes on, and gives the first failure.
func (l *logFiles) flush() error {
	for _, log := range l.open {
		if err := log.Flush(); err != nil {
			return FileError("write", log.name, err)
		}
	}
	return nil
}

func (l *logFiles) close() error {
	failed := l.flush()
	for _, log := range l.open {
		if err := log.file.Close(); err != nil && failed == nil {
			failed = FileError("write", log.name, err)
		}
	}
	return failed
}

// Archived is for gclog.Rotator.
func (l *logFile) Archived() int64 { return l.archived }

// Rotate makes a log file a gclog.Rotator.
func (l *logFile) Rotate(saveAs, obsolete, next string) {
	if l.Flush() != nil { // the writer keeps the error
		return
	}
	err := l.file.Close()
	if saveAs != "" {
		err = cmp.Or(err, l.files.Rename(l.name, saveAs))
	}
	if obsolete != "" {
		_ = l.files.Remove(obsolete) // there is none the first time round
	}
	file, createErr := l.files.Create(next)
	if createErr == nil {
		l.name, l.file = next, file
	}
	l.Reset(l.file)
	if err != nil || createErr != nil {
		l.Reset(failedWriter{cmp.Or(err, createErr)})
	}
}

type failedWriter struct{ err error }

func (w failedWriter) Write([]byte) (int, error) { return 0, w.err }
