package jdk

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
)

// TakesValue reports whether a java option is followed by a word of its own, as -cp is.
func TakesValue(option string) bool {
	return option == "-cp" || option == "-classpath" || option == "-jar" || moduleOptions[option] != ""
}

// LooksLikeOption reports whether a word is meant as a java option, even if a
// word processor has changed its dash. Of the words with two dashes, only java's own are.
func LooksLikeOption(word string) bool {
	if name, _, _ := strings.Cut(word, "="); strings.HasPrefix(word, "--") {
		return moduleOptions[name] != "" || slices.Contains(longOptions, name)
	}
	plain := plainText(word)
	return len(plain) > 1 && plain[0] == '-'
}

// WritesFile reports whether an option makes the JVM write a file.
func WritesFile(option string) bool {
	l := firstRelease(func(p *Profile) bool { return p.UnifiedLogging }).readAlone(option)
	toFile := func(o LogOutput) bool { return o.File != "" }
	return l.GCLogFile != "" || l.DumpsHeap() || l.IsSet("HeapDumpPath") || slices.ContainsFunc(l.LogOutputs(), toFile)
}

// group joins each option that takes a value to it.
func group(options []string) [][]string {
	var groups [][]string
	for len(options) > 0 {
		n := 1
		if TakesValue(options[0]) && len(options) > 1 {
			n = 2
		}
		groups, options = append(groups, options[:n]), options[n:]
	}
	return groups
}

// read applies the options in order.
func (l *launch) read(options []string) error {
	if err := l.answerFirst(options); err != nil {
		return err
	}
	// The VM looks for these before it reads the rest.
	for _, option := range options {
		switch option {
		case "-XX:+IgnoreUnrecognizedVMOptions", "-XX:-IgnoreUnrecognizedVMOptions":
			l.IgnoreUnrecognizedVMOptions = option[4] == '+' && l.JDK.hasFlag(option[5:])
		case "-XX:+PrintVMOptions", "-XX:-PrintVMOptions":
			l.PrintVMOptions = option[4] == '+' && l.JDK.hasFlag(option[5:])
		}
	}
	for _, option := range options {
		if flag, ok := strings.CutPrefix(option, "-XX:"); ok && l.PrintVMOptions {
			l.print(Stdout, "VM option '%s'", flag)
		}
	}
	for _, words := range group(options) {
		option := words[0]
		var err error
		switch {
		case !strings.HasPrefix(option, "-"):
			l.print(Stderr, "Error: Could not find or load main class %s", option)
			err = l.exit(l.advise(option))
		case TakesValue(option):
			err = l.readPair(words)
		default:
			err = l.readOption(option)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *launch) readPair(words []string) error {
	option := words[0]
	needs, isModular := moduleOptions[option]
	long := strings.Replace(option, "-p", "--module-path", 1)
	if option != "-p" {
		long = option
	}
	_, known := l.JDK.answerTo(long + "=")
	switch {
	case option == "-jar":
		return &NotSimulated{Option: option, Hint: "give the program as one Java source file"}
	case isModular && !known:
		l.lacked = true
		return l.reject(l.advise(long+"=ALL-UNNAMED"), "Unrecognized option: %s", option)
	case len(words) == 1:
		l.print(Stderr, "Error: %s requires %s", option, cmp.Or(needs, moduleOptions["--class-path"]))
		return l.exit("give it a value or leave it out: it has no effect on a single source file")
	case isModular:
		return l.readOption(long + "=" + words[1])
	}
	return nil
}

// launcherOptions never reach the VM.
var launcherOptions = []string{"-version", "-showversion", "--show-version", "--dry-run", "-server", "-client", "-hotspot", "-classic", "-d64", "--class-path", "--source"}

func (l *launch) readOption(option string) error {
	if name, _, _ := strings.Cut(option, "="); !slices.Contains(launcherOptions, name) {
		l.Arguments = append(l.Arguments, option)
	}
	name, rest := splitOption(option)
	taken := l.JDK.Launcher.takes(name)
	if name == "-XX:" && taken {
		return l.readFlag(option, rest)
	}
	answered, err := l.answer(option)
	switch {
	case err != nil:
		return err
	case name == "-Xmx" || name == "-mx":
		return l.readSize("-Xmx"+rest, rest, "maximum heap size", "MaxHeapSize")
	case name == "-Xms" || name == "-ms":
		return l.readSize("-Xms"+rest, rest, "initial heap size", "InitialHeapSize", "MinHeapSize")
	case name == "-Xmn" && taken:
		return l.readSize(option, rest, l.JDK.Launcher.XmnMeaning, "NewSize", "MaxNewSize")
	case name == "-Xmine" && taken:
		return l.readSize(option, rest, "minimum heap expansion", "MinHeapDeltaBytes")
	case name == "-Xmaxe" && taken:
		return l.readSize(option, rest, "maximum heap expansion", "MaxHeapDeltaBytes")
	case name == "-Xmaxjitcodesize" && answered:
		return l.readCodeCacheSize(option, rest)
	case name == "-Xminf":
		return l.readFraction(option, rest, "min", "MinHeapFreeRatio")
	case name == "-Xmaxf":
		return l.readFraction(option, rest, "max", "MaxHeapFreeRatio")
	case name == "-Xss" || name == "-ss":
		return l.readStackSize("-Xss"+rest, rest)
	case name == "-D" && strings.HasPrefix(rest, "java.system.class.loader="):
		return &NotSimulated{Option: option, Hint: "the program is always loaded by the JDK's own loader; leave it out"}
	case name == "-D":
		l.readProperty(option, rest)
	case name == "-Xloggc:" && taken:
		return l.readLogFile(option, rest)
	case name == "-Xlog" && l.JDK.UnifiedLogging:
		return l.readXlog(option, rest)
	case name == "-verbose":
		l.readVerbose(option, rest)
	default:
		return l.readSwitch(option, answered)
	}
	return nil
}

func (l *launch) readProperty(option, text string) {
	key, value, _ := strings.Cut(text, "=")
	l.Properties = append(l.Properties, Property{key, value})
	switch _, obsolete := l.JDK.answerTo(option); {
	case key == "java.compiler" && !obsolete && (value == "" || strings.EqualFold(value, "none")):
		l.setMode("-Xint")
	case strings.HasPrefix(key, "com.sun.management"):
		l.note(noAgent)
	}
}

// splitOption parts an option from a value that is written straight after it.
func splitOption(option string) (name, value string) {
	for _, name := range []string{"-Xmx", "-Xms", "-Xmn", "-Xss", "-mx", "-ms", "-ss", "-Xmine", "-Xmaxe", "-Xminf", "-Xmaxf", "-Xmaxjitcodesize", "-XX:", "-D", "-Xloggc:", "-Xlog", "-verbose"} {
		if value, ok := strings.CutPrefix(option, name); ok {
			return name, value
		}
	}
	return option, ""
}

// readSwitch takes the options that are a word, perhaps with a colon and more. One that the
// JDK has answered, and that has no case here, means nothing to a simulation.
func (l *launch) readSwitch(option string, answered bool) error {
	rules := &l.JDK.Launcher
	name, rest, _ := strings.Cut(option, ":")
	if strings.HasPrefix(option, "--") {
		name, rest, _ = strings.Cut(option, "=")
	}
	switch name {
	case "-version":
		l.showVersion, l.ExitAtStart = true, true
	case "-showversion":
		l.showVersion = true
	case "-ea", "-enableassertions", "-da", "-disableassertions":
		if !rules.takes("-ea") {
			return l.unrecognized(option)
		}
		l.Assertions = append(l.Assertions, Assertion{Scope: rest, Enabled: name[1] == 'e'})
	case "-Xnoclassgc", "-noclassgc":
		l.set("ClassUnloading", false, option)
	case "-Xint", "-Xmixed", "-Xcomp":
		l.setMode(name)
	case "-Xbatch":
		l.set("BackgroundCompilation", false, option)
	case "-Xincgc", "-Xnoincgc":
		if !rules.takes("-Xincgc") {
			return l.unrecognized(option)
		}
		l.incremental = name == "-Xincgc"
		if l.incremental && !rules.Train {
			l.lacked = true
			return &NotSimulated{Option: "-Xincgc, which is incremental CMS on JDK " + l.JDK.Name + ",", Hint: "with --jdk 1.3 it selects the train collector"}
		}
	case "-javaagent", "-agentlib", "-agentpath", "-Xrunhprof", "-Xrunjdwp":
		if name != "-Xrunjdwp" && !strings.HasPrefix(rest, "jdwp") {
			return &NotSimulated{Option: option, Hint: "agents run code of their own; leave it out"}
		}
		l.note("no debugger can attach: a simulated program cannot touch the host")
	case "--finalization":
		return l.readFinalization(option)
	case "-XshowSettings":
		l.showsSettings = l.JDK.Sizing.Ergonomics && (rest == "" || rest == "all" || rest == "vm")
		if rest != "vm" || !l.showsSettings {
			l.note("of -XshowSettings, only the part for vm is printed")
		}
	case "-Xinternalversion", "-fullversion", "-X":
		l.noteUnprinted(option)
		l.ExitAtStart = true
	default:
		if option == "-Xshare:dump" {
			return &NotSimulated{Option: option, Hint: "it writes the class data archive in place of running a program"}
		}
		if !answered {
			return l.unrecognized(option)
		}
		l.follow(option, name, rest)
	}
	return nil
}

// follow does what an option means that only some JDKs take.
func (l *launch) follow(option, name, rest string) {
	switch name {
	case "-Xshare":
		l.unshared = rest == "off"
	case "-Xconcgc", "-Xnoconcgc":
		l.set("UseConcMarkSweepGC", name == "-Xconcgc", option)
	case "-Xconcurrentio":
		l.set("BackgroundCompilation", false, option)
		l.set("UseTLAB", false, option)
		l.set("NewSizeThreadIncrease", 16*K, option)
	case "-Xverify", "-verify", "-Xfuture":
		l.set("BytecodeVerificationLocal", rest == "" || rest == "all", option)
	case "--show-version":
		l.showVersion = true
	case "--dry-run":
		l.ExitAtStart = true
	case "--list-modules", "--validate-modules", "--full-version":
		l.ExitAtStart = true
		l.noteUnprinted(option)
	case "-Xprof", "-Xaprof", "-prof", "--show-module-resolution":
		if a, _ := l.JDK.answerTo(option); a.words == [2]string{} {
			l.noteUnprinted(option)
		}
	default:
		l.readModuleOption(name, rest)
	}
}

func (l *launch) readFinalization(option string) error {
	value, hasValue := strings.CutPrefix(option, "--finalization=")
	if !hasValue || !l.JDK.Launcher.takes("--finalization") {
		return l.unrecognized(option)
	}
	if value != "enabled" && value != "disabled" {
		return l.reject("", "Invalid finalization value '%s', must be 'disabled' or 'enabled'.", value)
	}
	l.NoFinalization = value == "disabled"
	return nil
}

const noAgent = "the management agent is not started: it would open a port, and take a few megabytes of heap and Metaspace"

// note makes a remark of ours, once.
func (l *launch) note(remark string) {
	if !slices.Contains(l.Notes, remark) {
		l.Notes = append(l.Notes, remark)
	}
}

func (l *launch) noteUnprinted(option string) {
	l.note(option + " has no effect on memory; what it would print or write is left out")
}

func (l *launch) unrecognized(option string) error {
	l.lacked = true
	if l.IgnoreUnrecognizedVMOptions {
		return nil
	}
	return l.reject(l.advise(option), "Unrecognized option: %s", option)
}

func (l *launch) readVerbose(option, what string) {
	switch {
	case (what == "gc" || what == ":gc") && l.JDK.UnifiedLogging:
		l.logToStdout(false, "gc")
	case what == "gc" || what == ":gc":
		l.set("PrintGC", true, option)
	case (what == "" || what == ":class") && l.JDK.UnifiedLogging:
		l.logToStdout(false, "class", "load")
		l.logToStdout(false, "class", "unload")
	case what == "" || what == ":class":
		l.set("TraceClassLoading", true, option)
		l.set("TraceClassUnloading", true, option)
	case what == ":jni" || what == ":module":
		l.noteUnprinted(option)
	default:
		l.Notes = append(l.Notes, "the JVM ignores "+option+"; did you mean -verbose:gc?")
	}
}

const logNameCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."

func (l *launch) readLogFile(option, file string) error {
	l.GCLogFile = file
	if l.JDK.UnifiedLogging {
		l.warnAbout("gc", "-Xloggc is deprecated. Will use -Xlog:gc:%s instead.", file)
		return nil
	}
	name := file[strings.LastIndex(file, "/")+1:]
	name = strings.Replace(strings.Replace(name, "%p", "", 1), "%t", "", 1)
	if strings.Trim(name, logNameCharacters) != "" {
		l.print(Stdout, "Invalid file name for use with -Xloggc: Filename can only contain the characters [A-Z][a-z][0-9]-_.%%[p|t] but it has been %s\n"+
			"Note %%p or %%t can only be used once", file)
		return l.abandon(cmp.Or(advisePasted(option), adviseLogName(name)))
	}
	l.set("PrintGC", true, option)
	l.set("PrintGCTimeStamps", true, option)
	return nil
}

// parseSize reads a number with an optional k, m, g or t.
func (p *Profile) parseSize(text string) (uint64, bool) {
	text = strings.ToLower(text)
	if p.Launcher.LaxSizes && (strings.HasSuffix(text, "kb") || strings.HasSuffix(text, "mb")) {
		text = text[:len(text)-1] // Classic stops reading at the unit's first letter
	}
	shift := 0
	if text != "" {
		shift = 10 * (strings.IndexByte("kmgt", text[len(text)-1]) + 1)
		if shift > 0 {
			text = text[:len(text)-1]
		}
	}
	base := 10
	if hex, ok := strings.CutPrefix(text, "0x"); ok && p.Launcher.HexSizes {
		text, base = hex, 16
	}
	n, err := strconv.ParseUint(text, base, 64)
	limit := uint64(math.MaxUint64)
	if p.Build.Bits == 32 {
		limit = math.MaxInt32
	}
	return n << shift, err == nil && n <= limit>>shift
}

func (l *launch) readSize(option, text, what string, flags ...string) error {
	size, ok := l.JDK.parseSize(text)
	l.lacked = l.lacked || !ok
	zeroIsDefault := flags[0] == "InitialHeapSize" && l.JDK.Sizing.Ergonomics
	if !ok || size == 0 && !zeroIsDefault && !l.JDK.Launcher.LaxSizes {
		return l.reject(l.JDK.adviseSize(option, text), "Invalid %s: %s", what, option)
	}
	for _, flag := range flags {
		l.set(flag, size, option)
	}
	return nil
}

func (l *launch) readCodeCacheSize(option, text string) error {
	size, ok := l.JDK.parseSize(text)
	const complaint, hint = "Invalid maximum code cache size: %s.", "give a size such as 240m"
	switch least := l.number("InitialCodeCacheSize"); {
	case !l.JDK.Launcher.BoundsCodeCache && (!ok || size < uint64(least)):
		return l.reject(hint, complaint+" Should be greater than or equal to InitialCodeCacheSize=%dK", option, least/K)
	case !ok || size == 0:
		return l.reject(hint, complaint, option)
	}
	return l.setChecked("ReservedCodeCacheSize", strconv.FormatUint(size, 10), option)
}

func (l *launch) readStackSize(option, text string) error {
	size, ok := l.JDK.parseSize(text)
	l.lacked = l.lacked || !ok
	switch {
	case !ok || size < 1000 && !l.JDK.Launcher.CapsStack:
		return l.reject(l.JDK.adviseSize(option, text), "Invalid thread stack size: %s", option)
	case size > uint64(G) && l.JDK.Launcher.CapsStack:
		return l.reject("a stack holds at most 1g", "Invalid thread stack size: %s\nThe specified size exceeds the maximum representable size.", option)
	}
	l.set("ThreadStackSize", size/1024+min(size%1024, 1), option)
	return nil
}

func (l *launch) readFraction(option, text, which, flag string) error {
	fraction, err := strconv.ParseFloat(text, 64)
	if err != nil || !(fraction >= 0 && (fraction <= 1 || fraction < 1e6 && l.JDK.Launcher.Constraints)) {
		return l.reject("give a fraction from 0 to 1, such as 0.4", "Bad %s heap free percentage size: %s", which, option)
	}
	return l.setChecked(flag, strconv.Itoa(int(float64(fraction*100))), option)
}
