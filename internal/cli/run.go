package cli

import (
	"time"

	"github.com/spf13/cobra"

	"heaptest/internal/options"
	"heaptest/internal/report/words"
	"heaptest/internal/sim"
)

// runProgram is the main command.
func (a *app) runProgram(cmd *cobra.Command, line options.Line) error {
	request, err := a.request(cmd, line)
	if err != nil {
		return err
	}
	return ended{sim.Run(cmd.Context(), request, a.host())}
}

// request is what a command line asks for, with its program read.
func (a *app) request(cmd *cobra.Command, line options.Line) (sim.Request, error) {
	line.Read(cmd.Flags())
	line.Quiet, line.Color = a.quiet, a.color
	line.ArgFiles = a.argFiles.Names
	program, err := a.findProgram(cmd, line)
	request := sim.Request{Program: program, Options: line.Options, Version: a.env.Version}
	if a.nested != nil {
		request.Budget, request.Unpaced = a.nested.budget, true
		if a.nested.submission {
			request.MemoryLimit = submissionMemory
		}
	}
	return request, err
}

// rowsRequest is request for a command with rows, whose files of options it reads.
func (a *app) rowsRequest(cmd *cobra.Command, line options.Line, with []string) (request sim.Request, err error) {
	for i, text := range with {
		with[i], err = a.argFiles.ExpandLine(text)
		if err != nil {
			return request, err
		}
	}
	return a.request(cmd, line)
}

// host lends a run this command's streams and the file system.
func (a *app) host() sim.Host {
	return sim.Host{
		Stdin: a.env.Stdin, Interactive: a.env.Interactive, Stdout: a.stdout, Stderr: a.stderr,
		Files: &diskFiles{app: a}, Remark: a.remark, Paint: a.paint, ReaderLeft: isClosedPipe, Getenv: a.env.Getenv,
		Tone: func(tone options.Tone) { a.quiet, a.color = tone.Quiet, tone.Color },
		Progress: func(p sim.Progress) error {
			a.showProgress("%s%s of virtual time, %s; Ctrl-C stops", p.Doing, p.Time.Round(100*time.Millisecond), words.Counted(p.Collections, "collection"))
			return a.flush()
		},
	}
}
