package natives

import (
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/java/platform"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// members numbers the fields and methods that reflection has made objects for.
// Values cross as a long of bits or as a reference; the library boxes and checks them.
type members struct {
	fields  numbering[*vm.Field]
	methods numbering[*bytecode.Method]
}

type numbering[T comparable] struct {
	all     []T
	numbers map[T]int
}

func (n *numbering[T]) number(item T) int {
	number, found := n.numbers[item]
	if !found {
		if n.numbers == nil {
			n.numbers = map[T]int{}
		}
		number = len(n.all)
		n.all, n.numbers[item] = append(n.all, item), number
	}
	return number
}

func (m *members) native(method string) vm.Native {
	switch method {
	case "findClass":
		return findClass
	case "initialise":
		return procedure(func(t *vm.Thread) { t.Initialise(t.Mirrored(t.Ref(0))) })
	case "hasInitialiser":
		return func(t *vm.Thread) vm.Value { return vm.Bool(t.Mirrored(t.Ref(0)).Init != nil) }
	case "allocate":
		return allocateBlank
	case "contents":
		return func(t *vm.Thread) vm.Value {
			return vm.Value(vm.State[proxies](t.VM).contents[t.Mirrored(t.Ref(0)).Class])
		}
	case "defineAccessor":
		return defineAccessor
	case "callerName":
		return callerName
	case "genericSupertypes":
		return spelling(func(t *vm.Thread) []string { return t.Program.GenericSupertypes(t.Mirrored(t.Ref(0)).Class) })
	case "genericType":
		return func(t *vm.Thread) vm.Value {
			return vm.Ref(t.NewString(t.Program.GenericFieldType(m.fields.all[t.Int(0)].Field)))
		}
	case "classAnnotations":
		return spelling(func(t *vm.Thread) []string { return t.Program.ClassAnnotations(t.Mirrored(t.Ref(0)).Class) })
	case "fieldAnnotations":
		return spelling(func(t *vm.Thread) []string { return t.Program.FieldAnnotations(m.fields.all[t.Int(0)].Field) })
	case "methodAnnotations":
		return spelling(func(t *vm.Thread) []string {
			return t.Program.MethodAnnotations(m.methods.all[t.Int(0)], int(t.Int(1)))
		})
	case "genericSignature":
		return spelling(func(t *vm.Thread) []string { return t.Program.GenericSignature(m.methods.all[t.Int(0)]) })
	case "classVariables":
		return spelling(func(t *vm.Thread) []string { return t.Program.TypeParameters(t.Mirrored(t.Ref(0)).Class, nil) })
	case "methodVariables":
		return spelling(func(t *vm.Thread) []string { return t.Program.TypeParameters(nil, m.methods.all[t.Int(0)]) })
	case "nested":
		return func(t *vm.Thread) vm.Value { return mirrorArray(t, t.Program.Nested(t.Mirrored(t.Ref(0)).Class)) }
	case "enclosingSlot":
		return func(t *vm.Thread) vm.Value {
			enclosing, inLambda := t.Program.Enclosing(t.Mirrored(t.Ref(0)).Class)
			if inLambda {
				t.Refuse("the enclosing method of a class in a lambda")
			}
			if enclosing == nil {
				return vm.Int(-1)
			}
			return vm.Int(int32(m.methods.number(enclosing)))
		}
	case "declares":
		return declares
	case "permitted":
		return func(t *vm.Thread) vm.Value { return mirrorArray(t, t.Program.Permitted(t.Mirrored(t.Ref(0)).Class)) }
	case "offsetOf":
		return m.offsetOf
	case "fields":
		return m.declaredFields
	case "executables":
		return m.declaredExecutables
	case "loadBits", "loadObject", "storeBits", "storeObject":
		store := strings.HasPrefix(method, "store")
		return func(t *vm.Thread) vm.Value { return accessField(t, m.fields.all[t.Int(0)], store) }
	case "callForBits", "callForObject":
		return procedure(func(t *vm.Thread) { callReflected(t, m.methods.all[max(t.Int(0), ^t.Int(0))]) })
	}
	return nil
}

// spelling gives the library what the compiler says of a declaration.
func spelling(words func(t *vm.Thread) []string) vm.Native {
	return func(t *vm.Thread) vm.Value {
		list := words(t)
		t.CountSteps(lookUpSteps * int64(1+len(list)))
		return newNames(t, list, func(s string) string { return s })
	}
}

// declares takes a class of the library and a method's descriptor, and reports whether the JDK's class has a method of its own for it.
func declares(t *vm.Thread) vm.Value {
	releases := platform.Declared(t.Mirrored(t.Ref(0)).Name, t.GoString(t.Object(1)))
	return vm.Bool(releases != 0 && t.Config.JDK.Meets(jdk.Need{In: releases.Has}))
}

func mirrorArray(t *vm.Thread, list []*bytecode.Class) vm.Value {
	return objectArray(t, "java.lang.Class", len(list), func(i int) heap.Ref { return t.Mirror(t.Load(list[i])) })
}

func textField(t *vm.Thread, object heap.Ref, name string) string {
	return t.GoString(heap.Ref(t.Get(object, t.ClassOf(object).Field(name))))
}

// findClass is null for a class that is not there, and refuses one that a real JDK might have.
func findClass(t *vm.Thread) vm.Value {
	name := t.GoString(t.Object(0))
	found := t.Program.Class(name)
	if found == nil && slices.ContainsFunc([]string{"java.", "javax.", "jdk.", "sun.", "com.sun."}, func(p string) bool { return strings.HasPrefix(name, p) }) {
		t.Refuse("the class " + name)
	}
	if found == nil || found.Name != name || found.Kind != bytecode.Ref || vm.IsInternal(found) || found.Flags&bytecode.Library == 0 && !t.Bool(1) {
		return 0
	}
	return vm.Ref(t.Mirror(t.Load(found)))
}

// allocateBlank makes an instance of a class that can have one, without running a constructor.
func allocateBlank(t *vm.Thread) vm.Value {
	class := t.Mirrored(t.Ref(0))
	if class.Flags&bytecode.Shared != 0 {
		return allocateShared(t, class)
	}
	if !t.Bool(1) && slices.ContainsFunc(class.Layout, isLibrarys) {
		t.Refuse("an instance of " + class.Name + " without its constructor")
	}
	if !t.Initialise(class) {
		return 0
	}
	return t.Produce(class, func() heap.Ref { return t.New(class) })
}

// allocateShared makes an instance of a class that the program has defined.
func allocateShared(t *vm.Thread, class *vm.Class) vm.Value {
	if !t.Bool(1) && vm.State[proxies](t.VM).contents[class.Class] != noMembers {
		t.Refuse("an instance of " + t.NameOf(t.Ref(0)) + " without its constructor")
	}
	if !t.Initialise(class) {
		return 0
	}
	object := t.New(class)
	t.Set(object, class.Field(vm.MirrorField), t.Arg(0))
	return vm.Ref(object)
}

// offsetOf is where HotSpot puts an instance field, which is known only if no field of the library's comes before it.
func (m *members) offsetOf(t *vm.Thread) vm.Value {
	field := t.Object(0)
	f := m.fields.all[t.Get(field, t.ClassOf(field).Field("slot"))]
	if t.Config.Layout.MinField > 1 || slices.ContainsFunc(t.Load(f.Owner).Layout, isLibrarys) {
		t.Refuse("the offset of a field of " + f.Owner.Name)
	}
	return vm.Long(int64(f.ChargedOffset))
}

func isLibrarys(f *vm.Field) bool { return f.Owner.Flags&bytecode.Library != 0 }

// callerName is the class of the nearest frame of the program's own.
func callerName(t *vm.Thread) vm.Value {
	for _, place := range t.Trace() {
		if !place.Library {
			return vm.Ref(t.NewString(place.Class))
		}
	}
	return vm.Ref(t.NewString(""))
}

// newMember makes a Field, a Method or a Constructor.
func newMember(t *vm.Thread, kind string, number int, name string, flags bytecode.Flags, owner, typ *bytecode.Class) heap.Ref {
	class := t.Class("java.lang.reflect." + kind)
	member := t.Hold(t.New(class))
	set := func(field string, value vm.Value) { t.Set(member.Get(), class.Field(field), value) }
	set("slot", vm.Value(number))
	set("modifiers", vm.Value(flags&0xFFFF))
	set("clazz", vm.Ref(t.Mirror(t.Load(owner))))
	if kind != "Constructor" {
		set("name", vm.Ref(t.InternText(name)))
		set(map[string]string{"Field": "type", "Method": "returnType"}[kind], vm.Ref(t.Mirror(t.Load(typ))))
	}
	return member.Drop()
}

// declaredFields shows the library's fields only by name, but for the one way to get at Unsafe.
func (m *members) declaredFields(t *vm.Thread) vm.Value {
	class := t.Mirrored(t.Ref(0))
	if class.Flags&(bytecode.Library|bytecode.Shared) == bytecode.Library && len(class.Fields) > 0 && class.Name != "sun.misc.Unsafe" {
		return m.libraryField(t, class)
	}
	loaded, fields := slices.Concat(class.Layout, class.Statics), class.Fields
	if class.Flags&bytecode.Shared != 0 || class.Flags&bytecode.Lambda != 0 && len(class.Statics) > 0 {
		fields = nil // the JVM keeps the one instance of a lambda without captures elsewhere
	}
	return objectArray(t, "java.lang.reflect.Field", len(fields), func(i int) heap.Ref {
		f := loaded[slices.IndexFunc(loaded, func(f *vm.Field) bool { return f.Field == fields[i] })]
		return newMember(t, "Field", m.fields.number(f), f.Name, f.Flags, f.Owner, t.Program.FieldType(f.Field))
	})
}

// declaredExecutables gives the methods or constructors of one name, or all the methods if that is null.
// Of the library it shows only what a program could also call by name.
func (m *members) declaredExecutables(t *vm.Thread) vm.Value {
	class := t.Mirrored(t.Ref(0)).Class
	var methods []*bytecode.Method
	if t.Ref(1) == 0 {
		methods = slices.DeleteFunc(t.Program.Declared(class), func(method *bytecode.Method) bool { return method.Name == "<init>" })
		methods = append(methods, t.Program.Bridges(class)...)
	} else {
		methods = t.Program.Methods(class, t.GoString(t.Ref(1)))
	}
	methods = slices.DeleteFunc(methods, func(method *bytecode.Method) bool {
		return class.Flags&bytecode.Library != 0 && (method.Flags&(bytecode.Public|bytecode.Protected) == 0 || vm.IsInternal(class) && method.Flags&bytecode.Static != 0)
	})
	return objectArray(t, "java.lang.reflect.Executable", len(methods), func(i int) heap.Ref { return m.newExecutable(t, methods[i]) })
}

func (m *members) newExecutable(t *vm.Thread, method *bytecode.Method) heap.Ref {
	kind := "Method"
	if method.Name == "<init>" {
		kind = "Constructor"
	}
	signature := t.Program.Signature(method)
	flags := method.Flags
	if signature.Varargs {
		flags |= bytecode.Transient // the same bit, as in a class file
	}
	member := t.Hold(newMember(t, kind, m.methods.number(method), method.Name, flags, method.Owner, signature.Result))
	set := func(field string, array vm.Value) { t.Set(member.Get(), t.ClassOf(member.Get()).Field(field), array) }
	set("parameterTypes", mirrorArray(t, signature.Params))
	set("exceptionTypes", mirrorArray(t, signature.Throws))
	return member.Drop()
}

// accessField takes the field's number, the object and, to store, the value.
func accessField(t *vm.Thread, f *vm.Field, store bool) vm.Value {
	static := f.Flags&bytecode.Static != 0
	switch {
	case static && !t.Initialise(t.Load(f.Owner)):
	case static && store:
		t.SetStatic(f, t.Arg(2))
	case static:
		return t.GetStatic(f)
	case store:
		t.Set(t.Ref(1), f, t.Arg(2))
	default:
		return t.Get(t.Ref(1), f)
	}
	return 0
}

// callReflected takes the method's number, the receiver, and the arguments as a long[] and an Object[].
// If the number's bits are inverted, no override takes the method's place.
func callReflected(t *vm.Thread, method *bytecode.Method) {
	var args []vm.Value
	if method.Flags&bytecode.Static == 0 {
		args = append(args, t.Arg(1))
	} else if !t.Initialise(t.Load(method.Owner)) {
		return
	}
	for i, kind := range method.Params {
		source := t.Ref(2)
		if kind == bytecode.Ref {
			source = t.Ref(3)
		}
		args = append(args, t.Element(source, int32(i)))
	}
	if method.Flags&(bytecode.Static|bytecode.Private|bytecode.Bridge) == 0 && method.Name != "<init>" && t.Int(0) >= 0 {
		method = t.Program.Dispatch(t.ClassOf(t.Ref(1)).Class, method)
	}
	t.TailCall(method, args...)
}
