package natives

import (
	"heaptest/internal/heap"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

func throwableNative(method string) vm.Native {
	switch method {
	case "recordFrames":
		return procedure(func(t *vm.Thread) { t.FillInStackTrace(t.Hold(t.Ref(0)), true) })
	case "recordedFrames":
		return func(t *vm.Thread) vm.Value {
			return traceElements(t, withRealFrames(t.Config.Version, t.ClassOf(t.Ref(0)).SimpleName, t.ThrownPlaces(t.Ref(0))))
		}
	case "reservedMessage":
		return func(t *vm.Thread) vm.Value {
			if message := t.ReservedMessage(t.Ref(0)); message != "" {
				return vm.Ref(t.NewString(message))
			}
			return 0
		}
	}
	return nil
}

func traceElements(t *vm.Thread, places []vm.Place) vm.Value {
	const name = "java.lang.StackTraceElement"
	class := t.Class(name)
	return objectArray(t, name, len(places), func(i int) heap.Ref {
		place, element := places[i], t.Hold(t.New(class))
		setText := func(field, text string) {
			s := t.InternText(text)
			t.Set(element.Get(), class.Field(field), vm.Ref(s))
		}
		setText("declaringClass", place.Class)
		setText("methodName", place.Method)
		setText("fileName", place.File)
		if place.Library && t.Config.Version >= jdk.V17 {
			setText("moduleName", "java.base")
		}
		t.Set(element.Get(), class.Field("lineNumber"), vm.Int(int32(traceLine(t.Config.Version, places, i))))
		return element.Drop()
	})
}

// traceLine is the line that a stack trace gives a frame. The library's frames
// have our own lines, except those of threads, which end most traces: they are
// as 7u161, 8u472 and 17.0.15 print them.
func traceLine(version jdk.Version, places []vm.Place, i int) int {
	const nativeLine = -2
	pick := func(on7, on8, on17 int) int {
		if version <= jdk.V7 {
			return on7
		} else if version == jdk.V8 {
			return on8
		}
		return on17
	}
	place := places[i]
	inner := i == 0 || places[i-1].Method != place.Method
	switch name := place.Class + "." + place.Method; {
	case place.Native, name == "java.lang.Thread.sleep", name == "java.lang.Object.wait" && inner:
		return nativeLine
	case name == "java.lang.Object.wait":
		return pick(503, 502, 338)
	case name == "java.lang.Thread.join" && inner:
		return pick(1284, 1257, 1313)
	case name == "java.lang.Thread.join":
		return pick(1358, 1331, 1381)
	case name == "java.lang.Thread.run":
		return pick(748, 750, 840)
	}
	return place.Line
}
