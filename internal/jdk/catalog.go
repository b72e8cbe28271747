package jdk

import (
	"iter"
	"slices"
	"strings"
)

// The catalog names every -XX flag of every JDK. Each JDK's flags.txt lists, sorted,
// how its flags differ from those of the JDK that it derives from; see data/README.md.

// effect is what a flag does to a simulation.
type effect string

const (
	simulated    effect = "simulated" // it is a field of Flags
	modelled     effect = "modelled"  // what little it does is followed, though it has no field
	noEffect     effect = "none"
	printsOutput effect = "output" // or writes a file, and we do not
	movesHeap    effect = "heap"   // it changes the result and is not modelled; so do a collector's ownFlags, under that collector
)

// declaration is a flag as one JDK declares it.
type declaration struct {
	name, typ  string
	kind       string // "product", "diagnostic", "removed", ..., as PrintFlagsFinal words it
	effect     effect
	initial    string
	low, high  string // its range, if it has one
	deprecated string // the version that the JVM names in warning about it
	aliasOf    string // the flag that it is an older name of
}

// parseDeclaration reads a line of flags.txt, and is false for a flag that has gone.
func parseDeclaration(line string) (declaration, bool) {
	line, aliasOf, _ := strings.Cut(line, " for=")
	line, deprecated, _ := strings.Cut(line, " deprecated=")
	var f [6]string
	for i := range f {
		f[i], line, _ = strings.Cut(line, " ")
	}
	if f[1] == "gone" {
		return declaration{}, false
	}
	d := declaration{name: f[0], typ: f[1], kind: strings.ReplaceAll(f[2], "+", " "), effect: effect(f[3]), initial: f[4]}
	d.deprecated, d.aliasOf = deprecated, aliasOf
	if d.initial == "-" {
		d.initial = ""
	}
	d.low, d.high, _ = strings.Cut(f[5], "..")
	return d, true
}

// FlagList is one of the two files that list a JDK's flags.
type FlagList int

// The lists. That of the flags that only a debug build takes is read when an option names no other.
const (
	ProductFlags FlagList = iota
	DebugFlags
)

// File is the list's name in a JDK's data.
func (list FlagList) File() string { return [...]string{"flags.txt", "debug-flags.txt"}[list] }

// declared finds a flag of the product, even one that the JDK only knows in order to ignore it.
func (p *Profile) declared(name string) (declaration, bool) { return p.listed(ProductFlags, name) }

func (p *Profile) listed(list FlagList, name string) (declaration, bool) {
	prefix := name + " "
	for ; p != nil; p = p.parent {
		lines := p.data.flagChanges[list]()
		if i, _ := slices.BinarySearch(lines, prefix); i < len(lines) && strings.HasPrefix(lines[i], prefix) && !strings.Contains(name, " ") {
			return parseDeclaration(lines[i])
		}
	}
	return declaration{}, false
}

func (p *Profile) hasFlag(name string) bool {
	d, ok := p.declared(name)
	return ok && d.kind != "removed"
}

// declarations yields the flags of some lists that a JDK has not removed, each list by name.
func (p *Profile) declarations(lists ...FlagList) iter.Seq[declaration] {
	return func(yield func(declaration) bool) {
		for _, list := range lists {
			for _, line := range p.flagLines(list) {
				if d, ok := parseDeclaration(line); ok && d.kind != "removed" && !yield(d) {
					return
				}
			}
		}
	}
}

// flagLines merges a JDK's changes into the lines that it inherits.
func (p *Profile) flagLines(list FlagList) []string {
	if p == nil {
		return nil
	}
	inherited := p.parent.flagLines(list)
	var lines []string
	for _, change := range p.data.flagChanges[list]() {
		prefix := change[:strings.IndexByte(change, ' ')+1]
		i, _ := slices.BinarySearch(inherited, prefix)
		lines, inherited = append(append(lines, inherited[:i]...), change), inherited[i:]
		if len(inherited) > 0 && strings.HasPrefix(inherited[0], prefix) {
			inherited = inherited[1:]
		}
	}
	return append(lines, inherited...)
}

func (d declaration) isBool() bool   { return d.typ == "bool" }
func (d declaration) isString() bool { return strings.HasPrefix(d.typ, "ccstr") }

// isDebugOnly reports whether only a debug build of the JVM lets the flag be set.
func (d declaration) isDebugOnly() bool { return d.kind == "develop" || d.kind == "notproduct" }

// class is the kind without the part of the JVM that the flag belongs to, such as C2.
func (d declaration) class() string { return d.kind[strings.LastIndexByte(d.kind, ' ')+1:] }

// lock is "diagnostic" or "experimental" for a flag that has to be unlocked first.
func (d declaration) lock() string {
	if class := d.class(); (class == "diagnostic" || class == "experimental") && !strings.HasPrefix(d.name, "Unlock") {
		return class
	}
	return ""
}

// matters reports whether a flag that is not modelled changes what a collector does.
func (d declaration) matters(c *Collector) bool {
	return d.effect == movesHeap || d.effect != "" && d.effect == c.ownFlags
}

// Catalog is the lines of a list that hold for a JDK, by flag.
func (p *Profile) Catalog(list FlagList) map[string]string {
	lines := map[string]string{}
	for _, line := range p.flagLines(list) {
		if name, rest, _ := strings.Cut(line, " "); rest != "gone" {
			lines[name] = line
		}
	}
	return lines
}

// Parent is the JDK that this one derives from, or nil.
func (p *Profile) Parent() *Profile { return p.parent }
