package measure

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/jdk"
)

// catalog is the lines of flags.txt that hold for a JDK, by flag.
type catalog = map[string]string

// WriteFlags rewrites what a JDK's data say of its options from a real JVM, and the lists of the JDKs that derive
// from it so that they stay as they are. A flag keeps the effect that any JDK gives it. Those that none has are
// given no effect, and are listed for someone to judge.
func WriteFlags(ctx context.Context, setup Setup, data string, report io.Writer) error {
	scratch, err := os.MkdirTemp("", "measure")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	p, s := setup.JDK, &session{Setup: setup, ctx: ctx, classes: scratch}
	s.checkRelease()
	listed := s.listFlags()
	unlisted := s.unlistedNames(listed)
	lines, unjudged := s.readCatalog(listed, unlisted)
	files := map[string]string{}
	for list, own := range map[jdk.FlagList]catalog{jdk.ProductFlags: lines, jdk.DebugFlags: s.debugFlags(unlisted, lines)} {
		files[filepath.Join(p.Name, list.File())] = changes(p.Parent().Catalog(list), own)
		for _, child := range jdk.Releases() {
			if child.Parent() == p {
				files[filepath.Join(child.Name, list.File())] = changes(own, child.Catalog(list))
			}
		}
	}
	if p.UnifiedLogging {
		logging := s.java("", nil, "-Xlog:logging=debug", "-version")
		for name, heading := range map[string]string{"log-tags.txt": "Available log tags:", "log-tag-sets.txt": "Available tag sets:"} {
			_, list, _ := strings.Cut(logging, heading)
			list, _, _ = strings.Cut(list, "\n")
			files[filepath.Join(p.Name, name)] = wrapped(strings.Fields(strings.ReplaceAll(list, ",", " ")))
		}
	}
	files[filepath.Join(p.Name, "answers.txt")] = s.answers()
	if p.Modules {
		files[filepath.Join(p.Name, "modules.txt")] = wrapped(s.modules())
	}
	if !p.Launcher.Constraints {
		files[filepath.Join(p.Name, "intervals.txt")] = s.intervals(listed)
	}
	if s.err != nil {
		return s.err
	}
	for name, text := range files {
		if path := filepath.Join(data, name); text != "" {
			s.fail(os.MkdirAll(filepath.Dir(path), 0o755))
			s.fail(os.WriteFile(path, []byte(text), 0o644))
		} else {
			s.fail(os.RemoveAll(path))
		}
	}
	fmt.Fprintf(report, "%d flags; judge the effect of these new ones: %s\n", len(lines), strings.Join(unjudged, " "))
	return s.err
}

// wrapped sorts words into lines of moderate length.
func wrapped(words []string) (text string) {
	const width = 120
	slices.Sort(words)
	line := ""
	for _, word := range slices.Compact(words) {
		if len(line)+len(word) > width {
			text, line = text+strings.TrimSpace(line)+"\n", ""
		}
		line += word + " "
	}
	return text + strings.TrimSpace(line) + "\n"
}

// changes is the flags.txt that makes one catalog of another.
func changes(inherited, own catalog) string {
	var lines []string
	for name, line := range own {
		if inherited[name] != line {
			lines = append(lines, line+"\n")
		}
	}
	for name := range inherited {
		if own[name] == "" {
			lines = append(lines, name+" gone\n")
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}

// listedFlag is a row of the JVM's table of flags.
type listedFlag struct {
	typ, kind, initial, bounds string
}

var (
	flagRow  = regexp.MustCompile(`(?m)^ *(\w+) (\w+) +:?= (\S*?) *\{(.*?)}`)
	rangeRow = regexp.MustCompile(`(?m)^ *\w+ (\w+) +\[ (\S+) +\.\.\. +(\S+) ]`)

	deprecation = regexp.MustCompile(`Option (\w+) was deprecated in version (\S+) .*?(?:Use option (\w+) instead.)?\n`)
	removal     = regexp.MustCompile(`Ignoring option (\w+); support was removed in (\S+)`)
	improper    = regexp.MustCompile(`Improperly specified VM option '(.*)'`)
	logAlias    = regexp.MustCompile(`-XX:\+(\w+) is deprecated. Will use -Xlog:(\S+=\w+) instead`)
)

var unlocking = []string{"-XX:+UnlockDiagnosticVMOptions", "-XX:+UnlockExperimentalVMOptions", "-XX:+UseSerialGC"}

// listFlags takes defaults from before ergonomics where the JVM shows them, which it does not for locked flags.
func (s *session) listFlags() map[string]listedFlag {
	flags := map[string]listedFlag{}
	for _, table := range []string{"-XX:+PrintFlagsFinal", "-XX:+PrintFlagsInitial"} {
		for _, row := range flagRow.FindAllStringSubmatch(s.java("", unlocking, table, "-version"), -1) {
			switch f := (listedFlag{typ: row[1], initial: row[3], kind: row[4]}); {
			case strings.HasPrefix(row[2], "Az"): // one vendor's own
			case slices.Contains(unlocking, "-XX:+"+row[2]):
				f.initial = "false"
				fallthrough
			default:
				flags[row[2]] = f
			}
		}
	}
	if !s.JDK.Launcher.Constraints {
		return flags
	}
	for _, row := range rangeRow.FindAllStringSubmatch(s.java("", unlocking, "-XX:+PrintFlagsRanges", "-version"), -1) {
		f := flags[row[1]]
		f.bounds = shortest(row[2]) + ".." + shortest(row[3])
		flags[row[1]] = f
	}
	return flags
}

// shortest writes a bound of type double briefly, and leaves a whole number as it is.
func shortest(bound string) string {
	if x, err := strconv.ParseFloat(bound, 64); err == nil && strings.Contains(bound, ".") {
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return bound
}

// unreadable ends a launch when the JVM gets to it, before it acts on the options so far.
const unreadable = "-Xss?"

// refused is all that the JVM says in a launch that is meant to fail.
func (s *session) refused(options ...string) string {
	words, _ := s.launch(append(options, "-version")...)
	return words[jdk.Stdout] + words[jdk.Stderr]
}

// warnings is what the JVM says as it reads some options.
func (s *session) warnings(options []string) string {
	output := s.refused(slices.Concat([]string{"-XX:+IgnoreUnrecognizedVMOptions"}, unlocking, options, []string{unreadable})...)
	if refused := improper.FindStringSubmatch(output); refused != nil && slices.Contains(options, "-XX:"+refused[1]) { // a default that may not be given
		return s.warnings(slices.DeleteFunc(options, func(option string) bool { return option == "-XX:"+refused[1] }))
	}
	if !strings.Contains(output, unreadable) {
		s.fail(fmt.Errorf("the JVM did not read all its own flags:\n%s", output))
	}
	return output
}

func (s *session) readCatalog(listed map[string]listedFlag, unlisted names) (lines catalog, unjudged []string) {
	judged := catalog{} // the JDK's own judgement, else that of the latest JDK to have the flag
	for _, p := range append(jdk.Releases(), s.JDK) {
		for name, line := range p.Catalog(jdk.ProductFlags) {
			if fields := strings.Fields(line); fields[2] != "removed" && fields[2] != "logging" || judged[name] == "" {
				judged[name] = line
			}
		}
	}
	lines = catalog{}
	var options []string
	for _, name := range slices.Sorted(maps.Keys(listed)) {
		f, effect := listed[name], "none"
		if judged[name] == "" {
			unjudged = append(unjudged, name)
		} else {
			effect = strings.Fields(judged[name])[3]
		}
		lines[name] = f.line(name, effect)
		options = append(options, f.mentioned(name)...)
	}
	if !s.JDK.Launcher.AlwaysWarnsOfRemoved { // then they cannot be tried together, and are kept by hand
		for name, line := range s.JDK.Catalog(jdk.ProductFlags) {
			if strings.Fields(line)[2] == "removed" {
				lines[name] = line
			}
		}
		return lines, unjudged
	}
	for _, name := range unlisted.all {
		options = append(options, "-XX:+"+name)
	}
	said := s.warnings(options)
	for _, found := range deprecation.FindAllStringSubmatch(said, -1) {
		name, version, successor := found[1], found[2], found[3]
		if lines[name] == "" && successor != "" {
			lines[name] = name + " " + listed[successor].typ + " alias none"
		}
		if line := lines[name]; line != "" && !strings.Contains(line, " deprecated=") {
			lines[name] += strings.TrimSuffix(" deprecated="+version+" for="+successor, " for=")
		}
	}
	for _, found := range removal.FindAllStringSubmatch(said, -1) {
		lines[found[1]] = found[1] + " - removed none " + found[2]
	}
	for _, found := range logAlias.FindAllStringSubmatch(said, -1) {
		lines[found[1]] = found[1] + " bool logging none " + found[2]
	}
	return lines, unjudged
}

// mentioned is an option that names a flag with a value that it takes, if we know of one.
func (f listedFlag) mentioned(name string) []string {
	low, _, _ := strings.Cut(f.bounds, "..")
	switch {
	case strings.HasPrefix(name, "Unlock") || name == "IgnoreUnrecognizedVMOptions" || strings.HasPrefix(f.typ, "ccstr"):
		return nil
	case f.typ == "bool" && f.initial == "true":
		return []string{"-XX:+" + name}
	case f.typ == "bool":
		return []string{"-XX:-" + name}
	case f.initial == "0" && low != "" && !strings.HasPrefix(low, "-"): // zero may only stand for "not given"
		return []string{"-XX:" + name + "=" + low}
	}
	return []string{"-XX:" + name + "=" + f.initial}
}

// line leaves out what only a simulated flag needs: the whole of its kind, and a default that is a text or decides nothing.
func (f listedFlag) line(name, effect string) string {
	kind, initial := strings.ReplaceAll(f.kind, " ", "+"), cmp.Or(f.initial, "-")
	if effect != "simulated" {
		kind = "product"
		for _, lock := range []string{"diagnostic", "experimental"} {
			if strings.Contains(f.kind, lock) {
				kind = lock
			}
		}
	}
	if (effect == "none" || effect == "modelled") && f.typ == "bool" || effect != "simulated" && strings.HasPrefix(f.typ, "ccstr") {
		initial = "-"
	}
	return strings.TrimSuffix(strings.TrimSpace(strings.Join([]string{name, f.typ, kind, effect, initial, f.bounds}, " ")), " -")
}
