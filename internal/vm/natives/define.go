package natives

import (
	"fmt"
	"strings"
	"time"

	"heaptest/internal/align"
	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/classfile"
)

// A class that is defined from bytes is a Class object and a charge for its metadata. If it is
// hollow, with no member but the usual constructor, it can have instances too.

// contents is what a class file declares, as Reflection.contents numbers it.
type contents int

const (
	noMembers contents = iota + 1
	onlyConstructor
	otherMembers
)

type hollowKey struct {
	name     string
	flags    bytecode.Flags
	contents contents
}

func loaderNative(method string) vm.Native {
	switch method {
	case "define":
		return defineFromBytes
	case "indexOf":
		return func(t *vm.Thread) vm.Value { return vm.Int(int32(t.DefinedIndex(t.Ref(0), t.GoString(t.Object(1))))) }
	}
	return nil
}

func contentsOf(f classfile.File) contents {
	switch {
	case f.Fields == 0 && len(f.Methods) == 0:
		return noMembers
	case f.Fields == 0 && len(f.Methods) == 1 && f.Methods[0].Default:
		return onlyConstructor
	}
	return otherMembers
}

// metadataOf is what HotSpot allocates in parsing a class file. Its texts are symbols, which lie elsewhere.
func metadataOf(costs jdk.ClassFileCosts, f classfile.File) jdk.Metadata {
	const slot, reference, field, word = 9, 12, 11, 8 // a constant has a word and a tag
	const emptyConstants = 5
	size := costs.Empty
	size.Data += int64(slot*(f.Constants-emptyConstants) + reference*f.References + field*f.Fields)
	for _, m := range f.Methods {
		size.Data += costs.Method + int64(align.Up(m.CodeBytes, word))
		if strings.HasPrefix(m.Name, "<") || bytecode.Flags(m.Flags)&(bytecode.Static|bytecode.Private|bytecode.Final) != 0 {
			continue
		}
		if size.Class > 0 { // the table of virtual methods is part of the class
			size.Class += word
		} else {
			size.Data += word
		}
	}
	return size
}

// defineFromBytes is ClassLoader.define(name, bytes, offset, length), which gives the Class object.
func defineFromBytes(t *vm.Thread) vm.Value {
	const defineTime = 12 * time.Microsecond
	t.CountSteps(int64(t.Int(4)))
	data := make([]byte, t.Int(4))
	t.Heap.ReadBytes(t.Ref(2), int64(t.Int(3)), data)
	f := readClassFile(t, data)
	name := strings.ReplaceAll(f.Name, "/", ".")
	if t.DefinedIndex(t.Ref(0), name) >= 0 {
		t.Throw("java.lang.LinkageError", duplicateMessage(t, f.Name))
	}
	if f.Super != "java/lang/Object" || f.Interfaces > 0 || bytecode.Flags(f.Flags)&(bytecode.Interface|bytecode.Abstract) != 0 {
		t.Refuse("defining " + name + " from a class file, as it is abstract or has a supertype other than Object")
	}
	t.Spend(defineTime)
	const superFlag = 0x20
	return vm.Ref(t.DefineClass(t.Hold(t.Ref(0)), vm.Definition{
		Name: name, Origin: event.DefinedClass, Size: metadataOf(t.Config.JDK.ClassStore.ClassFile, f),
		Class: proxiesOf(t.VM).hollowClass(hollowKey{name, bytecode.Flags(f.Flags &^ superFlag), contentsOf(f)}),
	}))
}

// defineAccessor takes a loader and a name, and defines the class through which reflection calls one member.
func defineAccessor(t *vm.Thread) vm.Value {
	// The outline of one for a method without parameters.
	outline := classfile.File{Constants: 46, References: 8, Methods: []classfile.Method{{Name: "<init>", CodeBytes: 5}, {CodeBytes: 160}}}
	return vm.Ref(t.DefineClass(t.Hold(t.Ref(0)), vm.Definition{
		Name: t.GoString(t.Ref(1)), Origin: event.DefinedClass, Size: metadataOf(t.Config.JDK.ClassStore.ClassFile, outline),
		Class: proxiesOf(t.VM).hollowClass(hollowKey{"(accessors of reflection)", bytecode.Public, otherMembers}), Small: true,
	}))
}

// readClassFile throws what HotSpot throws for a faulty one.
func readClassFile(t *vm.Thread, data []byte) classfile.File {
	const oldest, formatError = 45, "java.lang.ClassFormatError"
	expected := ""
	if t.Ref(1) != 0 {
		expected = strings.ReplaceAll(t.GoString(t.Ref(1)), ".", "/")
	}
	f, err := classfile.Parse(data)
	shown := expected
	if shown == "" {
		shown = "<Unknown>"
	}
	switch newest := t.Config.JDK.ClassFileVersion(); {
	case f.Major > newest && t.Config.JDK.ClassStore.ExplainsVersion:
		t.Throw("java.lang.UnsupportedClassVersionError", fmt.Sprintf("%s has been compiled by a more recent version of the Java Runtime (class file version %d.%d), "+
			"this version of the Java Runtime only recognizes class file versions up to %d.0", shown, f.Major, f.Minor, newest))
	case f.Major > newest:
		t.Throw("java.lang.UnsupportedClassVersionError", fmt.Sprintf("%s : Unsupported major.minor version %d.%d", shown, f.Major, f.Minor))
	case err != nil:
		t.Throw(formatError, strings.ReplaceAll(err.Error(), "%s", shown))
	case f.Major < oldest:
		t.Refuse(fmt.Sprintf("a class file of version %d", f.Major))
	case f.Name == "" || strings.ContainsAny(f.Name, ".;["):
		t.Throw(formatError, `Illegal class name "`+f.Name+`" in class file `+shown)
	case expected != "" && expected != f.Name && messages(t).WrongNameSwapped:
		t.Throw("java.lang.NoClassDefFoundError", f.Name+" (wrong name: "+expected+")")
	case expected != "" && expected != f.Name:
		t.Throw("java.lang.NoClassDefFoundError", expected+" (wrong name: "+f.Name+")")
	case strings.HasPrefix(f.Name, "java/"):
		t.Throw("java.lang.SecurityException", "Prohibited package name: "+strings.ReplaceAll(f.Name[:strings.LastIndexByte(f.Name, '/')], "/", "."))
	}
	return f
}

func duplicateMessage(t *vm.Thread, name string) string {
	if !t.Config.JDK.Modules {
		return fmt.Sprintf(`loader (instance of  %s): attempted  duplicate class definition for name: "%s"`, strings.ReplaceAll(t.ClassOf(t.Ref(0)).Name, ".", "/"), name)
	}
	loaders := t.Class("java.lang.ClassLoader")
	describe := func(loader heap.Ref) string {
		if loader == 0 {
			return "'bootstrap'"
		}
		if own := heap.Ref(t.Get(loader, loaders.Field("nameAndId"))); own != 0 {
			return t.GoString(own)
		}
		return "'" + t.GoString(heap.Ref(t.Get(loader, loaders.Field("name")))) + "'"
	}
	return fmt.Sprintf("loader %s attempted duplicate class definition for %s. (%[2]s is in unnamed module of loader %[1]s, parent loader %[3]s)",
		describe(t.Ref(0)), strings.ReplaceAll(name, "/", "."), describe(heap.Ref(t.Get(t.Ref(0), loaders.Field("parent")))))
}

// hollowClass is the class of the instances. The first few names have one each, so that views can tell them apart.
func (p *proxies) hollowClass(key hollowKey) *bytecode.Class {
	const mostNames = 64
	if p.hollow[key] == nil && len(p.hollow) >= mostNames {
		key.name = "(classes defined from bytes)"
	}
	if p.hollow[key] == nil {
		p.hollow[key] = sharedClass(key.name, p.Class("java.lang.Object"), key.flags)
		p.contents[p.hollow[key]] = key.contents
	}
	return p.hollow[key]
}
