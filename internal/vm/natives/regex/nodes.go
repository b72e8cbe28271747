package regex

import (
	"math/bits"
	"slices"
)

// The JDK compiles a pattern to a graph of nodes, which stays on its heap. We match with our own
// program, and only list what the JDK would keep, so that a Pattern can weigh as much.

// Kept is one of the JDK's objects: a nested class of Pattern, with an array of so many elements if Length is not 0.
type Kept struct {
	Class  string
	Length int
}

// The sizes of most nodes, of one that counts repetitions, and of an array's header.
const nodeBytes, curlyBytes, arrayBytes = 24, 32, 16

// classParts is what a character class is made of.
type classParts struct {
	singles               bool // which share one table
	bracketed             bool
	ranges, named, unions int
	negations             int
}

// united counts the objects that join the parts, two at a time.
func (c classParts) united() classParts {
	c.bracketed, c.unions = true, c.ranges+c.named
	if !c.singles {
		c.unions = max(0, c.unions-1)
	}
	return c
}

// Weight is what a compiled pattern keeps in the JDK.
type Weight struct {
	Nodes []Kept
	// Locals and Closures are the lengths of two arrays in each Matcher.
	Locals, Closures int
	// Garbage is the bytes of the nodes that it makes and drops again.
	Garbage int64
	// predicates says that a node asks a separate object about a character.
	predicates bool
}

// Weigh lists the nodes of a JDK whose classes of characters are predicates, or else are nodes themselves.
func (p *Pattern) Weigh(predicates bool) *Weight {
	if p.weight != nil {
		return p.weight
	}
	w := &Weight{predicates: predicates}
	w.node(p.tree)
	const shortestSkip, skipTable, arrayHeader = 4, 128, 4
	switch {
	case len(w.Nodes) > 0 && w.Nodes[0].Class == "Slice" && w.Nodes[0].Length >= shortestSkip && first(p.tree).flags&CaseInsensitive == 0 && first(p.tree).kind == character:
		w.Nodes = append(w.Nodes, Kept{"BnM", skipTable + arrayHeader + w.Nodes[0].Length}) // its two tables as one
	case len(w.Nodes) == 0 || w.Nodes[0].Class != "Begin":
		w.add("Start")
	}
	p.weight = w
	return w
}

func first(n *node) *node {
	if n.kind == sequence && len(n.parts) > 0 {
		return n.parts[0]
	}
	return n
}

func (w *Weight) add(classes ...string) {
	for _, class := range classes {
		w.Nodes = append(w.Nodes, Kept{Class: class})
	}
}

func isLiteral(n *node) bool { return n.kind == character && n.literal }

func (w *Weight) node(n *node) {
	if n.grouped {
		w.add("GroupHead", "GroupTail")
		w.Locals++
	}
	switch n.kind {
	case sequence:
		w.sequence(n.parts)
		return
	case character:
		w.character(n, true)
	case repetition:
		w.repetition(n)
		return
	case alternation:
		w.Nodes = append(w.Nodes, Kept{"Branch", max(2, 1<<bits.Len(uint(len(n.parts)-1)))}, Kept{Class: "BranchConn"})
		if len(n.parts) > 2 {
			w.Garbage += nodeBytes
		}
	case atomic, lookAhead:
		w.add("Pos")
	case lookBehind:
		w.add("Behind")
	case reference:
		w.add("BackRef")
	case anchor:
		switch {
		case n.anchor == 'A' || n.anchor == '^' && n.flags&Multiline == 0:
			w.add("Begin")
		case n.anchor == '^' || n.anchor == 'z' || n.anchor == 'G':
			w.add("Node")
		default:
			w.add("Bound")
		}
	}
	for _, part := range n.parts {
		w.node(part)
	}
}

// sequence makes one node of each run of plain characters.
func (w *Weight) sequence(parts []*node) {
	for len(parts) > 0 {
		run := 0
		for run < len(parts) && isLiteral(parts[run]) {
			run++
		}
		if run > 1 {
			w.Nodes = append(w.Nodes, Kept{"Slice", run})
		} else {
			w.node(parts[0])
		}
		parts = parts[max(run, 1):]
	}
}

func (w *Weight) character(n *node, asNode bool) {
	const bitTable = 256
	parts := n.members
	if parts.singles {
		w.Nodes = append(w.Nodes, Kept{"BitClass", bitTable})
	} else if parts.bracketed {
		w.Garbage += bitTable + arrayBytes + nodeBytes
	}
	for range parts.ranges + parts.unions {
		w.add("Range")
	}
	if w.predicates {
		for range parts.negations {
			w.add("Lambda")
		}
		if n.literal {
			w.add("Lambda")
		}
		if asNode {
			w.add("CharProperty")
		}
		return
	}
	for range parts.named + parts.negations {
		w.add("CharProperty")
	}
	if n.literal {
		w.add("CharProperty")
	} else if parts == (classParts{}) {
		w.add("Node") // a dot
	}
}

func (w *Weight) repetition(n *node) {
	atom, optional := n.parts[0], n.least == 0 && n.most == 1
	switch {
	case atom.kind == character && w.predicates && n.greed == greedy && n.most == unbounded:
		w.character(atom, false)
		w.add("CharPropertyGreedy")
		w.Garbage += nodeBytes
		return
	case optional && (!atom.grouped || n.greed == possessive):
		w.add("Ques")
	case !atom.grouped || n.greed == possessive:
		w.add("Curly")
	case optional:
		w.Nodes = append(w.Nodes, Kept{"Branch", 2}, Kept{Class: "BranchConn"})
		w.Garbage += nodeBytes
	case hasOneLength(atom):
		w.add("GroupCurly")
		w.Garbage += 2*nodeBytes + curlyBytes
		w.node(atom)
		head := slices.Index(w.Nodes, Kept{Class: "GroupHead"}) // one head is no longer needed
		w.Nodes = slices.Delete(w.Nodes, head, head+1)
		return
	default:
		w.add("Loop", "Prolog")
		w.Locals += 2
		w.Garbage += nodeBytes + curlyBytes
		if n.greed == greedy && n.most == unbounded {
			w.Closures++
		}
	}
	w.node(atom)
}

func hasOneLength(n *node) bool {
	if n.kind == alternation || n.kind == repetition && n.least != n.most {
		return false
	}
	for _, part := range n.parts {
		if !hasOneLength(part) {
			return false
		}
	}
	return true
}
