package vm

import (
	"slices"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
)

type initStatus uint8

const (
	uninitialised initStatus = iota
	initialising
	initialised
	erroneous
)

// initialise reports whether the thread may use a class now. If not, it has
// begun to run the initialisers or to wait for another thread's, and the
// current instruction will be tried again.
func (t *Thread) initialise(c *Class) bool {
	if c.status == initialised {
		return true
	}
	// Superclasses come first, but all count as begun before the first one runs.
	var chain []*Class
	for next := c; next != nil && next.status != initialised && next.initialiser != t; next = next.Parent {
		switch next.status {
		case erroneous:
			t.throwErroneous(next)
		case initialising:
			t.awaitClass(next)
			return false
		}
		chain = append(chain, next)
	}
	slices.Reverse(chain)
	for _, next := range chain {
		t.Indivisibly(func() { t.chargeClass(next) })
	}
	for _, next := range chain {
		next.status, next.initialiser = initialising, t
	}
	return t.runInitialisers(chain)
}

// mayForget reports whether the current instruction need never again check that
// a class is initialised, which it has just done.
func (t *Thread) mayForget(c *Class) bool {
	return c.status == initialised || t.origins[t.pc].method.base.Method == c.Init
}

// chargeClass pays for what the JDK allocates in loading a class.
func (t *Thread) chargeClass(c *Class) {
	t.chargeMetadata(c)
	switch {
	case c.CallSite != "":
		t.linkSite(c.CallSite)
	case c.Flags&bytecode.Library != 0:
		t.ChargeOnce(c.Name)
	case c.Flags&bytecode.SwitchSite != 0:
		t.ChargeOnce("first pattern switch")
		t.Charge(t.Config.FirstUse("pattern switch"))
	default:
		t.loadProgramClass(c)
	}
	if c.Flags&(bytecode.Lambda|bytecode.Interface) == 0 {
		c.finalizer = t.findFinalizer(c)
	}
}

// runInitialisers runs those of a chain in turn, and reports whether none was left to run.
func (t *Thread) runInitialisers(chain []*Class) bool {
	for len(chain) > 0 {
		c := chain[0]
		if next := t.pendingInterface(c.Class); next != nil && c.Flags&bytecode.Interface == 0 {
			next.status, next.initialiser = initialising, t
			chain = append([]*Class{next}, chain...)
			continue
		}
		if c.Init == nil {
			t.settleClass(c, initialised)
			chain = chain[1:]
			continue
		}
		t.inject(t.method(c.Init), nil, func(_ Value, thrown heap.Ref) {
			if thrown != 0 {
				t.failInitialisers(chain, thrown)
				return
			}
			t.settleClass(c, initialised)
			t.runInitialisers(chain[1:])
		})
		return false
	}
	return true
}

// pendingInterface is the first superinterface with default methods that has yet to be initialised.
func (t *Thread) pendingInterface(c *bytecode.Class) *Class {
	for _, source := range c.Interfaces {
		if found := t.pendingInterface(source); found != nil {
			return found
		}
		if source.Flags&bytecode.HasDefaults != 0 && source.Init != nil && t.Load(source).status == uninitialised {
			return t.Load(source)
		}
	}
	return nil
}

func (t *Thread) throwErroneous(c *Class) {
	const class = "java.lang.NoClassDefFoundError"
	message := "Could not initialize class " + c.Name
	if !t.Config.JDK.Messages.InitialiserCause {
		t.Throw(class, message)
	}
	t.ThrowObject(t.newCaused(class, message, t.newThrowable(initialiserError, c.failure)))
}

const initialiserError = "java.lang.ExceptionInInitializerError"

func (t *Thread) newCaused(class, message string, cause heap.Ref) heap.Ref {
	held := t.Hold(cause)
	throwable := t.newThrowable(class, message)
	t.Set(throwable, t.ClassOf(throwable).Field("cause"), Ref(held.Drop()))
	return throwable
}

func (t *Thread) failInitialisers(chain []*Class, thrown heap.Ref) {
	class := t.ClassOf(thrown)
	failure := "Exception " + class.Name
	if message := heap.Ref(t.Get(thrown, class.Field("detailMessage"))); message != 0 {
		failure += ": " + t.GoString(message)
	}
	for _, c := range chain {
		c.failure = failure + ` [in thread "` + t.Name() + `"]`
		// The real library is mostly initialised at start-up, and so does not
		// break for good when the heap or the stack runs out later.
		if c.Flags&bytecode.Library != 0 {
			t.settleClass(c, uninitialised)
		} else {
			t.settleClass(c, erroneous)
		}
	}
	if !t.Assignable(class, t.Class("java.lang.Error")) {
		thrown = t.newCaused(initialiserError, "", thrown)
	}
	t.raise(thrown)
}

func (t *Thread) settleClass(c *Class, status initStatus) {
	c.status, c.initialiser = status, nil
	t.wakeWhere(func(other *Thread) bool { return other.awaited == c })
}
