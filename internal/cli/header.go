package cli

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/google/shlex"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// header is the defaults that a file gives itself, in comments above its first class.
type header struct {
	jdk     jdkChoice
	java    []string // java's options
	applied []string // the names of our own options that it set
	notes   []string
}

// comment is a comment of a source file.
type comment struct {
	text    string
	offset  int
	leading bool // no class has opened before it
}

// comments finds a source's comments, without needing it to be valid Java.
func comments(source string) iter.Seq[comment] {
	return func(yield func(comment) bool) {
		leading := true
		for at := 0; at < len(source); {
			rest, length := source[at:], 1
			switch {
			case strings.HasPrefix(rest, "//"):
				if length = strings.IndexAny(rest, "\r\n"); length < 0 {
					length = len(rest)
				}
			case strings.HasPrefix(rest, "/*"):
				body, _, _ := strings.Cut(rest[2:], "*/")
				length = min(len(body)+4, len(rest))
			case strings.HasPrefix(rest, `"""`):
				length = literalLength(rest, `"""`)
			case rest[0] == '"', rest[0] == '\'':
				length = literalLength(rest, rest[:1])
			case rest[0] == '{':
				leading = false
			}
			if rest[0] == '/' && length > 1 && !yield(comment{rest[:length], at, leading}) {
				return
			}
			at += length
		}
	}
}

func literalLength(text, quote string) int {
	for at := len(quote); at < len(text); at++ {
		if text[at] == '\\' {
			at++
		} else if strings.HasPrefix(text[at:], quote) {
			return at + len(quote)
		}
	}
	return len(text)
}

// readHeader reads a program's header. It sets those of our own options that the command line left alone.
func readHeader(cmd *cobra.Command, p *program) (*header, error) {
	h := &header{}
	for c := range comments(p.source) {
		if !c.leading {
			break
		}
		if err := h.readLine(cmd, c.text); err != nil {
			before := strings.ReplaceAll(p.source[:c.offset], "\r\n", "\n")
			line := 1 + strings.Count(before, "\n") + strings.Count(before, "\r")
			return nil, fmt.Errorf("%s:%d: in the header: %w", p.name, line, err)
		}
	}
	return h, nil
}

func (h *header) readLine(cmd *cobra.Command, text string) error {
	text = strings.ReplaceAll(text, "\u00a0", " ") // pasted from a web page
	keyword := strings.Fields(text)[0]
	if !slices.Contains([]string{"//JAVA", "//JAVA_OPTIONS", "//RUNTIME_OPTIONS", "//HEAPTEST"}, keyword) {
		return nil
	}
	rest, _, _ := strings.Cut(text[len(keyword):], " // ") // JBang allows a remark after the options
	words, err := shlex.Split(rest)
	if err != nil {
		return fmt.Errorf("a quote or a backslash after %s is left open", keyword)
	}
	switch {
	case keyword == "//HEAPTEST":
		return h.readOwnOptions(cmd, words)
	case keyword != "//JAVA":
		h.java = append(h.java, words...)
	case len(words) == 1:
		return h.setJDK(cmd, words[0])
	}
	return nil
}

func (h *header) setJDK(cmd *cobra.Command, name string) error {
	if cmd.Flags().Changed("jdk") {
		return nil // so that --jdk can run a file that asks for a JDK that we lack
	}
	if err := h.jdk.Set(name); err != nil {
		return fmt.Errorf("%w; choose one with --jdk", err)
	}
	return nil
}

func (h *header) readOwnOptions(cmd *cobra.Command, words []string) error {
	// A header may hold any option of a run, whichever command is reading it.
	known := pflag.NewFlagSet("", pflag.ContinueOnError)
	known.AddFlagSet(cmd.Root().LocalFlags())
	words, err := tagJavaOptions(words, known.Lookup)
	if err != nil {
		return err
	}
	var refused error
	err = known.ParseAll(words, func(flag *pflag.Flag, value string) error {
		own := cmd.Flags().Lookup(flag.Name)
		switch {
		case flag.Name == javaFlag:
			h.java = append(h.java, value)
		case flag.Name == "jdk":
			refused = h.setJDK(cmd, value)
		case flag.Annotations[writesFile] != nil:
			h.notes = append(h.notes, fmt.Sprintf("dropped the header's --%s: an option that writes a file counts only on the command line", flag.Name))
		case own != nil && !own.Changed:
			h.applied = append(h.applied, flag.Name)
			if err := own.Value.Set(value); err != nil {
				refused = fmt.Errorf("--%s %s: %w", flag.Name, value, err)
			}
		}
		return refused
	})
	switch {
	case refused != nil:
		return refused
	case err != nil:
		return explainFlagError(cmd.Root(), err)
	case known.NArg() > 0:
		return fmt.Errorf("%q is not an option; the program's arguments go on the command line", known.Arg(0))
	}
	return nil
}

// maxMentioned is how many of the options in comments a note quotes.
const maxMentioned = 8

// mentionedOptions finds what look like java options in a source's comments.
func mentionedOptions(source string) []string {
	if !strings.Contains(source, "-X") && !strings.Contains(source, "-verbose") {
		return nil
	}
	option := regexp.MustCompile(`(?:^|[^\w-])(-(?:X(?:X:|m[snx]|ss|log|incgc)|verbose)[\w:+=*,./-]*[\w*])`)
	var found []string
	for c := range comments(source) {
		for _, match := range option.FindAllStringSubmatch(strings.TrimSuffix(c.text, "*/"), -1) {
			if len(found) < maxMentioned && !slices.Contains(found, match[1]) {
				found = append(found, match[1])
			}
		}
	}
	return found
}
