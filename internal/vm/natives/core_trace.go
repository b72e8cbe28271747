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
			return traceElements(t, withRealFrames(t.Config.JDK.TraceFrames(), t.ClassOf(t.Ref(0)).SimpleName, t.ThrownPlaces(t.Ref(0))))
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
		t.CountSteps(lookUpSteps)
		place, element := places[i], t.Hold(t.New(class))
		setText := func(field, text string) {
			s := t.InternText(text)
			t.Set(element.Get(), class.Field(field), vm.Ref(s))
		}
		setText("declaringClass", place.Class)
		setText("methodName", place.Method)
		setText("fileName", place.File)
		if place.Library && t.Config.JDK.Modules {
			setText("moduleName", "java.base")
		}
		t.Set(element.Get(), class.Field("lineNumber"), vm.Int(int32(traceLine(t.Config.JDK.Traces.Lines, places, i))))
		return element.Drop()
	})
}

// traceLine is the line that a stack trace gives a frame. The library's frames
// have our own lines, except those of threads, which end most traces.
func traceLine(lines jdk.ThreadLines, places []vm.Place, i int) int {
	const nativeLine = -2
	place := places[i]
	inner := i == 0 || places[i-1].Method != place.Method
	switch name := place.Class + "." + place.Method; {
	case place.Native, name == "java.lang.Thread.sleep", name == "java.lang.Object.wait" && inner:
		return nativeLine
	case name == "java.lang.Object.wait":
		return lines.Wait
	case name == "java.lang.Thread.join" && inner:
		return lines.TimedJoin
	case name == "java.lang.Thread.join":
		return lines.Join
	case name == "java.lang.Thread.run":
		return lines.Run
	case name == "java.lang.VirtualThread.run":
		return lines.VirtualRun
	}
	return place.Line
}
