package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"heaptest/internal/java/syntax"
	"heaptest/scenarios"
)

// stdinName is what messages and stack traces call source that came on standard input.
const stdinName = "Stdin.java"

// program is the Java source to run, and its arguments.
type program struct {
	name   string // as messages give it
	saved  []byte // not yet decoded
	source string
	args   []string

	isFile, bundled bool
}

// findProgram reads the program that a command's arguments name.
func (a *app) findProgram(cmd *cobra.Command, args []string) (*program, error) {
	name := scenarios.Default
	named := len(args) > 0 && cmd.ArgsLenAtDash() != 0
	if named {
		name, args = args[0], args[1:]
	}
	if name == "-" {
		saved, err := a.readStdinSource(cmd.Context())
		return &program{name: stdinName, saved: saved, args: args}, err
	}
	scenario, bundled := scenarios.Find(name)
	if file, ok := a.sourceFile(name, bundled); named && ok {
		saved, err := a.readSourceFile(file)
		return &program{name: file, isFile: true, saved: saved, args: args}, err
	}
	if !bundled {
		return nil, a.noSuchProgram(cmd.Root(), name)
	}
	return &program{name: scenario.File, saved: []byte(scenario.Source), args: args, bundled: true}, nil
}

// sourceFile is the file that a name on the command line stands for.
func (a *app) sourceFile(name string, bundled bool) (string, bool) {
	if a.isFile(name + ".java") {
		return name + ".java", true
	}
	// A file with a scenario's bare name is not Java: ./heaptest is this program.
	return name, !bundled && a.isFile(name)
}

func (a *app) isFile(name string) bool {
	info, err := os.Stat(a.readPath(name))
	return err == nil && !info.IsDir()
}

func (a *app) noSuchProgram(root *cobra.Command, name string) error {
	if info, err := os.Stat(a.readPath(name)); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a directory; name the .java file that has main", name)
	}
	dir, base := filepath.Split(name)
	entries, _ := os.ReadDir(a.readPath(filepath.Join(dir, "."))) // only for the suggestion
	bare := dir == "" && filepath.Ext(base) == ""
	var names []string
	for _, entry := range entries {
		if extension := filepath.Ext(entry.Name()); bare && extension == ".java" {
			names = append(names, strings.TrimSuffix(entry.Name(), extension))
		} else if strings.EqualFold(extension, ".java") {
			names = append(names, entry.Name())
		}
	}
	problem := "no such file: " + name
	if bare {
		problem = fmt.Sprintf("no scenario %q, and no file %[1]s.java here", name)
		names = append(names, scenarioNames()...)
		for _, cmd := range root.Commands() {
			names = append(names, cmd.Name())
		}
	}
	if likely, ok := closest(base, names); ok {
		return fmt.Errorf("%s; did you mean %s?", problem, dir+likely)
	}
	if scenario, ok := scenarios.Find(strings.TrimSuffix(name, ".java")); ok {
		return fmt.Errorf("%s; to run the bundled scenario, write %s", problem, scenario.Name)
	}
	if bare {
		return fmt.Errorf("%s; `heaptest list` shows the scenarios", problem)
	}
	return fmt.Errorf("%s; check the name and the directory", problem)
}

func (a *app) readSourceFile(name string) ([]byte, error) {
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".class" || extension == ".jar" {
		return nil, fmt.Errorf("%s is compiled code; heaptest runs the .java source", name)
	}
	file, err := os.Open(a.readPath(name))
	if err != nil {
		return nil, fileError("read", name, err)
	}
	defer file.Close()
	return readSource(name, file)
}

// readStdinSource gives way to Ctrl-C, which a read does not.
func (a *app) readStdinSource(ctx context.Context) ([]byte, error) {
	var (
		saved []byte
		err   error
		done  = make(chan struct{})
	)
	go func() {
		defer close(done)
		saved, err = readSource("the source on standard input", a.env.Stdin)
	}()
	select {
	case <-done:
		return saved, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func readSource(name string, from io.Reader) ([]byte, error) {
	saved, err := io.ReadAll(io.LimitReader(from, syntax.MaxSourceBytes+1))
	if err != nil {
		return nil, fileError("read", name, err)
	}
	if len(saved) > syntax.MaxSourceBytes {
		return nil, fmt.Errorf("%s is larger than %d MB, the limit for a source file", name, syntax.MaxSourceBytes>>20)
	}
	return saved, nil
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

// neighbour reads the file beside a program that should declare a class. Its
// name is empty if there is none.
func (a *app) neighbour(j *job, class string) (name, source string, err error) {
	below := filepath.Join(strings.Split(class, ".")...) + ".java"
	for _, candidate := range []string{below, filepath.Base(below)} {
		if name = filepath.Join(filepath.Dir(j.name), candidate); !a.isFile(name) || name == filepath.Clean(j.name) {
			continue
		}
		saved, err := a.readSourceFile(name)
		if err != nil {
			return "", "", err
		}
		source, err = decode(saved, j.encoding)
		return name, source, err
	}
	return "", "", nil
}
