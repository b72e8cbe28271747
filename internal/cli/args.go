package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"heaptest/internal/jdk"
)

// javaFlag is the hidden flag that carries java's options through pflag, which
// would read -Xmx5m as a run of one-letter flags.
const javaFlag = "java-option"

// dashes are the hyphen, and what word processors and web pages make of it.
const dashes = "-‐‑‒–—−－"

// prepareArgs rewrites a command line for cobra.
func prepareArgs(root *cobra.Command, args []string) ([]string, error) {
	lookup := func(name string) *pflag.Flag {
		for _, cmd := range append(root.Commands(), root) {
			if flag := cmd.Flag(name); flag != nil {
				return flag
			}
		}
		return nil
	}
	if len(args) > 1 && (args[0] == cobra.ShellCompRequestCmd || args[0] == cobra.ShellCompNoDescRequestCmd) {
		return prepareCompletion(root, args, lookup)
	}
	args, err := tagJavaOptions(args, lookup)
	// Cobra would look past "-", and take one of the program's arguments for a command.
	if stdin := slices.Index(args, "-"); stdin >= 0 {
		if cmd, _, _ := root.Find(args[:stdin]); cmd == root {
			root.RemoveCommand(root.Commands()...)
		}
	}
	return args, err
}

// tagJavaOptions turns each of java's options into a value of javaFlag.
func tagJavaOptions(args []string, lookup func(name string) *pflag.Flag) ([]string, error) {
	tagged := make([]string, 0, len(args))
	for i := 0; i < len(args); i++ {
		word := args[i]
		name, _, hasValue := strings.Cut(strings.TrimLeft(word, dashes), "=")
		ours := lookup(name)
		switch {
		case word == "--":
			return append(tagged, args[i:]...), nil
		case word == "-h", word == "-help", word == "-?":
			tagged = append(tagged, "--help")
		case word == "-", strings.TrimLeft(word, dashes) == word && !jdk.LooksLikeOption(word):
			tagged = append(tagged, word)
		case ours != nil && strings.HasPrefix(word, "--"+name):
			tagged = append(tagged, word)
			if !hasValue && ours.NoOptDefVal == "" && i+1 < len(args) {
				i++
				tagged = append(tagged, args[i])
			}
		case ours != nil && word != "-version":
			if word[0] != '-' {
				return nil, fmt.Errorf("%s starts with a typographic dash; retype it as --%s", word, name)
			}
			return nil, fmt.Errorf("%s: heaptest's own options take two dashes: --%s", word, name)
		case strings.HasPrefix(word, "--") && !jdk.LooksLikeOption(word):
			tagged = append(tagged, word) // pflag will not know it
		default:
			tagged = append(tagged, "--"+javaFlag+"="+word)
			if jdk.TakesValue(word) && i+1 < len(args) {
				i++
				tagged = append(tagged, "--"+javaFlag+"="+args[i])
			}
		}
	}
	return tagged, nil
}

// explainFlagError rewords pflag's errors, and adds the likely fix.
func explainFlagError(cmd *cobra.Command, err error) error {
	var (
		unknown *pflag.NotExistError
		invalid *pflag.InvalidValueError
		missing *pflag.ValueRequiredError
	)
	switch {
	case errors.As(err, &invalid):
		return fmt.Errorf("--%s %s: %w", invalid.GetFlag().Name, invalid.GetValue(), invalid.Unwrap())
	case errors.As(err, &missing):
		value, usage := pflag.UnquoteUsage(missing.GetFlag())
		return fmt.Errorf("--%s needs a value: --%[1]s %s (%s)", missing.GetFlag().Name, value, usage)
	case errors.As(err, &unknown):
		return unknownFlag(cmd, unknown.GetSpecifiedName())
	}
	return err
}

func unknownFlag(cmd *cobra.Command, name string) error {
	if name == javaFlag {
		return fmt.Errorf("`%s` takes none of java's options", cmd.CommandPath())
	}
	if strings.HasPrefix(name, "X") || strings.HasPrefix(name, "verbose") && name != "verbose" {
		return fmt.Errorf("--%s: java's options take one dash: -%[1]s", name)
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if !flag.Hidden {
			names = append(names, flag.Name)
		}
	})
	if main := cmd.Root(); cmd != main && main.Flags().Lookup(name) != nil {
		return fmt.Errorf("--%s is an option of a run, and `%s` does not take it", name, cmd.CommandPath())
	}
	if version, ok := strings.CutPrefix(name, "jdk"); ok && slices.Contains(names, "jdk") {
		return fmt.Errorf("unknown option --%s; did you mean --jdk %s?", name, strings.TrimLeft(version, "-:"))
	}
	if likely, ok := closest(name, names); ok {
		return fmt.Errorf("unknown option --%s; did you mean --%s?", name, likely)
	}
	return fmt.Errorf("unknown option --%s; `%s --help` lists the options", name, cmd.CommandPath())
}
