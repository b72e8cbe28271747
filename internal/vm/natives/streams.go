package natives

import (
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// printer writes text to the standard streams, as UTF-8.
type printer struct {
	*texts
	line      jdk.Cost
	printed   bool
	out       []byte
	surrogate [2]uint16 // of each stream: the first half of a pair, which waits for the second
}

func printerOf(machine *vm.VM) *printer {
	p := vm.State[printer](machine)
	if p.texts == nil {
		p.texts, p.line = textsOf(machine), machine.Config.FirstUse("line")
	}
	return p
}

func (p *printer) native(method string) vm.Native {
	switch method {
	case "printTo":
		return func(t *vm.Thread) vm.Value {
			p.charge(t, p.orNull(t.Ref(1)).Len(), t.Bool(2))
			p.print(t.Int(0), p.orNull(t.Ref(1)), t.Bool(2))
			return 0
		}
	case "writeTo":
		return func(t *vm.Thread) vm.Value {
			offset, count := int(t.Int(2)), int(t.Int(3))
			checkArray(t, t.Object(1), offset, count)
			p.Write(standardStream(t.Int(0)), p.Heap.Bytes(t.Ref(1))[offset:offset+count])
			return 0
		}
	}
	return nil
}

func standardStream(number int32) jdk.Stream {
	if number == 2 {
		return jdk.Stderr
	}
	return jdk.Stdout
}

// charge allocates what the JDK does in printing so many characters.
func (p *printer) charge(t *vm.Thread, length int, endLine bool) {
	if !p.printed {
		t.ChargeOnce("first line")
		p.printed = true
	}
	const buffer = 8192
	writes := (length + buffer - 1) / buffer
	switch rules := &p.Config.JDK.Natives; {
	case rules.ChargesByLine:
		writes = 0
		if endLine {
			t.Charge(p.line)
		}
	case endLine && rules.WritesWholeLines:
		writes = length/buffer + 1
	case endLine:
		writes++
	}
	for range writes {
		drop(t, p.litter.Write)
	}
}

func (p *printer) print(stream int32, text vm.Text, endLine bool) {
	p.Scan(text.Len())
	waiting := &p.surrogate[vm.Bool(stream == 2)]
	if *waiting != 0 {
		text, *waiting = vm.UTF16Text(text.AppendTo([]uint16{*waiting})), 0
	}
	if last := len(text.UTF16()) - 1; !endLine && last >= 0 && text.UTF16()[last]&0xfc00 == 0xd800 {
		text, *waiting = text.Part(0, last), text.UTF16()[last]
	}
	p.out = appendUTF8(p.out[:0], text)
	if endLine {
		p.out = append(p.out, '\n')
	}
	p.Write(standardStream(stream), p.out)
}

func inputNative(method string) vm.Native {
	switch method {
	case "read":
		return func(t *vm.Thread) vm.Value {
			if bytes, _ := t.ReadInput(1); len(bytes) > 0 {
				return vm.Value(bytes[0])
			}
			return vm.Int(-1)
		}
	case "readSome":
		return func(t *vm.Thread) vm.Value {
			checkArray(t, t.Object(1), int(t.Int(2)), int(t.Int(3)))
			if bytes, _ := t.ReadInput(int(t.Int(3))); len(bytes) > 0 {
				return vm.Value(copy(t.Heap.Bytes(t.Ref(1))[t.Int(2):], bytes))
			}
			return vm.Int(-1)
		}
	case "available":
		return func(t *vm.Thread) vm.Value { return vm.Value(t.InputAvailable()) }
	}
	return nil
}
