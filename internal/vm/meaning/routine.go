package meaning

import "slices"

// Routine gathers steps that have variables and loops, which only machine code can run. It works on the
// slots from B up, as a callee would: first its arguments, and then a slot for each variable.
type Routine struct {
	steps Steps
	slots int64
}

// NewRoutine starts a routine of so many arguments.
func NewRoutine(arguments int) *Routine { return &Routine{slots: int64(arguments)} }

// Local is the slot that lies so far above the one that B names.
func Local(number int, kind Kind) *Expr { return &Expr{Op: OpLocal, Kind: kind, K: int64(number)} }

// Ticks is how many ticks are left.
func Ticks() *Expr { return &Expr{Op: OpTicks} }

// Tick takes a tick, which must not be the last.
func Tick() Steps { return Steps{{Verb: VerbTick}} }

// Do adds steps.
func (r *Routine) Do(steps ...Steps) { r.steps = append(r.steps, Do(steps...)...) }

// Var works x out now, into a new variable.
func (r *Routine) Var(x *Expr) *Expr {
	v := &Expr{Op: OpLocal, K: r.slots}
	if x.Kind.IsFloat() {
		v.Kind = x.Kind
	}
	r.slots++
	r.Put(v, x)
	return v
}

// Put gives a variable another value.
func (r *Routine) Put(variable, x *Expr) { r.Do(Steps{{Verb: VerbPut, X: variable, Y: x}}) }

// Store adds a Store.
func (r *Routine) Store(place, x *Expr) { r.Do(Store(place, x)) }

// Require leaves unless all of some conditions hold. Nothing but variables may have been changed before it.
func (r *Routine) Require(all ...Cond) {
	for _, c := range all {
		r.Do(Rarely(c.Not(), Leave()))
	}
}

// If takes the steps that a function adds, if a condition holds.
func (r *Routine) If(c Cond, then func()) { r.Do(If(c, r.Block(then))) }

// IfElse takes one of two ways.
func (r *Routine) IfElse(c Cond, then, otherwise func()) {
	r.Do(IfElse(c, r.Block(then), r.Block(otherwise)))
}

// Loop takes the steps that a function adds again and again, until a Break.
func (r *Routine) Loop(body func()) {
	outer := Const(r.slots)
	r.Do(Steps{{Verb: VerbLoop, X: outer, Then: r.Block(body)}})
}

// BreakIf ends the innermost loop if a condition holds.
func (r *Routine) BreakIf(c Cond) { r.Do(Steps{{Verb: VerbBreak, Cond: c}}) }

// Block gives the steps that a function adds, instead of keeping them. Its variables end with their last uses.
func (r *Routine) Block(add func()) Steps {
	outer, first := r.steps, r.slots
	r.steps = nil
	add()
	steps := r.steps
	for local := first; local < r.slots; local++ {
		last := len(steps) - 1
		for last >= 0 && !steps[last:last+1].Mention(local) {
			last--
		}
		if last >= 0 && !steps[:last+1].Ends() {
			steps = slices.Insert(steps, last+1, Stmt{Verb: VerbForget, Y: Const(local)})
		}
	}
	r.steps, r.slots = outer, first
	return steps
}

// Mention reports whether the steps read or write a Local.
func (s Steps) Mention(local int64) bool {
	return slices.ContainsFunc(s, func(s Stmt) bool {
		return s.X.mentions(local) || s.Y.mentions(local) || s.Cond.X.mentions(local) || s.Cond.Y.mentions(local) ||
			s.Then.Mention(local) || s.Else.Mention(local)
	})
}

// Put reports whether the steps write a Local.
func (s Steps) Put(local int64) bool {
	return slices.ContainsFunc(s, func(s Stmt) bool {
		return s.Verb == VerbPut && s.X.K == local || s.Then.Put(local) || s.Else.Put(local)
	})
}

func (x *Expr) mentions(local int64) bool {
	return x != nil && (x.Op == OpLocal && x.K == local || x.X.mentions(local) || x.Y.mentions(local))
}
