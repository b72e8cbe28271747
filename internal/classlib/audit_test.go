package classlib_test

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"heaptest/internal/event"
	"heaptest/internal/inspect"
	"heaptest/internal/jdk"
	"heaptest/internal/run"
	"heaptest/internal/run/runtest"
	"heaptest/internal/watch"
)

// The audit builds the library's classes in typical states, on real JDKs and in heaptest, and
// compares the heap dumps. testdata/audit/README.md describes the cases and the questions.

var record = flag.Bool("record", false, "rewrite the recordings in testdata from the JDKs at JDK7_HOME and so on")

const (
	auditData    = "testdata/audit"
	auditOptions = "-Xint -Xms256m -Xmx256m -XX:+UseSerialGC -XX:MarkSweepDeadRatio=0"
)

var auditedJDKs = []int{7, 8, 11, 17, 21, 25}

type auditCase struct{ name, setup, measured, kept string }

type question struct{ aspect, subject string }

type findings map[question]string

func read(t *testing.T, name string) string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// rows splits a file's lines, but for blank ones and comments.
func rows(t *testing.T, name, separator string, columns int) (all [][]string) {
	for line := range strings.SplitSeq(read(t, name), "\n") {
		if line == "" || line[0] == '#' {
			continue
		}
		row := strings.SplitN(line, separator, columns)
		if len(row) != columns {
			t.Fatalf("%s: too few columns in %q", name, line)
		}
		all = append(all, row)
	}
	return all
}

// covers reports whether a list such as "7 11-17 25", or "8-" for 8 and later, has a JDK.
func covers(list string, feature int) bool {
	return slices.ContainsFunc(strings.Fields(list), func(span string) bool {
		from, to, isRange := strings.Cut(span, "-")
		low, _ := strconv.Atoi(from)
		high, _ := strconv.Atoi(to)
		return feature == low || isRange && feature > low && (to == "" || feature <= high)
	})
}

func auditCases(t *testing.T, feature int) (cases []auditCase) {
	files, _ := filepath.Glob(filepath.Join(auditData, "*.cases"))
	for _, file := range files {
		for _, row := range rows(t, file, " | ", 3) {
			if !covers(row[1], feature) {
				continue
			}
			switch parts := strings.Split(row[2], ";;"); len(parts) {
			case 1:
				cases = append(cases, auditCase{row[0], "", "Object result = " + parts[0], "result"})
			case 2:
				cases = append(cases, auditCase{row[0], parts[0], "Object result = " + parts[1], "result"})
			default:
				cases = append(cases, auditCase{row[0], parts[0], strings.TrimSpace(parts[1]), parts[2]})
			}
		}
	}
	return cases
}

func auditSource(t *testing.T, cases []auditCase) string {
	var methods, calls strings.Builder
	for i, c := range cases {
		fmt.Fprintf(&methods, "static Object case%d() throws Exception { %s; begin(); %s; end(); return %s; }\n", i, c.setup, c.measured, c.kept)
		fmt.Fprintf(&calls, "case %d: return case%d(); ", i, i)
	}
	return strings.NewReplacer("/*methods*/", methods.String(), "/*calls*/", calls.String(), "/*count*/0", strconv.Itoa(len(cases))).
		Replace(read(t, filepath.Join(auditData, "Audit.java")))
}

// dumpSimulated runs a program, and dumps the heap at its only OutOfMemoryError.
func dumpSimulated(t *testing.T, profile *jdk.Profile, options, class, source string) (*dump, string) {
	var hprof bytes.Buffer
	printed, result := runtest.Java(t, profile, options, source, func(o *run.Options) {
		o.Name = class + ".java"
		o.Watchers = append(o.Watchers, func(e event.Event, machine watch.Run) (err error) {
			if _, last := e.(*event.OutOfMemory); last {
				_, err = inspect.WriteDump(&hprof, machine)
			}
			return err
		})
	})
	if result.Err != nil || hprof.Len() == 0 {
		t.Fatalf("%v\n%s", result.Err, printed[max(0, len(printed)-2000):])
	}
	return readDump(hprof.Bytes()), printed
}

func dumpReal(t *testing.T, home, options, class, source string) (*dump, string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, class+".java"), []byte(source), 0o644); err != nil {
		t.Fatal(err)
	}
	jdkTool(t, home, dir, "javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", class+".java")
	printed := jdkTool(t, home, dir, "java", strings.Fields(options+" -Dfile.encoding=UTF-8 -XX:+HeapDumpOnOutOfMemoryError -XX:HeapDumpPath=heap.hprof -cp . "+class)...)
	return readDump([]byte(read(t, filepath.Join(dir, "heap.hprof")))), printed
}

func auditSimulated(t *testing.T, profile *jdk.Profile, cases []auditCase) findings {
	heap, printed := dumpSimulated(t, profile, auditOptions, "Audit", auditSource(t, cases))
	return heap.examine(cases, printed)
}

func auditReal(t *testing.T, home string, cases []auditCase) findings {
	heap, printed := dumpReal(t, home, auditOptions, "Audit", auditSource(t, cases))
	return heap.examine(cases, printed)
}

func recorded(t *testing.T, feature int) findings {
	found := findings{}
	for _, row := range rows(t, filepath.Join(auditData, "recorded.tsv"), "\t", 4) {
		if covers(row[2], feature) {
			found[question{row[0], row[1]}] = row[3]
		}
	}
	return found
}

func inOrder[T any](answers map[question]T) []question {
	return slices.SortedFunc(maps.Keys(answers), func(a, b question) int {
		return cmp.Or(cmp.Compare(a.subject, b.subject), cmp.Compare(a.aspect, b.aspect))
	})
}

// without is the words of one answer that another lacks.
func without(answer, other string) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(answer), func(word string) bool { return slices.Contains(strings.Fields(other), word) }), " ")
}

func TestAudit(t *testing.T) {
	for _, profile := range jdk.Releases() {
		feature, _ := strconv.Atoi(profile.Name)
		if !slices.Contains(auditedJDKs, feature) || testing.Short() && profile != jdk.V17 {
			continue
		}
		t.Run(profile.Name, func(t *testing.T) {
			t.Parallel()
			cases := auditCases(t, feature)
			theirs, ours := recorded(t, feature), auditSimulated(t, profile, cases)
			known := map[question]bool{}
			for _, row := range rows(t, filepath.Join(auditData, "differences.tsv"), "\t", 4) {
				for aspect := range strings.FieldsSeq(row[0]) {
					if covers(row[2], feature) {
						known[question{aspect, row[1]}] = true
					}
				}
			}
			for q := range ours {
				if _, asked := theirs[q]; !asked && q.aspect != "fields" {
					theirs[q] = "nothing"
				}
			}
			asked, agreed := map[string]int{}, map[string]int{}
			for _, q := range inOrder(theirs) {
				if _, both := ours[q]; !both && q.aspect == "fields" {
					continue // a class that we lack shows in the graph
				}
				asked[q.aspect]++
				if ours[q] == theirs[q] {
					agreed[q.aspect]++
					continue
				}
				if !known[q] {
					t.Errorf("%s\t%s\tonly the JDK: %s\tonly ours: %s", q.aspect, q.subject, without(theirs[q], ours[q]), without(ours[q], theirs[q]))
				}
				delete(known, q)
			}
			for _, q := range inOrder(known) {
				t.Errorf("%s\t%s\tis listed in differences.tsv, but does not differ", q.aspect, q.subject)
			}
			t.Logf("%d cases; asked %v; agreed %v", len(cases), asked, agreed)
		})
	}
}

func TestAuditRecordingsOnRealJDK(t *testing.T) {
	all := map[int]findings{}
	for _, feature := range auditedJDKs {
		all[feature] = recorded(t, feature)
		t.Run(strconv.Itoa(feature), func(t *testing.T) {
			variable := fmt.Sprintf("JDK%d_HOME", feature)
			if os.Getenv(variable) == "" || testing.Short() {
				t.Skip("needs " + variable + ", and is slow")
			}
			found := auditReal(t, os.Getenv(variable), auditCases(t, feature))
			if *record {
				all[feature] = found
			}
			either := maps.Clone(found)
			maps.Copy(either, all[feature])
			for _, q := range inOrder(either) {
				if found[q] != all[feature][q] {
					t.Errorf("%s of %s: the JDK gives %q, but the recording is %q", q.aspect, q.subject, found[q], all[feature][q])
				}
			}
		})
	}
	if *record {
		if err := os.WriteFile(filepath.Join(auditData, "recorded.tsv"), recordingOf(all), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

// recordingOf gives the JDKs that agree one row together.
func recordingOf(all map[int]findings) []byte {
	givers := map[question]map[string][]string{}
	for _, feature := range auditedJDKs {
		for q, answer := range all[feature] {
			if givers[q] == nil {
				givers[q] = map[string][]string{}
			}
			givers[q][answer] = append(givers[q][answer], strconv.Itoa(feature))
		}
	}
	text := []byte("# Recorded from real JDKs by TestAuditRecordingsOnRealJDK: aspect, subject, JDKs, answer.\n")
	for _, q := range inOrder(givers) {
		for _, answer := range slices.Sorted(maps.Keys(givers[q])) {
			text = fmt.Appendf(text, "%s\t%s\t%s\t%s\n", q.aspect, q.subject, strings.Join(givers[q][answer], " "), answer)
		}
	}
	return text
}
