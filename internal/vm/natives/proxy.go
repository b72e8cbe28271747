package natives

import (
	"slices"
	"time"

	"heaptest/internal/event"
	"heaptest/internal/heap"
	"heaptest/internal/java/bytecode"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// proxies is the program with the classes added that it defines. All proxy classes that implement
// the same interfaces share one class here, whose methods are natives that call the handler.
// What sets a proxy class apart is its Class object and the metadata that it is charged.
type proxies struct {
	bytecode.Program
	classes []*bytecode.Class
	stubs   map[[2]any]*bytecode.Method // by the class and the method called
	targets map[*bytecode.Method]*proxyTarget
	// hollow is the classes for those that are defined from bytes, and contents what those declare.
	hollow   map[hollowKey]*bytecode.Class
	contents map[*bytecode.Class]contents
}

// proxyTarget is the method that a stub stands for, and its Method object once there is one.
type proxyTarget struct {
	method *bytecode.Method
	object *vm.Global
}

const proxyClassName = "java.lang.reflect.Proxy"

func proxiesOf(machine *vm.VM) *proxies {
	p := vm.State[proxies](machine)
	if p.Program == nil {
		*p = proxies{
			Program: machine.Program, stubs: map[[2]any]*bytecode.Method{}, targets: map[*bytecode.Method]*proxyTarget{},
			hollow: map[hollowKey]*bytecode.Class{}, contents: map[*bytecode.Class]contents{},
		}
		machine.Program = p
	}
	return p
}

func (p *proxies) Dispatch(receiver *bytecode.Class, m *bytecode.Method) *bytecode.Method {
	if receiver.Flags&bytecode.Shared == 0 {
		return p.Program.Dispatch(receiver, m)
	}
	if !vm.IsProxy(receiver) || m.Owner.Flags&bytecode.Interface == 0 && m.Name != "hashCode" && m.Name != "equals" && m.Name != "toString" {
		return p.Program.Dispatch(receiver.Super, m)
	}
	key := [2]any{receiver, m}
	if p.stubs[key] == nil {
		stub := &bytecode.Method{Owner: receiver, Name: m.Name, Params: m.Params, Result: m.Result, Flags: bytecode.Public | bytecode.Native}
		p.stubs[key], p.targets[stub] = stub, &proxyTarget{method: m}
	}
	return p.stubs[key]
}

func (p *proxies) class(name string, interfaces []*bytecode.Class) *bytecode.Class {
	if i := slices.IndexFunc(p.classes, func(c *bytecode.Class) bool { return slices.Equal(c.Interfaces, interfaces) }); i >= 0 {
		return p.classes[i]
	}
	p.classes = append(p.classes, sharedClass(name, p.Class(proxyClassName), bytecode.Public|bytecode.Final|bytecode.Synthetic))
	p.classes[len(p.classes)-1].Interfaces = interfaces
	return p.classes[len(p.classes)-1]
}

func sharedClass(name string, super *bytecode.Class, flags bytecode.Flags) *bytecode.Class {
	c := &bytecode.Class{Name: name, Kind: bytecode.Ref, Super: super, Flags: flags | bytecode.Library | bytecode.Shared}
	c.Fields = []*bytecode.Field{{Owner: c, Name: vm.MirrorField, Kind: bytecode.Ref, Flags: bytecode.Private}}
	return c
}

func (p *proxies) countMethods(interfaces []*bytecode.Class) (count int) {
	for _, c := range interfaces {
		count += len(p.Declared(c)) + p.countMethods(c.Interfaces)
	}
	return count
}

func proxyNative(method string) vm.Native {
	if method == "define" {
		return defineProxy
	}
	return nil
}

// defineProxy takes a loader, the interfaces and a name, and makes the Class object.
func defineProxy(t *vm.Thread) vm.Value {
	p, name := proxiesOf(t.VM), t.GoString(t.Ref(2))
	var interfaces []*bytecode.Class
	for _, mirror := range t.Heap.Elements(t.Ref(1)) {
		interfaces = append(interfaces, t.Mirrored(mirror).Class)
	}
	const proxyTime, proxySteps = 150 * time.Microsecond, 2000 // about what generating and loading one takes
	costs := t.Config.MetadataCosts()
	t.Spend(proxyTime)
	t.CountSteps(proxySteps)
	t.Charge(jdk.Cost{Garbage: costs.ProxyGarbage})
	return vm.Ref(t.DefineClass(t.Hold(t.Ref(0)), vm.Definition{
		Name: name, Origin: event.ProxyClass, Class: p.class(name, interfaces), Size: costs.Proxy.Plus(p.countMethods(interfaces), costs.ProxyMethod),
	}))
}

// callHandler is the body of every method of a proxy.
func callHandler(t *vm.Thread) vm.Value {
	target := proxiesOf(t.VM).targets[t.Method()]
	if target.object == nil {
		object := t.NewGlobal(vm.State[members](t.VM).newExecutable(t, target.method))
		target.object = &object
	}
	params := target.method.Params
	bits, objects := t.Hold(0), heap.Ref(0)
	if slices.ContainsFunc(params, func(kind bytecode.Kind) bool { return kind != bytecode.Ref }) {
		bits.Set(t.NewArray(t.PrimitiveArray(bytecode.Long), int32(len(params))))
	}
	if len(params) > 0 {
		objects = t.NewArray(t.Class("[Ljava.lang.Object;"), int32(len(params)))
	}
	for i, kind := range params {
		array := bits.Get()
		if kind == bytecode.Ref {
			array = objects
		}
		t.SetElement(array, int32(i), t.Arg(i+1))
	}
	helper := "answerWithBits"
	if target.method.Result == bytecode.Ref {
		helper = "answerWithObject"
	}
	t.TailCall(t.LibraryMethod("heaptest.Reflection", helper), t.Arg(0), vm.Ref(target.object.Get()), vm.Ref(bits.Drop()), vm.Ref(objects))
	return 0
}
