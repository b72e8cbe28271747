package cli

import (
	"github.com/spf13/pflag"
)

// runOptions are the options of a run, from the command line and then from the program's header.
type runOptions struct {
	java     []string // java's own, from the command line alone
	jdk      jdkChoice
	maxLines count
	maxGCs   count
	maxTime  span
	seed     seed
	encoding string

	realtime bool
	views    []view
}

// writesFile is the annotation of a flag that counts only on the command line.
const writesFile = "writes-file"

// addFlags declares the options that decide what a run does.
func (o *runOptions) addFlags(flags *pflag.FlagSet) {
	flags.StringArrayVar(&o.java, javaFlag, nil, "")
	flags.Lookup(javaFlag).Hidden = true
	flags.Var(&o.jdk, "jdk", "the JVM to simulate: 1.2.2, 1.3, 7, 8 or 17")
	flags.Var(&o.maxLines, "max-lines", "stop once the program has printed N lines")
	flags.Var(&o.maxGCs, "max-gcs", "stop after N collections")
	flags.Var(&o.maxTime, "max-time", "stop after this much virtual time, such as 90s")
	flags.Var(&o.seed, "seed", "the seed of identity hashes and unseeded Random")
	flags.StringVar(&o.encoding, "encoding", "", "the `NAME` of the source's encoding, such as GBK")
}

// addViewFlags declares the options that decide how a run is shown.
func (o *runOptions) addViewFlags(flags *pflag.FlagSet) {
	flags.BoolVar(&o.realtime, "realtime", false, "pace the run by the virtual clock")
	o.views = newViews()
	for _, view := range o.views {
		view.addFlags(flags)
	}
}
