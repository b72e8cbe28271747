package jdk

import "time"

// V122 is JDK 1.2.2 with the Classic VM, as the listings of the HeapTest article show it.
var V122 = release(nil, "1.2.2", 2, func(p *Profile) {
	p.Build = Build{
		Version: "1.2.2", Specification: "1.2", VMSpecification: "1.0", Product: "java",
		RuntimeName: "Java(TM) 2 Runtime Environment, Standard Edition", VMName: "Classic VM", Arch: "x86", Bits: 32,
	}
	p.PermanentGeneration = true
	p.Strings.Sliced = true

	// Options and sizing.
	p.Launcher.gain("-Xmine", "-Xmaxe")
	p.Launcher.Implied = usualImplied()
	implied := &p.Launcher.Implied // the listings fix the ratios and the steps
	implied.MinHeapFreeRatio, implied.MaxHeapFreeRatio = 35, 60
	implied.MinHeapDeltaBytes, implied.MaxHeapDeltaBytes = M, 4*M
	implied.InitialHeapSize, implied.MaxHeapSize, implied.ThreadStackSize = M, 64*M, 400
	p.Launcher.LaxSizes = true
	p.Launcher.ReadsDirectMemoryApart = true
	p.Launcher.IgnoresBadValues = true
	p.Launcher.Warnings = Stderr
	p.Launcher.CannotCreate = "Could not create the Java virtual machine."

	p.Sizing.OneSpace = true

	// What the JDK allocates for itself.
	p.Footprint.FittedUse = classicFirstUse

	// The collectors.
	p.Collecting = CollectingRules{OldestAge: 31, PeriodMachine: true}
	p.Beans.CodePools = []Pool{{"Code Cache", CodePool, 387200, 48 * M}}

	// The logs.
	p.Log.ProcessPrefix = "pid"
	p.Log.Plain.Resolution = time.Nanosecond

	// The VM.
	p.Timing = TimingRules{Startup: 45 * time.Millisecond, Slowness: 10}
	p.OutOfMemory = OutOfMemoryRules{Spare: 4, SpareTraced: true, SharedTraced: true, NoThread: "unable to create new native thread"}
	p.Messages.CaretAtEnd = true
	p.ClassStore.Unlisted = true
	p.Natives.ChargesByLine = true

	// This JDK cannot be measured, and borrows these figures from 7u161.
	p.Stack = StackRules{KeepsLocals: true, FrameBytes: 80, Reserve: 104000}
	p.Traces.ChunkInts = 116
	p.Litter = Litter{
		FloatDigits: 96, ParseFloat: 32, ParsedDigit: 2, RadixDigits: 88, LongRadixDigits: 64, Search: 576, Replace: 288, Write: 48,
		Format: 400, Printf: 288, FormatText: 80, FormatSpec: 184,
		FormatDetail: 128, FormatInteger: 200, FormatFloat: 416, FormatGrouping: 1032, FormatZeros: 48, FormatCopy: 56,
	}

	// The compiler and the class library.
	p.Javac = JavacRules{Accessors: true, NullLambdaNames: true, ResourceSlot: true}
	p.Natives.Unicode = "6.0.0"
	p.Library.CompiledCodeFrames = true
	p.Library.WriterSizeField = true
})
