package natives

import (
	"math"

	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

// concatSite is one place where JDK 17 joins strings with +. It allocates only the
// result, and a String for each float or double.
type concatSite struct {
	*texts
	kinds []bytecode.Kind
	ends  []int // for each operand, where its text ends in x.ascii
}

func (x *texts) textNative(method string) vm.Native {
	switch method {
	case "concat":
		return (&concatSite{texts: x}).join
	case "drop":
		return procedure(func(t *vm.Thread) { drop(t, t.Long(0)) })
	}
	return nil
}

func (c *concatSite) join(t *vm.Thread) vm.Value {
	if c.kinds == nil {
		c.kinds = t.Method().Params
		c.ends = make([]int, len(c.kinds))
	}
	length, wide, only := 0, false, -1
	c.ascii = c.ascii[:0]
	for i, kind := range c.kinds {
		switch value := t.Arg(i); {
		case kind == bytecode.Char:
			length, wide = length+1, wide || value > 0xff
		case kind == bytecode.Ref && value == 0:
			c.ascii = append(c.ascii, "null"...)
		case kind == bytecode.Ref:
			text := c.Text(t.Ref(i))
			if length, wide = length+text.Len(), wide || text.UTF16 != nil; text.Len() == length {
				only = i
			}
		default:
			before := len(c.ascii)
			if c.ascii = appendPrimitive(c.ascii, kind, value); kind >= bytecode.Float {
				t.ScratchArray(bytecode.Byte, len(c.ascii)-before)
				drop(t, c.litter.stringObject)
			}
		}
		c.ends[i] = len(c.ascii)
	}
	if length += len(c.ascii); length > math.MaxInt32 {
		t.ThrowOutOfMemory("Overflow: String length out of range")
	}
	if len(c.kinds) <= 2 && only >= 0 && c.length(t.Ref(only)) == length {
		s := t.New(c.class)
		c.share(s, t.Ref(only))
		return vm.Ref(s)
	}
	s := t.NewBlankString(length, !wide)
	result, at, from := c.Text(s), 0, 0
	for i, kind := range c.kinds {
		switch {
		case c.ends[i] > from:
			at, from = copyText(result, at, vm.Text{Latin1: c.ascii[from:c.ends[i]]}), c.ends[i]
		case kind == bytecode.Char:
			setChar(result, at, uint16(t.Arg(i)))
			at++
		default:
			at = copyText(result, at, c.Text(t.Ref(i)))
		}
	}
	return vm.Ref(s)
}
