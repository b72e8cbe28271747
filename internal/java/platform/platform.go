// Package platform knows what the real JDKs from 8 on have: their modules, packages and
// public classes, and the members of the everyday ones, each with the releases that have it.
// It tells what heaptest lacks from a misspelling, and which JDKs a program can run on.
package platform

import (
	_ "embed"
	"iter"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// record has sorted lines of a key, a colon and words. TestRecord rewrites it.
//
//	module NAME: the packages that importing it brings
//	package NAME: its classes
//	BINARY_NAME: interface <supertype> field Nested method(int,String) varargs(int[])+
//
// A word may end in "@21", "@8-22" or "@preview". Without that, every release has it that has its class.
//
//go:embed platform.txt
var record string

// Releases is a set of releases of Java, with a bit for each.
type Releases uint64

// The first and the latest release on record.
const (
	First  = 8
	Latest = 25
)

// The sets that have names.
const (
	All     Releases = 1<<(Latest+1) - 1<<First
	Preview Releases = 1 // only the latest, with --enable-preview
)

// Since is a release and those after it.
func Since(release int) Releases { return All &^ (1<<release - 1) }

// Has reports whether a release is in the set.
func (r Releases) Has(release int) bool { return r&(1<<release) != 0 }

// from is the record from the first line that is not before text.
func from(text string) string {
	lineAfter := func(at int) string {
		if at == 0 {
			return record
		}
		_, rest, _ := strings.Cut(record[at-1:], "\n")
		return rest
	}
	return lineAfter(sort.Search(len(record), func(at int) bool {
		rest := lineAfter(at)
		return rest == "" || rest >= text
	}))
}

// line gives what follows a key and its colon.
func line(key string) (words string, found bool) {
	words, found = strings.CutPrefix(from(key+":"), key+":")
	if !found {
		return "", false
	}
	words, _, _ = strings.Cut(words, "\n")
	return words, true
}

// starting yields the words of a line that start with a prefix, and their releases.
func starting(line, prefix string) iter.Seq2[string, Releases] {
	return func(yield func(string, Releases) bool) {
		spaced := " " + prefix
		for at := strings.Index(line, spaced); at >= 0; at = strings.Index(line, spaced) {
			word, _, _ := strings.Cut(line[at+1:], " ")
			line = line[at+1+len(word):]
			if !yield(split(word)) {
				return
			}
		}
	}
}

func split(word string) (name string, releases Releases) {
	name, span, limited := strings.Cut(word, "@")
	switch {
	case !limited:
		return name, All
	case span == "preview":
		return name, Preview
	}
	first, last, removed := strings.Cut(span, "-")
	n, _ := strconv.Atoi(first) // the record is well formed
	releases = Since(n)
	if removed {
		n, _ = strconv.Atoi(last)
		releases &^= Since(n + 1)
	}
	return name, releases
}

func names(key string) []string {
	words, found := line(key)
	if !found {
		return nil
	}
	list := []string{}
	for name := range starting(words, "") {
		list = append(list, name)
	}
	return list
}

// Exports lists the packages that an import of a module brings; nil if there is no such module.
func Exports(module string) []string { return names("module " + module) }

// Classes lists the simple names of a package's public classes; nil if there is no such package.
func Classes(pkg string) []string { return names("package " + pkg) }

// Packages lists the packages, those under "java" first.
func Packages() (list []string) {
	for text := range strings.Lines(from("package ")) {
		if pkg, ok := strings.CutPrefix(text[:strings.IndexByte(text, ':')], "package "); ok {
			list = append(list, pkg)
		}
	}
	others := slices.IndexFunc(list, func(pkg string) bool { return strings.HasPrefix(pkg, "java.") })
	return slices.Concat(list[others:], list[:others])
}

// Class gives the releases that have a public top-level class.
func Class(pkg, simple string) Releases {
	words, _ := line("package " + pkg)
	for name, releases := range starting(words, simple) {
		if name == simple {
			return releases
		}
	}
	return 0
}

// Knows reports whether the members of a class are on record, by its binary name.
func Knows(class string) bool {
	_, found := line(class)
	return found
}

// IsInterface reports whether a class whose members are on record is an interface.
func IsInterface(class string) bool { return slices.Contains(names(class), "interface") }

// Member is a public or protected field, member class, method or constructor.
type Member struct {
	Descriptor string // "out", "Entry", "put(Object,Object)" or "<init>(char[])"
	Varargs    bool
	Releases   Releases
}

// Params are the simple names of the erased parameters, and whether it is a method or a constructor at all.
func (m Member) Params() (list []string, callable bool) {
	_, params, callable := strings.Cut(strings.TrimSuffix(m.Descriptor, ")"), "(")
	return strings.FieldsFunc(params, func(r rune) bool { return r == ',' }), callable
}

// Members yields the members of this name that a class declares and then those that it inherits, overridden ones too.
func Members(class, name string) iter.Seq[Member] {
	return func(yield func(Member) bool) { members(class, name, All|Preview, yield) }
}

func members(class, name string, within Releases, yield func(Member) bool) bool {
	words, _ := line(class)
	for word, releases := range starting(words, name) {
		descriptor, varargs := strings.CutSuffix(word, "+")
		if (descriptor == name || descriptor[len(name)] == '(') && !yield(Member{descriptor, varargs, releases & within}) {
			return false
		}
	}
	if name == "<init>" {
		return true
	}
	for word, releases := range starting(words, "<") {
		if super, ok := strings.CutSuffix(word[1:], ">"); ok && !members(super, name, within&(releases|Preview), yield) {
			return false
		}
	}
	return true
}

// MemberReleases gives the releases in which a class declares or inherits a member.
func MemberReleases(class, descriptor string) (releases Releases) {
	name, _, _ := strings.Cut(descriptor, "(")
	for m := range Members(class, name) {
		if m.Descriptor == descriptor {
			releases |= m.Releases
		}
		if releases&All == All {
			break
		}
	}
	return releases
}

// Declared gives the releases in which a class itself declares a member.
func Declared(class, descriptor string) Releases {
	words, _ := line(class)
	for word, releases := range starting(words, descriptor) {
		if strings.TrimSuffix(word, "+") == descriptor {
			return releases
		}
	}
	return 0
}
