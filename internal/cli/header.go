package cli

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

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

	misplaced bool // a note says that some line only looks like a header
}

// readHeader reads a program's header. It sets those of our own options that the command line left alone.
func readHeader(cmd *cobra.Command, p *program) (*header, error) {
	h := &header{}
	for c := range comments(p.source) {
		keyword, rest := directive(c.text)
		if keyword == "" {
			continue
		}
		if c.leading && strings.HasPrefix(c.text, keyword) {
			if err := h.readLine(cmd, keyword, rest); err != nil {
				return nil, fmt.Errorf("%s:%d: in the header: %w", p.name, c.line(p.source), err)
			}
		} else if !h.misplaced {
			h.misplaced = true
			h.notes = append(h.notes, fmt.Sprintf("%s:%d is not applied: a header's line starts with exactly %s, above the first class", p.name, c.line(p.source), keyword))
		}
	}
	return h, nil
}

// directive splits a comment that has the form of a header's line, or would have without
// a space after its slashes. The keyword is empty for any other, such as "//JAVA heaps".
func directive(comment string) (keyword, rest string) {
	text, ok := strings.CutPrefix(strings.ReplaceAll(comment, "\u00a0", " "), "//") // as pasted from a web page
	text, _, _ = strings.Cut(text, " //")                                           // JBang allows a remark after the options
	words := strings.Fields(text)
	if !ok || len(words) < 2 {
		return "", ""
	}
	isJDK := words[0] == "JAVA" && len(words) == 2 && unicode.IsDigit(rune(words[1][0]))
	if !isJDK && !slices.Contains([]string{"JAVA_OPTIONS", "RUNTIME_OPTIONS", "HEAPTEST"}, words[0]) {
		return "", ""
	}
	_, rest, _ = strings.Cut(text, words[0])
	return "//" + words[0], strings.TrimSpace(rest)
}

func (h *header) readLine(cmd *cobra.Command, keyword, rest string) error {
	if keyword == "//JAVA" {
		return h.setJDK(cmd, rest)
	}
	words, err := shlex.Split(rest)
	if err != nil {
		return fmt.Errorf("a quote or a backslash after %s is left open", keyword)
	}
	if keyword == "//HEAPTEST" {
		return h.readOwnOptions(cmd, words)
	}
	for _, word := range words {
		name, _, _ := strings.Cut(strings.TrimPrefix(word, "--"), "=")
		if strings.HasPrefix(word, "--") && cmd.Root().Flag(name) != nil {
			return fmt.Errorf("--%s is heaptest's option and not java's, so it goes on a //HEAPTEST line", name)
		}
	}
	h.java = append(h.java, words...)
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
