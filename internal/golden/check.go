package golden

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/natefinch/atomic"
)

// Command is one run that a Checker asks for.
type Command struct {
	Args    []string
	Dir     string    // where it runs
	Scratch string    // an empty folder for the files that it writes
	Output  io.Writer // its stdout and stderr
}

// Checker runs transcripts.
type Checker struct {
	// Run executes a command and gives its exit code. It is called from several
	// goroutines at once. An error means that the command was cut short.
	Run         func(context.Context, Command) (exit int, err error)
	IgnoreTimes bool
}

// File is a transcript and where it came from.
type File struct {
	Path string
	*Transcript
}

// Result is how one case fared.
type Result struct {
	*Case
	Got     Output
	Differs bool
	Err     error // the command did not run to its end, so Got says nothing
}

// MaxBytes is the most that a golden file may hold, and that one of its commands may print.
const MaxBytes = 64 << 20

// Load reads golden files, and those named *.golden below directories.
func Load(paths []string) ([]File, error) {
	var files []File
	seen := map[string]bool{}
	for _, root := range paths {
		found, err := find(root)
		if err != nil {
			return nil, err
		}
		for _, path := range found {
			if seen[path] {
				continue
			}
			seen[path] = true
			file, err := read(path)
			if err != nil {
				return nil, err
			}
			files = append(files, file)
		}
	}
	return files, nil
}

func find(root string) ([]string, error) {
	info, err := os.Stat(root)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: no such file or directory", root)
	} else if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{filepath.Clean(root)}, nil
	}
	var found []string
	// The separator makes WalkDir follow a root that is a link.
	err = filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".golden") {
			found = append(found, path)
		}
		return err
	})
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("no golden file (*.golden) in %s", root)
	}
	return found, err
}

func read(path string) (File, error) {
	file, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if err != nil {
		return File{}, err
	}
	if len(data) > MaxBytes {
		return File{}, fmt.Errorf("%s is larger than %d MB, the limit for a golden file", path, MaxBytes>>20)
	}
	transcript, err := Parse(path, data)
	return File{path, transcript}, err
}

// Check runs the cases of all the files side by side, and yields each file's results in order.
func (c Checker) Check(ctx context.Context, files []File) iter.Seq2[File, []Result] {
	return func(yield func(File, []Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var workers sync.WaitGroup
		defer workers.Wait()
		defer cancel()

		results := make([][]Result, len(files))
		pending := make([]sync.WaitGroup, len(files))
		var jobs []func()
		for f, file := range files {
			results[f] = make([]Result, len(file.Cases))
			pending[f].Add(len(file.Cases))
			for i, one := range file.Cases {
				jobs = append(jobs, func() {
					defer pending[f].Done()
					results[f][i] = c.run(ctx, filepath.Dir(file.Path), one)
				})
			}
		}
		queue := make(chan func(), len(jobs))
		for _, job := range jobs {
			queue <- job
		}
		close(queue)
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for job := range queue {
					job()
				}
			})
		}

		for f, file := range files {
			pending[f].Wait()
			if !yield(file, results[f]) {
				return
			}
			results[f] = nil
		}
	}
}

func (c Checker) run(ctx context.Context, dir string, one *Case) Result {
	if err := ctx.Err(); err != nil {
		return Result{Case: one, Err: err}
	}
	scratch, err := os.MkdirTemp("", "heaptest-")
	if err != nil {
		return Result{Case: one, Err: err}
	}
	defer os.RemoveAll(scratch)
	var output boundedBuffer
	exit, err := c.Run(ctx, Command{Args: slices.Clone(one.Args), Dir: dir, Scratch: scratch, Output: &output})
	if output.err != nil {
		err = output.err
	}
	if err != nil {
		return Result{Case: one, Err: err}
	}
	got := NewOutput(output.text.String(), exit)
	return Result{Case: one, Got: got, Differs: !one.Want.Matches(got, c.IgnoreTimes)}
}

// Update rewrites the cases of a file that differ. The file is replaced whole or not at all.
func (c Checker) Update(file File, results []Result) error {
	changed := false
	for _, result := range results {
		if result.Differs {
			result.Want = result.Want.Updated(result.Got, c.IgnoreTimes)
			changed = true
		}
	}
	if !changed {
		return nil
	}
	path, err := filepath.EvalSymlinks(file.Path) // replace a link's target, not the link
	if err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(file.Bytes()))
}

type boundedBuffer struct {
	text strings.Builder
	err  error
}

func (b *boundedBuffer) Write(data []byte) (int, error) {
	if b.text.Len()+len(data) > MaxBytes {
		b.err = fmt.Errorf("it printed more than %d MB; stop it with --max-lines, --max-gcs or --max-time", MaxBytes>>20)
		return 0, b.err
	}
	return b.text.Write(data)
}
