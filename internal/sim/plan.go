package sim

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"heaptest/internal/jdk"
	"heaptest/internal/options"
	"heaptest/internal/run"
)

// configure starts a JVM with the header's java options under the job's. With an error, only the simulation's result is set.
func (j *job) configure(version *jdk.Profile) (*simulation, error) {
	java := j.Options.Java
	merged, notes := jdk.Merge(version, j.header.Java, java)
	for _, note := range notes {
		j.note(note)
	}
	s := &simulation{job: j, result: Result{JDK: version.String(), Options: merged, Expectations: unjudged(j.Options.Expect)}}
	config, err := jdk.ConfigureIn(j.Options.Container, version, merged)
	if refusal, ok := errors.AsType[*jdk.Refusal](err); ok {
		if refusal.Hint == "" && slices.ContainsFunc(java, mayBeArgument) {
			refusal.Hint = "a program's argument that starts with a dash goes after --"
		}
		if _, alone := jdk.ConfigureIn(j.Options.Container, version, java); alone == nil {
			refusal.Hint = strings.TrimSuffix("the cause is in the header of "+j.Program.Name+": "+refusal.Hint, ": ")
		}
	}
	if err := cmp.Or(err, j.checkMeasures(version)); err != nil {
		return s, err
	}
	for _, note := range config.Notes {
		j.note(note)
	}
	s.result.Config, s.result.Collector = config, config.Collector.Name
	s.Options = j.runOptions(config)
	return s, nil
}

func (j *job) runOptions(config *jdk.Config) run.Options {
	o := run.Options{
		Name: j.Program.Name, Source: j.source, Args: j.Program.Args, Config: config, Seed: j.Options.Seed,
		MaxLines: int(j.Options.MaxLines), MaxGCs: int(j.Options.MaxGCs), MaxTime: j.Options.MaxTime, Budget: j.Budget,
	}
	o.Host.Limit = j.MemoryLimit
	o.ShowsFrames = j.Options.Report != "" || config.DumpsHeap() || j.Options.Inspects() || j.Options.Explain
	o.SamplesAllocations = j.Options.Report != "" || j.Options.Explain
	o.Host.KeepDead = j.Options.Report != "" || config.DumpsHeap()
	return o
}

// mayBeArgument reports whether no JDK has anything like an option.
func mayBeArgument(option string) bool {
	return !strings.HasPrefix(option, "-X") && !slices.ContainsFunc(jdk.Releases(), func(v *jdk.Profile) bool { return v.Has(option) })
}

// noteEnvironment points out the variables that java would take options from. We do not, so that a command gives the same everywhere.
func (j *job) noteEnvironment() {
	if j.host.Getenv == nil {
		return
	}
	for _, name := range []string{"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"} {
		if strings.TrimSpace(j.host.Getenv(name)) != "" {
			j.note(fmt.Sprintf("%s is set, and java would pick it up; heaptest does not, unless you put $%[1]s on its command line", name))
		}
	}
}

// noteMentionedOptions points out the flags in comments, to someone who gave none.
func (j *job) noteMentionedOptions() {
	if j.Program.bundled || j.quiet || j.header.Misplaced || len(j.Options.Java)+len(j.header.Java) > 0 {
		return
	}
	if mentioned := options.Mentioned(j.source); len(mentioned) > 0 {
		j.note(fmt.Sprintf("the comments mention %s; these are not applied unless they are on the command line or a //JAVA_OPTIONS line",
			strings.Join(mentioned, " ")))
	}
}
