package regex

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

type kind uint8

const (
	sequence kind = iota
	alternation
	character
	repetition
	capture
	atomic
	lookAhead
	lookBehind
	reference
	anchor
)

type greed uint8

const (
	greedy greed = iota
	lazy
	possessive
)

const unbounded = math.MaxInt32

// node is a part of a pattern.
type node struct {
	kind        kind
	parts       []*node
	set         *set
	least, most int
	greed       greed
	group       int
	negated     bool
	anchor      rune // as the pattern spells it, without a backslash
	flags       Flags

	// These are only for Weigh.
	literal, grouped bool
	members          classParts
}

type parser struct {
	source  []rune
	at      int
	flags   Flags
	names   []string
	refers  bool // to a group's text
	depth   int
	members classParts // of the class of characters that is being read
	err     error
}

func (p *parser) pattern() *node {
	if p.flags&Literal != 0 {
		return &node{parts: p.literals(p.source)}
	}
	tree := p.alternatives()
	if p.more() {
		p.fail("Unmatched closing ')'", p.at-1)
	}
	return tree
}

func (p *parser) more() bool { return p.err == nil && p.at < len(p.source) }

func (p *parser) fail(description string, index int) {
	if p.err == nil {
		p.err = &SyntaxError{description, index}
	}
}

func (p *parser) refuse() {
	if p.err == nil {
		p.err = fmt.Errorf("the regular expression %q", string(p.source))
	}
}

// descend enters a group or a class, and gives what leaves it.
func (p *parser) descend() func() {
	const deepest = 2000
	p.depth++
	if p.depth > deepest {
		p.fail("Stack overflow during pattern compilation", p.at)
	}
	return func() { p.depth-- }
}

func (p *parser) next() rune {
	p.at++
	return p.source[p.at-1]
}

// take consumes an ASCII text if it comes next.
func (p *parser) take(text string) bool {
	for i, r := range text {
		if p.at+i >= len(p.source) || p.source[p.at+i] != r {
			return false
		}
	}
	p.at += len(text)
	return true
}

// span consumes up to so many of some characters.
func (p *parser) span(most int, characters string) string {
	start := p.at
	for p.more() && p.at-start < most && strings.ContainsRune(characters, p.source[p.at]) {
		p.at++
	}
	return string(p.source[start:p.at])
}

// until consumes up to and including a mark, or to the end, and gives what lay before it.
func (p *parser) until(mark string) []rune {
	start := p.at
	for ; p.more(); p.at++ {
		if end := p.at; p.take(mark) {
			return p.source[start:end]
		}
	}
	return p.source[start:]
}

// skipComments passes over white space and comments where they are allowed, and reports whether anything follows.
func (p *parser) skipComments() bool {
	for p.flags&Comments != 0 {
		p.span(unbounded, " \t\n\v\f\r")
		if !p.take("#") {
			break
		}
		p.until("\n")
	}
	return p.more()
}

func (p *parser) literal(r rune) *node {
	return &node{kind: character, set: literalSet(r, p.flags), flags: p.flags, literal: true}
}

func (p *parser) literals(text []rune) (nodes []*node) {
	for _, r := range text {
		nodes = append(nodes, p.literal(r))
	}
	return nodes
}

// alternatives reads up to the end, or to a closing parenthesis.
func (p *parser) alternatives() *node {
	choices := []*node{p.sequence()}
	for p.take("|") {
		choices = append(choices, p.sequence())
	}
	if len(choices) == 1 {
		return choices[0]
	}
	return &node{kind: alternation, parts: choices}
}

func (p *parser) sequence() *node {
	var parts []*node
	for p.skipComments() && p.source[p.at] != ')' && p.source[p.at] != '|' {
		before := len(parts)
		if p.take(`\Q`) {
			parts = append(parts, p.literals(p.until(`\E`))...)
		} else if atom := p.atom(); atom != nil {
			parts = append(parts, atom)
		}
		if last := len(parts) - 1; last >= before {
			parts[last] = p.quantified(parts[last])
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return &node{parts: parts}
}

func (p *parser) quantified(atom *node) *node {
	n := &node{kind: repetition, parts: []*node{atom}, most: unbounded}
	p.skipComments()
	switch {
	case p.take("*"):
	case p.take("+"):
		n.least = 1
	case p.take("?"):
		n.most = 1
	case p.take("{"):
		n.least, n.most = p.counts()
	default:
		return atom
	}
	if p.take("?") {
		n.greed = lazy
	} else if p.take("+") {
		n.greed = possessive
	}
	return n
}

const digits = "0123456789"

// counts reads what follows the opening brace of a quantifier.
func (p *parser) counts() (least, most int) {
	first := p.span(unbounded, digits)
	if first == "" {
		p.fail("Illegal repetition", p.at)
	}
	last := first
	if p.take(",") {
		last = p.span(unbounded, digits)
	}
	if !p.take("}") {
		p.fail("Unclosed counted closure", p.at)
	}
	least, _ = strconv.Atoi(first) // too many digits give the largest int
	most = unbounded
	if last != "" {
		most, _ = strconv.Atoi(last)
	}
	if most > unbounded || least > most {
		p.fail("Illegal repetition range", p.at-1)
	}
	return least, most
}

// atom is nil for a group that only sets flags.
func (p *parser) atom() *node {
	start := p.at
	p.members = classParts{}
	switch r, flags := p.next(), p.flags; r {
	case '(':
		return p.group()
	case '[':
		members := p.class()
		return &node{kind: character, set: newSet(members, p.at-start), members: p.members.united()}
	case '\\':
		return p.escape()
	case '.':
		return &node{kind: character, set: newSet(func(r rune) bool { return flags&DotAll != 0 || !endsLine(r, flags) }, 1)}
	case '^', '$':
		return &node{kind: anchor, anchor: r, flags: flags}
	case '*', '+', '?':
		p.fail(fmt.Sprintf("Dangling meta character '%c'", r), start)
		return nil
	case '{': // Java repeats nothing
		p.at--
		return &node{}
	default:
		return p.literal(r)
	}
}

func (p *parser) group() *node {
	defer p.descend()()
	n, outer := &node{grouped: true}, p.flags
	switch {
	case !p.take("?"):
		n.kind, n.group, p.names = capture, len(p.names), append(p.names, "")
	case p.take(">"):
		n.kind = atomic
	case p.take("="), p.take("!"):
		n.kind, n.negated = lookAhead, p.source[p.at-1] == '!'
	case p.take("<="), p.take("<!"):
		n.kind, n.negated = lookBehind, p.source[p.at-1] == '!'
	case p.take("<"):
		name := p.groupName()
		if slices.Contains(p.names, name) {
			p.fail("Named capturing group <"+name+"> is already defined", p.at-1)
		}
		n.kind, n.group, p.names = capture, len(p.names), append(p.names, name)
	default:
		p.flags |= p.flagLetters()
		if p.take("-") {
			p.flags &^= p.flagLetters()
		}
		if p.take(")") {
			return nil
		}
		if !p.take(":") {
			p.fail("Unknown inline modifier", p.at)
		}
	}
	n.parts = []*node{p.alternatives()}
	p.flags = outer
	if !p.take(")") {
		p.fail("Unclosed group", p.at)
	}
	return n
}

func (p *parser) groupName() string {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	name := p.span(1, letters)
	if name == "" {
		p.fail("capturing group name does not start with a Latin letter", p.at)
	}
	name += p.span(unbounded, letters+digits)
	if !p.take(">") {
		p.fail("named capturing group is missing trailing '>'", p.at)
	}
	return name
}

func (p *parser) flagLetters() (flags Flags) {
	const byBit = "dixm_su_U"
	for _, letter := range p.span(unbounded, "dixmsuU") {
		flags |= 1 << strings.IndexRune(byBit, letter)
	}
	if flags&UnicodeClasses != 0 {
		flags |= UnicodeCase
	}
	if p.take("c") {
		p.refuse()
	}
	return flags
}

// escape reads what follows a backslash outside a class.
func (p *parser) escape() *node {
	switch {
	case p.take("b{g}"):
		p.refuse()
		return nil
	case p.flags&NoGraphemes == 0 && p.take("X"):
		return grapheme(p.flags)
	case p.span(1, "bBAzZG") != "":
		return &node{kind: anchor, anchor: p.source[p.at-1], flags: p.flags}
	case p.take("R"):
		return &node{kind: alternation, parts: []*node{
			{parts: p.literals([]rune("\r\n"))}, {kind: character, set: newSet(ranges(verticalSpace), 1)},
		}}
	case p.take("k<"):
		name := p.groupName()
		if !slices.Contains(p.names, name) {
			p.fail("named capturing group <"+name+"> does not exist", p.at-1)
		}
		return p.reference(slices.Index(p.names, name))
	case p.span(1, digits[1:]) != "":
		group := int(p.source[p.at-1] - '0')
		for p.more() && isDigit(p.source[p.at]) && 10*group+int(p.source[p.at]-'0') < len(p.names) {
			group = 10*group + int(p.next()-'0')
		}
		return p.reference(group)
	}
	r, members := p.member()
	if members == nil {
		return p.literal(r)
	}
	return &node{kind: character, set: newSet(members, 4), members: p.members}
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

func (p *parser) reference(group int) *node {
	p.refers = true
	return &node{kind: reference, group: group, flags: p.flags}
}

// member reads an escape that stands for a class, or else for a single character.
func (p *parser) member() (single rune, members class) {
	if !p.more() {
		p.fail("Unexpected internal error", p.at)
		return 0, nil
	}
	r := p.next()
	members = shorthand(unicode.ToLower(r), p.flags)
	if r == 'p' || r == 'P' {
		members = p.property()
	}
	switch {
	case members == nil:
		return p.escapedCharacter(r), nil
	case unicode.IsUpper(r):
		p.members.negations++
		members = not(members)
	}
	p.members.named++
	return 0, members
}

func (p *parser) property() class {
	name := ""
	if p.take("{") {
		name = string(p.until("}"))
		if p.source[p.at-1] != '}' {
			p.fail("Unclosed character family", p.at)
		}
	} else if p.more() {
		name = string(p.next())
	} else {
		p.fail("Unknown character property name {\x00}", p.at)
	}
	members := property(name, p.flags)
	if members == nil {
		p.refuse()
	}
	return members
}

func (p *parser) escapedCharacter(r rune) rune {
	const octal, hexadecimal = "01234567", digits + "abcdefABCDEF"
	number := func(text string, least, radix int, what string) rune {
		value, err := strconv.ParseUint(text, radix, 21)
		if err != nil || len(text) < least || value > unicode.MaxRune {
			p.fail("Illegal "+what+" escape sequence", p.at)
		}
		return rune(value)
	}
	switch {
	case r == 'x' && p.take("{"):
		return number(string(p.until("}")), 1, 16, "hexadecimal")
	case r == 'x':
		return number(p.span(2, hexadecimal), 2, 16, "hexadecimal")
	case r == 'u':
		high := number(p.span(4, hexadecimal), 4, 16, "Unicode")
		if start := p.at; isHigh(high) && p.take(`\u`) {
			if low := number(p.span(4, hexadecimal), 4, 16, "Unicode"); isLow(low) {
				return join(high, low)
			}
			p.at = start
		}
		return high
	case r == '0':
		first := p.span(1, octal[:4])
		return number(first+p.span(2, octal), 1, 8, "octal")
	case r == 'c' && p.more():
		return p.next() ^ 64
	case r == 'c':
		p.fail("Illegal control escape sequence", p.at-1)
	case r == 'N' && p.more():
		p.refuse()
	case strings.ContainsRune("tnrfae", r):
		return rune("\t\n\r\f\a\x1b"[strings.IndexRune("tnrfae", r)])
	case r <= unicode.MaxASCII && unicode.IsLetter(r), isDigit(r):
		p.fail("Illegal/unsupported escape sequence", p.at-1)
	}
	return r
}

// class reads a character class, after its opening bracket.
func (p *parser) class() class {
	defer p.descend()()
	negated := p.take("^")
	var operands, choices []class // of an intersection, and of the union under way
	endUnion := func() {
		if choices != nil {
			operands, choices = append(operands, anyOf(choices)), nil
		}
	}
	for start := p.at; ; {
		switch {
		case !p.skipComments():
			p.fail("Unclosed character class", len(p.source)-1)
			return between(0, 0)
		case p.at > start && p.take("]"):
			endUnion()
			if negated {
				p.members.negations++
				return not(allOf(operands))
			}
			return allOf(operands)
		case p.take("["):
			choices = append(choices, p.class())
		case p.take("&&"):
			endUnion()
		case p.take(`\Q`):
			for _, r := range p.until(`\E`) {
				choices = append(choices, literalSet(r, p.flags).class)
			}
		default:
			choices = append(choices, p.classItem())
		}
	}
}

// classItem reads a character, a range or a named class.
func (p *parser) classItem() class {
	one := func() (rune, class) {
		if p.take(`\`) {
			return p.member()
		}
		return p.next(), nil
	}
	first, members := one()
	if members != nil {
		return members
	}
	last := first
	if rest := p.source[p.at:]; len(rest) > 1 && rest[0] == '-' && rest[1] != '[' && rest[1] != ']' {
		p.at++
		last, members = one()
		if members != nil || last < first {
			p.fail("Illegal character range", p.at-1)
		}
	}
	if last == first && first <= unicode.MaxLatin1 {
		p.members.singles = true
	} else {
		p.members.ranges++
	}
	return inEitherCase(between(first, last), p.flags)
}
