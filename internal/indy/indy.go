// Package indy counts the work of linking invokedynamic call sites: those of lambdas, of
// string concatenation, and of a record's toString, hashCode and equals.
//
// The first run of such a site builds a method handle. Each step of the building needs a lambda
// form, for which the JDK generates a class: some 20 KB of garbage and 2 KB that stay. Forms are
// cached by the form that they were made from and the step, and a few come with the JDK. So a site costs
// anything from 2 KB to 1 MB, by its shape and by the sites before it.
//
// This package keeps those caches and names the pieces of work that a site needs.
// What each piece costs is measured on each JDK: see internal/jdk/data.
package indy

import (
	"strings"

	"heaptest/internal/jdk"
)

// Piece is some of the work. Its key is one of Config.FirstUse.
type Piece struct {
	Key string
	// Times is 0 for what is done once in a run, whoever asks first.
	Times int64
}

// The keys of the pieces that are each a generated class.
const (
	LambdaClass = "lambda"
	formClass   = "form to " // and its purpose
)

// IsClass reports whether the piece is a generated class.
func (p Piece) IsClass() bool { return p.Key == LambdaClass || strings.HasPrefix(p.Key, formClass) }

// Linker is one JVM's caches.
type Linker struct {
	jdk       *jdk.Profile
	forms     map[edit]form
	made      map[string]bool
	work      []Piece
	generated int // forms
}

// NewLinker starts with nothing linked.
func NewLinker(p *jdk.Profile) *Linker {
	return &Linker{jdk: p, forms: map[edit]form{}, made: map[string]bool{}}
}

// Link gives the work for a site, which is described as bytecode.Method.CallSite says.
func (l *Linker) Link(site string) []Piece {
	l.work = nil
	l.once("method handles")
	kind, rest, _ := strings.Cut(site, " ")
	switch kind {
	case "concat":
		l.once("first concat")
		l.add("concat site", 1)
		l.concat(rest)
		l.invoker(basic(operandsOf(rest)), "L")
	case "lambda":
		l.lambda(rest)
	case "serializable", "boxing":
		l.lambda(rest)
		l.once("first " + kind + " lambda")
	default:
		l.recordMethod(kind, rest)
	}
	return l.work
}

func (l *Linker) once(key string) { l.work = append(l.work, Piece{Key: key}) }

func (l *Linker) add(key string, times int) {
	for i := range l.work {
		if l.work[i].Key == key {
			l.work[i].Times += int64(times)
			return
		}
	}
	if times > 0 {
		l.work = append(l.work, Piece{key, int64(times)})
	}
}

// isNew reports whether something has yet to be made, and counts it as made.
func (l *Linker) isNew(name string) bool {
	made := l.made[name]
	l.made[name] = true
	return !made
}

func (l *Linker) lambda(site string) {
	captured, target, _ := strings.Cut(site, " ")
	l.once(jdk.FirstLambda)
	l.once("first generated class")
	l.add(LambdaClass, 1)
	l.add("captured value", len(captured))
	invocation, signature, _ := strings.Cut(target, " ")
	params, result, _ := strings.Cut(signature, "_")
	l.direct(invocation, basic(params), basic(result))
	if captured == "" {
		l.constant()
		l.once("first plain lambda")
	} else {
		l.once("first capturing lambda")
		l.add("capturing lambda", 1)
		maker := "newInvokeSpecial"
		if l.jdk.Footprint.LambdaFactories {
			maker = "invokeStatic"
		}
		l.direct(maker, basic(captured), "L")
	}
	l.invoker(basic(captured), "L")
}

// constant pays for the first handle that returns a fixed object.
func (l *Linker) constant() {
	l.once(jdk.FirstBoundHandle)
	if l.jdk.Footprint.ConstantsNeedForm {
		l.once("first form")
		l.once(jdk.ConstantForm)
	}
}

// recordMethod joins one handle for each component. The joints are alike, so only a new type needs new forms.
func (l *Linker) recordMethod(name, components string) {
	l.once("first generated class")
	l.once("first form")
	l.constant()
	l.once("first record method")
	l.once("first record " + name)
	l.add("record "+name, 1)
	l.add("component in "+name, len(components))
	for _, component := range components {
		if l.isNew("getter " + string(component)) {
			l.add("type of component", 1)
		}
		if l.isNew(name + " " + basic(string(component))) {
			l.add("type in "+name, 1)
		}
	}
	if name == "toString" && l.jdk.Footprint.Concat.GroupSize > 1 && components != "" {
		l.once("first concat")
		l.concat("k" + strings.Join(strings.Split(components, ""), "k") + "k")
		if l.isNew("text of " + basic(components)) {
			l.add("new component in toString", len(components))
		}
	}
}

var widen = strings.NewReplacer("Z", "I", "B", "I", "C", "I", "S", "I")

// basic is types as forms see them, to which all small integers are alike.
func basic(types string) string { return widen.Replace(types) }
