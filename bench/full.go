//go:build unix

package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

var (
	fullHeap = flag.String("heap", "400m", "the -Xmx of the groups that fill the heap")
	patience = flag.Duration("limit", 20*time.Second, "how long a real JVM may take to fill the heap")
)

// jdkHomes is the real JDKs that JDK7_HOME and its like name, or else the 17 on the PATH.
func jdkHomes() (releases []string, bin map[string]string) {
	bin = map[string]string{}
	for _, release := range []string{"7", "8", "11", "17", "21", "25"} {
		if home := os.Getenv("JDK" + release + "_HOME"); home != "" {
			releases, bin[release] = append(releases, release), filepath.Join(home, "bin")
		}
	}
	if releases == nil {
		releases = []string{"17"}
	}
	return releases, bin
}

// printFilling races the programs of a group to their OutOfMemoryError, on each JDK's default collector.
func printFilling(heaptest, classes, group string, runs int, only []string) error {
	files := chosen(group, only)
	if len(files) == 0 {
		return nil
	}
	fmt.Printf("\n| %s, -Xmx%s | Program | heaptest | `java -cp` | Peak MB, heaptest / `java -cp` |\n", group, *fullHeap)
	fmt.Println("| --- | --- | ---: | ---: | ---: |")
	var logs, count float64
	releases, bin := jdkHomes()
	for _, release := range releases {
		if _, err := measure(slices.Concat([]string{filepath.Join(bin[release], "javac"), "-d", classes}, files)...); err != nil {
			return err
		}
		for _, file := range files {
			ours, err := fastestFilling(runs, time.Hour, heaptest, "--jdk", release, "-Xmx"+*fullHeap, file)
			if err != nil {
				return err
			}
			theirs, err := fastestFilling(runs, *patience, filepath.Join(bin[release], "java"), "-Xmx"+*fullHeap, "-cp", classes, nameOf(file))
			if err != nil {
				return err
			}
			ratio, bound, note := theirs.wall.Seconds()/ours.wall.Seconds(), "", ""
			if theirs.wall >= *patience {
				bound = "more than "
			}
			if bytes.Contains(ours.output, []byte(thrashes)) {
				note = ", thrashes"
			}
			fmt.Printf("| JDK %s | %s | %.2f s%s | %s%.1fx | %d / %d |\n", release, nameOf(file), ours.wall.Seconds(), note, bound, ratio, ours.peakMB, theirs.peakMB)
			logs, count = logs+math.Log(ratio), count+1
		}
	}
	fmt.Printf("| Geometric mean | | | %.1fx | |\n", math.Exp(logs/count))
	return nil
}

const thrashes = "the JVM thrashes"

// fastestFilling repeats a command, since on a virtual machine the first to touch free memory pays far more for it.
// A run that takes half the -limit is not repeated.
func fastestFilling(runs int, limit time.Duration, words ...string) (measurement, error) {
	best, err := fillUp(limit, words...)
	for ; runs > 1 && err == nil && best.wall < *patience/2; runs-- {
		var next measurement
		if next, err = fillUp(limit, words...); next.wall < best.wall {
			best = next
		}
	}
	return best, err
}

// fillUp runs a command that must run out of heap or of time.
func fillUp(limit time.Duration, words ...string) (measurement, error) {
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	command := exec.CommandContext(ctx, words[0], words[1:]...)
	start := time.Now()
	output, err := command.CombinedOutput()
	if ctx.Err() == nil && !bytes.Contains(output, []byte(thrashes)) && !bytes.Contains(output, []byte("OutOfMemoryError")) {
		return measurement{}, fmt.Errorf("%s did not fill the heap (%w):\n%s", words, err, output)
	}
	return measurement{time.Since(start), peakMB(command), output}, nil
}

// printViews sets the memory of each view of a full heap beside the plain run's.
func printViews(heaptest, scratch string, only []string) error {
	if len(only) > 0 && !slices.Contains(only, "views") {
		return nil
	}
	views := [][]string{{"--retained"}, {"--why", "Object"}, {"--report", filepath.Join(scratch, "report.html")}}
	fmt.Println("\n| views | Program | Peak MB | `--retained` | `--why` | `--report` |")
	fmt.Println("| --- | --- | ---: | ---: | ---: | ---: |")
	for _, heap := range []string{"-Xmx20m", "-Xmx200m"} {
		for _, file := range chosen("fill", []string{"Empties", "Linked", "Strings"}) {
			command := []string{heaptest, "--jdk", "17", heap}
			plain, err := fillUp(time.Hour, append(command, file)...)
			if err != nil {
				return err
			}
			fmt.Printf("| %s | %s | %d |", heap, nameOf(file), plain.peakMB)
			for _, view := range views {
				viewed, err := fillUp(time.Hour, slices.Concat(command, view, []string{file})...)
				if err != nil {
					return err
				}
				fmt.Printf(" %.1fx |", float64(viewed.peakMB)/float64(plain.peakMB))
			}
			fmt.Println()
		}
	}
	return nil
}

// printThreads shows how the time grows with ten times the threads.
func printThreads(heaptest string, only []string) error {
	for _, file := range chosen("threads", only) {
		few, err := measure(heaptest, "--jdk", "17", file, "3000")
		if err != nil {
			return err
		}
		many, err := measure(heaptest, "--jdk", "17", file, "30000")
		if err != nil {
			return err
		}
		fmt.Println("\n| threads | 3,000 | 30,000 | Growth |\n| --- | ---: | ---: | ---: |")
		fmt.Printf("| %s | %.2f s | %.2f s | %.1fx |\n", nameOf(file), few.wall.Seconds(), many.wall.Seconds(), many.wall.Seconds()/few.wall.Seconds())
	}
	return nil
}

// chosen is the programs of a group that the command line asks for.
func chosen(group string, only []string) []string {
	files, _ := filepath.Glob(filepath.Join("bench", group, "*.java")) // the pattern is valid
	return slices.DeleteFunc(files, func(file string) bool {
		return len(only) > 0 && !slices.Contains(only, nameOf(file)) && !slices.Contains(only, group)
	})
}

func nameOf(file string) string { return strings.TrimSuffix(filepath.Base(file), ".java") }
