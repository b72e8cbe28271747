package natives

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf16"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/format"
	"heaptest/internal/vm/natives/regex"
)

// regexes keeps a run's compiled patterns on the host.
type regexes struct {
	compiled map[string]*regex.Pattern // by flags and source
	key      []byte
	classes  map[string]*nodeClass
	recent   [8]recentPattern // by the length of the source
}

// recentPattern spares a search the making and hashing of a key.
type recentPattern struct {
	source  string // in Latin-1
	flags   regex.Flags
	steps   int64
	pattern *regex.Pattern
}

func (r *regexes) native(method string) vm.Native {
	switch method {
	case "build":
		return procedure(r.build)
	case "names":
		return func(t *vm.Thread) vm.Value {
			return newNames(t, r.pattern(t).Names(), func(s string) string { return s })
		}
	case "groupNamed":
		return func(t *vm.Thread) vm.Value { return vm.Int(int32(r.pattern(t).Group(t.GoString(t.Object(2))))) }
	case "search":
		return r.search
	}
	return nil
}

// pattern compiles the first two arguments, a source and its flags.
func (r *regexes) pattern(t *vm.Thread) *regex.Pattern {
	text, flags := t.Text(t.Object(0)), regex.Flags(t.Int(1))
	recent := &r.recent[text.Len()%len(r.recent)]
	if recent.pattern != nil && recent.flags == flags && !text.IsWide() && recent.source == string(text.Latin1()) {
		t.CountSteps(recent.steps)
		return recent.pattern
	}
	r.key = appendUTF8(append(r.key[:0], byte(flags), byte(flags>>8)), spellSurrogates(t, text, flags))
	steps := int64(20 + len(r.key))
	t.CountSteps(steps)
	if found := r.compiled[string(r.key)]; found != nil {
		if !text.IsWide() {
			*recent = recentPattern{string(text.Latin1()), flags, steps, found}
		}
		return found
	}
	source := string(r.key[2:])
	const compileSteps = 300 // for each character, most of them in working out a set
	t.CountSteps(compileSteps * int64(len(r.key)))
	pattern, err := regex.Compile(source, flags&0xffff|dialect(t.Config.JDK))
	if fault, ok := errors.AsType[*regex.SyntaxError](err); ok {
		t.Throw("java.util.regex.PatternSyntaxException", syntaxMessage(t, fault, source))
	}
	check(t, err)
	const mostKept = 256
	if r.compiled == nil || len(r.compiled) == mostKept {
		r.compiled = map[string]*regex.Pattern{}
		clear(r.recent[:])
	}
	r.compiled[string(r.key)] = pattern
	return pattern
}

// nodeClass is one of the classes that stand for the JDK's nodes. array is nil unless it has one.
type nodeClass struct {
	class, array *vm.Class
	next, buffer *vm.Field
}

func (r *regexes) nodeClass(t *vm.Thread, name string) *nodeClass {
	c := r.classes[name]
	if c == nil {
		c = &nodeClass{class: t.Class("java.util.regex.Pattern$" + name)}
		for _, field := range c.class.Layout {
			if field.Name == "next" {
				c.next = field
			} else if field.Kind == bytecode.Ref && t.Program.FieldType(field.Field).Elem != nil && c.buffer == nil {
				c.buffer, c.array = field, t.Load(t.Program.FieldType(field.Field))
			}
		}
		if r.classes == nil {
			r.classes = map[string]*nodeClass{}
		}
		r.classes[name] = c
	}
	return c
}

func dialect(profile *jdk.Profile) (flags regex.Flags) {
	when := func(on bool, flag regex.Flags) {
		if on {
			flags |= flag
		}
	}
	when(!profile.Library.PatternPredicates, regex.NoGraphemes) // graphemes came with them
	when(profile.Natives.ASCIIWordBoundary, regex.ASCIIBoundary)
	when(profile.Natives.EmojiPatterns, regex.EmojiProperties)
	when(profile.Natives.Unicode16, regex.Unicode16)
	return flags
}

// build takes a source, its flags and the Pattern, and gives that a chain of nodes and its counts.
func (r *regexes) build(t *vm.Thread) {
	pattern, class := r.pattern(t), t.ClassOf(t.Ref(2))
	weight, chain := pattern.Weigh(t.Config.JDK.Library.PatternPredicates), t.Hold(0)
	for _, kept := range weight.Nodes {
		c := r.nodeClass(t, kept.Class)
		node := t.New(c.class)
		t.Set(node, c.next, vm.Ref(chain.Get()))
		chain.Set(node)
		if kept.Length > 0 {
			array := t.NewArray(c.array, int32(kept.Length))
			t.Set(chain.Get(), c.buffer, vm.Ref(array))
		}
	}
	if weight.Garbage > 0 {
		t.Scratch(weight.Garbage)
	}
	t.Set(t.Ref(2), class.Field("root"), vm.Ref(chain.Get()))
	t.Set(t.Ref(2), class.Field("capturingGroupCount"), vm.Value(pattern.Groups()+1))
	t.Set(t.Ref(2), class.Field("localCount"), vm.Value(weight.Locals))
	t.Set(t.Ref(2), class.Field("cursor"), vm.Value(weight.Closures))
}

// spellSurrogates writes each half of a pair that stands alone as an escape, since a Go string cannot hold it.
func spellSurrogates(t *vm.Thread, source vm.Text, flags regex.Flags) vm.Text {
	if !source.IsWide() {
		return source
	}
	var out []uint16
	units, escaped, quoted := source.UTF16(), false, flags&regex.Literal != 0
	for i := 0; i < len(units); i++ {
		c := units[i]
		switch {
		case i+1 < len(units) && utf16.DecodeRune(rune(c), rune(units[i+1])) > 0xffff:
			out, i = append(out, c, units[i+1]), i+1
		case !utf16.IsSurrogate(rune(c)):
			out, quoted = append(out, c), quoted || escaped && c == 'Q'
		case quoted:
			t.Refuse("half a surrogate pair in a quoted regular expression")
		default:
			out = format.AppendASCII(out[:len(out)-int(vm.Bool(escaped))], fmt.Sprintf(`\x{%x}`, c))
		}
		escaped = !escaped && c == '\\'
	}
	return vm.UTF16Text(out)
}

func syntaxMessage(t *vm.Thread, fault *regex.SyntaxError, source string) string {
	message := fault.Error() + "\n" + source
	if fault.Index >= 0 && (fault.Index < len([]rune(source)) || messages(t).CaretAtEnd) {
		message += "\n" + strings.Repeat(" ", fault.Index) + "^"
	}
	return message
}

// search is Pattern.search(source, flags, anchoring, text, from, groups).
func (r *regexes) search(t *vm.Thread) vm.Value {
	pattern, anchoring, text, from := r.pattern(t), regex.Anchoring(t.Int(2)), t.Text(t.Object(3)), int(t.Int(4))
	groups := heap.As[int32](t.Heap.Bytes(t.Object(5)))
	var found bool
	var err error
	if text.IsWide() {
		found, err = regex.Search(pattern, text.UTF16(), from, anchoring, groups, t.CountSteps)
	} else {
		found, err = regex.Search(pattern, text.Latin1(), from, anchoring, groups, t.CountSteps)
	}
	check(t, err)
	return vm.Bool(found)
}
