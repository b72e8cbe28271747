// Package traces rewrites a stack trace as the JDK would print it.
//
// Our library has the JDK's public methods but helpers and lines of its own. A JDK's table
// says, for one of our methods and what comes next, which frames the JDK has in between:
//
//	HashSet.add(Object) HashMap.put(Object,Object): java.util.HashSet.add:220
//	HashMap.put(Object,Object) >hashCode: java.util.HashMap.put:613 .hash:340
//	HashMap.put(Object,Object) !OutOfMemoryError/HashMap$Node: java.util.HashMap.put:613 .putVal:632 .newNode:1774
//
// What comes next is another of our methods, a virtual call (>), or the cause of the
// trace (!). Frames are listed outermost first, and one that starts with a dot has the
// class of the one before. These steps are chained, so a few hundred cover many more
// traces. A line with more than one step overrides what its steps would give.
//
// Where the table knows no step, a public method is shown without a line, and a helper not at all.
package traces

import (
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/java/bytecode"
	"heaptest/internal/watch"
)

// Table is what one JDK's frames are known to be. A run may need just one trace, so lines are found by bisection and not parsed ahead.
type Table struct {
	lines []string // the steps, sorted
	// methods has lines "= FRAME... DESCRIPTOR", which give the method of some frames its descriptor.
	methods     string
	descriptors map[string]string
	program     bytecode.Program
	names       map[*bytecode.Method]string
	learnt      map[string]bool // the most exact keys of the examples so far
}

// Open takes a table's text: a comment, the steps, and the descriptors.
func Open(text string, program bytecode.Program) *Table {
	steps, methods, _ := strings.Cut(text, "\n= ")
	return &Table{lines: strings.Split(steps, "\n")[1:], methods: methods, program: program, names: map[*bytecode.Method]string{}, learnt: map[string]bool{}}
}

// frames is what the table gives for a key.
func (t *Table) frames(key string) (list string, found bool) {
	if at, _ := slices.BinarySearch(t.lines, key+":"); at < len(t.lines) {
		list, found = strings.CutPrefix(t.lines[at], key+":")
	}
	if !found {
		return "", false
	}
	return strings.TrimSpace(list), true
}

// shown is the JDK's outermost frame for one of our methods, if it has one, and whether any step starts there.
func (t *Table) shown(m *bytecode.Method) (frame string, known bool) {
	from := t.name(m) + " "
	at, _ := slices.BinarySearch(t.lines, from)
	if at == len(t.lines) || !strings.HasPrefix(t.lines[at], from) {
		return "", false
	}
	_, list, _ := strings.Cut(t.lines[at], ": ")
	frame, _, _ = strings.Cut(list, " ")
	return frame, true
}

// Descriptor is that of the method of one of the JDK's frames, or else "".
func (t *Table) Descriptor(p watch.Place) string {
	if t.descriptors == nil {
		t.descriptors = map[string]string{}
		for line := range strings.SplitSeq(strings.TrimSpace(t.methods), "\n= ") {
			last := strings.LastIndexByte(line, ' ')
			for _, frame := range Expand(line[:max(0, last)]) {
				t.descriptors[placeKey(parseFrame(frame))] = line[last+1:]
			}
		}
	}
	return t.descriptors[placeKey(p)]
}

func placeKey(p watch.Place) string { return p.Class + "." + p.Method + ":" + strconv.Itoa(p.Line) }

func lastName(dotted string) string { return dotted[strings.LastIndexByte(dotted, '.')+1:] }

// name is how the table names one of our methods.
func (t *Table) name(m *bytecode.Method) string {
	if t.names[m] == "" {
		name := t.className(m.Owner) + "." + plainName(m.Name)
		if m.Flags&bytecode.Synthetic == 0 {
			var params []string
			for _, param := range t.program.Signature(m).Params {
				params = append(params, param.SimpleName)
			}
			name += "(" + strings.Join(params, ",") + ")"
		}
		t.names[m] = name
	}
	return t.names[m]
}

// className names an anonymous class by what it extends and captures, since its number depends on which others a run has met.
func (t *Table) className(c *bytecode.Class) string {
	name := lastName(c.Name)
	if c.SimpleName != "" {
		return name
	}
	name, _, _ = strings.Cut(name, "$")
	traits := []string{c.Super.SimpleName}
	for _, implemented := range c.Interfaces {
		traits = append(traits, implemented.SimpleName)
	}
	for _, field := range c.Fields {
		if field.Flags&bytecode.Synthetic != 0 && field.Kind == bytecode.Ref {
			traits = append(traits, t.className(t.program.FieldType(field)))
		}
	}
	return name + "{" + strings.Join(traits, ",") + "}"
}

// plainName drops the number of a lambda.
func plainName(method string) string {
	if rest, ok := strings.CutPrefix(method, "lambda$"); ok {
		member, _, _ := strings.Cut(rest, "$")
		return "lambda$" + member
	}
	return method
}

// Rewrite gives the JDK's frames for a trace, from the top down. They have no Descriptor yet.
func (t *Table) Rewrite(trace watch.Trace) (frames []watch.JDKFrame) {
	for top := 0; top < len(trace.Places); {
		if place := trace.Places[top]; !ofLibrary(place) {
			frames = append(frames, watch.JDKFrame{Place: place, Covers: top})
			top++
			continue
		}
		r := runAt(trace, top)
		path := t.cheapest(r)
		own := t.framesOn(r, path)
		slices.Reverse(own)
		for i := range own {
			own[i].Covers = top + len(r.places) - 1 - own[i].Covers
		}
		frames = append(frames, own...)
		top += len(r.places)
	}
	return frames
}

// ofLibrary is false for a proxy's method, whose class is the program's doing.
func ofLibrary(p watch.Place) bool { return p.Library && p.Member.Owner.Flags&bytecode.Shared == 0 }

// framesOn gives the frames of a path, outermost first. Covers counts from the outermost too.
func (t *Table) framesOn(r run, path []step) (frames []watch.JDKFrame) {
	if whole, overridden := t.frames(pathKey(path)); overridden {
		return parseFrames(whole, len(r.places)-1)
	}
	for _, s := range path {
		if s.known {
			frames = append(frames, parseFrames(s.frames, s.to-1)...)
		} else if place, visible := t.unlined(r.places[s.from]); visible && !repeats(frames, place) {
			frames = append(frames, watch.JDKFrame{Place: place, Covers: s.from})
		}
	}
	return frames
}

// repeats reports whether a frame without a line follows one of the same method, as when we pass a call on to another overload.
func repeats(frames []watch.JDKFrame, p watch.Place) bool {
	last := len(frames) - 1
	return last >= 0 && frames[last].Line == NoLine && frames[last].Class == p.Class && frames[last].Method == p.Method
}

// unlined is one of our frames as far as the JDK is sure to have it too.
func (t *Table) unlined(p watch.Place) (watch.Place, bool) {
	if frame, _ := t.shown(p.Member); frame != "" {
		theirs := parseFrame(frame)
		p.Class, p.Method, p.File = theirs.Class, theirs.Method, theirs.File
	} else if !isPublic(p.Member) {
		return p, false
	}
	p.Line, p.Native = NoLine, false
	return p, true
}

// isPublic reports whether a method is part of the JDK's interface, or of a named class inside a class of that.
func isPublic(m *bytecode.Method) bool {
	owner := m.Owner
	nested := strings.Contains(owner.Name, "$") && owner.SimpleName != ""
	return m.Flags&(bytecode.Public|bytecode.Protected) != 0 && m.Flags&bytecode.Synthetic == 0 &&
		(owner.Flags&bytecode.Public != 0 || nested) && !strings.HasPrefix(owner.Name, "heaptest.")
}

// NoLine is the line of a frame whose place in the JDK's source is not known.
const NoLine = -1

// Expand spells out the class of each frame in a list.
func Expand(list string) []string {
	frames, class := strings.Fields(list), ""
	for i, frame := range frames {
		if frame[0] == '.' {
			frames[i] = class + frame
		}
		class = frames[i][:strings.LastIndexByte(frames[i], '.')]
	}
	return frames
}

// Abbreviate is the reverse of Expand.
func Abbreviate(frames []string) string {
	short, class := slices.Clone(frames), ""
	for i, frame := range frames {
		own := frame[:strings.LastIndexByte(frame, '.')]
		if own == class {
			short[i] = frame[len(own):]
		}
		class = own
	}
	return strings.Join(short, " ")
}

func parseFrames(list string, covers int) (frames []watch.JDKFrame) {
	for _, frame := range Expand(list) {
		frames = append(frames, watch.JDKFrame{Place: parseFrame(frame), Covers: covers})
	}
	return frames
}

// parseFrame reads "java.util.Arrays.copyOf:3210". A native frame has no line.
func parseFrame(frame string) watch.Place {
	name, number, _ := strings.Cut(frame, ":")
	method := lastName(name)
	class := strings.TrimSuffix(name, "."+method)
	file, _, _ := strings.Cut(lastName(class), "$")
	number, otherFile, elsewhere := strings.Cut(number, "@")
	if elsewhere {
		file = otherFile
	}
	line, err := strconv.Atoi(number)
	return watch.Place{Class: class, Method: method, File: file + ".java", Line: line, Native: err != nil, Library: true}
}
