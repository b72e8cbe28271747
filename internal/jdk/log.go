package jdk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// LogLevel is a level of JDK 17's unified logging. A setting shows its own level and those above.
type LogLevel int

// The levels.
const (
	Trace LogLevel = iota + 1
	Debug
	Info
	Warning
	Error
	Off
)

var levelNames = [...]string{Trace: "trace", Debug: "debug", Info: "info", Warning: "warning", Error: "error", Off: "off"}

func (l LogLevel) String() string { return levelNames[l] }

// LogSelection is one tag pattern of an -Xlog option, such as gc+heap*=debug, and where it goes.
type LogSelection struct {
	Tags     []string // none, with Wildcard, for "all"
	Wildcard bool
	Level    LogLevel
	Output   string // "stdout", "stderr", or "file=" and a name
	// Decorators are long names ("uptime", "level", "tags"), in the order that they print.
	Decorators []string
	Rotation   Rotation // of a file
	// option is the -Xlog that it is from, if any, and settings the options that this gives the output.
	option, settings string
}

// Rotation is how many files a log fills in turn, and how far. With a zero it keeps to one.
type Rotation struct {
	Files, Size int64
}

// defaultRotation is that of an -Xlog file.
func defaultRotation() Rotation { return Rotation{Files: 5, Size: 20 * M} }

// LogOutput is a stream or file of unified logging, with all that was selected for it.
type LogOutput struct {
	Stream     Stream // unless File is set
	File       string
	Rotation   Rotation
	Decorators []string
	selections []LogSelection
}

// Shows reports whether the output takes a line of this level and exactly these tags.
func (o LogOutput) Shows(level LogLevel, tags ...string) bool {
	least := Off
	for _, s := range o.selections {
		if s.matches(tags) {
			least = s.Level
		}
	}
	return level >= least
}

// CannotOpen is the JVM's end when the folder of a log's file is missing.
func (c *Config) CannotOpen(o LogOutput, name string) *Refusal {
	s, level := o.selections[0], "error"
	if len(c.Startup) > 0 && c.Startup[len(c.Startup)-1].Tags != nil { // a warning has widened the column
		level += "  "
	}
	log := fmt.Sprintf("[0.000s][%s][logging] Error opening log file '%s': No such file or directory\n"+
		"[0.000s][%[1]s][logging] Initialization of output '%[3]s' using options '%[4]s' failed.\n", level, name, s.Output, cmp.Or(s.settings, "(null)"))
	end := c.JDK.Launcher.CannotCreate + "\n"
	if s.option != "" {
		end = fmt.Sprintf(invalidXlog+"\n", s.option) + end
	}
	return &Refusal{Output: []Message{{Stream: Stdout, Text: log}, {Stream: Stderr, Text: end}}, Hint: "create the log's folder, or name a file in another"}
}

func (s LogSelection) matches(tags []string) bool {
	for _, tag := range s.Tags {
		if !slices.Contains(tags, tag) {
			return false
		}
	}
	return s.Wildcard || len(s.Tags) == len(tags)
}

// LogOutputs groups JDK 17's selections by where they go. The last option that
// names an output sets its decorators.
func (c *Config) LogOutputs() []LogOutput {
	var outputs []LogOutput
	var names []string
	for _, s := range c.Selections {
		i := slices.Index(names, s.Output)
		if i < 0 {
			i = len(names)
			names = append(names, s.Output)
			var output LogOutput
			if file, ok := strings.CutPrefix(s.Output, "file="); ok {
				output.File, output.Rotation = file, s.Rotation
			} else if s.Output == "stderr" {
				output.Stream = Stderr
			}
			outputs = append(outputs, output)
		}
		outputs[i].Decorators = s.Decorators
		outputs[i].selections = append(outputs[i].selections, s)
	}
	return outputs
}
