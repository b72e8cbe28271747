package vm

import (
	"strings"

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
	loaders  []*loader
	numbered int32
	// bootNames are those of the classes that the program has defined in the bootstrap loader.
	bootNames   []string
	mirrorShape *heap.Shape // of the Class objects of all that it defines
	paid        map[*bytecode.Class]bool
	hasProxies  bool
	count       ClassCount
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
	if m.paid[c] || c.Flags&bytecode.Shared != 0 {
		return
	}
	for _, implemented := range c.Interfaces {
		t.loadMetadata(implemented)
	}
	loaded := &event.ClassLoaded{Name: c.Name, Origin: event.ProgramClass}
	switch {
	case c.Flags&bytecode.Library != 0:
		loaded.Origin = event.LibraryClass
	case c.Flags&bytecode.Lambda != 0:
		loaded.Origin = event.LambdaClass
		loaded.Definer, _, _ = strings.Cut(c.Name, "$$Lambda")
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

// chargeProfile pays for the counters of a method that has become hot. A JVM with no room for them goes without.
func (vm *VM) chargeProfile(m *method) {
	arena := &vm.metadata.application
	if m.Owner.Flags&bytecode.Library != 0 {
		arena = vm.metadata.bootstrap
	}
	vm.metadata.store.Try(arena, vm.metadata.costs.HotMethod)
}

func (t *Thread) allocateMetadata(arena *metaspace.Arena, size jdk.Metadata) {
	if size == (jdk.Metadata{}) {
		return
	}
	if err := t.metadata.store.Allocate(arena, size, t.Collect); err != nil {
		t.ThrowOutOfMemory(event.OfClasses, err.Error())
	}
}
