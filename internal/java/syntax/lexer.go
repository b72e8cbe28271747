package syntax

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// token is one token, and with it all of the lexer's state: to look ahead, the
// parser copies it and puts it back.
type token struct {
	kind       Token
	start, end Pos
	previous   Pos    // the end of the token before
	text       string // of an identifier, a keyword or an integer
	value      any    // a literal's value, a Primitive, a Modifiers, or a compound assignment's Token
}

func (t *token) span() Span { return Span{t.start, t.start, t.end} }

type lexer struct {
	source *Source
	text   string
	tok    token
}

// fail abandons the parse; parser.run recovers the diagnostic.
func (l *lexer) fail(category Category, at Span, message, suggestion string) {
	panic(&Diagnostic{Category: category, Source: l.source, Span: at, Message: message, Suggestion: suggestion})
}

func spanOf(start, end int) Span { return Span{Pos(start), Pos(start), Pos(end)} }

// byteAt is the byte at i, or 0 past the end.
func (l *lexer) byteAt(i int) byte {
	if i < len(l.text) {
		return l.text[i]
	}
	return 0
}

// resume reads the token that follows end.
func (l *lexer) resume(end Pos) {
	l.tok.end = end
	l.next()
}

func (l *lexer) next() {
	t := &l.tok
	start := l.skipBlanks(int(t.end))
	t.previous, t.start = t.end, Pos(start)
	var end int
	switch c := l.byteAt(start); {
	case start == len(l.text):
		t.kind, end = tokEOF, start
	case isLetter(c) || c >= utf8.RuneSelf || c == '\\':
		end = l.word(start)
	case isDigit(c) || c == '.' && isDigit(l.byteAt(start+1)):
		end = l.number(start)
	case c == '"' || c == '\'':
		end = l.quoted(start)
	default:
		end = l.operator(start)
	}
	t.end = Pos(end)
}

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' || c == '$' }
func isDigit(c byte) bool  { return c-'0' < 10 }

// roles says which of the scanning loops, which pass over most of a library file, care for a byte.
var roles = func() (table [256]uint8) {
	for c := range table {
		if isLetter(byte(c)) || isDigit(byte(c)) {
			table[c] = inWord
		} else if c >= utf8.RuneSelf {
			table[c] = marksHead
		}
	}
	for _, c := range `{}/"'` {
		table[c] |= marksBody
	}
	for _, c := range `(;{=@/\` {
		table[c] |= marksHead
	}
	return table
}()

const (
	inWord    = 1 << iota
	marksBody // a brace, or the start of what may hide one
	marksHead // it ends a method's name or head, or a plain head does not have it
)

// seek finds the first byte from at on that has a role, or else the end.
func seek(text string, at int, role uint8) int {
	for ; at+4 <= len(text); at += 4 {
		four := text[at : at+4]
		if (roles[four[0]]|roles[four[1]]|roles[four[2]]|roles[four[3]])&role != 0 {
			break
		}
	}
	for at < len(text) && roles[text[at]]&role == 0 {
		at++
	}
	return at
}

// isBlank accepts more than Java does: the spaces that come with text copied from a web page.
func isBlank(r rune) bool { return unicode.Is(unicode.Zs, r) || r == '\u200b' || r == '\ufeff' }

func (l *lexer) skipBlanks(i int) int {
	for i < len(l.text) {
		switch c := l.text[i]; {
		case c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f' || c == 0x1a && i+1 == len(l.text):
			i++
		case c == '/' && (l.byteAt(i+1) == '/' || l.byteAt(i+1) == '*'):
			i = l.comment(i)
		case c >= utf8.RuneSelf:
			r, size := utf8.DecodeRuneInString(l.text[i:])
			if !isBlank(r) {
				return i
			}
			i += size
		default:
			return i
		}
	}
	return i
}

// comment returns the end of the comment that starts at start.
func (l *lexer) comment(start int) int {
	end := start + 2
	if l.text[start+1] == '*' {
		length := strings.Index(l.text[end:], "*/")
		if length < 0 {
			l.fail(NotJava, spanOf(start, end), "unclosed comment", "End it with */.")
		}
		end += length + 2
	} else {
		for end < len(l.text) && l.text[end] != '\n' && l.text[end] != '\r' {
			end++
		}
	}
	return end
}

func (l *lexer) word(start int) int {
	end := start
	for text := l.text; end < len(text) && roles[text[end]]&inWord != 0; {
		end++
	}
	word := l.text[start:end]
	if c := l.byteAt(end); c >= utf8.RuneSelf || c == '\\' {
		word, end = l.unicodeWord(start)
	}
	l.tok.text = word
	l.tok.kind, l.tok.value = classify(word)
	return end
}

func (l *lexer) unicodeWord(start int) (word string, end int) {
	var letters []rune
	for end = start; end < len(l.text); {
		r, size := utf8.DecodeRuneInString(l.text[end:])
		if escaped, after, ok := l.unicodeEscape(end); ok {
			r, size = rune(escaped), after-end
			if low, last, ok := l.unicodeEscape(after); ok && utf16.IsSurrogate(r) {
				r, size = utf16.DecodeRune(r, rune(low)), last-end
			}
		}
		if !isWordRune(r, len(letters) == 0) {
			break
		}
		letters = append(letters, r)
		end += size
	}
	if len(letters) == 0 {
		l.illegalCharacter(start)
	}
	return string(letters), end
}

func isWordRune(r rune, first bool) bool {
	return unicode.In(r, unicode.L, unicode.Nl, unicode.Sc, unicode.Pc) || !first && unicode.In(r, unicode.Nd, unicode.Mn, unicode.Mc)
}

const encodingAdvice = "Name the file's encoding, as in --encoding GBK, or save it as UTF-8."

func (l *lexer) illegalCharacter(at int) {
	r, size := utf8.DecodeRuneInString(l.text[at:])
	var plain rune
	switch {
	case r == utf8.RuneError || r == 0:
		l.fail(NotJava, spanOf(at, at+size), "these bytes are not UTF-8 text", encodingAdvice)
	case r >= '！' && r <= '～':
		plain = r - '！' + '!'
	case r == '“' || r == '”':
		plain = '"'
	case r == '‘' || r == '’':
		plain = '\''
	case r == '–' || r == '—' || r == '−':
		plain = '-'
	}
	suggestion := ""
	if plain != 0 {
		suggestion = fmt.Sprintf("It only looks like %c, which is what Java needs.", plain)
	}
	l.fail(NotJava, spanOf(at, at+size), fmt.Sprintf("illegal character: %q", r), suggestion)
}

// singles gives the operator or separator that a character is by itself.
func singles(c byte) (Token, bool) {
	const characters = "(){}[];,.=<>+-*/%!~&|^@?:"
	kinds := [len(characters)]Token{tokLParen, tokRParen, tokLBrace, tokRBrace, tokLBracket, tokRBracket, tokSemi, tokComma, tokDot,
		Becomes, Lt, Gt, Add, Sub, Mul, Div, Rem, Not, Tilde, And, Or, Xor, tokAt, tokQuestion, tokColon}
	index := strings.IndexByte(characters, c)
	return kinds[max(index, 0)], index >= 0
}

// extended gives the longer token that t makes with c.
func extended(t Token, c byte) (Token, bool) {
	switch c {
	case '=':
		switch t {
		case Becomes:
			return Eq, true
		case Not:
			return Ne, true
		case Lt:
			return Le, true
		case Gt:
			return Ge, true
		case Or, Xor, And, Shl, Shr, Ushr, Add, Sub, Mul, Div, Rem:
			return tokCompound, true
		}
	case '>':
		switch t {
		case Sub:
			return tokArrow, true
		case Gt:
			return Shr, true
		case Shr:
			return Ushr, true
		}
	case '<':
		return Shl, t == Lt
	case '+':
		return Inc, t == Add
	case '-':
		return Dec, t == Sub
	case '&':
		return AndAnd, t == And
	case '|':
		return OrOr, t == Or
	case ':':
		return tokColons, t == tokColon
	}
	return t, false
}

func (l *lexer) operator(start int) int {
	kind, ok := singles(l.text[start])
	if !ok {
		l.illegalCharacter(start)
	}
	end := start + 1
	if kind == tokDot && strings.HasPrefix(l.text[end:], "..") {
		kind, end = tokEllipsis, end+2
	}
	for {
		longer, ok := extended(kind, l.byteAt(end))
		if !ok {
			l.tok.kind = kind
			return end
		}
		l.tok.value = kind
		kind, end = longer, end+1
	}
}

// matchingBrace returns the end of the block that opens at start, without making tokens of it.
func (l *lexer) matchingBrace(start int) int {
	depth := 0
	for i := start; i < len(l.text); i = seek(l.text, i+1, marksBody) {
		switch l.text[i] {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return i + 1
			}
		case '/':
			i = max(i, l.skipBlanks(i)-1)
		case '"', '\'':
			i = l.closingQuote(i) - 1
		}
	}
	l.fail(NotJava, spanOf(start, start+1), "this brace is never closed", "")
	return 0
}
