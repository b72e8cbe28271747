//go:build unix

// Command bench times heaptest beside the machine's java, which must be JDK 17.
// Run it from the repository's root: go run ./bench [-runs N] [-heap SIZE] [NAME...]
// The groups that fill the heap also run on each JDK that JDK7_HOME and its like name.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// groups are the folders of workloads, in the table's order.
var groups = []string{"demo", "arrays", "heavy", "tuned", "hotcode", "heldout"}

// measurement is the best of a command's runs.
type measurement struct {
	wall   time.Duration
	peakMB int64
	output []byte
}

func main() {
	runs := flag.Int("runs", 5, "runs of each command; the fastest counts")
	flag.Parse()
	scratch, err := os.MkdirTemp("", "bench")
	if err != nil {
		log.Fatal(err)
	}
	err = printTable(scratch, *runs, flag.Args())
	_ = os.RemoveAll(scratch) // the table is worth more than a complaint about leftovers
	if err != nil {
		log.Fatal(err)
	}
}

func printTable(scratch string, runs int, only []string) error {
	heaptest := filepath.Join(scratch, "heaptest")
	if _, err := measure("go", "build", "-o", heaptest, "./cmd/heaptest"); err != nil {
		return err
	}
	fmt.Println("| Group | Program | heaptest | `java -cp` | `java File.java` | Peak MB, heaptest / `java -cp` |")
	fmt.Println("| --- | --- | ---: | ---: | ---: | ---: |")
	for _, group := range groups {
		for _, file := range chosen(group, only) {
			name := nameOf(file)
			best, err := race(heaptest, scratch, file, name, runs)
			if err != nil {
				return err
			}
			ours := best[0]
			fmt.Printf("| %s | %s | %.1f ms |", group, name, ours.wall.Seconds()*1000)
			for _, theirs := range best[1:] {
				fmt.Printf(" %.2fx |", theirs.wall.Seconds()/ours.wall.Seconds())
			}
			fmt.Printf(" %d / %d |\n", ours.peakMB, best[1].peakMB)
		}
	}
	return errors.Join(printFilling(heaptest, scratch, "fill", runs, only), printFilling(heaptest, scratch, "fill-heldout", runs, only),
		printViews(heaptest, scratch, only), printThreads(heaptest, only))
}

// race runs heaptest, and java on classes and on source, in turn, and checks that they print the same.
func race(heaptest, classes, file, name string, runs int) ([]measurement, error) {
	source, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	if _, err := measure("javac", "-d", classes, file); err != nil {
		return nil, err
	}
	header, _, _ := strings.Cut(string(source), "\n")
	java := slices.Concat([]string{"java"}, strings.Fields(header)[1:])
	commands := [][]string{
		{heaptest, "--jdk", "17", file},
		slices.Concat(java, []string{"-cp", classes, name}),
		slices.Concat(java, []string{file}),
	}
	best := make([]measurement, len(commands))
	for run := range runs {
		for i, command := range commands {
			m, err := measure(command...)
			if err != nil {
				return nil, err
			}
			if run == 0 || m.wall < best[i].wall {
				best[i] = m
			}
			if !bytes.Equal(m.output, best[0].output) {
				return nil, fmt.Errorf("%s prints\n%sbut heaptest prints\n%s", command, m.output, best[0].output)
			}
		}
	}
	return best, nil
}

func measure(words ...string) (measurement, error) {
	command := exec.Command(words[0], words[1:]...)
	command.Stderr = os.Stderr
	start := time.Now()
	output, err := command.Output()
	wall := time.Since(start)
	if err != nil {
		return measurement{}, fmt.Errorf("%s: %w", words, err)
	}
	return measurement{wall, peakMB(command), output}, nil
}

func peakMB(command *exec.Cmd) int64 {
	peak := command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss >> 10
	if runtime.GOOS == "darwin" { // which counts bytes, not kilobytes
		peak >>= 10
	}
	return peak
}
