package cli

import (
	"github.com/spf13/pflag"

	"heaptest/internal/run"
)

// A view shows more of a run than the JVM would, and never changes the run.
type view interface {
	// addFlags declares the view's options. Those that write a file have the writesFile annotation.
	addFlags(*pflag.FlagSet)
	// start runs before the program. If the view was asked for, it checks its
	// options, creates its files and adds its watchers.
	start(*app, *run.Options) error
	// finish runs after the program, however that ended: by Ctrl-C too.
	finish(*app, run.Result) error
}

// newViews lists the views, in the order in which they print.
func newViews() []view {
	return []view{&jstatTable{}, &heapDump{}, &explanations{}, &pageView{}, &eventFile{}, &summary{}, &inspections{}}
}
