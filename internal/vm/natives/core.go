package natives

import (
	"math"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/vm"
)

// findCore binds the natives of the classes that the VM itself knows.
func findCore(machine *vm.VM, name string) vm.Native {
	dot := strings.LastIndexByte(name, '.')
	class, method := name[:dot], name[dot+1:]
	switch class {
	case "java.lang.Object":
		return objectNative(method)
	case "java.lang.Class":
		return classNative(method)
	case "java.lang.reflect.Array":
		return reflectedArrayNative(method)
	case "java.lang.System":
		return systemNative(machine, method)
	case "java.lang.Runtime":
		return runtimeNative(method)
	case "java.lang.VirtualThread":
		return virtualNative(method)
	case "java.lang.Thread":
		return threadNative(method)
	case "java.lang.Throwable":
		return throwableNative(method)
	case "java.lang.ref.Reference", "java.lang.ref.SoftReference":
		return referenceNative(method)
	case "heaptest.VM", "heaptest.Shutdown":
		return hookNative(method)
	}
	return findOutsideHeap(machine, class, method)
}

// procedure makes a native of a function that has no result.
func procedure(do func(t *vm.Thread)) vm.Native {
	return func(t *vm.Thread) vm.Value {
		do(t)
		return 0
	}
}

func objectNative(method string) vm.Native {
	switch method {
	case "getClass":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.MirrorOf(t.Ref(0))) }
	case "hashCode":
		return identityHashCode
	case "clone":
		return cloneObject
	case "notify", "notifyAll":
		all := method == "notifyAll"
		return procedure(func(t *vm.Thread) { t.Notify(t.Ref(0), all) })
	}
	return nil
}

func identityHashCode(t *vm.Thread) vm.Value {
	if t.Ref(0) == 0 {
		return 0
	}
	return vm.Int(t.IdentityHash(t.Ref(0)))
}

func cloneObject(t *vm.Thread) vm.Value {
	class := t.ClassOf(t.Ref(0))
	if class.Component == nil && (!t.Assignable(class, t.Class("java.lang.Cloneable")) || t.Heap.Shape(t.Ref(0)).Strength != heap.Strong) {
		t.Throw("java.lang.CloneNotSupportedException", class.Name)
	}
	return t.Produce(class, func() heap.Ref { return t.Clone(t.Hold(t.Ref(0))) })
}

func classNative(method string) vm.Native {
	var ask func(t *vm.Thread, c *vm.Class) vm.Value
	switch method {
	case "makeName":
		ask = func(t *vm.Thread, _ *vm.Class) vm.Value { return vm.Ref(t.NewString(t.NameOf(t.Ref(0)))) }
	case "declaredName":
		ask = func(t *vm.Thread, c *vm.Class) vm.Value { return vm.Ref(t.NewString(c.SimpleName)) }
	case "flags":
		ask = func(_ *vm.Thread, c *vm.Class) vm.Value { return vm.Value(c.Flags) }
	case "isPrimitive":
		ask = func(_ *vm.Thread, c *vm.Class) vm.Value { return vm.Bool(c.Kind != bytecode.Ref) }
	case "isInstance":
		ask = func(t *vm.Thread, c *vm.Class) vm.Value {
			is := t.Ref(1) != 0 && t.Assignable(t.ClassOf(t.Ref(1)), c)
			return vm.Bool(is && (c.Flags&bytecode.Shared == 0 || t.MirrorOf(t.Ref(1)) == t.Ref(0)))
		}
	case "isAssignableFrom":
		ask = func(t *vm.Thread, c *vm.Class) vm.Value {
			return vm.Bool(t.Assignable(t.Mirrored(t.Object(1)), c) && (c.Flags&bytecode.Shared == 0 || t.Ref(1) == t.Ref(0)))
		}
	case "getSuperclass":
		ask = func(t *vm.Thread, c *vm.Class) vm.Value {
			if c.Component != nil {
				return mirrorOrNull(t, t.Class("java.lang.Object"))
			}
			return mirrorOrNull(t, c.Parent)
		}
	case "getComponentType":
		ask = func(t *vm.Thread, c *vm.Class) vm.Value { return mirrorOrNull(t, c.Component) }
	case "getInterfaces":
		ask = func(t *vm.Thread, c *vm.Class) vm.Value { return mirrorArray(t, c.Interfaces) }
	case "desiredAssertionStatus":
		ask = func(t *vm.Thread, c *vm.Class) vm.Value { return vm.Bool(t.Config.AssertionsEnabled(c.Name)) }
	case "callValues":
		ask = callEnumValues
	default:
		return nil
	}
	return func(t *vm.Thread) vm.Value { return ask(t, t.Mirrored(t.Ref(0))) }
}

func mirrorOrNull(t *vm.Thread, c *vm.Class) vm.Value {
	if c == nil {
		return 0
	}
	return vm.Ref(t.Mirror(c))
}

func callEnumValues(t *vm.Thread, c *vm.Class) vm.Value {
	for _, m := range t.Program.Methods(c.Class, "values") {
		if len(m.Params) == 0 && t.Initialise(c) {
			t.TailCall(m)
		}
	}
	return 0
}

// objectArray allocates an array of a class, and fills it with what element gives, which may allocate.
func objectArray(t *vm.Thread, class string, length int, element func(i int) heap.Ref) vm.Value {
	array := t.Hold(t.NewArray(t.ArrayOf(t.Class(class)), int32(length)))
	for i := range length {
		t.CountSteps(4)
		value := element(i)
		t.SetElement(array.Get(), int32(i), vm.Ref(value))
	}
	return vm.Ref(array.Drop())
}

func reflectedArrayNative(method string) vm.Native {
	switch method {
	case "newInstance":
		return func(t *vm.Thread) vm.Value {
			component := t.Mirrored(t.Object(0))
			dimensions := 1
			for c := component; c.Component != nil; c = c.Component {
				dimensions++
			}
			if component.Kind == bytecode.Void || dimensions > math.MaxUint8 {
				t.Throw("java.lang.IllegalArgumentException", "")
			}
			return vm.Ref(t.NewArray(t.ArrayOf(component), t.Int(1)))
		}
	case "getLength":
		return func(t *vm.Thread) vm.Value {
			if t.ClassOf(t.Object(0)).Component == nil {
				t.Throw("java.lang.IllegalArgumentException", "Argument is not an array")
			}
			return vm.Int(t.Heap.Length(t.Ref(0)))
		}
	}
	return nil
}

func referenceNative(method string) vm.Native {
	switch method {
	case "get":
		return func(t *vm.Thread) vm.Value {
			referent := *t.Heap.Slot(t.Ref(0), heap.ReferentOffset)
			t.Heap.KeepAlive(referent)
			return vm.Ref(referent)
		}
	case "clock":
		return func(t *vm.Thread) vm.Value { return vm.Long(t.Heap.SoftClock) }
	case "nextPending":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.NextPending()) }
	case "awaitPending":
		return procedure((*vm.Thread).AwaitPending)
	}
	return nil
}
