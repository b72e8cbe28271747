package jdk

import (
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
)

// value is a flag's value as the JVM prints it.
func (l *launch) value(d declaration) string {
	switch field := l.field(d.name); {
	case !field.IsValid():
		return l.others[d.name]
	case field.Kind() == reflect.Float64 && d.typ != "double": // on this JDK it is a whole number
		return fmt.Sprint(int64(field.Float()))
	case field.Kind() == reflect.Float64:
		return fmt.Sprintf("%f", field.Float())
	case !field.CanInt() || field.Int() != Unlimited:
		return fmt.Sprint(field.Interface())
	case d.name == "MaxNewSize" && l.JDK.Sizing.YoungBeforeHeap && l.Heap.Eden > 0: // it has been rounded down like any size
		return fmt.Sprint(math.MaxUint64 &^ uint64(serialAlignment-1))
	case d.name == "MaxMetaspaceSize" && !l.JDK.ClassStore.Elastic && l.Collector != nil:
		return fmt.Sprint(math.MaxUint64 &^ uint64(pageSize-1))
	default:
		return d.initial
	}
}

// FlagValue is a simulated flag's value as the JVM prints it.
func (c *Config) FlagValue(name string) (value string, simulatedHere bool) {
	d, ok := c.JDK.declared(name)
	if !ok || d.effect != simulated {
		return "", false
	}
	return c.flagValue(d), true
}

// flagsSoFar lists the flags that the user or ergonomics have set so far.
func (l *launch) flagsSoFar() string {
	if l.JDK.Launcher.ShowsCompilerFlags {
		l.chooseOutsideHeap()
	}
	var line strings.Builder
	for _, name := range slices.Sorted(maps.Keys(l.origins)) {
		if d, ok := l.JDK.declared(name); ok {
			line.WriteString(d.spell(flagOption{value: l.value(d)}) + " ")
		}
	}
	return line.String()
}

// chooseOutsideHeap sets the flags that ergonomics choose and that show only in PrintCommandLineFlags.
func (l *launch) chooseOutsideHeap() {
	chosen := map[string]any{}
	switch {
	case l.interpreted:
		chosen = map[string]any{"ProfileInterpreter": false, "TieredCompilation": false}
	case !l.enlargesCodeCache():
	case !l.IsSet("ReservedCodeCacheSize") || l.number("ReservedCodeCacheSize") >= segmentedCodeCache:
		chosen = map[string]any{"ReservedCodeCacheSize": segmentedCodeCache, "SegmentedCodeCache": true}
	}
	for _, name := range []string{"THPStackMitigation", "AOTInvokeDynamicLinking", "AOTRecordTraining", "AOTReplayTraining"} {
		chosen[name] = false // it shows on the JDKs that have it
	}
	if l.Collector.printedFlags != nil {
		maps.Copy(chosen, l.Collector.printedFlags(l))
	}
	for name, value := range chosen {
		if l.isDefault(name) {
			l.chooseAsJDKDoes(name, value)
		}
	}
}

// printFlags prints the table of PrintFlagsFinal, for the flags that are simulated.
func (l *launch) printFlags() {
	if l.Collector != nil && l.isDefault("SoftMaxHeapSize") { // every collector sets it, though few heed it
		l.choose("SoftMaxHeapSize", l.Heap.Max)
	}
	var table strings.Builder
	table.WriteString("[Global flags]")
	for d := range l.JDK.declarations(ProductFlags) {
		hidden := d.class() == "diagnostic" && !l.UnlockDiagnosticVMOptions || d.class() == "experimental" && !l.UnlockExperimentalVMOptions
		if d.effect != simulated || hidden {
			continue
		}
		origin, value, kind := l.origins[d.name], l.value(d), "{"+d.kind+"}"
		equals := " ="
		if origin != 0 {
			equals = ":="
		}
		source := [...]string{"default", byUser: "command line", byErgonomics: "ergonomic", byUser | byErgonomics: "command line, ergonomic"}[origin]
		fmt.Fprintf(&table, "\n"+l.JDK.Launcher.FlagRow, d.typ, d.name, equals, value, kind, source)
	}
	l.print(Stdout, "%s", table.String())
}

// CrashReport is what the JVM prints under CrashOnOutOfMemoryError, less the lines about its own code and about files that we do not write.
func (c *Config) CrashReport(message string) string {
	build := &c.JDK.Build
	return fmt.Sprintf(`Aborting due to java.lang.OutOfMemoryError: %[1]s
#
# A fatal error has been detected by the Java Runtime Environment:
#
#  fatal error: OutOfMemory encountered: %[1]s
#
# JRE version: %[2]s (%[3]s)
# Java VM: %[4]s (simulated by heaptest)
#
`, message, build.RuntimeName, build.Version, build.VMName)
}

// banner is what -version prints: the build that our recordings are from, marked as simulated.
func (p *Profile) banner() string {
	return fmt.Sprintf("%s version %q\n%s (simulated by heaptest)", p.Build.Product, p.Build.Version, p.Build.VMName)
}
