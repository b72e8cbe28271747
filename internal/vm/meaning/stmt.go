package meaning

// Verb says what a statement does.
type Verb uint8

// The verbs. The functions that make each say what it means.
const (
	VerbLet Verb = iota
	VerbSet
	VerbStore
	VerbAssume
	VerbRemember
	VerbIf
	VerbRarely
	VerbEither
	VerbPut
	VerbForget
	VerbLoop
	VerbBreak
	VerbTick
	VerbLeave
	VerbBranch
	VerbSelect
	VerbCall
	VerbReturn
)

// Stmt is one step of a meaning.
type Stmt struct {
	Verb       Verb
	X, Y       *Expr
	Cond       Cond
	Then, Else Steps
}

// Steps is a meaning, or part of one. If its end is reached, the next instruction runs.
type Steps []Stmt

// Do joins steps.
func Do(parts ...Steps) Steps {
	var all Steps
	for _, part := range parts {
		all = append(all, part...)
	}
	return all
}

// Ends reports whether control never reaches the end of the steps.
func (s Steps) Ends() bool {
	if len(s) == 0 {
		return false
	}
	last := s[len(s)-1]
	return last.Verb >= VerbLeave || last.Verb == VerbIf && last.Then.Ends() && last.Else.Ends()
}

// Let works x out now, and gives it a name for the steps that follow from it.
func Let(name string, x *Expr, then func(*Expr) Steps) Steps {
	v := &Expr{Op: OpVar, Kind: x.Kind, Name: name}
	return append(Steps{{Verb: VerbLet, X: v, Y: x}}, then(v)...)
}

// Set puts x in the slot A. No slot is read after it, and the instruction does not leave.
func Set(x *Expr) Steps { return Steps{{Verb: VerbSet, X: x}} }

// Store writes a value to the place that a Load reads.
func Store(place, value *Expr) Steps { return Steps{{Verb: VerbStore, X: place, Y: value}} }

// Assume tells the compiler of a condition that always holds.
func Assume(c Cond) Steps { return Steps{{Verb: VerbAssume, Cond: c}} }

// Remember makes x the instruction's K, to save time only. Compiled code keeps the K that it was compiled with.
func Remember(x *Expr) Steps { return Steps{{Verb: VerbRemember, X: x}} }

// If takes some steps if a condition holds.
func If(c Cond, then ...Steps) Steps { return IfElse(c, Do(then...), nil) }

// IfElse takes one of two ways.
func IfElse(c Cond, then, otherwise Steps) Steps {
	return Steps{{Verb: VerbIf, Cond: c, Then: then, Else: otherwise}}
}

// Rarely is If, for steps that need not be compiled until they are met. Nothing may have been changed before it.
func Rarely(c Cond, then ...Steps) Steps {
	return Steps{{Verb: VerbRarely, Cond: c, Then: Do(then...)}}
}

// Either tries two ways, of which at most one applies, and leaves if neither does. Each is Lets and Leaves that say
// when it does not apply, and then one step. The interpreter notes where it took the second, so that the compiler can start from the likelier.
func Either(first, second Steps) Steps { return Steps{{Verb: VerbEither, Then: first, Else: second}} }

// Leave hands the instruction to the driver. Nothing may have been changed before it.
func Leave() Steps { return Steps{{Verb: VerbLeave}} }

// LeaveIf leaves if any of the conditions holds.
func LeaveIf(any ...Cond) Steps {
	var steps Steps
	for _, c := range any {
		steps = append(steps, If(c, Leave())...)
	}
	return steps
}

// Branch goes on at a distance in bytes from the instruction. An odd distance stands
// for the even one below it and takes a tick; after the last tick, the driver takes over there.
func Branch(distance *Expr) Steps { return Steps{{Verb: VerbBranch, X: distance}} }

// Select is Branch, by the distance that a Fixed table has for an index. If that is not below count, nothing happens.
func Select(index, count *Expr, distance func(index *Expr) *Expr) Steps {
	return Let("index", index, func(i *Expr) Steps {
		return If(i.Below(count), Steps{{Verb: VerbSelect, Cond: i.Below(count), X: distance(i)}})
	})
}

// Call notes Here on the stack of calls, starts a new frame at the slot B, and branches.
func Call(distance *Expr) Steps { return Steps{{Verb: VerbCall, X: distance}} }

// Return goes on after the latest Call, in the frame that it had, with a result in its slot A. Nil is no result.
func Return(result *Expr) Steps { return Steps{{Verb: VerbReturn, X: result}} }
