package vm

import (
	"cmp"
	"slices"
	"strings"
	"unsafe"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm/meaning"
)

// instr is an instruction as the interpreter runs it. It starts as the
// compiler's, with a target that counts bytes from the instruction itself, plus 1
// if going there is a tick. One that names something is rewritten in place when it first runs.
type instr struct {
	op        bytecode.Op
	secondWay bool // see meaning.Either
	a, b, c   uint16
	k, to     int32
}

const instrSize = int32(unsafe.Sizeof(instr{}))

var _ = [1]struct{}{}[instrSize-meaning.Stride]

// The VM's own operations, most of them resolved forms of the compiler's.
const (
	opGetByte bytecode.Op = bytecode.OpCount + iota // a = the field at offset k of b
	opGetChar
	opGetShort
	opGetInt
	opGetLong
	opGetRef
	opPutByte // the field at offset k of b = a
	opPutShort
	opPutInt
	opPutLong
	opPutRef
	opWide          // a = global k, which is a constant
	opGetGlobal     // a = global k: a static field or a literal
	opPutGlobal     // global k = a
	opNew           // a = an instance of shape k, of c host bytes, charged to
	opNewArray      // a = an array of shape k; c holds log2 of an element's host size and, above it, of its charge
	opNewOwnArray   // the same, for a shape that ChoosesLayout
	opCheckCast     // a must pass the test of selector c
	opInstanceOf    // a = whether b passes the test of selector c
	opCall          // call the code at to
	opCallChecked   // the same, on a receiver that must not be null
	opCallVirtual   // call selector c; the last receiver had shape k and went to to
	opIfRuns        // go to to if a passes the test of selector c, as shape k did
	opCharAt        // CharAt, where a String's char[] is at offset k
	opLatinAt       // CharAt, where its byte[] is at the offset in k's low byte, and its coder at the one above
	opSwitch        // go where the VM's jump table k sends a
	opNative        // run native k; to counts how often
	opResume        // a call that the VM made has returned
	opSqrt          // a = Math.sqrt(b)
	opFloor         // a = Math.floor(b)
	opBitCount      // a = Long.bitCount(b)
	opTrailingZeros // a = Long.numberOfTrailingZeros(b)
	opWatch         // tell the watchers that the program is here

	// These are the simulated JIT's; see tiers.go.
	opNewVanished      // opNew, for an object that is charged nothing; to is what that saves
	opNewVanishedArray // opNewArray, likewise
	opNewHollowArray   // the same, for one that is stored without its elements
	opTally            // add 1 to counter k
	opCount            // the same, but let the driver do it when the count's bits in c become zero
	opReceiver         // note the class of a in table k
	opDeoptimise       // go on at instruction k of the source, in the method's profiled code

	// Each of these does the work of an instruction, and goes on into the next; see fuse.
	opMoveMove
	opAddIfLt
	opAddIfLtK
	opAddPut
	opIncrement
	opGetLength
	opGetLoad
	opGetIfEqK
	opGetIfNeK
	opGetIfEq
	opGetIfNe
	opGetIntInt
	opGetRefRef
	opConstReturn
	opPutPut
	opConstPut
	opConstPutPut
	opGetAdd
	opGetGetAdd
)

// image is all linked code, in one slice so that targets are small offsets.
type image struct {
	code    []instr
	origins []origin // of each instruction
	methods map[*bytecode.Method]*method
	guesses map[[2]*bytecode.Method]uint16 // the selector of each IfRuns
	natives []Native
	jumps   []jumpTable
	margin  int // no frame has more registers than this

	alignMask  int64   // the object alignment, less one
	stackLimit uintptr // of the current thread; see limitStack

	globals []Value
	roots   []global
}

// origin is the compiler's instruction that a linked one stands for.
type origin struct {
	method *method
	pc     int32
}

// jumpTable gives the byte distance to the target of each key from low up.
type jumpTable struct {
	low     int64
	targets []int32
}

// method is a method that has been called, or is about to be.
type method struct {
	*bytecode.Method
	class      *Class
	code       *bytecode.Code // nil for a native
	starts     []int32        // where each of its instructions is in the image
	entry      int32
	regs       int
	selector   uint16
	shapes     [][]*heap.Shape // by instruction
	refArgs    []bytecode.Reg
	stretches  map[int32]int32 // see budgetSlice
	toll       int32           // the ticks that a call of it takes: 0 or 1
	siteLinked bool            // see linkCall
	watched    bool            // it has the watched line

	original  *method             // itself, unless it is an optimised version
	optimised *bytecode.Optimised // of such a version
	profile

	start, end int32 // of its instructions in the image; calls go to entry
	tiered
	hotness
}

// The VM's own calls into Java go through two instructions at the start of the
// image: a call that is never run, and the place to which it returns. They have
// a frame of one register, where the callee's starts too.
const (
	injectedCall = 0
	resumePoint  = 1
)

func (vm *VM) initImage() {
	jvm := &method{Method: &bytecode.Method{Owner: &bytecode.Class{Name: "(JVM)", Flags: bytecode.Library}}, regs: 1}
	jvm.original, jvm.base = jvm, jvm
	vm.code = append(make([]instr, 0, 2048), instr{op: opCall}, instr{op: opResume})
	vm.origins = append(make([]origin, 0, 2048), origin{method: jvm}, origin{method: jvm})
	vm.methods = map[*bytecode.Method]*method{}
	vm.guesses = map[[2]*bytecode.Method]uint16{}
	vm.margin = 64
	vm.globals = make([]Value, 1, 256) // 0 stands for no global
}

func (vm *VM) method(source *bytecode.Method) *method {
	m := vm.methods[source]
	if m == nil {
		m = &method{Method: source, class: vm.Load(source.Owner), toll: 1}
		m.original, m.base = m, m
		vm.methods[source] = m
	}
	return m
}

// LibraryMethod is the one method of that name in a class of our library.
func (vm *VM) LibraryMethod(class, name string) *bytecode.Method {
	found := vm.Program.Methods(vm.Class(class).Class, name)
	if len(found) != 1 {
		libraryFault("%s has %d methods named %s", class, len(found), name)
	}
	return found[0]
}

// link gives a method's entry, translating it first if need be.
func (vm *VM) link(m *method) int32 {
	if m.entry != 0 {
		return m.entry
	}
	if m.Flags&bytecode.Native != 0 {
		vm.linkNative(m)
	} else {
		vm.linkCode(m, vm.translate(m))
	}
	vm.fitFrames(m)
	if m.body != nil && m.code != nil && vm.mayOptimise(m) {
		vm.optimise(m)
	}
	return m.entry
}

// translate gives a method its code, if it has none yet.
func (vm *VM) translate(m *method) *bytecode.Code {
	if m.code == nil {
		code, err := vm.Program.Compile(m.Method)
		if err != nil {
			panic(abort{err})
		}
		m.setCode(code)
	}
	return m.code
}

func (m *method) setCode(code *bytecode.Code) {
	m.code = code
	if code.Inlinable() {
		m.toll = 0
	}
}

// fitFrames makes sure that every stack has room on top for a method's frame.
func (vm *VM) fitFrames(m *method) {
	if m.regs > vm.margin {
		vm.margin = 2 * m.regs
		for _, t := range vm.Threads() {
			if !t.shelved {
				t.sizeStack()
			}
		}
	}
}

// target is what an instruction's to must be for it to call a linked method.
func (m *method) target(from int32) int32 { return (m.entry-from)*instrSize + m.toll }

// branch is what an instruction's to must be for it to go to one of a method's own.
func (m *method) branch(from, pc int32) int32 {
	to := (m.starts[pc] - from) * instrSize
	if to <= 0 {
		to++
	}
	return to
}

func (vm *VM) emit(m *method, pc int, in instr) {
	vm.code = append(vm.code, in)
	vm.origins = append(vm.origins, origin{m, int32(pc)})
}

func (vm *VM) linkNative(m *method) {
	name := m.Owner.Name + "." + m.Name
	letters := make([]byte, len(m.Params))
	first := m.Args() - len(m.Params)
	if first == 1 {
		m.refArgs = append(m.refArgs, 0)
	}
	for i, kind := range m.Params {
		letters[i] = kind.Letter()
		if kind == bytecode.Ref {
			m.refArgs = append(m.refArgs, bytecode.Reg(first+i))
		}
	}
	native := vm.options.Natives(vm, name+"("+string(letters)+")")
	if native == nil {
		native = vm.options.Natives(vm, name)
	}
	if native == nil {
		vm.Refuse(name)
	}
	finish := bytecode.Return
	if m.Result == bytecode.Void {
		finish = bytecode.ReturnVoid
	}
	m.entry, m.regs = int32(len(vm.code)), max(1, m.Args())
	vm.emit(m, 0, instr{op: opNative, k: int32(len(vm.natives))})
	vm.emit(m, 1, instr{op: finish})
	vm.natives = append(vm.natives, native)
	m.noteLinked(m.entry, int32(len(vm.code)))
}

func (vm *VM) linkCode(m *method, code *bytecode.Code) {
	m.code, m.regs, m.entry = code, max(1, code.Regs), int32(len(vm.code))
	m.starts = make([]int32, len(code.Instrs))
	probes := vm.probesFor(m)
	for pc, in := range code.Instrs {
		m.starts[pc] = int32(len(vm.code))
		probes.before(pc)
		watchedLine := vm.startsWatchedLine(m, pc)
		m.watched = m.watched || watchedLine
		if watchedLine || vm.endsMain(m, pc) {
			vm.emit(m, pc, instr{op: opWatch})
		}
		if in.Op != bytecode.Kill {
			vm.emit(m, pc, instr{op: in.Op, a: uint16(in.A), b: uint16(in.B), c: uint16(in.C), k: in.K, to: in.To})
		}
		probes.after(pc)
	}
	m.noteLinked(m.entry, int32(len(vm.code)))
	for at := m.entry; int(at) < len(vm.code); at++ {
		in := &vm.code[at]
		switch {
		case in.op == bytecode.ConstWide:
			in.op, in.k = opWide, int32(len(vm.globals))
			vm.globals = append(vm.globals, code.Wides[code.Instrs[vm.origins[at].pc].K])
		case in.op >= bytecode.Jump && in.op <= bytecode.Switch:
			in.to = m.branch(at, in.to)
			switch in.op {
			case bytecode.Switch:
				vm.linkSwitch(m, at)
			case bytecode.CharAt:
				vm.linkCharAt(in)
			}
		}
	}
}

// linkSwitch gives a switch whose keys are dense a table; the others search.
func (vm *VM) linkSwitch(m *method, at int32) {
	in := &vm.code[at]
	cases := m.code.Switches[in.k]
	if len(cases.Keys) == 0 {
		return
	}
	low := int64(cases.Keys[0])
	span := int64(cases.Keys[len(cases.Keys)-1]) - low + 1
	if span > 256+8*int64(len(cases.Keys)) {
		return
	}
	targets := slices.Repeat([]int32{in.to}, int(span))
	for i, key := range cases.Keys {
		targets[int64(key)-low] = m.branch(at, cases.Targets[i])
	}
	in.op, in.k = opSwitch, int32(len(vm.jumps))
	vm.jumps = append(vm.jumps, jumpTable{low, targets})
}

func (vm *VM) endsMain(m *method, pc int) bool {
	return m.code.Instrs[pc].Op == bytecode.ReturnVoid && m.base.Method == vm.Program.Main()
}

func (vm *VM) startsWatchedLine(m *method, pc int) bool {
	line := int32(vm.options.WatchLine)
	return line != 0 && m.optimised == nil && m.code.Lines[pc] == line && !slices.Contains(m.code.Lines[:pc], line) &&
		m.Flags&bytecode.Hidden == 0 && m.Owner.Flags&bytecode.Library == 0 &&
		sourcePath(m.Owner) == cmp.Or(vm.options.WatchFile, sourcePath(vm.Program.Main().Owner))
}

func sourcePath(c *bytecode.Class) string {
	return strings.ReplaceAll(c.Name[:strings.LastIndexByte(c.Name, '.')+1], ".", "/") + c.File
}

func (m *method) site(pc int32) heap.Site {
	place := placeOf(m.Method, m.origin(pc))
	return heap.Site{File: place.File, Line: place.Line, Method: place.Class + "." + place.Method, Library: place.Library}
}

// liveRefs is the registers that are roots before an instruction runs.
func (m *method) liveRefs(pc int) []bytecode.Reg {
	switch {
	case m.code != nil:
		return m.code.Roots(pc)
	case pc == 0:
		return m.refArgs
	case m.Result == bytecode.Ref:
		return []bytecode.Reg{0}
	}
	return nil
}
