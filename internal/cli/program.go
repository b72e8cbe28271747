package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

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
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".class" || extension == ".jar" {
		return nil, fmt.Errorf("%s is compiled code; heaptest runs the .java source", name)
	}
	scenario, bundled := scenarios.Find(name)
	if file, ok := a.sourceFile(name, bundled); named && ok {
		saved, err := readSourceFile(os.Open, a.readPath(file), file)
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

// neighbour reads the file beside a program that should declare a class. Its name
// is empty if there is none. The program chooses what is looked for, and an error
// would quote the file, so no link is followed out of the program's directory.
func (a *app) neighbour(j *job, class string) (name, source string, err error) {
	dir := filepath.Dir(j.name)
	tree, err := os.OpenRoot(a.readPath(dir))
	if err != nil {
		return "", "", nil // the compiler will say which class is missing
	}
	defer tree.Close()
	below := filepath.Join(strings.Split(class, ".")...) + ".java"
	for _, candidate := range []string{below, filepath.Base(below)} {
		name = filepath.Join(dir, candidate)
		if info, err := tree.Stat(candidate); err != nil || !info.Mode().IsRegular() || name == filepath.Clean(j.name) {
			continue
		}
		saved, err := readSourceFile(tree.Open, candidate, name)
		if err != nil {
			return "", "", err
		}
		source, err = decode(saved, j.encoding)
		return name, source, err
	}
	return "", "", nil
}
