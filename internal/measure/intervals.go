package measure

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var invalidValue = regexp.MustCompile(`(?m)^([\w ]+) of -?(\d+) is invalid; must be (?:between (\d+) and (\d+)|at least (\d+))`)

// intervals is the intervals.txt of a JVM that prints no ranges. Under each collector, every number is made
// negative, or as large as that looks without a sign. The JVM then names the first that it checks, which is left out of the next launch.
func (s *session) intervals(listed map[string]listedFlag) string {
	var lines []string
	for n, collector := range []string{"UseSerialGC", "UseParallelGC", "UseConcMarkSweepGC", "UseG1GC"} {
		next := 0
		for _, line := range s.intervalsUnder(collector, listed) {
			if i := slices.Index(lines, "- "+line); i >= 0 {
				next = i + 1
				continue
			}
			under := collector
			if n == 0 { // what the first checks, they all do
				under = "-"
			}
			lines = slices.Insert(lines, next, under+" "+line)
			next++
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func (s *session) intervalsUnder(collector string, listed map[string]listedFlag) (lines []string) {
	flags, options := map[string]string{}, map[string]string{} // by the digits of the value, which tell the flags apart
	for i, name := range slices.Sorted(maps.Keys(listed)) {
		small, large := strconv.Itoa(i+2), strconv.FormatUint(math.MaxUint64-uint64(i+1), 10)
		switch typ := listed[name].typ; {
		case strings.Contains(name, "FreeRatio"): // checked against each other
		case typ == "intx":
			options[name] = "-XX:" + name + "=-" + small
		case typ == "uintx":
			options[name] = "-XX:" + name + "=" + large
		}
		flags[small], flags[large] = name, name
	}
	for s.err == nil {
		// If the JVM gets past its checks, it finds that the stack is too small.
		said := s.refused(slices.Concat(unlocking[:2], []string{"-XX:+" + collector}, slices.Sorted(maps.Values(options)), []string{"-Xss1k"})...)
		name := ""
		if found := invalidValue.FindStringSubmatch(said); found != nil {
			name = flags[found[2]]
			lines = append(lines, strings.Join([]string{name, cmp.Or(found[3], found[5]), cmp.Or(found[4], "-"), found[1]}, " "))
		} else {
			words := strings.FieldsFunc(said, func(r rune) bool { return strings.ContainsRune(" \n=:(", r) })
			if i := slices.IndexFunc(words, func(word string) bool { return options[word] != "" }); i >= 0 {
				name = words[i] // with a complaint of its own
			}
		}
		if options[name] == "" {
			break
		}
		delete(options, name)
	}
	return lines
}
