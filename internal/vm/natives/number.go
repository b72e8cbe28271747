package natives

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

func (x *texts) numberNative(class, method string) vm.Native {
	size := 64
	if class == "java.lang.Integer" || class == "java.lang.Float" {
		size = 32
	}
	switch method {
	case "valueOf", "cached":
		if class == "java.lang.Integer" {
			return boxNative(x.VM, class, -128, uint64(x.Config.IntegerCacheTop()+129))
		}
		return boxNative(x.VM, class, -128, 256)
	case "parseInt", "parseLong":
		return func(t *vm.Thread) vm.Value { return x.parseInteger(t, size) }
	case "parseFloat", "parseDouble":
		return func(t *vm.Thread) vm.Value { return x.parseFloat(t, size) }
	case "toString":
		return func(t *vm.Thread) vm.Value {
			if radixOf(t) != 10 {
				drop(t, x.litter.RadixDigits+int64(size/32-1)*x.litter.LongRadixDigits)
			}
			x.ascii = strconv.AppendInt(x.ascii[:0], t.Long(0), radixOf(t))
			return x.newString(t, vm.Latin1Text(x.ascii))
		}
	case "toUnsignedString":
		return func(t *vm.Thread) vm.Value {
			x.ascii = strconv.AppendUint(x.ascii[:0], t.Arg(0)&(math.MaxUint64>>(64-size)), radixOf(t))
			return x.newString(t, vm.Latin1Text(x.ascii))
		}
	case "numberOfLeadingZeros":
		return func(t *vm.Thread) vm.Value { return vm.Value(min(size, bits.LeadingZeros64(t.Arg(0)<<(64-size)))) }
	case "numberOfTrailingZeros":
		return func(t *vm.Thread) vm.Value { return vm.Value(bits.TrailingZeros64(t.Arg(0))) }
	case "bitCount":
		return func(t *vm.Thread) vm.Value { return vm.Value(bits.OnesCount64(t.Arg(0))) }
	case "reverse":
		return func(t *vm.Thread) vm.Value { return bits.Reverse64(t.Arg(0)) }
	case "reverseBytes":
		return func(t *vm.Thread) vm.Value { return bits.ReverseBytes64(t.Arg(0)) }
	case "doubleToRawLongBits", "longBitsToDouble":
		return func(t *vm.Thread) vm.Value { return t.Arg(0) }
	case "floatToRawIntBits":
		return func(t *vm.Thread) vm.Value { return vm.Int(t.Int(0)) }
	case "intBitsToFloat":
		return func(t *vm.Thread) vm.Value { return vm.Float(t.Float(0)) }
	}
	return nil
}

// radixOf is the second argument, or 10 if that is no radix.
func radixOf(t *vm.Thread) int {
	if radix := int(t.Int(1)); radix >= 2 && radix <= 36 {
		return radix
	}
	return 10
}

// boxNative binds a box's valueOf, which caches so many values from the lowest up.
func boxNative(machine *vm.VM, name string, lowest int64, cached uint64) vm.Native {
	class := machine.Class(name)
	field := class.Field("value")
	cache := class.Field("cache")
	return func(t *vm.Thread) vm.Value {
		at := uint64(t.Long(0) - lowest)
		if at >= cached {
			value, box := t.Arg(0), t.New(class)
			t.Set(box, field, value)
			return vm.Ref(box)
		}
		if t.GetStatic(cache) == 0 {
			t.Indivisibly(func() { t.SetStatic(cache, boxCache(t, name, lowest, int32(cached))) })
		}
		return vm.Ref(t.Heap.Elements(heap.Ref(t.GetStatic(cache)))[at])
	}
}

// boxCache makes the array of a class's shared boxes.
func boxCache(t *vm.Thread, name string, lowest int64, length int32) vm.Value {
	class := t.Class(name)
	field := class.Field("value")
	newArray, newBox := t.NewArray, t.New
	if t.Config.StartsWithBoxes(name) {
		newArray, newBox = t.NewPrepaid, func(c *vm.Class) heap.Ref { return t.NewPrepaid(c, 0) }
	}
	array := t.Hold(newArray(t.ArrayOf(class), length))
	for i := range length {
		t.CountSteps(4)
		box := newBox(class)
		t.Set(box, field, vm.Long(lowest+int64(i)))
		t.SetElement(array.Get(), i, vm.Ref(box))
	}
	return vm.Ref(array.Drop())
}

// parseInteger reads a signed number of so many bits.
func parseInteger(text vm.Text, radix, size int) (value int64, ok bool) {
	at, limit := 0, uint64(1)<<(size-1)-1
	negative := text.Len() > 0 && text.At(0) == '-'
	if negative {
		at, limit = 1, limit+1
	} else if text.Len() > 0 && text.At(0) == '+' {
		at = 1
	}
	var sum uint64
	for ok = at < text.Len(); ok && at < text.Len(); at++ {
		digit := digitOf(rune(text.At(at)), radix)
		carry, product := bits.Mul64(sum, uint64(radix))
		sum = product + uint64(digit)
		ok = digit >= 0 && carry == 0 && product <= limit && sum <= limit
	}
	if negative {
		sum = -sum
	}
	return int64(sum), ok
}

func (x *texts) parseInteger(t *vm.Thread, size int) vm.Value {
	radix := int(t.Int(1))
	switch {
	case t.Ref(0) == 0:
		t.Throw(numberError, wording(messages(t).NullNumber, "Cannot parse null string", "null"))
	case radix < 2:
		t.Throw(numberError, fmt.Sprintf("radix %d less than Character.MIN_RADIX", radix))
	case radix > 36:
		t.Throw(numberError, fmt.Sprintf("radix %d greater than Character.MAX_RADIX", radix))
	}
	t.CountSteps(int64(x.length(t.Ref(0))))
	value, ok := parseInteger(x.Text(t.Ref(0)), radix, size)
	if !ok {
		throwNotANumber(t, t.GoString(t.Ref(0)), radix)
	}
	return vm.Long(value)
}

func throwNotANumber(t *vm.Thread, text string, radix int) {
	message := `For input string: "` + text + `"`
	if radix != 10 && messages(t).Radix {
		message += fmt.Sprint(" under radix ", radix)
	}
	t.Throw(numberError, message)
}

func (x *texts) parseFloat(t *vm.Thread, size int) vm.Value {
	text := strings.TrimFunc(t.GoString(t.Object(0)), func(r rune) bool { return r <= ' ' })
	t.CountSteps(callSteps + 2*int64(len(text)))
	drop(t, x.litter.ParseFloat)
	t.ScratchArray(bytecode.Byte, len(text)*x.litter.ParsedDigit)
	number, unsigned := text, strings.TrimLeft(text, "+-")
	switch {
	case text == "":
		t.Throw(numberError, "empty String")
	case strings.Count(text, ".") > 1 && strings.Count(text[:len(text)-len(strings.TrimLeft(text, "+-0123456789."))], ".") > 1:
		t.Throw(numberError, "multiple points")
	case unsigned == "NaN":
		number = unsigned
	case unsigned == "Infinity":
	case strings.ContainsAny(text, "_iInN"): // Go accepts more spellings than Java
		throwNotANumber(t, text, 10)
	case strings.ContainsAny(text[len(text)-1:], "fFdD"):
		number = text[:len(text)-1]
	}
	value, err := strconv.ParseFloat(number, size)
	if errors.Is(err, strconv.ErrSyntax) {
		throwNotANumber(t, text, 10)
	}
	if size == 32 {
		return vm.Float(float32(value))
	}
	return vm.Double(value)
}
