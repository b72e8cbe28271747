package natives

import (
	"cmp"
	"math"
	"math/big"

	"heaptest/internal/heap"
	"heaptest/internal/java/decimal"
	"heaptest/internal/vm"
)

// decimals moves BigDecimals in and out of the heap. As in the JDK, digits that fit a long need no BigInteger.
type decimals struct {
	*bigs
	decimalClass                   *vm.Class
	small, large, scale, precision *vm.Field
	tens                           map[int64]*big.Int
}

// inflated stands in a BigDecimal's long for digits that do not fit there.
const inflated = math.MinInt64

func compact(n *big.Int) bool { return n.IsInt64() && n.Int64() != inflated }

func (c *reckoning) operand(i int) scaled {
	ref := c.t.Object(i)
	digits, scale := int64(c.Get(ref, c.small)), int64(c.Get(ref, c.scale))
	if digits != inflated {
		return scaled{big.NewInt(digits), scale}
	}
	c.sawLarge = true
	return scaled{c.load(heap.Ref(c.Get(ref, c.large))), scale}
}

// context is the precision and the rounding mode in two arguments.
func (c *reckoning) context(i int) (int64, decimal.Mode) {
	return c.t.Long(i), decimal.Mode(c.t.Int(i + 1))
}

// set fills a BigDecimal, and charges the work that led to it. The JDK takes longs to a long without BigIntegers.
func (c *reckoning) set(target vm.Handle, n scaled) vm.Value {
	if n.digits.Sign() == 0 {
		n.scale = min(max(n.scale, math.MinInt32), math.MaxInt32)
	}
	c.checkScale(n.scale)
	digits, large := int64(inflated), vm.Value(0)
	if !compact(n.digits) {
		large = c.store(c.t, n.digits, c.bytes)
	} else if digits = n.digits.Int64(); c.sawLarge {
		c.litter(c.t, c.bytes, 0)
	}
	return c.fillDecimal(target.Get(), digits, n.scale, large)
}

func (d *decimals) fillDecimal(target heap.Ref, digits, scale int64, large vm.Value) vm.Value {
	d.Set(target, d.scale, vm.Long(scale))
	d.Set(target, d.small, vm.Long(digits))
	d.Set(target, d.large, large)
	d.Set(target, d.precision, 0)
	return vm.Ref(target)
}

// compactQuotient is the digits that divideToScale gives, where all the work fits in longs.
func (d *decimals) compactQuotient(t *vm.Thread) (digits int64, found bool) {
	x, y := int64(d.Get(t.Ref(0), d.small)), int64(d.Get(t.Object(1), d.small))
	zeros := int64(d.Get(t.Ref(1), d.scale)) + t.Long(2) - int64(d.Get(t.Ref(0), d.scale))
	if x == inflated || y == inflated || y == 0 || max(zeros, -zeros) > 18 {
		return 0, false
	}
	raised := &x
	if zeros < 0 {
		raised = &y
	}
	for range max(zeros, -zeros) {
		if max(*raised, -*raised) > math.MaxInt64/10 {
			return 0, false
		}
		*raised *= 10
	}
	digits, rest, mode := x/y, max(x%y, -(x%y)), decimal.Mode(t.Int(3))
	if rest != 0 && mode == decimal.Unnecessary {
		return 0, false
	}
	if sign := (x^y)>>63 | 1; rest != 0 && mode.RoundsAway(sign < 0, digits&1 == 1, cmp.Compare(rest, max(y, -y)-rest)) {
		digits += sign
	}
	return digits, true
}

func (b *bigs) decimalNative(method string) vm.Native {
	class := b.Class("java.math.BigDecimal")
	d := &decimals{b, class, class.Field("intCompact"), class.Field("intVal"), class.Field("scale"), class.Field("precision"), map[int64]*big.Int{}}
	if operate := decimalOperation(method); operate != nil {
		return func(t *vm.Thread) vm.Value {
			if method == "divideToScale" {
				if digits, found := d.compactQuotient(t); found {
					return d.fillDecimal(t.New(class), digits, t.Long(2), 0)
				}
			}
			c := &reckoning{decimals: d, t: t}
			result := operate(c, c.operand(0))
			return c.set(t.Hold(t.New(class)), result)
		}
	}
	if construct := decimalConstructor(method); construct != nil {
		return func(t *vm.Thread) vm.Value {
			c := &reckoning{decimals: d, t: t}
			return c.set(t.Hold(t.Ref(0)), construct(c))
		}
	}
	if ask := decimalQuestion(method); ask != nil {
		return func(t *vm.Thread) vm.Value {
			c := &reckoning{decimals: d, t: t}
			return ask(c, c.operand(0))
		}
	}
	return nil
}

func decimalConstructor(method string) func(c *reckoning) scaled {
	return map[string]func(c *reckoning) scaled{
		"parse": func(c *reckoning) scaled {
			return c.parse(heap.As[uint16](c.Heap.Bytes(c.t.Ref(1)))[c.t.Int(2):][:c.t.Int(3)])
		},
		"setExactly": func(c *reckoning) scaled {
			if decimal.Special(c.t.Double(1)) != "" {
				c.t.Throw(numberError, "Infinite or NaN")
			}
			// A binary fraction ends after as many decimal places as it has binary ones.
			exact := new(big.Rat).SetFloat64(c.t.Double(1))
			places, five := int64(exact.Denom().BitLen()-1), big.NewInt(5)
			c.bytes += c.garbage.Power(five, places)
			return scaled{c.times(exact.Num(), power(c.t, five, places)), places}
		},
		"fit": func(c *reckoning) scaled {
			precision, mode := c.context(1)
			return c.round(c.operand(0), precision, mode)
		},
	}[method]
}

func decimalQuestion(method string) func(c *reckoning, x scaled) vm.Value {
	return map[string]func(c *reckoning, x scaled) vm.Value{
		"compare":     func(c *reckoning, x scaled) vm.Value { return vm.Int(int32(c.compare(x, c.operand(1)))) },
		"countDigits": func(c *reckoning, x scaled) vm.Value { return vm.Long(c.length(x)) },
		"floatValue":  func(c *reckoning, x scaled) vm.Value { return vm.Float(float32(c.binary(x, 32))) },
		"doubleValue": func(c *reckoning, x scaled) vm.Value { return vm.Double(c.binary(x, 64)) },
		"print": func(c *reckoning, x scaled) vm.Value {
			text := c.text(x, c.t.Long(1))
			c.chargeText(x, int64(len(text)), c.t.Long(1) == 0)
			return vm.Ref(c.t.NewString(text))
		},
	}[method]
}

func decimalOperation(method string) func(c *reckoning, x scaled) scaled {
	return map[string]func(c *reckoning, x scaled) scaled{
		"sum": func(c *reckoning, x scaled) scaled {
			y := c.operand(1)
			if c.t.Int(2) < 0 {
				y.digits.Neg(y.digits)
			}
			precision, mode := c.context(3)
			return c.sum(x, y, precision, mode)
		},
		"product": func(c *reckoning, x scaled) scaled {
			y := c.operand(1)
			if x.digits.Sign() != 0 {
				c.checkScale(x.scale + y.scale)
			}
			precision, mode := c.context(2)
			return c.round(scaled{c.times(x.digits, y.digits), x.scale + y.scale}, precision, mode)
		},
		"power": func(c *reckoning, x scaled) scaled {
			exponent := c.t.Long(1)
			if x.digits.Sign() != 0 {
				c.checkScale(x.scale * exponent)
			}
			result := scaled{power(c.t, x.digits, exponent), x.scale * exponent}
			c.bytes, c.sawLarge = c.garbage.Power(x.digits, exponent), true
			return result
		},
		"divideToScale": func(c *reckoning, x scaled) scaled {
			y := c.operand(1)
			scale, mode := c.context(2)
			if y.digits.Sign() == 0 {
				// The dividend is first raised to the scale, which may take it beyond a long.
				raise := scale + y.scale - x.scale
				large := c.sawLarge || max(raise, -raise) > 18 || !c.raised(x, x.scale+max(raise, 0)).digits.IsInt64()
				c.t.Throw(arithmeticError, wording(large, "BigInteger divide by zero", "/ by zero"))
			}
			quotient, _ := c.divide(x, y, scale, mode)
			return quotient
		},
		"divideToPrecision": func(c *reckoning, x scaled) scaled {
			precision, mode := c.context(2)
			return c.quotient(x, c.operand(1), precision, mode)
		},
		"wholeQuotient": func(c *reckoning, x scaled) scaled { return c.wholeQuotient(x, c.operand(1), c.t.Long(2)) },
		"rounded": func(c *reckoning, x scaled) scaled {
			precision, mode := c.context(1)
			return c.round(x, precision, mode)
		},
		"root": func(c *reckoning, x scaled) scaled {
			precision, mode := c.context(1)
			return c.root(x, precision, mode)
		},
		"stripTrailingZeros": func(c *reckoning, x scaled) scaled {
			if x.digits.Sign() == 0 {
				return scaled{x.digits, 0}
			}
			return c.stripped(x, math.MinInt64/2)
		},
	}[method]
}
