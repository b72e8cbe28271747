package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"heaptest/internal/golden"
	"heaptest/internal/run"
)

// defaultBudget is the instructions that a golden file's command may run: some seconds' worth.
const defaultBudget = 1_000_000_000

// nesting is how a command runs inside another, as those of a golden file do.
type nesting struct {
	dir     string // where it reads; if empty, it finds no file
	scratch string // where it writes
	budget  int64
}

// Runner runs the commands of golden files in this process: quietly, with empty
// input, and for at most budget instructions each.
func Runner(version string, budget int64) func(context.Context, golden.Command) (int, error) {
	return func(ctx context.Context, command golden.Command) (int, error) {
		output := Stream{Writer: command.Output}
		a := newApp(Env{Stdin: strings.NewReader(""), Stdout: output, Stderr: output, Version: version})
		a.quiet = true
		a.nested = &nesting{dir: command.Dir, scratch: command.Scratch, budget: budget}
		err := a.execute(ctx, command.Args)
		code := a.conclude(err)
		if errors.Is(err, run.ErrBudget) {
			return code, fmt.Errorf("it exhausted its budget of %d instructions; stop it with --max-lines, --max-gcs or --max-time, or raise --budget", budget)
		}
		return code, ctx.Err()
	}
}
