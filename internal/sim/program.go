package sim

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"heaptest/internal/java/syntax"
	"heaptest/scenarios"
)

// Program is the Java source to run, and its arguments.
type Program struct {
	Name  string // as messages give it
	Saved []byte // not yet decoded
	// Sources is where the file lies, and its other classes are looked for. It is nil for a program that is not a file.
	Sources Tree
	// Main is the class to start. Empty leaves the choice to the source.
	Main string

	Args []string
	// Separated says that the arguments followed "--", so none is a mistaken option.
	Separated bool

	bundled   bool
	classPath []string // directories of sources
	listed    []source // every file of a directory
}

// Scenario is the bundled program of that name, in any letter case.
func Scenario(name string) (Program, bool) {
	scenario, ok := scenarios.Find(name)
	return Program{Name: scenario.File, Saved: []byte(scenario.Source), bundled: true}, ok
}

// ReadSource reads a source file up to the limit on its size.
func ReadSource(name string, from io.Reader) ([]byte, error) {
	saved, err := io.ReadAll(io.LimitReader(from, syntax.MaxSourceBytes+1))
	if err != nil {
		return nil, FileError("read", name, err)
	}
	return saved, checkSize(name, saved)
}

func checkSize(name string, saved []byte) error {
	if len(saved) > syntax.MaxSourceBytes {
		return overLimit{fmt.Errorf("%s is larger than %d MB, the limit for a source file", name, syntax.MaxSourceBytes>>20)}
	}
	return nil
}

// load decodes the program, and fills in the options from its header.
func (j *job) load() (err error) {
	if err := checkSize(j.Program.Name, j.Program.Saved); err != nil {
		return err
	}
	j.source, err = decode(j.Program.Saved, j.Options.Encoding)
	if err != nil {
		return err
	}
	j.header, err = j.Options.ReadHeader(j.Program.Name, j.source)
	if err != nil {
		return err
	}
	j.quiet = j.Options.Quiet
	defer j.noteEnvironment()
	if j.host.Tone != nil {
		j.host.Tone(j.Options.Tone)
	}
	if slices.Contains(j.header.Applied, "encoding") {
		j.source, err = decode(j.Program.Saved, j.Options.Encoding)
		if err != nil {
			return err
		}
	}
	for _, note := range j.header.Notes {
		j.note(note)
	}
	j.noteMistakenArguments()
	return j.openProject()
}

// noteMistakenArguments points out an argument of the program that looks meant for heaptest.
func (j *job) noteMistakenArguments() {
	if j.Program.Separated {
		return
	}
	for _, arg := range j.Program.Args {
		switch {
		case strings.HasSuffix(arg, ".java"):
			j.note(fmt.Sprintf("%s is only an argument of %s; name just the file that has main, and the classes beside it are found", arg, j.Program.Name))
		case len(arg) > 3 && slices.Contains([]string{"Xmx", "Xms", "Xmn", "Xss", "XX:"}, arg[:3]):
			j.note(fmt.Sprintf("%s is only an argument of %s; as an option it needs its dash: -%[1]s", arg, j.Program.Name))
		default:
			continue
		}
		return
	}
}

// decode turns a file into text. With no encoding named, bytes pass as they are:
// those that are not UTF-8 do no harm in a comment, and the compiler reports them elsewhere.
func decode(saved []byte, encoding string) (string, error) {
	var decoder transform.Transformer = transform.Nop
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return "", fmt.Errorf("--encoding %s: no such encoding; try UTF-8, GBK, Big5, Shift_JIS, EUC-KR or windows-1252", encoding)
		}
		decoder = named.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), saved)
	return string(text), err
}
