package cli

import (
	"io"
	"slices"
	"strings"
	"testing"
)

func TestCommentsSkipLiterals(t *testing.T) {
	const source = "/*/ a */ // b\r\nclass A { char q = '\"'; String s = \"\\\" // no\", t = \"\"\"\n\" /* no */\"\"\"; int x = 4 / 2; // c\n} /* open"
	var got []string
	for c := range comments(source) {
		if c.leading {
			c.text += " (leading)"
		}
		got = append(got, c.text)
	}
	if want := []string{"/*/ a */ (leading)", "// b (leading)", "// c", "/* open"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// FuzzHeader gives a header and a command line to all that reads them. -version keeps the program from running.
func FuzzHeader(f *testing.F) {
	f.Add("//JAVA 11+\n//JAVA_OPTIONS -Xms20m '-Dk=a b' // why\n//HEAPTEST --max-lines 2 -Xmn1m\nclass A {}", "-Xmx10m --jdk 8")
	f.Add("/** -Xmx20M */ //HEAPTEST --encoding=GBK --jdk", "—seed")
	f.Fuzz(func(t *testing.T, source, options string) {
		var said strings.Builder
		env := Env{Stdin: strings.NewReader(source), Stdout: Stream{Writer: io.Discard}, Stderr: Stream{Writer: &said}}
		if code := Main(t.Context(), env, append([]string{"-version", "-"}, strings.Fields(options)...)); code == exitOurs && said.Len() == 0 {
			t.Error("refused without a word")
		}
		mentionedOptions(source)
	})
}
