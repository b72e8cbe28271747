package jdk

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// Configure does what a JVM does with its options, which are in order and have
// any following word as the next element ("-cp", "."). Its error is a *Refusal or a *NotSimulated.
func Configure(p *Profile, options []string) (*Config, error) {
	return ConfigureIn(Container{}, p, options)
}

func (l *launch) start(options []string) error {
	steps := []func() error{l.checkEarly, l.sizeEarly}
	if l.JDK.Sizing.Ergonomics {
		steps = []func() error{
			l.checkFlags, l.tuneCompilers, l.chooseCollector, l.chooseHeapSize, l.tuneCollector,
			l.printChosenFlags, l.constrainAfterErgonomics, l.checkModelled, l.sizeHeap, l.checkModules,
		}
	}
	if err := l.read(options); err != nil {
		return err
	}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	l.finish()
	return nil
}

// launch is a JVM that is starting.
type launch struct {
	*Config
	// others are the values of flags that are not fields of Flags.
	others map[string]string
	// spelling is the option that set each flag, for our messages.
	spelling map[string]string
	// lacked is set by an option that this JDK does not have, or ignores.
	lacked bool
	// quiet leaves out the guesses and hints, which take time and ask other JDKs.
	quiet bool

	// unanswered are the options about which the JVM has more to say once it has read them all.
	unanswered []string
	// moduleOptions are the names and values of those that name modules. With ownModules, we do not know them all.
	moduleOptions [][2]string
	ownModules    bool

	interpreted                bool // -Xint
	incremental                bool // -Xincgc
	showVersion, showsSettings bool
	// maxHeapGiven outlasts the rounding of MaxHeapSize; see fromUser.
	maxHeapGiven bool
}

func newLaunch(p *Profile, flags Flags) *launch {
	l := &launch{
		Config:   &Config{JDK: p, Flags: flags, codePools: p.Beans.CodePools, origins: map[string]origin{}},
		others:   map[string]string{},
		spelling: map[string]string{},
	}
	if p.UnifiedLogging {
		l.Selections = []LogSelection{{Wildcard: true, Level: Warning, Output: "stdout", Decorators: defaultDecorators()}}
	}
	return l
}

// defaultFlags are a JDK's flags before any option or ergonomics.
func defaultFlags(p *Profile) Flags { return p.data.defaults() }

func readDefaults(p *Profile) Flags {
	flags := p.Launcher.Implied
	for field, value := range reflect.ValueOf(&flags).Elem().Fields() {
		if d, ok := p.declared(field.Name); ok && d.effect == simulated {
			store(value, d.initial)
		}
	}
	return flags
}

// store writes a flag's value, given in the plain form that the catalog and readValue use.
func store(field reflect.Value, value string) {
	switch field.Kind() {
	case reflect.Bool:
		field.SetBool(value == "true")
	case reflect.Float64:
		x, _ := strconv.ParseFloat(value, 64)
		field.SetFloat(x)
	case reflect.Int64:
		n, _ := strconv.ParseInt(value, 10, 64) // out of range, it gives Unlimited
		field.SetInt(n)
	default:
		field.SetString(value)
	}
}

// field is the flag's place in Flags; it is invalid for a flag that is not simulated.
func (l *launch) field(name string) reflect.Value {
	return reflect.ValueOf(&l.Flags).Elem().FieldByName(name)
}

// number is the value of a flag that is a whole number, whether it is simulated or not.
func (l *launch) number(name string) int64 {
	if field := l.field(name); field.CanInt() {
		return field.Int()
	}
	if value, ok := l.others[name]; ok {
		return whole(value)
	}
	d, _ := l.JDK.declared(name)
	return whole(d.initial)
}

// gave reports whether the user set any of some flags.
func (l *launch) gave(flags ...string) bool { return slices.ContainsFunc(flags, l.IsSet) }

// set gives a flag the value that an option asks for.
func (l *launch) set(name string, value any, option string) {
	if field := l.field(name); field.IsValid() {
		store(field, fmt.Sprint(value))
	} else {
		l.others[name] = fmt.Sprint(value)
	}
	l.origins[name] = byUser
	l.spelling[name] = option
}

// choose gives a flag a value by ergonomics, which PrintCommandLineFlags shows.
func (l *launch) choose(name string, value any) {
	if field := l.field(name); field.IsValid() {
		field.Set(reflect.ValueOf(value))
	} else {
		l.others[name] = fmt.Sprint(value)
	}
	l.origins[name] |= byErgonomics
}

// chooseAsJDKDoes is choose, but leaves no trace on a JDK that only changes the flag's default.
func (l *launch) chooseAsJDKDoes(name string, value any) {
	l.choose(name, value)
	if slices.Contains(l.JDK.Launcher.QuietChoices, name) {
		delete(l.origins, name)
	}
}

// adjust is choose, unless the flag has that value already.
func (l *launch) adjust(name string, value int64) {
	if l.field(name).Int() != value {
		l.choose(name, value)
	}
}

func (l *launch) isDefault(name string) bool { return l.origins[name] == 0 }

// fromUser is what HotSpot's sizing rules ask.
func (l *launch) fromUser(name string) bool {
	return l.origins[name] == byUser || l.JDK.Sizing.RemembersUserFlags && l.IsSet(name)
}

func (l *launch) print(stream Stream, format string, args ...any) {
	l.Startup = append(l.Startup, Message{Stream: stream, Text: fmt.Sprintf(format, args...) + "\n"})
}

// warn prints a warning of the VM.
func (l *launch) warn(format string, args ...any) {
	l.Startup = append(l.Startup, l.JDK.Warning(fmt.Sprintf(format, args...)))
}

// Warning is a warning of the VM, on the stream that this JDK uses.
func (p *Profile) Warning(text string) Message {
	return Message{Stream: p.Launcher.Warnings, Text: "OpenJDK 64-Bit Server VM warning: " + text + "\n"}
}

// warnAbout prints a warning that has these tags under unified logging.
func (l *launch) warnAbout(tags, format string, args ...any) {
	if !l.JDK.UnifiedLogging {
		l.warn(format, args...)
		return
	}
	width := 0 // the log pads its tags to the widest so far
	for _, earlier := range l.Startup {
		width = max(width, len(strings.Join(earlier.Tags, ",")))
	}
	m := Message{Tags: strings.Split(tags, ","), Text: fmt.Sprintf("[0.000s][warning][%-*s] %s\n", width, tags, fmt.Sprintf(format, args...))}
	for _, output := range l.LogOutputs() {
		if output.File == "" && output.Shows(Warning, m.Tags...) {
			m.Stream = output.Stream
			l.Startup = append(l.Startup, m)
		}
	}
}

// exit ends the launch with what it has printed.
func (l *launch) exit(hint string) error {
	return &Refusal{Output: l.Startup, Hint: hint}
}

// abandon is the launcher reporting that the VM turned its options down.
func (l *launch) abandon(hint string) error {
	l.print(Stderr, "%s", l.JDK.Launcher.CannotCreate)
	return l.exit(hint)
}

// reject turns the options down with a complaint.
func (l *launch) reject(hint, format string, args ...any) error {
	l.print(Stderr, format, args...)
	return l.abandon(hint)
}

// failToStart is an error that the VM finds as it sets up its heap.
func (l *launch) failToStart(hint, format string, args ...any) error {
	l.print(Stdout, "Error occurred during initialization of VM\n"+format, args...)
	return l.exit(hint)
}

func (l *launch) finish() {
	l.flagValue = l.value
	l.StackSize = l.ThreadStackSize * K
	if l.StackSize == 0 { // the platform's default
		l.StackSize = M
	}
	l.DirectMemory = l.MaxDirectMemorySize
	if !l.IsSet("MaxDirectMemorySize") {
		l.DirectMemory = l.MaxMemory(l.TotalMemory())
	}
	if l.PrintFlagsFinal {
		l.printFlags()
	}
	if l.Collector.finish != nil {
		l.Collector.finish(l)
	}
	if l.showsSettings {
		l.showSettings()
	}
	if l.showVersion {
		l.print(Stderr, "%s", l.JDK.banner())
	}
}
