package vm

import (
	"slices"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/vm/metaspace"
)

// A program may define a million classes, so those that behave alike share one of the VM's.
// Each has a Class object of its own, and its instances refer to that in MirrorField.

// MirrorField is the field of a shared class's instances that tells them apart.
const MirrorField = "<class>"

// loader is a ClassLoader object and the classes that die with it.
type loader struct {
	number  int32
	object  heap.Ref // a weak root
	arena   metaspace.Arena
	classes []event.ClassUnloaded
	indexes map[string]int // in classes, by name; nil while a search of those is as quick
}

// IsProxy reports whether a class stands for proxy classes.
func IsProxy(c *bytecode.Class) bool { return c.Flags&bytecode.Shared != 0 && c.Super.Super != nil }

// MirrorOf is what getClass gives for an object.
func (t *Thread) MirrorOf(object heap.Ref) heap.Ref {
	c := t.ClassOf(object)
	if c.Flags&bytecode.Shared != 0 {
		return heap.Ref(t.Get(object, c.Field(MirrorField)))
	}
	return t.Mirror(c)
}

// Definition is a class that is made at run time.
type Definition struct {
	Name   string
	Origin event.ClassOrigin
	Class  *bytecode.Class // the shared one
	Size   jdk.Metadata
	Small  bool // its loader will define no other, and so gets the smallest chunks
}

// DefineClass pays for a class, in a loader that is null for the bootstrap loader, and makes its Class object.
func (t *Thread) DefineClass(object Handle, d Definition) heap.Ref {
	m, mirrors := &t.metadata, t.Class("java.lang.Class")
	m.hasProxies = m.hasProxies || IsProxy(d.Class)
	if m.mirrorShape == nil {
		template := mirrors.template
		template.Charge = max(template.Charge, t.Config.Layout.Align(t.Config.JDK.ClassStore.ClassFile.Mirror))
		m.mirrorShape = t.addShape(mirrors, template)
	}
	mirror := t.Hold(t.allocate(t.Heap.Request(m.mirrorShape, 0)))
	loaded, index := &event.ClassLoaded{Name: d.Name, Origin: d.Origin}, 0
	if object.Get() == 0 {
		t.allocateMetadata(m.bootstrap, d.Size)
		index, m.bootNames = len(m.bootNames), append(m.bootNames, d.Name)
	} else {
		owner := t.loaderOf(object.Get())
		if d.Small {
			owner.arena.Owner = metaspace.Anonymous
		}
		t.allocateMetadata(&owner.arena, d.Size)
		loaded.Definer = t.ClassOf(object.Get()).Name
		// The class lies where the class space, which starts at 4 GB, then ends.
		address := 1<<32 + event.Find(t.Metadata(), event.ClassSpace).Chunks
		index = owner.add(event.ClassUnloaded{Name: d.Name, Address: uint64(address)})
	}
	t.Set(mirror.Get(), mirrors.Field("id"), Value(t.Load(d.Class).ID))
	t.Set(mirror.Get(), mirrors.Field("index"), Value(index))
	t.Set(mirror.Get(), mirrors.Field("classLoader"), Ref(object.Get()))
	m.count.Loaded++
	loaded.At = t.at()
	t.Emit(loaded)
	return mirror.Drop()
}

func (l *loader) add(class event.ClassUnloaded) (index int) {
	const fewClasses = 8
	l.classes = append(l.classes, class)
	if l.indexes == nil && len(l.classes) > fewClasses {
		l.indexes = map[string]int{}
	}
	for i := len(l.indexes); l.indexes != nil && i < len(l.classes); i++ {
		l.indexes[l.classes[i].Name] = i
	}
	return len(l.classes) - 1
}

// DefinedIndex is how many classes a loader had defined before the one of a name; -1 if it has none of that name.
func (vm *VM) DefinedIndex(object heap.Ref, name string) int {
	l := vm.findLoader(object)
	if l == nil {
		return -1
	}
	if l.indexes == nil {
		return slices.IndexFunc(l.classes, func(c event.ClassUnloaded) bool { return c.Name == name })
	}
	if index, found := l.indexes[name]; found {
		return index
	}
	return -1
}

// NameOf is the name of the class that a Class object stands for.
func (vm *VM) NameOf(mirror heap.Ref) string {
	c, mirrors := vm.Mirrored(mirror), vm.ClassOf(mirror)
	if c.Flags&bytecode.Shared == 0 || mirror == heap.Ref(vm.globals[c.mirror]) {
		return c.Name
	}
	index := vm.Get(mirror, mirrors.Field("index"))
	object := heap.Ref(vm.Get(mirror, mirrors.Field("classLoader")))
	if object == 0 {
		return vm.metadata.bootNames[index]
	}
	if l := vm.findLoader(object); l != nil {
		return l.classes[index].Name
	}
	return c.Name // it is dead, and has been unloaded
}

func (vm *VM) loaderNumber() *Field { return vm.Class("java.lang.ClassLoader").Field("loaderData") }

// findLoader finds a ClassLoader's entry by the number in the object. It is nil if it has defined nothing.
func (vm *VM) findLoader(object heap.Ref) *loader {
	all := vm.metadata.loaders
	if i, found := slices.BinarySearchFunc(all, int32(vm.Get(object, vm.loaderNumber())), func(l *loader, number int32) int { return int(l.number - number) }); found {
		return all[i]
	}
	return nil
}

// loaderOf finds a ClassLoader's entry, or makes one.
func (vm *VM) loaderOf(object heap.Ref) *loader {
	if found := vm.findLoader(object); found != nil {
		return found
	}
	m := &vm.metadata
	m.numbered++
	vm.Set(object, vm.loaderNumber(), Int(m.numbered))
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
