package cli

import (
	"context"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"heaptest/internal/java/syntax"
)

// readSourceFile reads the file at a path, which messages call by another name.
func readSourceFile(open func(string) (*os.File, error), path, name string) ([]byte, error) {
	file, err := open(path)
	if err != nil {
		return nil, fileError("read", name, err)
	}
	defer file.Close()
	return readSource(name, file)
}

// readStdinSource gives way to Ctrl-C, which a read does not.
func (a *app) readStdinSource(ctx context.Context) ([]byte, error) {
	if a.env.Interactive {
		a.note("type or paste the source, then end the input: Ctrl-D, or Ctrl-Z on Windows")
	}
	var (
		saved []byte
		err   error
		done  = make(chan struct{})
	)
	go func() {
		defer close(done)
		saved, err = readSource("the source on standard input", a.env.Stdin)
	}()
	select {
	case <-done:
		return saved, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func readSource(name string, from io.Reader) ([]byte, error) {
	saved, err := io.ReadAll(io.LimitReader(from, syntax.MaxSourceBytes+1))
	if err != nil {
		return nil, fileError("read", name, err)
	}
	if len(saved) > syntax.MaxSourceBytes {
		return nil, fmt.Errorf("%s is larger than %d MB, the limit for a source file", name, syntax.MaxSourceBytes>>20)
	}
	return saved, nil
}

// decode turns a file into text. With no encoding named, bytes pass as they are:
// those that are not UTF-8 do no harm in a comment, and the compiler reports them elsewhere.
func decode(saved []byte, encoding string) (string, error) {
	var decoder transform.Transformer = transform.Nop
	if encoding != "" {
		named, err := htmlindex.Get(encoding)
		if err != nil {
			return "", fmt.Errorf("--encoding %s: no such encoding; try UTF-8, GBK, Big5, Shift_JIS, EUC-KR or windows-1252", encoding)
		}
		decoder = named.NewDecoder()
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(decoder), saved)
	return string(text), err
}
