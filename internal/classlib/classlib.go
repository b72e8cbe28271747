// Package classlib is the class library, as embedded Java source.
//
// Where JDKs differ, one file holds the variants between the lines "//#if Strings.Compact",
// "//#elif !Strings.Sliced", "//#else" and "//#endif". A condition is the name of
// one behaviour in jdk.Profile, or its opposite. Where only a name differs, a variant holds the line
// "//#rename ours theirs", which applies to the whole file.
//
// A class that the JDK nests in another may have a file of its own under its binary name, such as
// Collections$EmptyList.java, so that it is parsed only when it is used.
package classlib

import (
	"bytes"
	"embed"
	"slices"
	"strings"
	"sync"
	"unicode"

	"heaptest/internal/jdk"
)

//go:embed src
var files embed.FS

// Library is the class library of one JDK.
type Library struct {
	JDK *jdk.Profile
}

// JDK 8 bundles ASM twice, and one source serves both packages.
const (
	asmPackage = "jdk.internal.org.objectweb.asm"
	asmOfJAXWS = "com.sun.xml.internal.ws.org.objectweb.asm"
)

func path(name string) string {
	if rest, ok := strings.CutPrefix(name, asmOfJAXWS); ok {
		name = asmPackage + rest
	}
	return "src/" + strings.ReplaceAll(name, ".", "/")
}

// HasClass reports whether there is a top-level class of this qualified name.
func (Library) HasClass(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	_, found := slices.BinarySearch(filesOf(name[:max(dot, 0)]), name[dot+1:])
	return found
}

// listings holds what filesOf has found in each package that exists.
var listings sync.Map

// filesOf lists a package's files in order, without their suffix.
func filesOf(pkg string) []string {
	if known, ok := listings.Load(pkg); ok {
		return known.([]string)
	}
	entries, err := files.ReadDir(path(pkg))
	if err != nil {
		return nil
	}
	names := make([]string, 0, len(entries))
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), ".java"); ok {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	listings.Store(pkg, names)
	return names
}

// Classes lists the simple names of a package's top-level classes.
func (Library) Classes(pkg string) []string {
	return slices.DeleteFunc(slices.Clone(filesOf(pkg)), func(name string) bool { return strings.Contains(name, "$") })
}

// Source is the text of a top-level class, with other JDKs' lines left blank.
func (l Library) Source(name string) (string, bool) {
	file, err := files.Open(path(name) + ".java")
	if err != nil {
		return "", false
	}
	text := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(text)
	text.Reset()
	_, _ = text.ReadFrom(file) // embedded, so it cannot fail
	if strings.HasPrefix(name, asmOfJAXWS) {
		return strings.Replace(text.String(), asmPackage, asmOfJAXWS, 1), true
	}
	return selectVariant(text.Bytes(), l.JDK), true
}

// buffers spare each file a second copy: fresh memory is most of what a demo's start costs.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func selectVariant(whole []byte, profile *jdk.Profile) string {
	type branch struct{ outer, taken bool }
	var open []branch
	var out strings.Builder
	out.Grow(len(whole))
	active := true
	var renames [][]string
	for len(whole) > 0 {
		var plain, directive []byte
		plain, directive, whole = cutDirective(whole)
		if active {
			out.Write(plain)
		} else {
			for range bytes.Count(plain, []byte("\n")) {
				out.WriteByte('\n')
			}
		}
		if directive == nil {
			break
		}
		out.WriteByte('\n')
		words := strings.Fields(string(directive))
		if words[0] == "rename" {
			if active {
				renames = append(renames, words[1:])
			}
			continue
		}
		if words[0] == "if" {
			open = append(open, branch{outer: active})
		}
		top := &open[len(open)-1]
		if words[0] == "endif" {
			active, open = top.outer, open[:len(open)-1]
			continue
		}
		active = top.outer && !top.taken && (words[0] == "else" || holds(profile, words[1]))
		top.taken = top.taken || active
	}
	text := out.String()
	for _, names := range renames {
		text = rename(text, names[0], names[1])
	}
	return text
}

// cutDirective cuts a text around its first line that starts with "//#". The directive is nil if there is none.
func cutDirective(text []byte) (before, directive, after []byte) {
	for from := 0; ; {
		at := bytes.IndexByte(text[from:], '#')
		if at < 0 {
			return text, nil, nil
		}
		from += at + 1
		start := bytes.LastIndexByte(text[:from], '\n') + 1
		if string(bytes.TrimLeft(text[start:from], " ")) == "//#" {
			directive, after, _ = bytes.Cut(text[from:], []byte("\n"))
			return text[:start], directive, after
		}
	}
}

// rename replaces an identifier.
func rename(text, from, to string) string {
	inName := func(c rune) bool { return c == '$' || c == '_' || unicode.IsLetter(c) || unicode.IsDigit(c) }
	var out strings.Builder
	out.Grow(len(text) + len(text)/16)
	for {
		before, after, found := strings.Cut(text, from)
		out.WriteString(before)
		switch {
		case !found:
			return out.String()
		case before == "" || inName(rune(before[len(before)-1])) || inName(rune(after[0])):
			out.WriteString(from)
		default:
			out.WriteString(to)
		}
		text = after
	}
}

// holds evaluates a condition. One that names no behaviour is a bug in our own library.
func holds(profile *jdk.Profile, condition string) bool {
	name, negated := strings.CutPrefix(condition, "!")
	on, known := profile.Behaviour(name)
	if !known {
		panic("classlib: no behaviour is named " + name)
	}
	return on != negated
}
