package cli

import (
	"context"
	"strings"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"heaptest/internal/article"
	"heaptest/internal/golden"
)

func (a *app) articleCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "article",
		Short:             "Rerun the HeapTest article's listings beside the originals",
		Args:              noArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(cmd *cobra.Command, _ []string) error { return a.rerunArticle(cmd.Context()) },
	}
}

func (a *app) rerunArticle(ctx context.Context) error {
	stdout := a.env.Stdout
	printer := article.Printer{
		Out:     a.stdout,
		Width:   stdout.Width,
		Heading: a.painter(stdout, color.Bold),
		Good:    a.painter(stdout, color.FgGreen),
		Fair:    a.painter(stdout, color.FgYellow),
		Bad:     a.painter(stdout, color.FgRed),
	}
	var score article.Score
	for _, listing := range article.Listings() {
		// With no directory to run in, a HeapTest.java in this one cannot stand in for the scenario.
		var output strings.Builder
		exit, err := Runner(a.env.Version, defaultBudget)(ctx, golden.Command{Args: listing.Args, Output: &output})
		if err != nil {
			return err
		}
		lines := listing.Compare(golden.NewOutput(output.String(), exit).Lines)
		printer.Listing(listing, lines)
		score.Add(lines)
	}
	printer.Total(score)
	if score.WrongLines > 0 {
		return exitCode(exitFailed)
	}
	return nil
}
