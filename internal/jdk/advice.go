package jdk

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
)

// plainText undoes what word processors and input methods do to an option.
func plainText(word string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Dash, r):
			return '-'
		case unicode.Is(unicode.Quotation_Mark, r) && r > unicode.MaxASCII, unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsSpace(r):
			return ' '
		case r >= '！' && r <= '～': // full-width forms
			return r - '！' + '!'
		}
		return r
	}, word))
}

func adviseTypography(option string) string {
	plain := plainText(option)
	if plain == option {
		return ""
	}
	odd := []rune(strings.TrimLeftFunc(option, func(r rune) bool { return r == ' ' || plainText(string(r)) == string(r) }))
	if len(odd) == 0 { // only spaces, or bytes that are not UTF-8
		return ""
	}
	return fmt.Sprintf("%q (%U) is a typographic character, as web pages and word processors put in; retype it: %s", odd[0], odd[0], plain)
}

// advisePasted is our hint for an option that was damaged on its way from a page to the shell.
func advisePasted(option string) string {
	if hint := adviseTypography(option); hint != "" {
		return hint
	}
	if i := strings.LastIndex(option, "-X"); i > 0 && option[i-1] != ':' && option[i-1] != '-' {
		return fmt.Sprintf("these are separate options: write %s %s, with a space and without quotes", strings.TrimRight(option[:i], " ,"), option[i:])
	}
	if bare := strings.TrimRight(option, ",;. "); bare != option {
		return "write " + bare
	}
	if option == "-XX:" {
		return "the flag's name follows -XX: without a space, as in -XX:+PrintGC"
	}
	return ""
}

// adviseSize is our hint for an option that ends in a size that cannot be read.
func (p *Profile) adviseSize(option, text string) string {
	if hint := advisePasted(option); hint != "" {
		return hint
	}
	if size, ok := Default.parseSize(text); ok && size > 0 && p.Build.Bits == 32 {
		return "JDK " + p.Name + " is a 32-bit JVM, whose sizes are under 2g"
	}
	name := strings.TrimSuffix(option, text)
	cleaned := strings.ToLower(strings.TrimLeft(text, "=:"))
	cleaned = strings.TrimSuffix(strings.TrimSuffix(cleaned, "b"), "i")
	digits := strings.TrimRight(cleaned, "kmgt")
	unit := strings.Index("kmgt", cleaned[len(digits):])
	if x, err := strconv.ParseFloat(digits, 64); err == nil && x > 0 && x < 1e6 && len(cleaned) == len(digits)+1 {
		if x != float64(int64(x)) && unit > 0 {
			x, unit = x*1024, unit-1
		}
		if better := fmt.Sprintf("%s%d%c", name, int64(x), "kmgt"[unit]); better != option {
			return "write " + better
		}
	}
	return "a size is a whole number above zero, with k, m or g straight after it, as in " + name + "64m"
}

// adviseLogName is our hint for a name that -Xloggc refuses, given without its directory and its first %p and %t.
func adviseLogName(name string) string {
	for _, r := range name {
		switch {
		case strings.ContainsRune(logNameCharacters, r):
		case r == ' ':
			return "the file's name may not have a space in it; use - or _ instead"
		case r == '%':
			return "in the file's name, % may only begin one %p and one %t"
		default:
			return fmt.Sprintf("the file's name may not have %q in it; keep to ASCII letters, digits, -, _ and .", r)
		}
	}
	return ""
}

// advise is our hint for an option that this JDK does not know.
func (l *launch) advise(option string) string {
	if hint := advisePasted(option); hint != "" || l.quiet {
		return hint
	}
	var having []string
	for _, other := range releases {
		if other != l.JDK && other.Has(option) {
			having = append(having, other.Name)
		}
	}
	if len(having) > 0 {
		hint := fmt.Sprintf("JDK %s lacks this option; it works with --jdk %s", l.JDK, listed(having, "or"))
		if instead := l.JDK.counterpart(option); instead != "" {
			hint += "; on " + l.JDK.Name + ", use " + instead
		}
		return hint
	}
	if guess := l.JDK.guess(option); guess != "" && guess != option {
		return "did you mean " + guess + "?"
	}
	if !strings.HasPrefix(option, "-X") { // it may be meant for the program
		return ""
	}
	return `"heaptest flags" lists the options that are simulated`
}

// counterpart is this JDK's way to do what another JDK's option does.
func (p *Profile) counterpart(option string) string {
	f := splitFlag(strings.TrimPrefix(option, "-XX:"))
	switch {
	case strings.HasPrefix(option, "-Xlog") && p.hasFlag("PrintGCDetails"):
		return "-XX:+PrintGCDetails"
	case strings.HasSuffix(f.name, "MetaspaceSize") && p.PermanentGeneration && p.Sizing.Ergonomics:
		return "-XX:" + strings.Replace(f.text, "Metaspace", "Perm", 1)
	case !p.UnifiedLogging:
		return ""
	}
	switch f.name {
	case "PermSize", "MaxPermSize":
		return "-XX:" + strings.Replace(f.text, "Perm", "Metaspace", 1)
	case "PrintGCTimeStamps":
		return "-Xlog:gc::uptime"
	case "PrintGCDateStamps":
		return "-Xlog:gc::time"
	case "PrintTenuringDistribution":
		return "-Xlog:gc+age=trace"
	case "PrintHeapAtGC":
		return "-Xlog:gc+heap=debug"
	case "TraceClassLoading", "TraceClassUnloading":
		return "-verbose:class"
	case "MaxRAMFraction", "MinRAMFraction", "InitialRAMFraction":
		return fmt.Sprintf("-XX:%sPercentage=%.4g", strings.TrimSuffix(f.name, "Fraction"), 100/max(number(f.value), 1))
	case "UseParallelOldGC":
		return "-XX:+UseParallelGC"
	}
	return ""
}

// guess is the real option that a misspelt one is closest to, if any is close.
func (p *Profile) guess(option string) string {
	lower := strings.ToLower(option)
	for _, name := range []string{"-Xmx", "-Xms", "-Xmn", "-Xss"} {
		for _, typed := range []string{name, "-XX:" + name[1:], "-X:" + name[2:], "-XX" + name[2:]} {
			if size, ok := strings.CutPrefix(lower, strings.ToLower(typed)); ok {
				return name + strings.TrimLeft(size, "=:")
			}
		}
	}
	text := strings.TrimLeft(option, "-")
	if strings.HasPrefix(lower, "-xx") || strings.HasPrefix(lower, "-x:") {
		text = strings.TrimLeft(text, "Xx:")
	}
	f := splitFlag(text)
	best, least := "", len(f.name)/4+1
	typed := strings.ToLower(f.name)
	closer := func(name string) bool {
		if max(len(typed)-len(name), len(name)-len(typed)) >= least { // most names, at no cost
			return false
		}
		n := levenshtein.ComputeDistance(typed, strings.ToLower(name))
		if n >= least {
			return false
		}
		least = n
		return true
	}
	for _, known := range []string{"-verbose:gc", "-verbose:class", "-Xincgc", "-Xnoclassgc", "-Xint", "-Xlog:gc", "-server", "-version"} {
		if closer(known[1:]) {
			best = known
		}
	}
	for _, jdk := range append([]*Profile{p, Default}, Default.others()...) {
		for d := range jdk.declarations(ProductFlags) {
			if closer(d.name) {
				best = d.spell(f)
			}
		}
	}
	return best
}

// jvmsGuess is the flag that the JVM offers in place of one that it lacks.
func (l *launch) jvmsGuess(name string) (best declaration, ok bool) {
	if l.quiet || l.JDK.Launcher.GuessEnding == "" {
		return best, false
	}
	most := 0.0
	for d := range l.JDK.declarations(ProductFlags, DebugFlags) {
		if score := sharedPairs(d.name, name); score > most && d.kind != "logging" && d.kind != "alias" {
			best, most = d, score
		}
	}
	return best, most >= 0.7
}

// sharedPairs is the JVM's measure of likeness: Dice's coefficient over pairs of letters.
func sharedPairs(known, typed string) float64 {
	shared := 0
	for i := 1; i < len(known); i++ {
		if strings.Contains(typed, known[i-1:i+1]) {
			shared++
		}
	}
	return float64(2*shared) / float64(len(known)+len(typed))
}
