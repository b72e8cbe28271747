package syntax

import "strings"

// withoutSyntaxEscapes replaces the Unicode escapes that stand for Java's own syntax, such as a
// quote or a line end, with the characters themselves, as javac does before it makes tokens.
// Lines keep their numbers. The lexer reads every other escape where it stands.
func withoutSyntaxEscapes(source *Source) *Source {
	if !strings.Contains(source.Text, `\u`) {
		return source
	}
	l, lines := lexer{text: source.Text}, lineStarts(source.Text)
	var text []byte
	backslashes, afterEscape := 0, false // a backslash after an odd number of them starts no escape, unless the last was one
	for i, line := 0, 0; i < len(l.text); {
		unit, end, ok := l.unicodeEscape(i)
		afterEscape = ok && (backslashes%2 == 0 || afterEscape) && (unit == '\n' || unit == '\r' || unit >= ' ' && unit <= '~')
		if !afterEscape {
			unit, end = uint16(l.text[i]), i+1
		}
		text, backslashes = append(text, byte(unit)), backslashes+1
		if unit != '\\' {
			backslashes = 0
		}
		i = end
		if line+1 < len(lines) && int(lines[line+1]) == i {
			line++
			lines[line] = Pos(len(text))
		}
	}
	return &Source{Name: source.Name, Text: string(text), lineStarts: lines}
}
