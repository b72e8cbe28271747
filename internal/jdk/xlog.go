package jdk

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// decorators are the long and short names, in the order that they print.
var decorators = [][2]string{
	{"time", "t"}, {"utctime", "utc"}, {"uptime", "u"}, {"timemillis", "tm"}, {"uptimemillis", "um"}, {"timenanos", "tn"},
	{"uptimenanos", "un"}, {"hostname", "hn"}, {"pid", "p"}, {"tid", "ti"}, {"level", "l"}, {"tags", "tg"},
}

func defaultDecorators() []string { return []string{"uptime", "level", "tags"} }

// readXlog applies -Xlog[:selections[:output[:decorators[:output options]]]].
func (l *launch) readXlog(option, text string) error {
	switch text {
	case ":disable":
		l.Selections = nil
		return nil
	case ":async":
		if l.JDK.Launcher.takes(option) {
			return nil
		}
	case ":help":
		return &NotSimulated{Option: option, Hint: "docs/options.md lists the tags that are"}
	}
	var selections []LogSelection
	var err error
	if rest, ok := strings.CutPrefix(text, ":"); ok || text == "" {
		selections, err = l.parseXlog(option, rest)
		if err == nil {
			l.Selections = append(l.Selections, selections...)
			l.warnOfEmptySelections(selections)
			return nil
		}
		for line := range strings.SplitSeq(err.Error(), "\n") {
			l.print(Stdout, "[0.000s][error][logging] %s", line)
		}
	}
	hint := adviseTypography(option)
	if hint == "" {
		hint = "the form is -Xlog:TAGS[=LEVEL][:OUTPUT[:DECORATORS]], as in -Xlog:gc,gc+heap=info:stdout:uptime"
	}
	return l.reject(hint, invalidXlog, option)
}

const invalidXlog = "Invalid -Xlog option '%s', see error log for details."

// logComplaint is the JVM's wording of a fault in -Xlog.
type logComplaint string

func (c logComplaint) Error() string { return string(c) }

func complain(format string, args ...any) error { return logComplaint(fmt.Sprintf(format, args...)) }

func (l *launch) parseXlog(option, text string) ([]LogSelection, error) {
	// A colon between double quotes belongs to a file's name.
	parts, quoted := []string{""}, false
	for _, r := range text {
		switch {
		case r == '"':
			quoted = !quoted
		case r == ':' && !quoted:
			parts = append(parts, "")
		default:
			parts[len(parts)-1] += string(r)
		}
	}
	parts = append(parts, "", "", "")
	if parts[0] == "" {
		parts[0] = "all"
	}
	output, outputErr := parseLogOutput(parts[1])
	shown, decoratorErr := parseDecorators(parts[2])
	rotation, rotationErr := l.JDK.parseRotation(output, parts[3])
	exists := output == "stderr" || slices.ContainsFunc(l.Selections, func(s LogSelection) bool { return s.Output == output })
	if parts[3] != "" && exists && (strings.HasPrefix(output, "file=") || !l.JDK.Launcher.StreamsTakeOptions) {
		l.warnAbout("logging", "Output options for existing outputs are ignored.")
		rotationErr = nil
	}
	var selections []LogSelection
	for pattern := range strings.SplitSeq(parts[0], ",") {
		s, err := l.JDK.parseSelection(pattern)
		if err != nil {
			return nil, err
		}
		s.Output, s.Decorators, s.Rotation = output, shown, rotation
		s.option, s.settings = option, parts[3]
		selections = append(selections, s)
	}
	return selections, cmp.Or(decoratorErr, outputErr, rotationErr)
}

func (p *Profile) parseSelection(pattern string) (LogSelection, error) {
	s := LogSelection{Level: Info}
	tags, level, hasLevel := strings.Cut(pattern, "=")
	if hasLevel {
		s.Level = LogLevel(slices.Index(levelNames[:], strings.ToLower(level)))
		if s.Level < Trace {
			return s, complain("Invalid level '%s' in log selection.%s", level, logGuess(level, levelNames[Trace:]))
		}
	}
	if strings.EqualFold(tags, "all") {
		s.Wildcard = true
		return s, nil
	}
	tags, s.Wildcard = strings.CutSuffix(tags, "*")
	known := strings.Fields(p.data.logTags())
	for tag := range strings.SplitSeq(tags, "+") {
		if !slices.Contains(known, strings.ToLower(tag)) {
			return s, complain("Invalid tag '%s' in log selection.%s", tag, logGuess(tag, known))
		}
		s.Tags = append(s.Tags, strings.ToLower(tag))
	}
	return s, nil
}

// logGuess is the JVM's offer for a misspelt tag or level.
func logGuess(typed string, known []string) string {
	guess, most := "", 0.0
	for _, name := range known {
		if score := sharedPairs(name, typed); score >= 0.5 && score >= most {
			guess, most = " Did you mean '"+name+"'?", score
		}
	}
	return guess
}

func parseLogOutput(text string) (string, error) {
	switch {
	case text == "" || text == "stdout" || text == "#0":
		return "stdout", nil
	case text == "stderr" || text == "#1":
		return "stderr", nil
	case strings.HasPrefix(text, "file=") && text != "file=":
		return text, nil
	case strings.Contains(text, "="):
		return "", complain("Unsupported log output type: %s", text)
	}
	return "file=" + text, nil
}

// parseRotation reads the options of an output, such as filecount=5,filesize=20m.
func (p *Profile) parseRotation(output, text string) (Rotation, error) {
	const mostFiles = 1000
	r := defaultRotation()
	for option := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' }) {
		key, value, hasValue := strings.Cut(option, "=")
		n, isNumber := p.parseSize(value)
		complaint, unknown := "", !hasValue || key != "filecount" && key != "filesize"
		switch {
		case p.Launcher.StreamsTakeOptions && key == "foldmultilines" && (value == "true" || value == "false"):
		case p.Launcher.StreamsTakeOptions && !strings.HasPrefix(output, "file="):
			return r, complain("Invalid option '%s' for log output (%s).", key, output)
		case p.Launcher.StreamsTakeOptions && unknown:
			complaint = fmt.Sprintf("Invalid option '%s' for log output (%s).", key, output)
		case unknown:
			complaint = fmt.Sprintf("Invalid option '%s' for log file output.", key)
		case key == "filecount" && (!isNumber || n > mostFiles):
			complaint = fmt.Sprintf("Invalid option: filecount must be in range [0, %d]", mostFiles)
		case key == "filecount":
			r.Files = int64(n)
		case !isNumber:
			complaint = fmt.Sprintf("Invalid option: filesize must be in range [0, %d]", uint64(math.MaxUint64))
		default:
			r.Size = int64(min(n, largestValue))
		}
		if complaint != "" {
			return r, complain("%s\nInitialization of output '%s' using options '%s' failed.", complaint, output, text)
		}
	}
	return r, nil
}

func parseDecorators(text string) ([]string, error) {
	if text == "" {
		return defaultDecorators(), nil
	}
	if strings.EqualFold(text, "none") {
		return nil, nil
	}
	wanted := make([]bool, len(decorators))
	for name := range strings.SplitSeq(text, ",") {
		i := slices.IndexFunc(decorators, func(d [2]string) bool { return slices.Contains(d[:], strings.ToLower(name)) })
		if i < 0 {
			return nil, complain("Invalid decorator '%s'.", name)
		}
		wanted[i] = true
	}
	var names []string
	for i, d := range decorators {
		if wanted[i] {
			names = append(names, d[0])
		}
	}
	return names, nil
}

func (l *launch) warnOfEmptySelections(selections []LogSelection) {
	for _, s := range selections {
		if s.selectsNothing(l.JDK) {
			l.warnAbout("logging", "No tag set matches selection: %s. Did you mean any of the following? %s", s.pattern(), strings.Join(s.alternatives(l.JDK), " "))
		}
	}
}

// logToStdout turns on some tags for an option that is older than -Xlog, and keeps the decorators.
func (l *launch) logToStdout(wildcard bool, tags ...string) {
	s := LogSelection{Tags: tags, Wildcard: wildcard, Level: Info, Output: "stdout", Decorators: defaultDecorators()}
	for _, earlier := range l.Selections {
		if earlier.Output == "stdout" {
			s.Decorators = earlier.Decorators
		}
	}
	l.Selections = append(l.Selections, s)
}

// translateOldLogFlags is unified logging honouring -XX:+PrintGC, -XX:+PrintGCDetails and -Xloggc.
func (l *launch) translateOldLogFlags() {
	if l.PrintGC {
		l.warnAbout("gc", "-XX:+PrintGC is deprecated. Will use -Xlog:gc instead.")
	}
	if l.PrintGCDetails {
		l.warnAbout("gc", "-XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.")
	}
	switch {
	case l.GCLogFile != "":
		l.Selections = append(l.Selections, LogSelection{
			Tags: []string{"gc"}, Wildcard: l.PrintGCDetails, Level: Info, Output: "file=" + l.GCLogFile,
			Decorators: defaultDecorators(), Rotation: defaultRotation(),
		})
		l.GCLogFile = ""
	case l.PrintGC || l.PrintGCDetails:
		l.logToStdout(l.PrintGCDetails, "gc")
	}
}
