package inspect

import (
	"fmt"
	"io"
	"strings"

	"github.com/mitchellh/go-wordwrap"
)

const columns = 80

// wrap prints indented text in lines that fit a terminal.
func wrap(out io.Writer, indent int, text string) {
	for line := range strings.SplitSeq(wordwrap.WrapString(text, uint(columns-indent)), "\n") {
		fmt.Fprintf(out, "%*s%s\n", indent, "", line)
	}
}
