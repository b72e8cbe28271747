package gclog

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// Rotator is a log file that can start anew. One that is not grows for ever.
type Rotator interface {
	// Rotate closes the file and renames it, removes an obsolete one, and goes
	// on in the next. It skips a step whose name is empty.
	Rotate(saveAs, obsolete, next string)
	// Archived is how many of the numbered files had their turn before this run.
	Archived() int64
}

// rotating is a log file that gives way to another once it is large.
type rotating struct {
	jdk.Rotation
	file    io.Writer
	name    string
	index   int64
	written int64
}

func (r *rotating) Write(p []byte) (int, error) {
	r.written += int64(len(p))
	return r.file.Write(p)
}

// due returns the file if it is time to rotate it.
func (r *rotating) due() (Rotator, bool) {
	if r == nil || r.Files == 0 || r.Size == 0 || r.written < r.Size {
		return nil, false
	}
	file, ok := r.file.(Rotator)
	return file, ok
}

func (r *rotating) advance() { r.index, r.written = (r.index+1)%r.Files, 0 }

// numbered is the name under which JDKs 7 and 8 save the present file.
func (r *rotating) numbered() string { return fmt.Sprintf("%s.%d", r.name, r.index) }

// current is the name under which they write it.
func (r *rotating) current() string {
	if r.Files > 1 {
		return r.numbered() + ".current"
	}
	return r.name
}

// rotatePlain is what JDKs 7 and 8 do at the end of a pause.
func (l *Log) rotatePlain(at time.Duration) {
	r := l.plainFile
	file, due := r.due()
	if !due {
		return
	}
	date, saveAs := event.Date(at).Format(time.DateTime), r.numbered()
	if r.Files == 1 {
		r.advance()
		file.Rotate("", "", r.name)
		l.printf("File  %s rotated at %s\n", r.name, date)
	} else {
		l.printf("%s GC log file has reached the maximum size. Saved as %s\n", date, saveAs)
		l.flush()
		r.advance()
		file.Rotate(saveAs, r.numbered(), r.current())
		l.printf("%s GC log file created %s\n", date, r.numbered())
	}
	l.fileHeader()
}

// rotateUnified is what JDK 17 does after each line.
func (r *rotating) rotateUnified() {
	if file, due := r.due(); due {
		digits := len(strconv.FormatInt(r.Files-1, 10))
		file.Rotate(fmt.Sprintf("%s.%0*d", r.name, digits, r.index), "", r.name)
		r.advance()
	}
}
