package sim

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"heaptest/internal/gclog"
)

// output is something that a run will write.
type output struct {
	what  string   // as a message calls it
	names []string // every file that it may write, rename or remove
}

// outputs lists what a simulation's options ask it to write.
func (s *simulation) outputs() []output {
	outputs := append(s.logOutputs(), s.resultOutputs()...)
	if name := s.eventsName(); name != "" {
		outputs = append(outputs, output{"--events " + name, []string{name}})
	}
	if s.Config.DumpsHeap() {
		name := dumpName(s.host.Files, s.Config.HeapDumpPath)
		outputs = append(outputs, output{"the heap dump " + name, []string{name}})
	}
	return outputs
}

func (s *simulation) logOutputs() (outputs []output) {
	for _, names := range gclog.FileNames(s.Config) {
		outputs = append(outputs, output{"the log " + names[0], names})
	}
	return outputs
}

// resultOutputs is what is written once all runs are over.
func (j *job) resultOutputs() []output {
	if name := j.Options.Report; name != "" {
		return append(j.jsonOutput(), output{"--report " + name, []string{name}})
	}
	return j.jsonOutput()
}

// inputs names the files that a compiled simulation was made from.
func (s *simulation) inputs() []string {
	inputs := slices.Clone(s.job.Options.ArgFiles)
	if s.Program.Sources != nil {
		for _, file := range s.sources() {
			inputs = append(inputs, file.name)
		}
	}
	return inputs
}

// keepApart refuses outputs that would overwrite an input or one another, by whatever names. It changes no file.
func (j *job) keepApart(inputs []string, outputs []output) error {
	if len(outputs) == 0 {
		return nil
	}
	read := map[string]string{}
	for _, name := range inputs {
		if entry := j.host.Files.Look(name); entry.Path != "" {
			read[entry.Path] = name
		}
	}
	written := map[string]*output{}
	for _, out := range outputs {
		for _, name := range out.names {
			entry := j.host.Files.Look(name)
			if entry.Dir && name == out.names[0] {
				return fmt.Errorf("cannot write %s: is a directory", name)
			}
			if j.host.stream(name) != nil || entry.Path == "" {
				continue
			}
			switch other := written[entry.Path]; {
			case read[entry.Path] != "":
				return fmt.Errorf("%s would overwrite %s, which this run reads; name another file", out.what, read[entry.Path])
			case entry.Exists && (isJava(name) || isJava(entry.Path)):
				// A compile error hides the sources that the program would have gone on to read.
				return fmt.Errorf("%s would overwrite a program; name another file", out.what)
			case entry.Stream != "":
				return fmt.Errorf("%s would overwrite %s, which is redirected to the same file; name another", out.what, entry.Stream)
			case other != nil && other != &out:
				return fmt.Errorf("%s and %s would both write %s; give each a file of its own", other.what, out.what, name)
			}
			written[entry.Path] = &out
		}
	}
	return nil
}

func isJava(name string) bool { return strings.EqualFold(filepath.Ext(name), ".java") }
