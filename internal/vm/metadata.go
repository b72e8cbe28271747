package vm

import (
	"slices"
	"strings"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/platform"
	"heaptest/internal/jdk"
	"heaptest/internal/vm/metaspace"
)

// metadata is the permanent generation or Metaspace, and the loaders that fill it.
type metadata struct {
	store       metaspace.Store
	costs       jdk.MetadataCosts
	bootstrap   *metaspace.Arena
	application metaspace.Arena
	// loaders are those that have defined a class at run time, oldest first.
	loaders    []*loader
	numbered   int32
	paid       map[*bytecode.Class]bool
	hasHandles bool
	hasProxies bool
	count      ClassCount
}

// loader is a ClassLoader object and the classes that die with it.
type loader struct {
	number  int32
	object  heap.Ref // a weak root
	arena   metaspace.Arena
	classes []event.ClassUnloaded
}

// ClassCount is how many classes beyond the library's have come and gone.
type ClassCount struct {
	Loaded, Unloaded int
}

func (vm *VM) initMetadata() {
	vm.metadata = metadata{costs: vm.Config.MetadataCosts(), paid: map[*bytecode.Class]bool{}}
	vm.metadata.store, vm.metadata.bootstrap = metaspace.New(vm.Config)
}

// Metadata is the state of the spaces that hold classes.
func (vm *VM) Metadata() []event.Space { return vm.metadata.store.Spaces() }

// ClassCount is the count so far.
func (vm *VM) ClassCount() ClassCount { return vm.metadata.count }

// chargeMetadata pays for a class that is about to be initialised.
func (t *Thread) chargeMetadata(c *Class) { t.loadMetadata(c.Class) }

// loadMetadata loads a class, after the interfaces that it implements.
func (t *Thread) loadMetadata(c *bytecode.Class) {
	m := &t.metadata
	if m.paid[c] || IsProxy(c) {
		return
	}
	for _, implemented := range c.Interfaces {
		t.loadMetadata(implemented)
	}
	loaded := &event.ClassLoaded{Name: c.Name, Origin: event.ProgramClass}
	switch {
	case c.Flags&bytecode.Library != 0:
		loaded.Origin = event.LibraryClass
		t.allocateMetadata(m.bootstrap, t.Config.LibraryMetadata(c.Name))
	case c.Flags&bytecode.Lambda != 0:
		loaded.Origin = event.LambdaClass
		loaded.Definer, _, _ = strings.Cut(c.Name, "$$Lambda")
		t.loadLambda()
	default:
		t.allocateMetadata(&m.application, m.costs.Class.Plus(len(c.Fields), m.costs.Field).Plus(len(t.Program.Declared(c)), m.costs.Method))
	}
	m.paid[c] = true
	if loaded.Origin != event.LibraryClass {
		m.count.Loaded++
	} else if c.Flags&bytecode.Public == 0 || IsInternal(c) || t.isLaterInterface(c) {
		return // the JDK has no class of this name
	}
	loaded.At = t.at()
	t.Emit(loaded)
}

// isLaterInterface reports whether c came after this JDK, whose classes implement it only because every JDK has the same library.
func (t *Thread) isLaterInterface(c *bytecode.Class) bool {
	if c.Flags&bytecode.Interface == 0 {
		return false
	}
	releases := platform.Class(strings.TrimSuffix(c.Name, "."+c.SimpleName), c.SimpleName)
	return releases != 0 && !releases.Has(platform.First) && !t.Config.JDK.Meets(jdk.Need{In: releases.Has})
}

// IsInternal reports whether a class is one of those that programs cannot name.
func IsInternal(c *bytecode.Class) bool { return strings.HasPrefix(c.Name, "heaptest.") }

// loadMethodHandles loads the classes behind invokedynamic, for the first lambda or concatenation.
func (t *Thread) loadMethodHandles() {
	if m := &t.metadata; !m.hasHandles {
		m.hasHandles = true
		t.allocateMetadata(m.bootstrap, t.Config.LibraryMetadata(jdk.FirstLambda))
	}
}

func (t *Thread) loadLambda() {
	m := &t.metadata
	t.loadMethodHandles()
	arena := &m.application
	if t.Config.JDK.ClassStore.LambdaArenas {
		arena = &metaspace.Arena{Owner: metaspace.Anonymous}
	}
	t.allocateMetadata(arena, m.costs.Lambda)
}

func (t *Thread) allocateMetadata(arena *metaspace.Arena, size jdk.Metadata) {
	if size == (jdk.Metadata{}) {
		return
	}
	if err := t.metadata.store.Allocate(arena, size, t.Collect); err != nil {
		t.ThrowOutOfMemory(event.OfClasses, err.Error())
	}
}

// IsProxy reports whether a class stands for proxy classes. Those that implement the
// same interfaces share one, and each has only a Class object of its own.
func IsProxy(c *bytecode.Class) bool {
	return c.Flags&bytecode.Synthetic != 0 && c.Super != nil && c.Super.Name == "java.lang.reflect.Proxy"
}

// MirrorOf is what getClass gives for an object.
func (t *Thread) MirrorOf(object heap.Ref) heap.Ref {
	c := t.ClassOf(object)
	if IsProxy(c.Class) {
		return heap.Ref(t.Get(object, c.Field("proxyClass")))
	}
	return t.Mirror(c)
}

// proxyTime is about what generating and loading a proxy class takes.
const proxyTime = 150 * time.Microsecond

// DefineProxy pays for a proxy class with so many methods, in a loader that is null for the bootstrap loader.
func (t *Thread) DefineProxy(object Handle, name string, methods int) {
	t.metadata.hasProxies = true
	m := &t.metadata
	t.Spend(proxyTime)
	t.CountSteps(threadSteps)
	t.Charge(jdk.Cost{Garbage: m.costs.ProxyGarbage})
	size, loaded := m.costs.Proxy.Plus(methods, m.costs.ProxyMethod), &event.ClassLoaded{Name: name, Origin: event.ProxyClass}
	if object.Get() == 0 {
		t.allocateMetadata(m.bootstrap, size)
	} else {
		owner := t.loaderOf(object.Get())
		t.allocateMetadata(&owner.arena, size)
		loaded.Definer = t.ClassOf(object.Get()).Name
		// The class lies where the class space, which starts at 4 GB, then ends.
		address := 1<<32 + event.Find(t.Metadata(), event.ClassSpace).Chunks
		owner.classes = append(owner.classes, event.ClassUnloaded{Name: name, Address: uint64(address)})
	}
	m.count.Loaded++
	loaded.At = t.at()
	t.Emit(loaded)
}

// loaderOf finds a ClassLoader's entry by the number in the object, or makes one.
func (vm *VM) loaderOf(object heap.Ref) *loader {
	m, field := &vm.metadata, vm.Class("java.lang.ClassLoader").Field("number")
	i, found := slices.BinarySearchFunc(m.loaders, int32(vm.Get(object, field)), func(l *loader, number int32) int { return int(l.number - number) })
	if found {
		return m.loaders[i]
	}
	m.numbered++
	vm.Set(object, field, Int(m.numbered))
	added := &loader{number: m.numbered, object: object}
	m.loaders = append(m.loaders, added)
	vm.Heap.Holders = append(vm.Heap.Holders, &added.object) // so collections that unload nothing keep it
	return added
}

// visitLoaders visits the class loaders, as weak roots.
func (vm *VM) visitLoaders(visit func(*heap.Ref)) {
	for _, l := range vm.metadata.loaders {
		if l.object != 0 {
			visit(&l.object)
		}
	}
}

// unloadClasses frees the classes of dead loaders, youngest first.
func (vm *VM) unloadClasses() {
	m := &vm.metadata
	for _, l := range slices.Backward(m.loaders) {
		if l.object != 0 {
			continue
		}
		m.store.Free(&l.arena)
		m.count.Unloaded += len(l.classes)
		for _, unloaded := range slices.Backward(l.classes) {
			unloaded.At = vm.at()
			vm.Emit(&unloaded)
		}
	}
	m.loaders = slices.DeleteFunc(m.loaders, func(l *loader) bool { return l.object == 0 })
	vm.Heap.Holders = slices.DeleteFunc(vm.Heap.Holders, func(holder *heap.Ref) bool { return *holder == 0 })
	m.store.Resize()
}
