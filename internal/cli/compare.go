package cli

import (
	"runtime"

	"heaptest/internal/options"
	"heaptest/internal/sim"

	"github.com/spf13/cobra"
)

func (a *app) compareCommand() *cobra.Command {
	var (
		line options.Line
		with []string
	)
	cmd := &cobra.Command{
		Use:   "compare [--with=OPTIONS --with=OPTIONS...] [options] PROGRAM",
		Short: "Run a program with several sets of options, side by side",
		Long: `Run a program once for each --with, and print a row for each: its outcome,
collections, pauses, promoted bytes and peak heap. Options outside --with apply
to every row. The program's own output and the GC log are not shown. With no
--with, there is a row for each collector of the JDK.`,
		Example: `  heaptest compare --with=-XX:+UseSerialGC --with=-XX:+UseG1GC Demo.java
  heaptest compare --with='--jdk 8' --with='--jdk 17' -Xmx32m Demo.java
  heaptest compare --with=-Xmn4m --with=-Xmn16m --report sizes.html ageing`,
		Args:                  cobra.ArbitraryArgs,
		ValidArgsFunction:     completeProgram,
		DisableFlagsInUseLine: true,
		RunE: func(cmd *cobra.Command, _ []string) error {
			request, err := a.rowsRequest(cmd, line, with)
			if err != nil {
				return err
			}
			defer runtime.KeepAlive(a.headroom())
			return ended{sim.Compare(cmd.Context(), request, with, a.host()).Result}
		},
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringArrayVar(&with, "with", nil, "the `OPTIONS` of one row: java's, --jdk, --memory, --cpus, --seed and the stops")
	line.AddRunFlags(flags)
	line.AddResultFlags(flags, "a page to step through")
	return cmd
}
