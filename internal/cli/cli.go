// Package cli is the heaptest command. It parses the command line, then runs it.
//
// A run goes through program.go (find it), source.go (read and decode it), header.go
// (its defaults), plan.go (settle the JDK and its options) and simulate.go. Nothing
// here is global, so `check` and `article` run many commands in one process.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"

	"heaptest/internal/java/syntax"
	"heaptest/internal/jdk"
)

// Env is all that a command may use of its process.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr Stream
	Interactive    bool // a person types the input
	NoColor        bool
	Version        string
}

// Stream is an output of the process.
type Stream struct {
	io.Writer
	Terminal bool
	Width    int // of a terminal; 0 if unknown
}

// The exit codes that are not the program's own.
const (
	exitFailed      = 1 // the JVM refuses its options, or a golden file differs
	exitOurs        = 2 // misuse, a compile error, something not simulated, a limit, a deadlock
	exitInterrupted = 130
)

// exitCode ends a command that has said all that it has to say.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit %d", int(e)) }

// app is one command in progress.
type app struct {
	*console
	nested *nesting // nil unless another command is running this one
}

// Main runs a command line, and gives its exit code.
func Main(ctx context.Context, env Env, args []string) int {
	a := newApp(env)
	return a.conclude(a.execute(ctx, args))
}

func newApp(env Env) *app {
	return &app{console: newConsole(env)}
}

func (a *app) execute(ctx context.Context, args []string) error {
	root := a.rootCommand()
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	refuseUnknownTopics(root)
	args, err := prepareArgs(root, args)
	if err != nil {
		return err
	}
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

// conclude reports how a command ended, and gives its exit code.
func (a *app) conclude(err error) int {
	code := a.report(err)
	if failed := a.close(); failed != nil && !isClosedPipe(failed) && !errors.Is(err, failed) {
		return a.report(failed)
	}
	return code
}

func (a *app) report(err error) int {
	var (
		code        exitCode
		refusal     *jdk.Refusal
		diagnostics syntax.Diagnostics
	)
	switch {
	case err == nil, isClosedPipe(err):
		return 0
	case errors.As(err, &code):
		return int(code)
	case errors.Is(err, context.Canceled):
		a.note("interrupted")
		return exitInterrupted
	case errors.As(err, &refusal):
		a.printMessages(refusal.Output)
		if refusal.Hint != "" {
			a.hint(refusal.Hint)
		}
		return exitFailed
	case errors.As(err, &diagnostics):
		fmt.Fprintln(a.stderr, diagnostics)
	default:
		a.complain(err)
	}
	return exitOurs
}

// printMessages prints what the JVM says before it runs anything.
func (a *app) printMessages(messages []jdk.Message) {
	for _, message := range messages {
		if message.Stream == jdk.Stderr {
			fmt.Fprint(a.stderr, message.Text)
		} else {
			fmt.Fprint(a.stdout, message.Text)
		}
	}
}
