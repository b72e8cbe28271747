package vm

import (
	"heaptest/internal/heap"
	"heaptest/internal/indy"
	"heaptest/internal/jdk"
	"heaptest/internal/vm/metaspace"
	"heaptest/internal/watch"
)

const ballastName = "(the JDK's own objects)"

// Charge allocates what the JDK does behind the program's back.
func (t *Thread) Charge(cost jdk.Cost) {
	for _, key := range cost.Needs {
		t.ChargeOnce(key)
	}
	t.allocateMetadata(t.metadata.bootstrap, cost.Loads)
	cost.Retained.Bytes -= t.retainChain(cost.Reach)
	t.eachPiece(cost.Retained, func(bytes int64) {
		if t.known.ballast == nil {
			t.known.ballast = t.Heap.AddBallast(ballastName)
		}
		t.newGlobal(global{kind: watch.JVMRoot}, t.allocate(t.Heap.BallastRequest(t.known.ballast, bytes)))
	})
	t.eachPiece(cost.Garbage, t.Scratch)
	if cost.WakesCompiler {
		t.allocateAsCompiler()
	}
}

// retainChain keeps one of the JDK's objects at each distance from the roots up to a reach, and gives their bytes.
func (t *Thread) retainChain(reach int) int64 {
	if reach == 0 {
		return 0
	}
	request := t.Heap.LinkRequest(t.Heap.AddBallastArray(ballastName))
	chain, links := t.Hold(0), reach-1 // a static field is itself a step from the roots
	for range links {
		link := t.allocate(request)
		t.Heap.Store(&t.Heap.Elements(link)[0], chain.Get())
		chain.Set(link)
	}
	t.newGlobal(global{kind: watch.JVMRoot}, chain.Drop())
	return int64(links) * request.Charge
}

// eachPiece splits an amount into its objects, evenly.
func (t *Thread) eachPiece(amount jdk.Amount, piece func(bytes int64)) {
	unit := int64(t.Config.Layout.Alignment)
	for left := max(amount.Objects, 1); left > 0 && amount.Bytes >= unit; left-- {
		bytes := max(unit, amount.Bytes/left/unit*unit)
		amount.Bytes -= bytes
		// A piece stands for small objects, which fill a buffer to its end and add little to the next.
		for small := max(LitterBytes, unit); amount.Objects > 0 && bytes > t.Heap.Window.Left && bytes >= 2*small; bytes -= small {
			piece(small)
		}
		piece(bytes)
	}
}

// ChargeOnce charges the JDK's cost for a key, the first time that it is asked to.
func (t *Thread) ChargeOnce(key string) {
	if !t.known.charged[key] {
		t.known.charged[key] = true
		t.chargeFirstUse(t.Config.FirstUse(key))
	}
}

// chargeFirstUse is Charge for work that also brings the JDK's own code nearer to being compiled.
func (t *Thread) chargeFirstUse(cost jdk.Cost) {
	t.Charge(cost)
	before := t.known.firstUseBytes
	t.known.firstUseBytes += cost.Retained.Bytes + cost.Garbage.Bytes
	if t.Config.CompilerWakes(before, t.known.firstUseBytes) {
		t.allocateAsCompiler()
	}
}

// loadProgramClass pays for what the application's class loader allocates.
func (t *Thread) loadProgramClass(c *Class) {
	t.Charge(t.Config.FirstUse("program class"))
	if !t.Config.JDK.Footprint.ClassesCostBySize {
		return
	}
	file := t.Program.ClassFile(c.Class)
	t.Charge(t.Config.ReadingCost(int64(file.Bytes)))
	for _, named := range file.Named {
		if key := "name " + named.Name; !t.known.charged[key] {
			t.known.charged[key] = true
			t.Charge(t.Config.FirstUse("named class"))
		}
	}
}

// allocateAsCompiler has the compiler's thread make a small object, for which it takes a whole buffer.
func (t *Thread) allocateAsCompiler() {
	const aString = 48
	t.withCollector(func() { t.collector.SwitchThread(jdk.CompilerThread) })
	defer t.withCollector(func() { t.collector.SwitchThread(t.allocating) })
	t.Indivisibly(func() { t.allocate(heap.Request{Charge: aString}) })
}

// linkSite pays for the first run of an invokedynamic call site.
func (t *Thread) linkSite(site string) {
	if t.known.linker == nil {
		t.known.linker = indy.NewLinker(t.Config.JDK)
	}
	for _, piece := range t.known.linker.Link(site) {
		if piece.Times == 0 {
			t.ChargeOnce(piece.Key)
			continue
		}
		cost := t.Config.FirstUses(piece.Key, piece.Times)
		if piece.IsClass() {
			for range piece.Times {
				t.allocateMetadata(t.arenaOfGenerated(piece), t.Config.FirstUse(piece.Key).Loads)
			}
			cost.Loads = jdk.Metadata{}
		}
		t.chargeFirstUse(cost)
	}
}

// arenaOfGenerated is where a class that is generated for a call site goes.
func (t *Thread) arenaOfGenerated(class indy.Piece) *metaspace.Arena {
	if class.Key == indy.LambdaClass && !t.Config.JDK.ClassStore.LambdaArenas {
		return &t.metadata.application
	}
	return &metaspace.Arena{Owner: metaspace.Anonymous}
}

// linkCall pays for the call site that a method stands for, before its first run.
func (t *Thread) linkCall(m *method) {
	if m.CallSite != "" && !m.siteLinked {
		m.siteLinked = true
		t.Indivisibly(func() { t.linkSite(m.CallSite) })
	}
}
