package jdk

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// flagOption is an -XX option taken apart.
type flagOption struct {
	sign, name, value string
	hasValue          bool
	text              string // all that follows the sign
}

func splitFlag(text string) flagOption {
	var f flagOption
	if strings.HasPrefix(text, "+") || strings.HasPrefix(text, "-") {
		f.sign, text = text[:1], text[1:]
	}
	f.text = text
	f.name, f.value, f.hasValue = strings.Cut(text, "=")
	if recording, ok := strings.CutPrefix(text, "StartFlightRecording"); ok && f.sign == "" && !strings.HasPrefix(recording, "=") {
		f.name, f.value, f.hasValue = "StartFlightRecording", recording, true // it may have a colon, or no value
	} else if settings, ok := strings.CutPrefix(text, "FlightRecorderOptions:"); ok {
		f.name, f.value, f.hasValue = "FlightRecorderOptions", settings, true
	}
	return f
}

// readFlag applies -XX:+Name, -XX:-Name or -XX:Name=value.
func (l *launch) readFlag(option, text string) error {
	f := splitFlag(text)
	if taken, err := l.readApart(option, f); taken {
		return err
	}
	d, ok := l.JDK.declared(f.name)
	if !ok {
		d, ok = l.JDK.listed(DebugFlags, f.name)
	}
	switch {
	case !ok:
		return l.unknownFlag(option, f)
	case d.kind == "removed":
		l.lacked = true
		if l.JDK.Launcher.AlwaysWarnsOfRemoved {
			l.warn("Ignoring option %s; support was removed in %s", f.name, d.initial)
		} else if !l.IgnoreUnrecognizedVMOptions {
			l.warn("ignoring option %s; support was removed in %s", f.text, d.initial)
		}
		return nil
	case d.kind == "logging" && f.sign != "":
		return l.readLoggingFlag(d, f)
	}
	if d.deprecated != "" && (f.sign != "" || f.hasValue) {
		l.warnOfDeprecation(d)
	}
	complaint, hint := l.lockedOut(d, f)
	value := ""
	if complaint == "" {
		value, complaint, hint = l.readValue(d, f)
	} else if l.JDK.Launcher.FaultsLockedValue {
		complaint += "\n" + d.misuse(f)
	}
	if complaint != "" {
		if l.IgnoreUnrecognizedVMOptions && (l.JDK.Launcher.IgnoresBadValues || d.isDebugOnly()) {
			return nil
		}
		return l.reject(hint, "%s", complaint)
	}
	if _, err := l.answer(option); err != nil {
		return err
	}
	l.apply(d, value, option)
	return nil
}

// readApart takes the -XX options that the JVM looks for before it turns to its table of flags.
func (l *launch) readApart(option string, f flagOption) (taken bool, err error) {
	switch plain := f.sign == "" && f.hasValue; {
	case f.name == "Flags":
		return true, &NotSimulated{Option: option, Hint: "give the options on the command line"}
	case f.name == "VMOptionsFile":
		return true, &NotSimulated{Option: option, Hint: "write @" + f.value + ", which reads the same file"}
	case plain && f.name == "MaxHeapSize" && l.JDK.hasFlag(f.name):
		return true, l.readSize(option, f.value, "maximum heap size", f.name)
	case plain && f.name == "ReservedCodeCacheSize" && l.JDK.hasFlag(f.name):
		return true, l.readCodeCacheSize(option, f.value)
	case plain && f.name == "IncreaseFirstTierCompileThresholdAt" && l.JDK.hasFlag(f.name) && !l.JDK.Launcher.Constraints:
		if n, ok := l.JDK.parseSize(f.value); !ok || n > 99 {
			return true, l.reject("", "Invalid value for %s: %s. Should be between 0 and 99.", f.name, option)
		}
	case plain && f.name == "MaxTenuringThreshold" && l.JDK.Launcher.LinksTenuringFlags:
		if n, ok := l.JDK.parseSize(f.value); ok {
			defer l.followTenuring(f.name, option)
			return true, l.setChecked(f.name, strconv.FormatUint(n, 10), option)
		}
	}
	return l.readOldName(option, f)
}

// setChecked gives a flag the value of an option that stands for it.
func (l *launch) setChecked(flag, value, option string) error {
	d, _ := l.JDK.declared(flag)
	if complaint := l.violation(d, value); complaint != "" {
		return l.reject("", "%s", complaint)
	}
	l.set(flag, value, option)
	return nil
}

func (l *launch) warnOfDeprecation(d declaration) {
	instead := ""
	if d.aliasOf != "" {
		instead = " Use option " + d.aliasOf + " instead."
	}
	l.warn("Option %s was deprecated in version %s and will likely be removed in a future release.%s", d.name, d.deprecated, instead)
}

// apply sets a flag to a value that the JVM has taken.
func (l *launch) apply(d declaration, value, option string) {
	switch {
	case d.aliasOf != "":
		d.name = d.aliasOf
	case d.name == "CompileCommand" && l.CompileCommand != "":
		value = l.CompileCommand + "\n" + value
	case d.name == "UseSharedSpaces":
		l.unshared = value == "false"
	case d.name == "OnOutOfMemoryError" || d.name == "OnError":
		l.note("-XX:" + d.name + " runs nothing: a simulated program cannot touch the host")
	case d.name == "ManagementServer" && value == "true":
		l.note(noAgent)
	case d.name == "CrashOnOutOfMemoryError" && value == "true":
		l.note("-XX:+CrashOnOutOfMemoryError writes neither an error report nor a core dump here")
	case d.name == "CompileCommandFile" || d.name == "CompilerDirectivesFile":
		l.note("-XX:" + d.name + " is not read; give any command about this program's methods with -XX:CompileCommand")
	case d.name == "StartFlightRecording":
		l.note("-XX:StartFlightRecording records nothing here, and the memory that a recording takes is left out")
	case d.effect == printsOutput && value != d.initial && value != "false":
		l.noteUnprinted(option)
	}
	l.set(d.name, value, option)
	l.followTenuring(d.name, option)
}

// readLoggingFlag applies a flag that has become another name for a selection of -Xlog.
func (l *launch) readLoggingFlag(d declaration, f flagOption) error {
	selection := d.initial
	if f.sign == "-" {
		selection = selection[:strings.IndexByte(selection, '=')] + "=off"
	}
	l.warnAbout("arguments", "-XX:%s%s is deprecated. Will use -Xlog:%s instead.", f.sign, f.name, selection)
	return l.readXlog("-XX:"+f.sign+f.name, ":"+selection)
}

// followTenuring keeps AlwaysTenure, NeverTenure and MaxTenuringThreshold in step, as each is read.
func (l *launch) followTenuring(name, option string) {
	const beyondMaxAge = 16
	linked := l.JDK.Launcher.LinksTenuringFlags
	switch {
	case name == "AlwaysTenure" && l.AlwaysTenure:
		l.set("NeverTenure", false, option)
		if linked {
			l.set("MaxTenuringThreshold", 0, option)
		}
	case name == "NeverTenure" && l.NeverTenure:
		l.set("AlwaysTenure", false, option)
		if linked {
			l.set("MaxTenuringThreshold", beyondMaxAge, option)
		}
	case name == "MaxTenuringThreshold" && linked:
		l.set("NeverTenure", false, option)
		l.set("AlwaysTenure", l.MaxTenuringThreshold == 0, option)
	}
}

func (l *launch) unknownFlag(option string, f flagOption) error {
	l.lacked = true
	if l.IgnoreUnrecognizedVMOptions {
		return nil
	}
	complaint := fmt.Sprintf("Unrecognized VM option '%s'\n", f.text)
	if d, ok := l.jvmsGuess(f.name); ok {
		guess := d.name + "=<value>"
		if d.isBool() {
			guess = "(+/-)" + d.name
		}
		complaint += "Did you mean '" + guess + l.JDK.Launcher.GuessEnding
	}
	l.Startup = append(l.Startup, Message{Stream: Stderr, Text: complaint})
	return l.abandon(l.advise(option))
}

// lockedOut is the JVM's complaint about a flag that may not be set now, if it has one, and our hint.
func (l *launch) lockedOut(d declaration, f flagOption) (complaint, hint string) {
	unlock := ""
	switch {
	case d.isDebugOnly():
		return fmt.Sprintf("Error: VM option '%s' is %s and is available only in debug version of VM.", d.name, d.kind), "leave it out"
	case d.lock() == "diagnostic" && !l.UnlockDiagnosticVMOptions:
		unlock = "-XX:+UnlockDiagnosticVMOptions"
	case d.lock() == "experimental" && !l.UnlockExperimentalVMOptions:
		unlock = "-XX:+UnlockExperimentalVMOptions"
	default:
		return "", ""
	}
	complaint = fmt.Sprintf("Error: VM option '%s' is %s and must be enabled via %s.", d.name, d.lock(), unlock)
	switch {
	case !l.JDK.Launcher.ExplainsLocks:
		complaint = fmt.Sprintf("Improperly specified VM option '%s'", f.text)
	case l.JDK.Launcher.ExplainsUnlockOrder:
		complaint += fmt.Sprintf("\nError: The unlock option must precede '%s'.", d.name)
	}
	return complaint, "put " + unlock + " before it"
}

// misuse is the JVM's last word on a known flag that it turns down.
func (d declaration) misuse(f flagOption) string {
	switch {
	case d.isBool() && f.sign == "":
		return fmt.Sprintf("Missing +/- setting for VM option '%s'", f.text)
	case !d.isBool() && f.sign != "":
		return fmt.Sprintf("Unexpected +/- setting in VM option '%s'", f.text)
	}
	return fmt.Sprintf("Improperly specified VM option '%s'", f.text)
}

// readValue gives an option's value in plain form, or the JVM's complaint and our hint.
func (l *launch) readValue(d declaration, f flagOption) (value, complaint, hint string) {
	improper := fmt.Sprintf("Improperly specified VM option '%s'", f.text)
	switch {
	case d.isBool() == (f.sign == "") || d.isBool() == f.hasValue:
		return "", d.misuse(f), "write " + d.spell(f)
	case d.isBool():
		return strconv.FormatBool(f.sign == "+"), "", ""
	case d.isString():
		return f.value, "", ""
	}
	value, ok := l.readNumber(d, f.value)
	switch {
	case !ok && d.typ == "double":
		return "", improper, "give a number with a decimal point, such as 50.0"
	case !ok && d.name == "MaxDirectMemorySize" && l.JDK.Launcher.ReadsDirectMemoryApart:
		return "", "Invalid maximum direct memory size: -XX:" + f.text, l.JDK.adviseSize("-XX:"+f.text, f.value)
	case !ok && strings.HasSuffix(d.name, "Size"):
		return "", improper, l.JDK.adviseSize("-XX:"+f.text, f.value)
	case !ok:
		return "", improper, d.name + " takes a whole number"
	}
	if complaint := l.violation(d, value); complaint != "" {
		return "", complaint + "\n" + improper, ""
	}
	return value, "", ""
}

// violation is the complaint about a number that its flag may not have.
func (l *launch) violation(d declaration, value string) string {
	if d.inRange(value) {
		return l.constrainAsRead(d, value)
	}
	low, high := d.low, d.high
	if d.typ == "double" {
		low, high = fmt.Sprintf("%f", number(low)), fmt.Sprintf("%f", number(high))
	}
	return fmt.Sprintf("%s %s=%s is outside the allowed range [ %s ... %s ]", d.typ, d.name, value, low, high)
}

func (l *launch) readNumber(d declaration, text string) (string, bool) {
	if d.typ == "double" {
		x, err := strconv.ParseFloat(text, 64)
		allowed := "-0123456789."
		if l.JDK.Launcher.ExponentDoubles {
			allowed += "eE+"
		}
		needsNoPoint := l.JDK.Launcher.WholeDoubles && (x >= 0 || l.JDK.Launcher.ExponentDoubles)
		plain := strings.Trim(text, allowed) == "" && (needsNoPoint || strings.Contains(text, "."))
		return strconv.FormatFloat(x, 'f', 6, 64), err == nil && plain
	}
	digits, negative := strings.CutPrefix(text, "-")
	n, ok := l.JDK.parseSize(digits)
	if !ok || negative && !strings.HasPrefix(d.typ, "int") {
		return "", false
	}
	// A number that is too large for its type is cut to fit, unless the JDK refuses it.
	magnitude := n
	if negative {
		n = -n
	}
	value := strconv.FormatUint(n, 10)
	switch d.typ {
	case "int":
		value = strconv.Itoa(int(int32(n)))
	case "uint":
		value = strconv.FormatUint(uint64(uint32(n)), 10)
	case "intx":
		value = strconv.FormatInt(int64(n), 10)
	}
	fits := strings.TrimPrefix(value, "-") == strconv.FormatUint(magnitude, 10) && (value[0] == '-') == (negative && n != 0)
	return value, fits || !l.JDK.Launcher.RefusesOverflow
}

func (d declaration) inRange(value string) bool {
	if d.low == "" {
		return true
	}
	if d.typ == "double" {
		return number(d.low) <= number(value) && number(value) <= number(d.high)
	}
	return compareWhole(d.low, value) <= 0 && compareWhole(value, d.high) <= 0
}

// compareWhole compares whole numbers that between them need 65 bits.
func compareWhole(a, b string) int {
	x, _ := strconv.ParseUint(a, 10, 64)
	y, _ := strconv.ParseUint(b, 10, 64)
	return cmp.Or(cmp.Compare(whole(a), whole(b)), cmp.Compare(x, y))
}

// number reads what the catalog or readNumber has written.
func number(text string) float64 {
	x, _ := strconv.ParseFloat(text, 64)
	return x
}

// whole is number for a whole one. What is too large is Unlimited.
func whole(text string) int64 {
	n, _ := strconv.ParseInt(text, 10, 64)
	return n
}

// spell writes the option that the user most likely meant, for this flag.
func (d declaration) spell(f flagOption) string {
	switch {
	case d.isBool() && (f.sign == "-" || f.value == "false" || f.value == "0"):
		return "-XX:-" + d.name
	case d.isBool():
		return "-XX:+" + d.name
	case f.value == "":
		return "-XX:" + d.name + "=VALUE"
	}
	return "-XX:" + d.name + "=" + f.value
}
