package regex

import (
	"sync"
	"unicode"
	"unicode/utf16"
)

// The matcher tries the ways through a pattern in Java's order, depth first. The trail
// holds the ways not yet tried, and between them the old values of the registers.

// choice is an entry of the trail.
type choice struct {
	pc    int32 // or, if negative, the complement of a register whose old value is in at
	at    int32
	limit int32 // of a run: the place to which a greedy one may shrink, or the characters that a lazy one has left
}

const (
	noRun = -1
	// longestTrail is far past the depth at which a JDK's matcher overflows its stack.
	longestTrail = 1 << 24
	countEvery   = 1 << 14 // steps
	// A search remembers its failures once it has taken more steps than the memory for that costs.
	stepsBeforeMemo = 1 << 10
)

type matcher[U Unit] struct {
	*Pattern
	text       []U
	origin     int
	whole      bool
	count      func(steps int64)
	steps      int64 // not yet counted
	counted    int64
	overflowed bool
	tried      []uint64 // a bit for each loop that remembers, at each place
}

func (m *matcher[U]) search(anchoring Anchoring) bool {
	for i := range 2 * len(m.names) {
		m.registers[i] = -1
	}
	m.steps, m.trail = int64(len(m.names)), m.trail[:0]
	start, last := m.origin, len(m.text)
	if anchoring == Onwards {
		start++
	} else if anchoring != Anywhere {
		last = start
	}
	for ; start <= last && !m.overflowed; start += m.width(start) {
		if m.first != nil {
			from := start
			for start < last && rune(m.text[start]) < 256 && !m.first.has(rune(m.text[start])) {
				start++
			}
			m.steps += int64(start-from) / 4
		}
		if end, ok := m.run(0, start, -1); ok {
			m.registers[0], m.registers[1] = int32(start), int32(end)
			return true
		}
	}
	return false
}

// run matches from an instruction to its opAccept or opReturn, which a look behind must reach at one place.
func (m *matcher[U]) run(pc, at, mustEnd int) (end int, ok bool) {
	base := len(m.trail)
	for {
		m.steps += 2
		if m.steps >= countEvery && !m.report() {
			return 0, false
		}
		in := &m.code[pc]
		ok = true
		pc++
		switch in.op {
		case opCharacter:
			at, ok = m.pass(in.set, at)
		case opRun:
			at, ok = m.startRun(pc-1, at)
		case opAnchor:
			ok = m.isAt(in.node, at)
		case opReference:
			at, ok = m.passGroup(in.node, at)
		case opFork:
			m.remember(in.to, at, noRun)
		case opJump:
			pc = in.to
		case opOpen:
			m.assign(in.register, at)
		case opClose:
			m.assign(2*in.group, int(m.registers[in.register]))
			m.assign(2*in.group+1, at)
		case opEnterLoop:
			m.assign(in.register, 0)
			m.assign(in.register+1, -1)
		case opLoop:
			pc, ok = m.loop(pc-1, at)
		case opRepeat:
			m.assign(in.register, int(m.registers[in.register])+1)
			m.assign(in.register+1, at)
		case opInner:
			at, ok = m.inner(pc-1, at)
			pc = in.to
		case opReturn, opAccept:
			if in.op == opReturn && (mustEnd < 0 || at == mustEnd) || in.op == opAccept && (!m.whole || at == len(m.text)) {
				m.trail = m.trail[:base]
				return at, true
			}
			ok = false
		}
		if !ok {
			pc, at, ok = m.backtrack(base)
			if !ok {
				return 0, false
			}
		}
	}
}

// report counts the steps so far, and says whether the search can go on.
func (m *matcher[U]) report() bool {
	m.overflowed = m.overflowed || len(m.trail) > longestTrail
	if m.overflowed {
		return false
	}
	m.count(m.steps)
	m.counted, m.steps = m.counted+m.steps, 0
	return true
}

func (m *matcher[U]) remember(pc, at, limit int) {
	m.trail = append(m.trail, choice{int32(pc), int32(at), int32(limit)})
}

func (m *matcher[U]) assign(register, value int) {
	m.remember(^register, int(m.registers[register]), noRun)
	m.registers[register] = int32(value)
}

// backtrack goes back to the latest way that has not been tried.
func (m *matcher[U]) backtrack(base int) (pc, at int, ok bool) {
	for len(m.trail) > base && !m.overflowed {
		c := m.trail[len(m.trail)-1]
		m.trail = m.trail[:len(m.trail)-1]
		m.steps++
		pc, at = int(c.pc), int(c.at)
		switch {
		case pc < 0:
			m.registers[^pc] = c.at
		case c.limit == noRun:
			return pc, at, true
		case m.code[pc].greed == greedy:
			_, width := m.before(at)
			at = max(at-width, int(c.limit))
			if at > int(c.limit) {
				m.remember(pc, at, int(c.limit))
			}
			return pc + 1, at, true
		default:
			if next, passed := m.pass(m.code[pc].set, at); passed {
				if c.limit > 1 {
					m.remember(pc, next, int(c.limit)-1)
				}
				return pc + 1, next, true
			}
		}
	}
	return 0, 0, false
}

// pass goes over one character of a set.
func (m *matcher[U]) pass(s *set, at int) (next int, ok bool) {
	if at >= len(m.text) {
		return at, false
	}
	if r := rune(m.text[at]); r < 256 {
		return at + 1, s.latin.has(r)
	}
	r, width := m.after(at)
	m.steps += s.steps
	return at + width, s.class(r)
}

// passMany goes over as many characters of a set as there are, up to a number.
func (m *matcher[U]) passMany(s *set, at, most int) (next, passed int) {
	for ; passed < most && at < len(m.text); passed++ {
		if r := rune(m.text[at]); r < 256 {
			if !s.latin.has(r) {
				break
			}
			at++
			continue
		}
		next, ok := m.pass(s, at)
		if !ok || m.steps >= countEvery && !m.report() {
			break
		}
		at = next
	}
	m.steps += int64(passed) / 2
	return at, passed
}

func (m *matcher[U]) startRun(pc, at int) (next int, ok bool) {
	in := &m.code[pc]
	at, passed := m.passMany(in.set, at, in.least)
	if passed < in.least || in.least == in.most {
		return at, passed == in.least
	}
	if in.greed == lazy {
		m.remember(pc, at, in.most-in.least)
		return at, true
	}
	next, _ = m.passMany(in.set, at, in.most-in.least)
	if in.greed == greedy && next > at {
		m.remember(pc, next, at)
	}
	return next, true
}

// loop chooses between another turn and what follows the loop.
func (m *matcher[U]) loop(pc, at int) (next int, ok bool) {
	in := &m.code[pc]
	turns, began := int(m.registers[in.register]), int(m.registers[in.register+1])
	switch {
	case began == at || turns >= in.most: // an empty turn is the last
		return in.to, true
	case turns < in.least:
	case in.greed == lazy:
		m.remember(pc+1, at, noRun)
		return in.to, true
	case in.memo > 0 && m.triedBefore(in.memo-1, at):
		return 0, false
	default:
		m.remember(in.to, at, noRun)
	}
	return pc + 1, true
}

// triedBefore notes that a loop is at a place. Coming there again can only fail again,
// and knowing that keeps a pattern such as (a+)+b from taking exponential time.
func (m *matcher[U]) triedBefore(memo, at int) bool {
	if m.tried == nil {
		words := m.memos*(len(m.text)+1)/64 + 1
		if m.counted+m.steps < stepsBeforeMemo+int64(words) {
			return false
		}
		m.tried = make([]uint64, words)
	}
	bit := at*m.memos + memo
	was := m.tried[bit/64]>>(bit%64)&1 != 0
	m.tried[bit/64] |= 1 << (bit % 64)
	return was
}

// inner matches an atomic group, or looks ahead or behind.
func (m *matcher[U]) inner(pc, at int) (next int, ok bool) {
	in := &m.code[pc]
	if in.kind != lookBehind {
		next, ok = m.run(pc+1, at, -1)
		if in.kind == atomic {
			return next, ok
		}
		return at, ok != in.negated
	}
	for start := at - in.least; !ok && !m.overflowed && start >= max(0, at-in.most); start-- {
		if start == 0 || start == at || m.width(start-1) == 1 {
			_, ok = m.run(pc+1, start, at)
		}
	}
	return at, ok != in.negated
}

// passGroup goes over the text that a group has matched.
func (m *matcher[U]) passGroup(n *node, at int) (next int, ok bool) {
	start, end := int(m.registers[2*n.group]), int(m.registers[2*n.group+1])
	if start < 0 || at+end-start > len(m.text) {
		return at, false
	}
	for i, unit := range m.text[start:end] {
		m.steps++
		if other := m.text[at+i]; unit != other && fold(rune(unit), n.flags) != fold(rune(other), n.flags) {
			return at, false
		}
	}
	return at + end - start, true
}

func (m *matcher[U]) isAt(n *node, at int) bool {
	previous, width := m.before(at)
	next, _ := m.after(at)
	size, manyLines := len(m.text), n.flags&Multiline != 0
	returns := n.flags&UnixLines == 0
	withinBreak := returns && previous == '\r' && next == '\n'
	switch n.anchor {
	case 'b', 'B':
		return (m.inWord(previous, at-width, n.flags) != m.inWord(next, at, n.flags)) == (n.anchor == 'b')
	case 'G':
		return at == m.origin
	case 'z':
		return at == size
	case 'A', '^':
		if n.anchor == 'A' || !manyLines {
			return at == 0
		}
		return at < size && (at == 0 || endsLine(previous, n.flags) && !withinBreak)
	}
	lastBreak := at == size-1 || returns && at == size-2 && next == '\r' && m.text[at+1] == '\n'
	return at == size || endsLine(next, n.flags) && !withinBreak && (lastBreak || n.anchor == '$' && manyLines)
}

var isUnicodeWord = sync.OnceValue(func() class { return property("IsWord", 0) })

// inWord is what \b asks of the character that starts at a place. An accent counts if it rests on a letter or a digit.
func (m *matcher[U]) inWord(r rune, at int, flags Flags) bool {
	switch {
	case r == '_':
		return true
	case r > unicode.MaxASCII && flags&UnicodeClasses != 0:
		return isUnicodeWord()(r)
	case r > unicode.MaxASCII && flags&ASCIIBoundary != 0 && !unicode.Is(unicode.Mn, r):
		return false
	}
	for width := 0; r > unicode.MaxLatin1 && unicode.Is(unicode.Mn, r); at -= width {
		m.steps++
		r, width = m.before(at)
	}
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func isHigh(r rune) bool       { return r&^0x3ff == 0xd800 }
func isLow(r rune) bool        { return r&^0x3ff == 0xdc00 }
func join(high, low rune) rune { return utf16.DecodeRune(high, low) }

// after is the character at a place, or 0 at the end. Half a surrogate pair stands for itself.
func (m *matcher[U]) after(at int) (r rune, width int) {
	if at >= len(m.text) {
		return 0, 1
	}
	r = rune(m.text[at])
	if isHigh(r) && at+1 < len(m.text) && isLow(rune(m.text[at+1])) {
		return join(r, rune(m.text[at+1])), 2
	}
	return r, 1
}

// before is after, backwards.
func (m *matcher[U]) before(at int) (r rune, width int) {
	if at == 0 {
		return 0, 1
	}
	r = rune(m.text[at-1])
	if isLow(r) && at > 1 && isHigh(rune(m.text[at-2])) {
		return join(rune(m.text[at-2]), r), 2
	}
	return r, 1
}

func (m *matcher[U]) width(at int) int {
	_, width := m.after(at)
	return width
}
