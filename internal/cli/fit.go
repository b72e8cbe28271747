package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"heaptest/internal/options"
	"heaptest/internal/sim"
)

func (a *app) fitCommand() *cobra.Command {
	var (
		line options.Line
		with []string
	)
	cmd := &cobra.Command{
		Use:   "fit [--with=OPTIONS]... [options] PROGRAM",
		Short: "Find the smallest heap that works, and what more heap buys",
		Long: `Find the smallest -Xmx at which a program finishes and meets its --expect
options: for each --with, or else for every collector of the JDK. Then show the
collections and pauses at up to 6 times that size. An -Xmx of your own is the
most that is tried. An endless program needs a stop, such as --max-time.`,
		Example: `  heaptest fit --jdk 17 Demo.java
  heaptest fit --expect full-gcs=0 --expect 'paused<5%' --report fit.html Demo.java
  heaptest fit --with='--jdk 8' --with='--jdk 17' --memory 512m Demo.java`,
		Args:                  cobra.ArbitraryArgs,
		ValidArgsFunction:     completeProgram,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			request, err := a.rowsRequest(cmd, line, with)
			if err != nil {
				return err
			}
			defer runtime.KeepAlive(a.headroom())
			return ended{sim.Fit(cmd.Context(), request, with, a.host()).Result}
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&with, "with", nil, "the `OPTIONS` of one row: java's, --jdk, --memory, --cpus, --seed and the stops")
	line.AddRunFlags(flags)
	line.AddResultFlags(flags, "a page with the plots")
	return cmd
}
