package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// readPath is where a command finds a file that it names.
func (a *app) readPath(name string) string {
	switch {
	case a.nested == nil, filepath.IsAbs(name):
		return name
	case a.nested.dir == "":
		return ""
	}
	return filepath.Join(a.nested.dir, name)
}

// writePath is where a command puts a file that it names.
func (a *app) writePath(name string) string {
	if a.nested != nil {
		return filepath.Join(a.nested.scratch, filepath.Base(name))
	}
	return name
}

// fileError words a failure by the name that the user gave, and the cause alone.
func fileError(action, name string, err error) error {
	if path := (*fs.PathError)(nil); errors.As(err, &path) {
		err = path.Err
	}
	return fmt.Errorf("cannot %s %s: %w", action, name, err)
}

// logFiles are the files that a JVM writes as it runs.
type logFiles struct {
	*app
	open []*logFile
}

type logFile struct {
	*bufio.Writer
	name string
	file *os.File
}

func (l *logFiles) create(name string) (io.Writer, error) {
	// A second way into the same stream would put its lines out of order.
	switch name {
	case "/dev/stdout":
		return l.stdout, nil
	case "/dev/stderr":
		return l.stderr, nil
	}
	file, err := os.Create(l.writePath(name))
	if err != nil {
		return nil, fileError("write", name, err)
	}
	log := &logFile{bufio.NewWriter(file), name, file}
	l.open = append(l.open, log)
	return log, nil
}

// flush lets someone follow the logs while the run goes on, and gives the first failure.
func (l *logFiles) flush() error {
	for _, log := range l.open {
		if err := log.Flush(); err != nil {
			return fileError("write", log.name, err)
		}
	}
	return nil
}

func (l *logFiles) close() error {
	failed := l.flush()
	for _, log := range l.open {
		if err := log.file.Close(); err != nil && failed == nil {
			failed = fileError("write", log.name, err)
		}
	}
	return failed
}
