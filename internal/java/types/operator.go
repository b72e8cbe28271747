package types

import "heaptest/internal/java/syntax"

func (c *Checker) unary(x *syntax.Unary, e *env) *Info {
	changes := x.Op == syntax.Inc || x.Op == syntax.Dec
	var t Type
	if changes {
		t = c.target(x.X, e, false)
	} else {
		t = c.value(x.X, e)
	}
	info, b := c.record(x, Invalid), Unboxed(t)
	switch {
	case t == Invalid:
	case changes && b.isNumeric():
		info.Type = t
	case x.Op == syntax.Not && b == Boolean:
		info.Type, info.Const = b, foldUnary(x.Op, InfoOf(x.X).Const)
	case x.Op == syntax.Tilde && b.isIntegral(), (x.Op == syntax.Add || x.Op == syntax.Sub) && b.isNumeric():
		info.Type = Promoted(b, Int)
		info.Const = foldUnary(x.Op, constantAs(InfoOf(x.X).Const, info.Type))
	default:
		c.errorf(e, x, "bad operand type %s for unary operator '%s'", t, x.Op)
	}
	return info
}

func (c *Checker) binary(x *syntax.Binary, e *env) *Info {
	left, right := c.value(x.X, e), e
	if x.Op == syntax.AndAnd || x.Op == syntax.OrOr {
		right = c.withBindings(x.X, x.Op == syntax.AndAnd, e)
	}
	result, common := c.operation(x.Op, left, c.value(x.Y, right), x, e)
	if x.Op == syntax.AndAnd || x.Op == syntax.OrOr {
		c.checkRivals(x, x.X, x.Op == syntax.OrOr, x.Y, x.Op == syntax.OrOr, e)
	}
	if result == Invalid {
		result = c.despiteMissing(x)
	}
	info := c.record(x, result)
	if a, b := InfoOf(x.X).Const, InfoOf(x.Y).Const; a != nil && b != nil && result != Invalid && (common != Void || IsString(left)) {
		info.Const = c.foldBinary(x.Op, a, b, common)
		c.checkStringLength(x, e)
	}
	return info
}

// operation gives the result of a binary operator, and the primitive type that it works in, or Void if it works on references.
func (c *Checker) operation(op syntax.Token, left, right Type, x syntax.Expr, e *env) (result Type, common Basic) {
	if left == Invalid || right == Invalid {
		return Invalid, Void
	}
	if left == Void || right == Void {
		c.reportVoid(x, e)
		return Invalid, Void
	}
	a, b := Unboxed(left), Unboxed(right)
	numbers, integers, booleans := a.isNumeric() && b.isNumeric(), a.isIntegral() && b.isIntegral(), a == Boolean && b == Boolean
	switch op {
	case syntax.Add, syntax.Sub, syntax.Mul, syntax.Div, syntax.Rem:
		if op == syntax.Add && (IsString(left) || IsString(right)) {
			return c.stringType(), Void
		}
		if numbers {
			return Promoted(a, b), Promoted(a, b)
		}
	case syntax.Shl, syntax.Shr, syntax.Ushr:
		if integers {
			return Promoted(a, Int), Promoted(a, Int)
		}
	case syntax.And, syntax.Or, syntax.Xor, syntax.AndAnd, syntax.OrOr:
		if booleans {
			return Boolean, Boolean
		}
		if integers && op != syntax.AndAnd && op != syntax.OrOr {
			return Promoted(a, b), Promoted(a, b)
		}
	case syntax.Lt, syntax.Gt, syntax.Le, syntax.Ge:
		if numbers {
			return Boolean, Promoted(a, b)
		}
	case syntax.Eq, syntax.Ne:
		references := isReference(left) && isReference(right)
		switch {
		case references && c.castable(left, right):
			return Boolean, Void
		case references || a != Void && b != Void && !numbers && !booleans:
			c.errorf(e, x, "incomparable types: %s and %s", left, right)
			return Invalid, Void
		case numbers:
			return Boolean, Promoted(a, b)
		case booleans:
			return Boolean, Boolean
		}
	}
	d := c.errorf(e, x, "bad operand types for binary operator '%s': %s and %s", op, left, right)
	if IsString(left) && IsString(right) && op >= syntax.Lt && op <= syntax.Ge {
		d.Suggestion = "Order strings with compareTo."
	}
	return Invalid, Void
}

func (c *Checker) assignment(x *syntax.Assign, e *env) Type {
	t := c.target(x.X, e, x.Op == syntax.Becomes)
	if x.Op == syntax.Becomes {
		c.expect(x.Y, t, e)
	} else if result, _ := c.operation(x.Op, t, c.value(x.Y, e), x, e); !c.castable(result, t) {
		c.reportMismatch(mismatch{at: x.Y, from: result, to: t}, e)
	}
	return t
}

// maxStringLength is the longest constant that a class file can hold.
const maxStringLength = 65535

func (c *Checker) checkStringLength(x syntax.Expr, e *env) {
	info := InfoOf(x)
	if text, _ := info.Const.([]uint16); len(text) > maxStringLength {
		c.errorf(e, x, "constant string too long").Suggestion = "Build it at run time, with a StringBuilder or repeat."
		info.Type, info.Const = Invalid, nil
	}
}
