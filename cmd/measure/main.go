// Measure takes a JDK's footprint from a real JVM, and compares it with the data
// in internal/jdk/data. Run it from the project's root:
//
//	go run ./cmd/measure [-write] [-only PATTERN] VERSION JAVA_HOME
//
// With -flags, it rewrites the lists of the JDK's flags and log tags instead.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"

	"heaptest/internal/jdk"
	"heaptest/internal/measure"
)

func main() {
	write := flag.Bool("write", false, "replace the JDK's data with what is measured")
	flags := flag.Bool("flags", false, "rewrite the lists of the JDK's flags and log tags, and measure nothing")
	only := flag.String("only", "", "measure just the figures whose names match this `pattern`, and keep the others")
	flag.Parse()
	if err := measureJDK(flag.Args(), *write, *flags, *only); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func measureJDK(args []string, write, flags bool, only string) error {
	if len(args) != 2 {
		return errors.New("usage: go run ./cmd/measure [-write | -flags] [-only PATTERN] VERSION JAVA_HOME")
	}
	profile, err := jdk.Named(args[0])
	if err != nil {
		return fmt.Errorf("%w; a new JDK needs its internal/jdk/release_N.go first", err)
	}
	home, err := filepath.Abs(args[1])
	if err != nil {
		return err
	}
	testdata, err := filepath.Abs("testdata")
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(testdata, "footprint")); err != nil {
		return fmt.Errorf("%w; run this from the project's root", err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	setup, data := measure.Setup{JDK: profile, Home: home, Testdata: testdata}, filepath.Join("internal", "jdk", "data")
	if flags {
		return measure.WriteFlags(ctx, setup, data, os.Stdout)
	}
	setup.Only, err = regexp.Compile(only)
	if err != nil {
		return err
	}
	result, err := measure.All(ctx, setup)
	if err != nil {
		return err
	}
	result.Compare(os.Stdout, profile)
	if write {
		return result.Write(filepath.Join(data, profile.Name))
	}
	return nil
}
