// Package cli is the heaptest command. It parses the command line, finds the program,
// and lends package sim the terminal and the file system to run it with. Nothing here
// is global, so `check` and `article` run many commands in one process.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"heaptest/internal/options"
	"heaptest/internal/sim"
)

// Env is all that a command may use of its process.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr Stream
	Interactive    bool // a person types the input
	NoColor        bool
	Version        string
	Getenv         func(name string) string // may be nil
	// Redirected holds the files behind the standard streams, by the streams' names.
	Redirected map[string]fs.FileInfo
}

// Stream is an output of the process.
type Stream struct {
	io.Writer
	Terminal bool
	Width    int // of a terminal; 0 if unknown
}

// The exit codes that are not the program's own.
const (
	exitFailed = sim.ExitFailed // a golden file differs
	exitOurs   = sim.ExitOurs
)

// ended ends a command with a result that has been reported.
type ended struct{ sim.Result }

func (e ended) Error() string { return string(e.Outcome) }

// exitCode ends a command that has said all that it has to say.
type exitCode int

func (e exitCode) Error() string { return fmt.Sprintf("exit %d", int(e)) }

// app is one command in progress.
type app struct {
	*console
	argFiles *options.ArgFiles
	nested   *nesting // nil unless another command is running this one
}

// Main runs a command line, and gives its exit code.
func Main(ctx context.Context, env Env, args []string) int {
	a := newApp(env)
	return a.conclude(a.execute(ctx, args)).ExitCode
}

func newApp(env Env) *app {
	a := &app{console: newConsole(env)}
	a.argFiles = sim.ArgFiles(diskTree{a})
	return a
}

func (a *app) execute(ctx context.Context, args []string) error {
	root := a.rootCommand()
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	refuseUnknownTopics(root)
	args, err := prepareArgs(root, args, a.argFiles)
	if err != nil {
		return err
	}
	root.SetArgs(args)
	return root.ExecuteContext(ctx)
}

// conclude reports how a command ended, unless it has done so itself.
func (a *app) conclude(err error) sim.Result {
	result := a.report(err)
	if failed := a.close(); failed != nil && !isClosedPipe(failed) && !errors.Is(result.Err, failed) {
		a.complain(failed)
		return sim.Result{Outcome: sim.HostFailure, ExitCode: exitOurs, Message: failed.Error(), Err: failed}
	}
	return result
}

func (a *app) report(err error) sim.Result {
	if end, ok := errors.AsType[ended](err); ok {
		return end.Result
	}
	if code, ok := errors.AsType[exitCode](err); ok || err == nil {
		return sim.Result{Outcome: sim.Exited, ExitCode: int(code)}
	}
	return sim.Fail(err, a.host())
}
