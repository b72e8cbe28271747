package classlib_test

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"heaptest/internal/jdk"
)

// What a heap analyser starts from is the same in our dump of Dumped.java as in a real JDK's.

const (
	dumpedOptions                                  = "-Xint -Xmx8m -XX:+UseSerialGC"
	frameRoot, stickyRoot, threadRoot, unknownRoot = 3, 5, 8, 0xFF
)

func (d *dump) field(object uint64, name string) (found uint64) {
	d.slots(d.objects[object], func(field dumpedField, value uint64) {
		if field.name == name {
			found = value
		}
	})
	return found
}

// text reads ASCII from a String or a char[].
func (d *dump) text(object uint64) string {
	if d.objects[object].kind == 0 {
		object = d.field(object, "value")
	}
	return strings.ReplaceAll(string(d.objects[object].body), "\x00", "")
}

func (d *dump) nameOfClassOf(object uint64) string {
	if o := d.objects[object]; o != nil && o.kind == 0 {
		return d.classes[o.class].name
	}
	return "none"
}

// outline lists the threads, the frames of the program's with its objects in them, and the loaders of its classes.
func (d *dump) outline() string {
	var lines []string
	sticky := map[uint64]bool{}
	for _, root := range d.roots {
		sticky[root.object] = sticky[root.object] || root.kind == stickyRoot
		if root.kind == unknownRoot {
			lines = append(lines, "a root of unknown kind")
		}
		if root.kind != threadRoot {
			continue
		}
		name := d.text(d.field(root.object, "name"))
		line := "thread " + name
		if name == "main" || name == "worker" || name == "sleeper" {
			line += " with " + d.nameOfClassOf(d.field(root.object, "contextClassLoader"))
			for i, frame := range d.traces[root.place] {
				if strings.HasPrefix(frame, "java.lang.Thread.runWith") {
					continue // stack traces hide it, so our tables lack it
				}
				line += "\n\t" + frame
				if slices.ContainsFunc(d.roots, func(r dumpedRoot) bool {
					return r.kind == frameRoot && r.thread == root.thread && r.place == uint64(i) && d.nameOfClassOf(r.object) == "Dumped$Local"
				}) {
					line += " holds a Local"
				}
			}
		}
		lines = append(lines, line)
	}
	for id, class := range d.classes {
		if strings.HasPrefix(class.name, "Dumped") || strings.HasSuffix(class.name, "$Proxy0") || class.name == "java.lang.String" || sticky[id] && class.loader != 0 {
			lines = append(lines, fmt.Sprintf("class %s of %s, sticky: %v", class.name, d.nameOfClassOf(class.loader), sticky[id]))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n") + "\n"
}

func eachDumpedJDK(t *testing.T, test func(t *testing.T, profile *jdk.Profile, source, recording string)) {
	for _, profile := range jdk.Releases() {
		if feature, _ := strconv.Atoi(profile.Name); slices.Contains(auditedJDKs, feature) {
			t.Run(profile.Name, func(t *testing.T) {
				if testing.Short() {
					t.Skip("slow")
				}
				test(t, profile, read(t, "testdata/dumps/Dumped.java"), "testdata/dumps/"+profile.Name+".txt")
			})
		}
	}
}

func TestDumpRoots(t *testing.T) {
	eachDumpedJDK(t, func(t *testing.T, profile *jdk.Profile, source, recording string) {
		heap, _ := dumpSimulated(t, profile, dumpedOptions, "Dumped", source)
		if got, want := heap.outline(), read(t, recording); got != want {
			t.Errorf("got:\n%s\nwant:\n%s", got, want)
		}
	})
}

func TestDumpRecordingsOnRealJDK(t *testing.T) {
	eachDumpedJDK(t, func(t *testing.T, profile *jdk.Profile, source, recording string) {
		variable := "JDK" + profile.Name + "_HOME"
		if os.Getenv(variable) == "" {
			t.Skip("needs " + variable)
		}
		heap, _ := dumpReal(t, os.Getenv(variable), dumpedOptions, "Dumped", source)
		if *record {
			if err := os.WriteFile(recording, []byte(heap.outline()), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, want := heap.outline(), read(t, recording); got != want {
			t.Errorf("the JDK gives:\n%s\nbut the recording is:\n%s", got, want)
		}
	})
}
