package classlib_test

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"heaptest/internal/inspect"
)

// The names of lambdas and the numbers of anonymous classes are accidents of compilation.
var (
	lambdaName    = regexp.MustCompile(`.*\$\$Lambda.*`)
	anonymousName = regexp.MustCompile(`\$\d+`)
)

func (d *dump) className(o *dumpedObject) string {
	if o.class == 0 {
		return kindNames[o.kind] + "[]"
	}
	name := lambdaName.ReplaceAllString(d.classes[o.class].name, "lambda")
	return anonymousName.ReplaceAllString(inspect.ShortName(name), "$$N")
}

// bytes is an object's size with compressed references, if its fields leave no gaps.
func (d *dump) bytes(o *dumpedObject) int {
	size := 16 + len(o.body)
	switch o.kind {
	case referenceKind:
		size = 16 + 4*o.length
	case 0:
		size = 12 + len(o.body)
		for _, field := range d.fields(o.class) {
			if field.kind == referenceKind {
				size -= 4
			}
		}
	}
	return (size + 7) &^ 7
}

// opaque reports whether the walk stops at an object, which belongs to the whole JVM, unless it starts there.
func (d *dump) opaque(o *dumpedObject) bool {
	return slices.ContainsFunc([]string{
		"java.lang.Class", "java.lang.Thread", "java.lang.ThreadGroup", "java.lang.ClassLoader", "java.security.AccessControlContext",
	}, func(name string) bool { return d.extends(o.class, name) })
}

// reach is the objects that root reaches without passing one of those in avoid.
func (d *dump) reach(root uint64, avoid map[uint64]bool, link func(from, to *dumpedObject, field string)) map[uint64]bool {
	reached := map[uint64]bool{}
	var follow func(from *dumpedObject, field string, id uint64)
	follow = func(from *dumpedObject, field string, id uint64) {
		o := d.objects[id]
		if o == nil || avoid[id] || from != nil && d.opaque(o) || field == "discovered" {
			return
		}
		link(from, o, field)
		if !reached[id] {
			reached[id] = true
			d.slots(o, func(field dumpedField, value uint64) {
				if field.kind == referenceKind {
					follow(o, field.name, value)
				}
			})
		}
	}
	follow(nil, "", root)
	return reached
}

// describe finds what one case keeps. Whatever its twin also reaches is shared by all, and is not counted.
func (d *dump) describe(name string, root, twin uint64, into findings) {
	shared := d.reach(twin, nil, func(_, _ *dumpedObject, _ string) {})
	links := map[string]int{}
	own := d.reach(root, shared, func(from, to *dumpedObject, field string) {
		holder := ""
		if from != nil {
			holder = strings.TrimSuffix(d.className(from)+"."+field, ".")
		}
		links[holder+">"+d.className(to)]++
	})
	bytes := 0
	for id := range own {
		o := d.objects[id]
		bytes += d.bytes(o)
		if class := d.className(o); o.kind == 0 && class != "lambda" && !strings.HasSuffix(class, "$N") && !strings.HasPrefix(class, "Audit") {
			into[question{"fields", class}] = d.fieldList(o.class)
		}
	}
	var graph []string
	for _, link := range slices.Sorted(maps.Keys(links)) {
		graph = append(graph, strings.TrimSuffix(fmt.Sprint(link, "*", links[link]), "*1"))
	}
	if len(own) > 0 {
		into[question{"keeps", name}] = fmt.Sprintf("%d bytes in %d", bytes, len(own))
		into[question{"graph", name}] = strings.Join(graph, " ")
	}
}

func (d *dump) fieldList(class uint64) string {
	var list []string
	for _, field := range d.fields(class) {
		list = append(list, strings.TrimSuffix(field.name+":"+kindNames[field.kind], ":ref"))
	}
	slices.Sort(list)
	return strings.Join(slices.Compact(list), " ")
}

// examine answers the audit's questions from the dump of Audit.java and from what it printed.
func (d *dump) examine(cases []auditCase, printed string) findings {
	var kept []uint64
	for _, class := range d.classes {
		if class.name == "Audit" {
			d.slots(d.objects[class.statics["kept"]], func(_ dumpedField, id uint64) { kept = append(kept, id) })
		}
	}
	// Items are counted in the whole heap, so that static registries and threads show too.
	items := map[uint64]int{}
	for _, o := range d.objects {
		if o.kind == 0 && d.extends(o.class, "Audit$Item") {
			d.slots(o, func(field dumpedField, value uint64) {
				if field.name == "owner" {
					items[value]++
				}
			})
		}
	}
	found, spent := findings{}, strings.Fields(printed)
	for i, c := range cases {
		d.describe(c.name, kept[2*i], kept[2*i+1], found)
		found[question{"holds", c.name}] = fmt.Sprint(items[uint64(i+1)])
		if c.measured != "" {
			found[question{"allocates", c.name}] = spent[i]
		}
	}
	return found
}
