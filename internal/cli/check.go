package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strings"

	"heaptest/internal/options"
	"heaptest/internal/sim"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"heaptest/internal/golden"
	"heaptest/internal/report/words"
)

type checkOptions struct {
	update            bool
	ignoreTimes       bool
	budget            options.Count
	each, json, junit string
}

func (a *app) checkCommand() *cobra.Command {
	options := checkOptions{budget: defaultBudget}
	cmd := &cobra.Command{
		Use:   "check [--update] [--each DIR] [--junit FILE] [--json FILE] PATH...",
		Short: "Run golden files, or directories of *.golden",
		Long: `Run the commands of golden files, and compare what they print with what follows
each one. In the expected output, "..." alone on a line matches any lines and
{*} any text within one. A command that fails ends with its exit code:

  $ heaptest -Xmx5m
  Total memory = 1048568, free memory = {*}
  ...
  [exit 1]`,
		Example: `  heaptest check tests/
  heaptest check --update new.golden    fill in the output of its commands
  heaptest check --each submissions spec.golden
                                        grade every directory in submissions`,
		DisableFlagsInUseLine: true,
		ValidArgsFunction:     cobra.FixedCompletions([]string{"golden"}, cobra.ShellCompDirectiveFilterFileExt),
		RunE: func(cmd *cobra.Command, paths []string) error {
			return a.check(cmd.Context(), options, paths)
		},
	}
	cmd.Flags().BoolVar(&options.update, "update", false, "rewrite what differs; wildcards that still match stay")
	cmd.Flags().StringVar(&options.each, "each", "", "run the files in every directory within `DIR`, and print a table")
	cmd.Flags().StringVar(&options.junit, "junit", "", "write the results to `FILE`, as JUnit's XML")
	cmd.Flags().StringVar(&options.json, "json", "", "write the results to `FILE`; with -, stdout holds them alone")
	cmd.Flags().BoolVar(&options.ignoreTimes, "ignore-times", false, "leave out times, which may move between releases")
	cmd.Flags().Var(&options.budget, "budget", "fail a run after N instructions; 0 is no limit")
	return cmd
}

func (a *app) check(ctx context.Context, options checkOptions, paths []string) error {
	if a.nested != nil {
		return errors.New("a golden file cannot run `heaptest check`")
	}
	if len(paths) == 0 {
		return errors.New("`heaptest check` needs golden files, or directories that hold *.golden")
	}
	files, err := golden.Load(paths)
	if err != nil {
		return err
	}

	defer runtime.KeepAlive(a.headroom())
	checker := golden.Checker{Run: Runner(a.env.Version, int64(options.budget)), IgnoreTimes: options.ignoreTimes}
	write, err := a.resultFiles(options, paths)
	if err != nil {
		return err
	}
	var records []golden.Record
	if options.each != "" {
		records, err = a.grade(ctx, checker, options, slices.Collect(files))
		if slices.ContainsFunc(records, failed) {
			err = exitCode(exitFailed)
		}
	} else {
		err = a.checkFiles(ctx, checker, options, files, &records)
	}
	if err != nil && !errors.As(err, new(exitCode)) {
		return err
	}
	return cmp.Or(write(records), err)
}

// checkFiles runs each file where it lies. It keeps records only if they are to be written.
func (a *app) checkFiles(ctx context.Context, checker golden.Checker, options checkOptions, files iter.Seq[golden.File], records *[]golden.Record) error {
	var total tally
	for file, results := range checker.Check(ctx, files) {
		if err := ctx.Err(); err != nil {
			return err
		}
		if options.json != "" || options.junit != "" {
			*records = append(*records, checker.Records(file, results)...)
		}
		updated := false
		if file.Err != nil {
			total.unreadable++
			a.complain(file.Err)
		} else if options.update {
			err := checker.Update(file, results)
			updated = err == nil
			if !updated {
				total.unwritten++
				a.complain(sim.FileError("update", file.Path, err))
			}
		}
		if !a.reportCases(file.Path, results, updated, options.ignoreTimes, &total) && file.Err == nil && !a.quiet {
			fmt.Fprintln(a.stdout, a.paint("ok", color.FgGreen), file.Path)
		}
		a.showProgress("%s checked; Ctrl-C stops", words.Counted(total.passed+total.failed+total.updated, "command"))
	}
	if err := ctx.Err(); err != nil {
		return err
	}

	fmt.Fprintf(a.stdout, "%d passed, %d failed", total.passed, total.failed)
	if options.update {
		fmt.Fprintf(a.stdout, ", %d updated", total.updated)
	}
	if total.unreadable > 0 {
		fmt.Fprintf(a.stdout, ", %s not read", words.Counted(total.unreadable, "file"))
	}
	if total.unwritten > 0 {
		fmt.Fprintf(a.stdout, ", %s not written", words.Counted(total.unwritten, "file"))
	}
	fmt.Fprintln(a.stdout)
	switch {
	case total.unreadable+total.unwritten > 0:
		return exitCode(exitOurs)
	case total.failed > 0:
		return exitCode(exitFailed)
	}
	return nil
}

// tally counts commands by how they fared, and the files that could not be used.
type tally struct{ passed, failed, updated, unreadable, unwritten int }

// reportCases counts a file's results, prints those that did not pass, and reports whether there were any.
func (a *app) reportCases(path string, results []golden.Result, updated, ignoreTimes bool, total *tally) (printed bool) {
	for _, result := range results {
		if result.Err == nil && !result.Differs {
			total.passed++
			continue
		}
		printed = true
		place := fmt.Sprintf("%s:%d: %s", path, result.Line, result.Command)
		switch {
		case result.Err != nil:
			total.failed++
			fmt.Fprintf(a.stdout, "%s %s\n%v\n", a.paint("FAIL", color.FgRed), place, result.Err)
			continue
		case updated:
			total.updated++
			if result.Got.Exit != result.Want.Exit { // or a misspelt command would be written down unseen
				place += fmt.Sprintf(" (now exits with %d)", result.Got.Exit)
			}
			fmt.Fprintln(a.stdout, a.paint("updated", color.FgYellow), place)
		default:
			total.failed++
			fmt.Fprintln(a.stdout, a.paint("FAIL", color.FgRed), place)
			a.printDiff(result.Want.Diff(result.Got, ignoreTimes))
		}
		if comment := slices.Concat(result.StrayComments()); len(comment) > 0 {
			a.hint(fmt.Sprintf("%q was read as output: a comment stands directly above a command", comment[0]))
		}
	}
	return printed
}

// maxDiffLines keeps one runaway command from burying the other failures.
const maxDiffLines = 200

func (a *app) printDiff(diff string) {
	lines := strings.Split(strings.TrimSuffix(diff, "\n"), "\n")
	for _, line := range lines[:min(len(lines), maxDiffLines)] {
		if strings.HasPrefix(line, "-") {
			line = a.paint(line, color.FgRed)
		} else if strings.HasPrefix(line, "+") {
			line = a.paint(line, color.FgGreen)
		}
		fmt.Fprintln(a.stdout, line)
	}
	if len(lines) > maxDiffLines {
		fmt.Fprintf(a.stdout, "and %d more lines of diff\n", len(lines)-maxDiffLines)
	}
}
