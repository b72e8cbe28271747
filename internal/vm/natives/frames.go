package natives

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"

	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// realFrames says how a JDK's own library shows in the commonest stack traces. A line has a JDK,
// an exception, the top frames that our library gives it, a colon, and that JDK's frames with
// their lines, as 7u161, 8u472 and 17.0.15 print them for testdata/library/Traces.java.
//
//go:embed frames.txt
var realFrames string

// withRealFrames replaces the longest run of library frames at the top of a trace that realFrames knows.
func withRealFrames(version jdk.Version, exception string, places []vm.Place) []vm.Place {
	const longestRun = 8
	key, result := fmt.Sprintf("\n%d %s", version, exception), places
	for i, place := range places[:min(len(places), longestRun)] {
		if !place.Library {
			break
		}
		key += " " + lastName(place.Class) + "." + place.Method
		if _, rest, found := strings.Cut(realFrames, key+": "); found {
			line, _, _ := strings.Cut(rest, "\n")
			result = append(parseFrames(line), places[i+1:]...)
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
