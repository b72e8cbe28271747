package natives

import (
	"errors"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/decimal"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/format"
)

// What formatting asks of heaptest.Format about an argument, in the low bits of a request.
const (
	askString = iota
	askHash
	askMillis
	givenWhole // in an answer: it is all that the specifier prints
	askNothing = -1
)

// formatter applies format strings.
type formatter struct {
	*builders
	printer *printer
	pattern []uint16
	specs   []format.Spec
	arg     []uint16
	piece   []uint16
}

func formatNative(machine *vm.VM, method string) vm.Native {
	if method == "specifier" {
		return specifier
	}
	if method != "resume" {
		return nil
	}
	f := &formatter{builders: buildersOf(machine), printer: printerOf(machine)}
	machine.GuardStalls(f.guard)
	return f.resume
}

// specifier is Format.specifier(format, request): the text of the one that a request is about.
func specifier(t *vm.Thread) vm.Value {
	pattern := t.Text(t.Object(0)).AppendTo(nil)
	t.CountSteps(callSteps + 4*int64(len(pattern)))
	specs, err := format.Parse(pattern)
	check(t, err)
	spec := specs[t.Long(1)>>32]
	return textsOf(t.VM).newString(t, vm.UTF16Text(pattern[spec.Start:spec.End]))
}

// The arguments of Format.resume. The builder comes first, where a builder's natives look for it.
const (
	formatBuilder = iota
	formatStream
	formatPattern
	formatArgs
	formatRequest
	formatAnswer
)

// check throws the exception of a format's error, if there is one.
func check(t *vm.Thread, err error) {
	if fault, ok := errors.AsType[*format.Error](err); ok {
		t.Throw(fault.Class, fault.Message)
	} else if err != nil {
		t.Refuse(err.Error())
	}
}

func (f *formatter) resume(t *vm.Thread) vm.Value {
	// An argument's toString may have formatted something else since the last call.
	if text := f.Text(t.Object(formatPattern)); !text.Equal(vm.UTF16Text(f.pattern)) {
		t.CountSteps(callSteps + 4*int64(text.Len()))
		pattern := text.AppendTo(nil)
		specs, err := format.Parse(pattern)
		check(t, err)
		f.pattern, f.specs = pattern, specs
	}
	t.Scan(2 * len(f.pattern))
	answered := int(t.Long(formatRequest) >> 32)
	if answered < 0 {
		f.chargeCall(t)
	}
	for i := max(answered, 0); i < len(f.specs); i++ {
		spec := &f.specs[i]
		t.CountSteps(callSteps)
		if spec.Conversion == 0 {
			f.emit(t, f.pattern[spec.Start:spec.End])
			continue
		}
		if i == answered && t.Long(formatRequest)&3 == givenWhole {
			f.piece = f.Text(t.Object(formatAnswer)).AppendTo(f.piece[:0])
			f.emit(t, f.piece)
			continue
		}
		arg := format.Arg{Fewest: t.Config.JDK.Natives.FewestDigits}
		if spec.TakesArg() && t.Ref(formatArgs) != 0 {
			args := f.Heap.Elements(t.Ref(formatArgs))
			if spec.Arg < 0 || spec.Arg >= len(args) {
				check(t, spec.MissingArg())
			}
			question := f.describe(&arg, args[spec.Arg], spec.Conversion)
			if question != askNothing && i != answered {
				return vm.Long(int64(i)<<32 | int64(spec.Arg)<<2 | int64(question))
			}
			f.takeAnswer(&arg, question, t.Ref(formatAnswer))
		}
		if arg.Kind == format.Floating {
			f.chargeDecimal(t, arg.Float)
		}
		if extent := spec.Extent(); extent > 1<<16 {
			t.ScratchArray(bytecode.Char, extent) // so that a small heap refuses it before the host has to build it
		}
		if arg.Kind == format.BigInteger {
			arg.Math = meter(t)
		}
		t.CountSteps(int64(spec.Extent() + len(arg.Text)))
		piece, err := spec.Append(f.piece[:0], arg)
		check(t, err)
		f.piece = piece
		if t.Ref(formatBuilder) == 0 && f.litter.PrintfPiece > 0 {
			drop(t, int64(spec.Padding(piece))*(f.litter.PrintfPiece+f.litter.Write)) // each space is written by itself
		}
		drop(t, int64(spec.Zeros(piece))*f.litter.FormatZeros)
		f.emit(t, piece)
	}
	return vm.Long(-1)
}

// describe fills in what a native can tell of an argument, and says what only Java can.
func (f *formatter) describe(arg *format.Arg, object heap.Ref, conversion byte) (question int) {
	if object == 0 {
		return askNothing
	}
	class := f.ClassOf(object)
	arg.Kind, arg.Class = format.Other, class.Name
	switch class.Name {
	case "java.lang.Boolean":
		arg.Kind = format.Boolean
	case "java.lang.Character":
		arg.Kind = format.Character
	case "java.lang.Byte":
		arg.Kind, arg.Bits = format.Integer, 8
	case "java.lang.Short":
		arg.Kind, arg.Bits = format.Integer, 16
	case "java.lang.Integer":
		arg.Kind, arg.Bits = format.Integer, 32
	case "java.lang.Long":
		arg.Kind, arg.Bits = format.Integer, 64
	case "java.lang.Float", "java.lang.Double":
		arg.Kind = format.Floating
	case "java.math.BigInteger":
		arg.Kind = format.BigInteger
	case "java.math.BigDecimal":
		arg.Kind = format.BigDecimal
	}
	if arg.Kind <= format.Floating {
		field := class.Field("value")
		value := f.Get(object, field)
		arg.Int, arg.Float = int64(value), floatOf(field.Kind, value)
	}
	switch {
	case conversion == 'h':
		return askHash
	case conversion == 's' && class == f.class:
		f.arg = f.Text(object).AppendTo(f.arg[:0])
		arg.Text = f.arg
	case conversion == 's' || arg.Kind == format.BigInteger || arg.Kind == format.BigDecimal:
		return askString
	case conversion == 't' && arg.Kind == format.Other:
		return askMillis
	}
	return askNothing
}

func (f *formatter) takeAnswer(arg *format.Arg, question int, answer heap.Ref) {
	switch {
	case question == askString || question == askHash:
		f.arg = f.orNull(answer).AppendTo(f.arg[:0])
		arg.Text = f.arg
	case question == askMillis && answer != 0:
		arg.Kind = format.Moment
		arg.Int, _ = parseInteger(f.Text(answer), 10, 64) // Long printed it
	}
}

func (f *formatter) emit(t *vm.Thread, piece []uint16) {
	text := vm.UTF16Text(piece)
	if t.Ref(formatBuilder) == 0 {
		f.printer.charge(t, len(piece), false)
		f.printer.print(t.Int(formatStream), text, false)
		return
	}
	wide := f.needsUTF16(text)
	if !wide && f.coder != nil {
		if target := f.claim(t, len(piece)); target != nil {
			for i, c := range piece {
				target[i] = byte(c)
			}
			return
		}
	}
	room, at := f.extend(t, len(piece), wide)
	copyText(room, at, text)
}

// hotFormatSaves is the Formatter and its builder, which C2 takes apart on every JDK.
const hotFormatSaves = 56

func (f *formatter) chargeCall(t *vm.Thread) {
	t.ChargeOnce("java.util.Formatter")
	l := f.litter
	var bytes, symbols, matcher int64
	for i := range f.specs {
		spec := &f.specs[i]
		if spec.Conversion == 0 {
			bytes += l.FormatText
			continue
		}
		bytes += l.FormatSpec
		if spec.End-spec.Start > 2 {
			bytes, matcher = bytes+l.FormatDetail, l.FormatMatcher
		}
		if spec.Grouped() {
			bytes += l.FormatGrouping
		}
		if spec.Recased() || spec.Conversion == 'c' || t.Ref(formatBuilder) == 0 && strings.IndexByte("doxfeg", spec.Conversion) >= 0 {
			bytes += l.FormatCopy
		}
		switch spec.Conversion {
		case 'o', 'x':
			bytes += l.FormatInteger
		case 'd':
			bytes, symbols = bytes+l.FormatInteger, l.FormatSymbols
		case 'f', 'e', 'g':
			bytes, symbols = bytes+l.FormatFloat, l.FormatSymbols
		}
	}
	if t.Ref(formatBuilder) == 0 {
		drop(t, bytes+matcher+l.Printf+l.PrintfPiece*int64(len(f.specs)))
	} else {
		dropUnlessHot(t, bytes+matcher+l.Format+symbols, hotFormatSaves)
	}
}

func dateNative(method string) vm.Native {
	const day = 24 * 60 * 60
	switch method {
	case "nowMicros":
		return func(t *vm.Thread) vm.Value {
			now := event.Date(t.Now())
			if !t.Config.JDK.Natives.MicrosecondClock {
				now = now.Truncate(time.Millisecond)
			}
			return vm.Long(now.UnixMicro())
		}
	case "format":
		return func(t *vm.Thread) vm.Value {
			pattern := t.GoString(t.Object(0))
			t.CountSteps(10 * int64(len(pattern)))
			text, err := format.Date(pattern, time.Unix(t.Long(1), int64(t.Int(2))).UTC(), t.Bool(3))
			check(t, err)
			if strings.Contains(pattern, "z") {
				t.ChargeOnce("time zones")
			}
			return vm.Ref(t.NewString(text))
		}
	case "regional":
		return func(t *vm.Thread) vm.Value {
			t.CountSteps(10 * lookUpSteps)
			if value, found := t.Config.JDK.Regional(t.GoString(t.Object(0))); found {
				return newNames(t, strings.Split(value, "|"), func(part string) string { return part })
			}
			return 0
		}
	case "civil":
		return func(t *vm.Thread) vm.Value {
			year, month, date := time.Unix(t.Long(0)*day, 0).UTC().Date()
			return vm.Long(int64(year)<<16 | int64(month)<<8 | int64(date))
		}
	case "epochDay":
		return func(t *vm.Thread) vm.Value {
			return vm.Long(time.Date(int(t.Int(0)), time.Month(t.Int(1)), int(t.Int(2)), 0, 0, 0, 0, time.UTC).Unix() / day)
		}
	}
	return nil
}

// decimalFormatNative binds DecimalFormat.digits(number, binary, minInt, minFraction, maxFraction, group, mode).
func decimalFormatNative(method string) vm.Native {
	if method != "digits" {
		return nil
	}
	return func(t *vm.Thread) vm.Value {
		n := decimal.Parse(t.GoString(t.Object(0)))
		leastPlaces, places, mode := int(t.Int(3)), int(t.Int(4)), decimal.Mode(t.Int(6))
		if len(n.Digits) > n.Point+places {
			if mode == decimal.Unnecessary {
				t.Throw(arithmeticError, "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY")
			}
			// What prints as a tie may lie to either side of it.
			if binary := t.Double(1); binary != 0 && t.Config.JDK.Natives.ExactTies && len(n.Digits) == n.Point+places+1 {
				n = decimal.Exact(binary)
			}
			n = n.Round(n.Point+places, mode)
		}
		places = max(leastPlaces, len(n.Digits)-n.Point)
		text := n.AppendWhole(nil, int(t.Int(2)), int(t.Int(5)))
		if places > 0 {
			text = n.AppendDigits(append(text, '.'), n.Point, n.Point+places)
		} else if len(text) == 0 {
			text = append(text, '0')
		}
		return vm.Ref(t.NewString(string(text)))
	}
}
