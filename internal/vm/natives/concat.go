package natives

import (
	"math"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

// concatSite is one place where JDK 17 joins strings with +. It allocates only the
// result, and a String for each float or double.
type concatSite struct {
	*texts
	kinds []bytecode.Kind
}

func (x *texts) textNative(method string) vm.Native {
	switch method {
	case "concat":
		return (&concatSite{texts: x}).join
	case "join":
		return x.joinParts
	case "drop":
		return procedure(func(t *vm.Thread) { drop(t, t.Long(0)) })
	case "dropUnlessHot":
		return procedure(func(t *vm.Thread) { dropUnlessHot(t, t.Long(0), t.Long(0)) })
	}
	return nil
}

// join gathers the small Latin-1 operands on the host, and copies the others from where they lie.
func (c *concatSite) join(t *vm.Thread) vm.Value {
	if c.kinds == nil {
		c.kinds = t.Method().Params
	}
	if len(c.ends) < len(c.kinds) {
		c.ends = make([]int, len(c.kinds))
	}
	gathered, others, wide := c.ascii[:0], 0, false
	for i, kind := range c.kinds {
		switch value := t.Arg(i); {
		case kind == bytecode.Ref && value == 0:
			gathered = append(gathered, "null"...)
		case kind == bytecode.Ref:
			bytes := c.strings.Bytes(t.Ref(i))
			gathered = append(gathered, bytes...)
			if len(bytes) == 0 {
				others, wide = others+c.length(t.Ref(i)), wide || c.Get(t.Ref(i), c.coder) != 0
			}
		case kind == bytecode.Char && value > 0xff:
			others, wide = others+1, true
		case kind == bytecode.Char:
			gathered = append(gathered, byte(value))
		case kind >= bytecode.Float:
			digits := c.digits(t, kind, value)
			gathered = append(gathered, digits...)
			t.ScratchArray(bytecode.Byte, len(digits))
			dropUnlessHot(t, c.litter.StringObject, c.litter.StringObject)
		default:
			gathered = c.appendPrimitive(gathered, kind, value)
		}
		c.ends[i] = len(gathered)
	}
	c.ascii = gathered
	length := len(gathered) + others
	if length > math.MaxInt32 {
		t.ThrowOutOfMemory(event.OfLength, "Overflow: String length out of range")
	}
	for i := 0; len(c.kinds) <= 2 && i < len(c.kinds); i++ {
		if c.kinds[i] == bytecode.Ref && t.Ref(i) != 0 && c.length(t.Ref(i)) == length {
			s := t.New(c.class)
			c.share(s, t.Ref(i))
			return vm.Ref(s)
		}
	}
	s := t.NewBlankString(length, !wide)
	if others > 0 || copy(c.strings.Bytes(s), gathered) < length {
		c.interleave(t, c.Text(s))
	}
	return vm.Ref(s)
}

func (c *concatSite) interleave(t *vm.Thread, result vm.Text) {
	at, from := 0, 0
	for i, kind := range c.kinds {
		switch {
		case c.ends[i] > from:
			at, from = copyText(result, at, vm.Latin1Text(c.ascii[from:c.ends[i]])), c.ends[i]
		case kind == bytecode.Char:
			setChar(result, at, uint16(t.Arg(i)))
			at++
		default:
			at = copyText(result, at, c.Text(t.Ref(i)))
		}
	}
}

// joinParts is Text.join(prefix, suffix, delimiter, parts, count).
func (x *texts) joinParts(t *vm.Thread) vm.Value {
	const prefix, suffix, delimiter = 0, 1, 2
	parts := func() []heap.Ref { return x.Heap.Elements(t.Ref(3))[:t.Int(4)] }
	length, wide := 0, false
	measure := func(s heap.Ref, times int) {
		if times > 0 {
			text := x.Text(s)
			length, wide = length+times*text.Len(), wide || text.IsWide()
		}
	}
	t.CountSteps(4 * t.Long(4))
	measure(t.Ref(prefix), 1)
	measure(t.Ref(suffix), 1)
	measure(t.Ref(delimiter), len(parts())-1)
	for _, part := range parts() {
		measure(part, 1)
	}
	s := t.NewBlankString(length, !wide)
	x.Toil(2 * int64(length))
	whole, between := x.Text(s), x.Text(t.Ref(delimiter))
	at := copyText(whole, 0, x.Text(t.Ref(prefix)))
	for i, part := range parts() {
		if i > 0 {
			at = copyText(whole, at, between)
		}
		at = copyText(whole, at, x.Text(part))
	}
	copyText(whole, at, x.Text(t.Ref(suffix)))
	return vm.Ref(s)
}
