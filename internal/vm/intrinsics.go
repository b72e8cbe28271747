package vm

import (
	bc "heaptest/internal/java/bytecode"
	m "heaptest/internal/vm/meaning"
)

// intrinsic is the instruction that stands for a call of a static native, if one does. Each is a few of a processor's own.
func intrinsic(native *bc.Method) (op bc.Op, found bool) {
	if native.Flags&bc.Native == 0 {
		return 0, false
	}
	switch native.Owner.Name + "." + native.Name {
	case "java.lang.Math.sqrt":
		return opSqrt, true
	case "java.lang.Math.floor":
		return opFloor, true
	case "java.lang.Long.bitCount":
		return opBitCount, true
	case "java.lang.Long.numberOfTrailingZeros":
		return opTrailingZeros, true
	case "java.lang.Double.doubleToRawLongBits", "java.lang.Double.longBitsToDouble", "java.lang.Float.intBitsToFloat":
		return bc.Move, true
	case "java.lang.Float.floatToRawIntBits":
		return bc.ToInt, true
	}
	return 0, false
}

func (d *meanings) intrinsics() {
	x := m.B.Slot(m.F64)
	d.of[opSqrt] = m.Set(x.Sqrt())
	d.of[opFloor] = floor(x, m.Set)
	d.of[opBitCount] = countBits(d.b)
	d.of[opTrailingZeros] = m.IfElse(d.b.IsZero(), m.Set(m.Const(64)), m.Set(d.b.LowestOne()))
}

func floor(x *m.Expr, use func(*m.Expr) m.Steps) m.Steps {
	double := func(k int64) *m.Expr { return m.Const(k).To(m.F64) }
	fraction := m.Let("whole", x.Truncate().To(m.F64), func(whole *m.Expr) m.Steps {
		return m.IfElse(whole.Lt(x), use(whole), m.IfElse(x.Lt(whole), use(whole.Float(m.OpFloatSub, double(1))), use(x)))
	})
	// From 2^52 up, every double is whole.
	return m.IfElse(x.Lt(double(1<<52)), m.IfElse(double(-1<<52).Lt(x), fraction, use(x)), use(x))
}

// countBits adds up the ones in each pair of bits, then in each four, then in each byte, and then all the bytes.
func countBits(x *m.Expr) m.Steps {
	const eachByte = 0x0101010101010101
	down := func(x *m.Expr, by, mask int64) *m.Expr { return x.Ushr(m.Const(by)).And(m.Const(mask * eachByte)) }
	return m.Let("pairs", x.Sub(down(x, 1, 0x55)), func(pairs *m.Expr) m.Steps {
		return m.Let("fours", down(pairs, 0, 0x33).Add(down(pairs, 2, 0x33)), func(fours *m.Expr) m.Steps {
			return m.Set(down(fours.Add(fours.Ushr(m.Const(4))), 0, 0x0F).Mul(m.Const(eachByte)).Ushr(m.Const(56)))
		})
	})
}
