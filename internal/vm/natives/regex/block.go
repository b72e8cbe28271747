package regex

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
)

// blocks has a line for each block of Unicode 16: its name in capitals alone, its first and last code point, and its constant in Java.
//
//go:embed blocks.txt
var blocks string

// block is the class of a name such as InBasicLatin or block=Greek, or nil.
func block(name string) class {
	for _, prefix := range []string{"In", "block=", "blk="} {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			return blockNamed(strings.NewReplacer(" ", "", "_", "", "-", "").Replace(strings.ToUpper(rest)))
		}
	}
	return nil
}

// BlockOf names the constant of a character's block; "" if it lies in none.
func BlockOf(r rune) string {
	for line := range strings.Lines(blocks) {
		words := strings.Fields(line)
		first, _ := strconv.ParseInt(words[1], 16, 32) // the file is well formed
		last, _ := strconv.ParseInt(words[2], 16, 32)
		if rune(first) <= r && r <= rune(last) {
			return words[3]
		}
	}
	return ""
}

func blockNamed(name string) class {
	for line := range strings.Lines(blocks) {
		if bounds, ok := strings.CutPrefix(line, name+" "); ok {
			var first, last rune
			_, _ = fmt.Sscanf(bounds, "%x %x", &first, &last) // the file is well formed
			return between(first, last)
		}
	}
	return nil
}
