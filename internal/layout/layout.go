// Package layout says where a JVM puts the parts of an object, and draws that as JOL does.
package layout

import (
	"slices"

	"heaptest/internal/align"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
)

var primitiveBytes = [...]int{
	bytecode.Boolean: 1, bytecode.Byte: 1, bytecode.Char: 2, bytecode.Short: 2, bytecode.Int: 4,
	bytecode.Long: 8, bytecode.Float: 4, bytecode.Double: 8,
}

// ElementBytes is the size of a value of some kind in an array.
func ElementBytes(config *jdk.Config, kind bytecode.Kind) int {
	if kind == bytecode.Ref {
		return config.Layout.RefSize
	}
	return primitiveBytes[kind]
}

// Packing is where some fields end, and the holes left between them.
type Packing struct {
	End   int
	holes []hole
}

type hole struct{ at, size int }

// Place puts a field into the smallest hole that takes it, the last of equals, or else at the end.
func (p *Packing) Place(size int) int {
	best := -1
	for i, h := range p.holes {
		if align.Up(h.at, size)+size <= h.at+h.size && (best < 0 || h.size <= p.holes[best].size) {
			best = i
		}
	}
	if best >= 0 {
		h := p.holes[best]
		at := align.Up(h.at, size)
		p.holes = slices.Replace(p.holes, best, best+1, hole{h.at, at - h.at}, hole{at + size, h.at + h.size - at - size})
		return at
	}
	at := align.Up(p.End, size)
	if at > p.End {
		p.holes = append(p.holes, hole{p.End, at - p.End})
	}
	p.End = at + size
	return at
}

// Clone is a Packing that a subclass can add to.
func (p Packing) Clone() Packing { return Packing{p.End, slices.Clone(p.holes)} }

// Slot is an instance field in its place.
type Slot struct {
	*bytecode.Field
	Offset, Bytes int
}

// Instance is the layout of a class's instances.
type Instance struct {
	// Slots is the superclasses' fields, and then the class's own, each in the order of placing.
	Slots []Slot
	Packing
}

// Of lays out a class that is not an array.
func Of(config *jdk.Config, class *bytecode.Class) Instance {
	if class.Super == nil {
		return Empty(config).Extend(config, class)
	}
	return Of(config, class.Super).Extend(config, class)
}

// Empty is an object that has only its header.
func Empty(config *jdk.Config) Instance { return Instance{Packing: Packing{End: config.Layout.Header}} }

// coreClasses are those whose fields the VM itself reads, and that have both references and primitives.
var coreClasses = []string{"java.lang.String", "java.lang.Throwable", "java.lang.StackTraceElement", "java.lang.Class", "java.lang.ClassLoader"}

// contendedPadding lies on either side of fields that must have a cache line to themselves.
const contendedPadding = 128

// paddings is how often a class of the library has that.
func paddings(library *jdk.LibraryRules, class string) int {
	switch {
	case !library.ThreadHasSeed:
	case class == "java.util.concurrent.ForkJoinPool", class == "java.lang.Thread" && !library.ThreadHasHolder:
		return 2
	case class == "java.util.concurrent.SubmissionPublisher$BufferedSubscription":
		return 3
	}
	return 0
}

// Extend adds a subclass's fields in HotSpot's order: the widest primitives first, and references last.
func (parent Instance) Extend(config *jdk.Config, class *bytecode.Class) Instance {
	jvm, rules := config.Layout, config.JDK.Objects
	own := Instance{slices.Clip(parent.Slots), parent.Clone()}
	if !rules.FillInheritedHoles {
		own.Packing = Packing{End: align.Up(own.End, jvm.RefSize)}
	}
	fixed := rules.CoreOffsetsFixed && slices.Contains(coreClasses, class.Name)
	width := func(f *bytecode.Field) int {
		if f.Kind != bytecode.Ref {
			return primitiveBytes[f.Kind]
		}
		if fixed || rules.ReferencesAdjoin && parent.endsInReference() {
			return 16
		}
		return 0
	}
	fields := slices.DeleteFunc(slices.Clone(class.Fields), func(f *bytecode.Field) bool { return f.Flags&bytecode.Static != 0 })
	slices.SortStableFunc(fields, func(a, b *bytecode.Field) int { return width(b) - width(a) })
	for _, f := range fields {
		slot := Slot{Field: f, Bytes: max(ElementBytes(config, f.Kind), jvm.MinField)}
		if jvm.MinField > 1 && slot.Bytes == 8 { // the 32-bit VMs do not align longs
			slot.Offset = own.End
			own.End += slot.Bytes
		} else {
			slot.Offset = own.Place(slot.Bytes)
		}
		own.Slots = append(own.Slots, slot)
	}
	own.End += contendedPadding * paddings(&config.JDK.Library, class.Name)
	return own
}

func (in Instance) endsInReference() bool {
	return slices.ContainsFunc(in.Slots, func(s Slot) bool { return s.Kind == bytecode.Ref && s.Offset+s.Bytes == in.End })
}
