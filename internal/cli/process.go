package cli

import (
	"context"
	"io/fs"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"
	"time"

	"github.com/mattn/go-colorable"
	"golang.org/x/term"
)

// RunProcess runs the command with this process's arguments, streams and
// signals. A build that has no version of its own gives Go's.
func RunProcess(version string) int {
	ballast := delayGoCollections()
	defer runtime.KeepAlive(ballast)
	preferHugePages(ballast)
	growStack(0)
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		version = info.Main.Version
	}

	// Without SIGPIPE, a closed pipe is an error that a run can end on in good order.
	signal.Ignore(syscall.SIGPIPE)

	return Main(untilInterrupted(), Env{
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

// untilInterrupted is done at Ctrl-C. Go starts two threads to listen, and the command is read meanwhile.
func untilInterrupted() context.Context {
	listen := sync.OnceValue(func() context.Context {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
		context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once
		return ctx
	})
	go listen()
	return awaitedContext(listen)
}

// awaitedContext is one that is waited for when it is first used.
type awaitedContext func() context.Context

func (c awaitedContext) Deadline() (time.Time, bool) { return c().Deadline() }
func (c awaitedContext) Done() <-chan struct{}       { return c().Done() }
func (c awaitedContext) Err() error                  { return c().Err() }
func (c awaitedContext) Value(key any) any           { return c().Value(key) }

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
	usual := debug.SetGCPercent(750)
	runtime.AddCleanup(new([16]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
	return make([]byte, 12<<20+1)
}

// growStack makes room for the compiler's recursion while the stack is short. Go would double it several times, and look up every frame each time.
//
//go:noinline
func growStack(at int) byte {
	if at == 0 { // so the frame is never touched
		return 0
	}
	var frame [40 << 10]byte
	return frame[at]
}
