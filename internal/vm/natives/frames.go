package natives

import (
	"strconv"
	"strings"

	"heaptest/internal/vm"
)

// withRealFrames replaces the longest run of library frames at the top of a trace that the
// JDK's table knows; see jdk.TraceRules.
func withRealFrames(table, exception string, places []vm.Place) []vm.Place {
	const longestRun = 8
	key, result := exception, places
	for i, place := range places[:min(len(places), longestRun)] {
		if !place.Library {
			break
		}
		key += " " + lastName(place.Class) + "." + place.Method
		for line := range strings.Lines(table) {
			if ours, theirs, _ := strings.Cut(line, ": "); ours == key {
				result = append(parseFrames(theirs), places[i+1:]...)
				break
			}
		}
	}
	return result
}

func lastName(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }

// parseFrames reads frames such as "java.util.Arrays.copyOf:3210". A native one has no line.
func parseFrames(text string) (places []vm.Place) {
	for frame := range strings.FieldsSeq(text) {
		name, number, _ := strings.Cut(frame, ":")
		method := lastName(name)
		class := strings.TrimSuffix(name, "."+method)
		file, _, _ := strings.Cut(lastName(class), "$")
		line, err := strconv.Atoi(number)
		places = append(places, vm.Place{Class: class, Method: method, File: file + ".java", Line: line, Native: err != nil, Library: true})
	}
	return places
}
