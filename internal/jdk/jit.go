package jdk

import (
	"path"
	"strings"
)

// JITRules are what sets one release's C2 apart from another's, where no flag says it.
type JITRules struct {
	// PrunesCases leaves out the cases of a switch that never ran, and PrunesHandlers the catch blocks.
	PrunesCases, PrunesHandlers bool
	// DropsUnused removes an allocation of any size whose result nothing needs, whatever escape analysis says.
	DropsUnused bool
	// UnrollsFirst writes out short loops before escape analysis, so that their indexes are constants.
	UnrollsFirst bool
	// SeesThroughCopies lets a clone, and its original, be taken apart.
	SeesThroughCopies bool
	// UnboxesMerges reads a box's value from what went into valueOf, whether or not the box came from a cache.
	UnboxesMerges bool
	// LeanText says that the library's builders and conversions are small enough to inline, so their objects can be taken apart.
	LeanText bool
	// PollsInCountedLoops leaves a safepoint in a loop over an int, under a concurrent collector.
	PollsInCountedLoops bool
	// RepeatsAnalysis looks again at the objects that were held by those that have vanished.
	RepeatsAnalysis bool
	// InlinesByShare calls a call hot by its share of its method's calls, and not by its count.
	InlinesByShare bool

	// Echo is how the JVM repeats a CompileCommand: the command is the first argument, and the method the second.
	Echo string
	// TieredInlineSmallCode is the default of InlineSmallCode where C1 and C2 work together.
	TieredInlineSmallCode int64
	// UntiersUnused turns TieredCompilation off when nothing is compiled, and forgets TieredInlineSmallCode when C2 is not used.
	UntiersUnused bool
}

// Compiles reports whether the JVM has a simulated JIT compiler at work.
func (c *Config) Compiles() bool {
	return c.UseCompiler && (!c.TieredCompilation || c.TieredStopAtLevel > 0)
}

func (c *Config) usesC2() bool {
	const c2Tier = 4
	return c.UseCompiler && (!c.TieredCompilation || c.TieredStopAtLevel >= c2Tier)
}

// CompileOrder is a command of -XX:CompileCommand.
type CompileOrder string

// The commands that decide what is compiled and inlined. Others change nothing that is simulated.
const (
	Exclude     CompileOrder = "exclude"
	DontInline  CompileOrder = "dontinline"
	Inline      CompileOrder = "inline"
	compileOnly CompileOrder = "compileonly"
)

// compileCommand is an order for the methods that match two patterns, which may start or end with *.
type compileCommand struct {
	order         CompileOrder
	class, method string
}

// Orders reports whether a CompileCommand gives an order for a method, whose class is named with its package.
func (c *Config) Orders(order CompileOrder, class, method string) bool {
	limited, listed := false, false
	for _, command := range c.commands {
		classMatches, _ := path.Match(command.class, class)
		methodMatches, _ := path.Match(command.method, method)
		matches := classMatches && methodMatches
		if command.order == order && matches {
			return true
		}
		if command.order == compileOnly {
			limited, listed = true, listed || matches
		}
	}
	return order == Exclude && limited && !listed
}

// setMode applies -Xint, -Xmixed or -Xcomp. The last one counts.
func (l *launch) setMode(option string) {
	l.interpreted = option == "-Xint"
	if l.JDK.hasFlag("UseCompiler") {
		l.UseCompiler, l.UseOnStackReplacement = !l.interpreted, !l.interpreted
		l.UseInterpreter, l.BackgroundCompilation = option != "-Xcomp", option != "-Xcomp"
	}
}

// tuneCompilers settles the flags that follow from the choice of compilers.
func (l *launch) tuneCompilers() error {
	rules := &l.JDK.JIT
	if l.IsSet("CompileThresholdScaling") && l.CompileThresholdScaling == 0 {
		l.setMode("-Xint")
	}
	if err := l.followCompilationMode(); err != nil {
		return err
	}
	if rules.UntiersUnused && !l.Compiles() {
		l.UseCompiler, l.TieredCompilation = false, false
	}
	if l.TieredCompilation && !l.IsSet("InlineSmallCode") && (!rules.UntiersUnused || l.TieredStopAtLevel > 3) {
		l.InlineSmallCode = rules.TieredInlineSmallCode
	}
	if l.TieredCompilation && l.TieredStopAtLevel > 3 && !l.IsSet("C1InlineStackLimit") {
		l.C1InlineStackLimit /= 2 // C2 will inline better
	}
	if !l.UseInterpreter && !l.IsSet("Tier4InvocationThreshold") && l.TieredCompilation {
		l.Tier4InvocationThreshold = 0
	}
	quiet := false
	for line := range strings.Lines(l.CompileCommand) {
		line = strings.TrimSpace(line)
		quiet = quiet || line == "quiet"
		if err := l.readCompileCommand(line, quiet); err != nil {
			return err
		}
	}
	return nil
}

// followCompilationMode takes the names that some JDKs have for a choice of compilers.
func (l *launch) followCompilationMode() error {
	switch mode, given := l.others["CompilationMode"]; {
	case !given || mode == "default" || mode == "normal":
	case mode == "quick-only":
		l.TieredStopAtLevel = 1
	case mode == "high-only" || mode == "high-only-quick-internal":
		l.TieredCompilation = false
	default:
		return l.reject("leave it out", "Unsupported compilation mode '%s', available modes are: quick-only, high-only, high-only-quick-internal", mode)
	}
	if l.emulatesClient() {
		l.TieredStopAtLevel = 1
	}
	return nil
}

// readCompileCommand takes "dontinline,a.B::c", "dontinline,a/B.c" or "dontinline a/B c", with or without a signature.
func (l *launch) readCompileCommand(line string, quiet bool) error {
	words := strings.FieldsFunc(line, func(r rune) bool { return r == ',' || r == ' ' })
	if len(words) == 0 {
		return nil
	}
	order := CompileOrder(strings.ToLower(words[0]))
	if order != Exclude && order != DontInline && order != Inline && order != compileOnly {
		return nil
	}
	pattern := strings.Replace(strings.Join(words[1:min(3, len(words))], "."), "::", ".", 1)
	name, signature, typed := strings.Cut(pattern, "(")
	dot := strings.LastIndexByte(name, '.')
	if dot <= 0 || dot == len(name)-1 {
		return &NotSimulated{Option: "-XX:CompileCommand=" + line, Hint: "name the method with its class, as in " + string(order) + ",Main::run"}
	}
	class, method := name[:dot], name[dot+1:]
	l.commands = append(l.commands, compileCommand{order, strings.ReplaceAll(class, "/", "."), method})
	if typed {
		method += "(" + signature
	}
	if !quiet {
		l.print(Stdout, l.JDK.JIT.Echo, order, strings.ReplaceAll(class, ".", "/")+"."+method)
	}
	return nil
}
