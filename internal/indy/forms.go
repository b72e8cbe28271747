package indy

import (
	"fmt"
	"strings"

	"heaptest/internal/jdk"
)

// form numbers a lambda form. Zero is none.
type form int

// edit is how a form comes from another.
type edit struct {
	from form
	how  string
}

// handle is a method handle, as far as its cost goes.
type handle struct {
	form   form
	params string // their basic types
	result string
	bound  string // the types of the values that it holds; each sequence needs a class, its species
	steps  int    // in its form
}

// A handle that holds or does more than this is wrapped in a new one before it is built upon.
const (
	mostBound = 12
	mostSteps = 24
)

// earlyForms is how many forms it takes to make the code that generates them hot.
const earlyForms = 16

// generate pays for the class of a form, whose cost depends on what it is for.
func (l *Linker) generate(purpose string, params, steps int) {
	l.once("first generated class")
	l.once("first form")
	l.add(formClass+purpose, 1)
	l.add("form parameter", params)
	l.add("form step", steps)
	l.add("form argument", steps*params)
	if l.generated < earlyForms {
		l.add("early form", 1)
	}
	l.generated++
}

// standard pays for a form that depends on nothing but its types, and may come with the JDK.
func (l *Linker) standard(name, params, result string) {
	key := name + ":" + params + "_" + result
	switch {
	case !l.isNew(key):
	case l.jdk.Pregenerated(key):
		l.add("pregenerated form", 1)
	default:
		l.generate(name, len(params), 2)
	}
}

// direct pays for a handle of a method or constructor. Its form takes the handle first.
func (l *Linker) direct(invocation, params, result string) {
	l.standard(invocation, "L"+params, result)
}

// invoker pays for the form that calls a site's handle, which it takes last.
func (l *Linker) invoker(params, result string) {
	l.callOf(params, result)
	l.standard("linkToTargetMethod", params+"L", result)
}

// callOf pays for what lets a form call handles of a type.
func (l *Linker) callOf(params, result string) { l.direct("invokeSpecial", "L"+params, result) }

// wrap is a handle that holds another and calls it.
func (l *Linker) wrap(params, result string) handle {
	l.callOf(params, result)
	l.standard("reinvoke_L", "L"+params, result)
	return l.wrapper(params, result)
}

// wrapper is the handle that wrap makes, without its forms. That is all it takes to build on one that the JVM has built in.
func (l *Linker) wrapper(params, result string) handle {
	l.once(jdk.FirstBoundHandle)
	wrapper, _ := l.formOf(edit{how: params + "_" + result})
	return handle{form: wrapper, params: params, result: result, bound: "L", steps: 2}
}

func (l *Linker) formOf(e edit) (found form, isNew bool) {
	if found = l.forms[e]; found != 0 {
		return found, false
	}
	l.forms[e] = form(len(l.forms) + 1)
	return l.forms[e], true
}

// extensible is a handle that can be built upon.
func (l *Linker) extensible(h handle) handle {
	if len(h.bound) > mostBound || h.steps > mostSteps {
		return l.wrap(h.params, h.result)
	}
	return h
}

// derive makes a handle from another, with one more bound value if its type is given.
func (l *Linker) derive(h handle, how, params, bound string, steps int) handle {
	derived, isNew := l.formOf(edit{h.form, how})
	h = handle{derived, params, h.result, h.bound + bound, h.steps + steps}
	if bound != "" {
		l.species(h.bound)
	}
	if isNew {
		purpose, _, _ := strings.Cut(how, " ")
		l.generate(purpose, len(h.params), h.steps)
	}
	l.add("handle", 1)
	l.add("handle value", len(h.bound))
	return h
}

func (l *Linker) species(bound string) {
	key := "Species:" + bound
	if !l.isNew(key) {
		return
	}
	if l.jdk.Pregenerated(key) {
		l.add("pregenerated species", 1)
	} else {
		l.once("first generated species")
		l.add("generated species", 1)
		l.add("generated species field", len(bound))
	}
	l.add("species field", len(bound))
	l.direct("invokeStatic", "LL"+bound, "L")
}

// ignore adds parameters that the handle does not use. Only the last of the forms on the way gets a class.
func (l *Linker) ignore(h handle, at int, types string) handle {
	h = l.extensible(h)
	return l.derive(h, fmt.Sprint("ignore ", at, types), h.params[:at]+types+h.params[at:], "", 0)
}

// bind fixes a parameter.
func (l *Linker) bind(h handle, at int) handle {
	h = l.extensible(h)
	return l.derive(h, fmt.Sprint("bind ", at), h.params[:at]+h.params[at+1:], h.params[at:at+1], 1)
}

// update has another handle work out a new value for a parameter, from those that are listed.
func (l *Linker) update(h handle, at int, from ...int) handle {
	h = l.extensible(h)
	return l.derive(h, fmt.Sprint("update ", at, from), h.params, "L", 2)
}

// supply has another handle work out a parameter, which the caller then does not pass.
func (l *Linker) supply(h handle, at int, from ...int) handle {
	h = l.extensible(h)
	return l.derive(h, fmt.Sprint("supply ", at, from), h.params[:at]+h.params[at+1:], "L", 2)
}

// convert passes some parameters, which become of a type, through one other handle.
func (l *Linker) convert(h handle, from byte, at ...int) handle {
	h = l.extensible(h)
	params := []byte(h.params)
	for _, i := range at {
		params[i] = from
	}
	return l.derive(h, fmt.Sprint("convert ", from, at), string(params), "L", 1+len(at))
}
