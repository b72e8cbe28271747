package cli

import (
	"context"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/mattn/go-colorable"
	"golang.org/x/term"
)

// RunProcess runs the command with this process's arguments, streams and
// signals. A build that has no version of its own gives Go's.
func RunProcess(version string) int {
	defer runtime.KeepAlive(delayGoCollections())
	preferHugePages()
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}

	// Without SIGPIPE, a closed pipe is an error that a run can end on in good order.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	return Main(ctx, Env{
		Stdin:       os.Stdin,
		Interactive: term.IsTerminal(int(os.Stdin.Fd())),
		Stdout:      fileStream(os.Stdout),
		Stderr:      fileStream(os.Stderr),
		NoColor:     os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb",
		Version:     version,
		Getenv:      os.Getenv,
		Redirected:  redirected(),
	}, os.Args[1:])
}

func redirected() map[string]fs.FileInfo {
	files := map[string]fs.FileInfo{}
	for name, stream := range map[string]*os.File{"standard input": os.Stdin, "standard output": os.Stdout, "standard error": os.Stderr} {
		if info, err := stream.Stat(); err == nil && info.Mode().IsRegular() {
			files[name] = info
		}
	}
	return files
}

func fileStream(file *os.File) Stream {
	if !term.IsTerminal(int(file.Fd())) {
		return Stream{Writer: file}
	}
	width, _, _ := term.GetSize(int(file.Fd())) // 0 if unknown
	return Stream{Writer: colorable.NewColorable(file), Terminal: true, Width: width}
}

// headroom keeps Go from collecting after each of many small runs, for as long as it is held. It is never touched, so
// it takes no memory itself. A nested command has its outer one's.
func (a *app) headroom() []byte {
	if a.nested != nil {
		return nil
	}
	return make([]byte, 32<<20)
}

// delayGoCollections lets a short run compile its classes and end before Go collects. The usual setting then returns,
// because large arrays live in Go's heap. The ballast, which is never touched, keeps the later collections as far apart while it is held.
func delayGoCollections() (ballast []byte) {
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([16]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	return make([]byte, 12<<20)
}
