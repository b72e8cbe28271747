package eventfile

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/report/reporttest"
)

// The files in testdata were written by the first release, from testdata/Main.java with the
// options in their first record. They stand for the files that users keep: never write them anew.

type object = map[string]any

// shape notes the path and the kind of each value in a record, such as "collection.before.used float64".
func shape(paths map[string]bool, path string, value any) {
	paths[fmt.Sprintf("%s %T", path, value)] = true
	switch value := value.(type) {
	case object:
		for key, inner := range value {
			shape(paths, path+"."+key, inner)
		}
	case []any:
		for _, inner := range value {
			shape(paths, path+"[]", inner)
		}
	}
}

// rerun gives the records of a released file, and those that the same command writes today.
func rerun(t *testing.T, name string) (released, today []object) {
	t.Helper()
	file, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile("testdata/Main.java")
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(bytes.Lines(file))
	run := reporttest.Unmarshal[runRecord](t, lines[0])
	version, err := jdk.Named(run.JDK)
	if err != nil {
		t.Fatal(err)
	}
	records, _ := writeEvents(t, reporttest.JVM{Version: version, Options: strings.Join(run.Options, " ")}, string(source))
	parse := func(data []byte) object { return reporttest.Unmarshal[object](t, data) }
	return each(lines, parse), each(records, parse)
}

func TestEveryReleasedKeyIsStillWritten(t *testing.T) {
	released, today := map[string]bool{}, map[string]bool{}
	for _, name := range []string{"serial.jsonl", "cms.jsonl"} {
		then, now := rerun(t, name)
		for _, record := range then {
			shape(released, record["type"].(string), record)
		}
		for _, record := range now {
			shape(today, record["type"].(string), record)
		}
	}
	for path := range released {
		if !today[path] {
			t.Errorf("%s is no longer written", path)
		}
	}
}

// A key keeps its meaning if the same run gives it the same value. Times and wording
// may move, and sizes a little.
func TestReleasedKeysKeepTheirValues(t *testing.T) {
	released, today := rerun(t, "serial.jsonl")
	today = slices.DeleteFunc(today, func(record object) bool {
		return !slices.ContainsFunc(released, func(old object) bool { return old["type"] == record["type"] })
	})
	if len(today) != len(released) {
		t.Fatalf("%d records have become %d", len(released), len(today))
	}
	for i := range released {
		compare(t, fmt.Sprint(i, " ", released[i]["type"]), released[i], today[i])
	}
}

// leeway is how far a number may move: a count or an age not at all, a small size by a few objects, and a larger one by a buffer's change of size.
func leeway(released float64) float64 {
	switch {
	case released < 128:
		return 0
	case released < 16<<10:
		return 64
	}
	return 1 << 10
}

func compare(t *testing.T, path string, released, today any) {
	t.Helper()
	switch released := released.(type) {
	case object:
		now, _ := today.(object)
		for key, value := range released {
			if wording := key == "text" && released["rule"] != nil; !wording && key != "heaptest" && !strings.HasSuffix(key, "_ns") {
				compare(t, path+"."+key, value, now[key])
			}
		}
	case []any:
		now, _ := today.([]any)
		if len(now) != len(released) {
			t.Errorf("%s was %v, and is %v", path, released, today)
			return
		}
		for i := range released {
			compare(t, fmt.Sprintf("%s[%d]", path, i), released[i], now[i])
		}
	case float64:
		if now, ok := today.(float64); !ok || math.Abs(now-released) > leeway(released) {
			t.Errorf("%s was %v, and is %v", path, released, today)
		}
	default:
		if !reflect.DeepEqual(released, today) {
			t.Errorf("%s was %v, and is %v", path, released, today)
		}
	}
}
