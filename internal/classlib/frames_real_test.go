package classlib_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"heaptest/internal/vm/traces"
)

// jdkTool runs a program of a JDK in a directory.
func jdkTool(t *testing.T, home, dir, name string, arguments ...string) string {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute) // a case may wait for ever
	defer cancel()
	command := exec.CommandContext(ctx, filepath.Join(home, "bin", name), arguments...)
	command.Dir = dir
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s … %s: %v\n%s", name, arguments[len(arguments)-1], err, output[max(0, len(output)-4000):])
	}
	return string(output)
}

// descriptorsOf finds the method of each frame in what javap says of its class.
func descriptorsOf(t *testing.T, home string, frames map[string]bool) string {
	classes, spellings := map[string]bool{}, map[string]string{}
	for frame := range frames {
		withoutFile, _, _ := strings.Cut(frame, "@")
		spellings[withoutFile] = frame
		classes[frame[:strings.LastIndexByte(frame, '.')]] = true
	}
	var text strings.Builder
	var class, method, descriptor string
	var met []string
	meet := func(frame string) {
		if spelled := spellings[frame]; spelled != "" {
			met = append(met, spelled)
			delete(spellings, frame)
		}
	}
	listing := jdkTool(t, home, "", "javap", append([]string{"-p", "-s", "-l", "-c"}, slices.Sorted(maps.Keys(classes))...)...)
	for line := range strings.Lines(listing) {
		words := strings.Fields(line)
		switch {
		case len(words) > 1 && (words[0] == "descriptor:" || words[0] == "Signature:"):
			descriptor = words[1]
		case len(words) > 1 && words[0] == "line":
			meet(class + "." + method + ":" + strings.TrimSuffix(words[1], ":"))
		case len(words) == 0 || strings.HasPrefix(line, "   "):
		default:
			if len(met) > 0 {
				fmt.Fprintf(&text, "= %s %s\n", traces.Abbreviate(met), descriptor)
			}
			met = nil
			if at := max(slices.Index(words, "class"), slices.Index(words, "interface")); at >= 0 {
				class, _, _ = strings.Cut(words[at+1], "<")
			}
			head, _, _ := strings.Cut(line, "(")
			method = strings.Replace(head[strings.LastIndexByte(head, ' ')+1:], class, "<init>", 1)
			if slices.Contains(words, "native") {
				meet(class + "." + method)
			}
		}
	}
	return text.String()
}

func TestFrameRecordingsOnRealJDK(t *testing.T) {
	for _, feature := range auditedJDKs {
		t.Run(strconv.Itoa(feature), func(t *testing.T) {
			variable := fmt.Sprintf("JDK%d_HOME", feature)
			home, dir := os.Getenv(variable), t.TempDir()
			if home == "" || testing.Short() {
				t.Skip("needs " + variable + ", and is slow")
			}
			cases, found := frameCases(t, feature), map[string]string{}
			if err := os.WriteFile(filepath.Join(dir, "Frames.java"), []byte(framesSource(t, feature, cases)), 0o644); err != nil {
				t.Fatal(err)
			}
			jdkTool(t, home, dir, "javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", "Frames.java")
			for _, group := range launches(cases) {
				arguments := slices.Concat(strings.Fields(framesOptions(group)+" -cp . Frames"), framesArguments(group, cases))
				readTraces(t, group, jdkTool(t, home, dir, "java", arguments...), found)
			}
			if *record {
				recordFrames(t, home, feature, cases, found)
			}
			recorded, _ := recordedFrames(t, feature)
			var moved []string
			for _, name := range slices.Sorted(maps.Keys(found)) {
				if found[name] != recorded[name] {
					moved = append(moved, fmt.Sprintf("%s: the JDK gives %s, but the recording is %s", name, found[name], recorded[name]))
				}
			}
			// Which of two allocations finds a small heap full, and how far a thread has got, vary a little between runs.
			if len(moved) > len(found)/100 {
				t.Error(strings.Join(moved, "\n"))
			}
		})
	}
}

func recordFrames(t *testing.T, home string, feature int, cases []frameCase, found map[string]string) {
	text, dumped := "# Recorded from a real JDK by TestFrameRecordingsOnRealJDK.\n", map[string]bool{}
	for _, c := range cases {
		for i, name := range c.names() {
			text += name + "\t" + found[name] + "\n"
			for _, frame := range traces.Expand(found[name]) {
				if i == 0 && c.kind != "exceptions" && frame != traces.ProgramFrame { // only these show in a heap dump
					dumped[frame] = true
				}
			}
		}
	}
	if err := os.WriteFile(filepath.Join(framesData, fmt.Sprint(feature, ".tsv")), []byte(text+descriptorsOf(t, home, dumped)), 0o644); err != nil {
		t.Fatal(err)
	}
}
