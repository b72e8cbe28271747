package natives

import (
	"slices"
	"strings"

	"heaptest/internal/heap"
	"heaptest/internal/vm"
	"heaptest/internal/watch"
)

func throwableNative(method string) vm.Native {
	switch method {
	case "recordFrames":
		return procedure(func(t *vm.Thread) { t.FillInStackTrace(t.Hold(t.Ref(0)), true) })
	case "recordedFrames":
		return func(t *vm.Thread) vm.Value {
			return traceElements(t, t.AsJDK(t.Thrown(t.Ref(0))))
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

func traceElements(t *vm.Thread, frames []watch.JDKFrame) vm.Value {
	const name, nativeLine = "java.lang.StackTraceElement", -2
	class := t.Class(name)
	return objectArray(t, name, len(frames), func(i int) heap.Ref {
		t.CountSteps(lookUpSteps)
		place, element := frames[i].Place, t.Hold(t.New(class))
		setText := func(field, text string) {
			if text != "" {
				s := t.InternText(text)
				t.Set(element.Get(), class.Field(field), vm.Ref(s))
			}
		}
		setText("declaringClass", place.Class)
		setText("methodName", place.Method)
		setText("fileName", place.File)
		if place.Library && t.Config.JDK.Modules {
			setText("moduleName", moduleOf(place.Class))
		}
		if place.Native {
			place.Line = nativeLine
		}
		t.Set(element.Get(), class.Field("lineNumber"), vm.Int(int32(place.Line)))
		return element.Drop()
	})
}

// moduleOf is the module of a class of the library, or of a proxy class.
func moduleOf(class string) string {
	within := func(packages ...string) bool {
		return slices.ContainsFunc(packages, func(name string) bool { return strings.HasPrefix(class, name+".") })
	}
	switch {
	case strings.HasPrefix(class, "jdk.proxy"):
		return class[:strings.LastIndexByte(class, '.')]
	case strings.Contains(class, "$Proxy"):
		return ""
	case within("java.util.logging"):
		return "java.logging"
	case within("java.beans", "java.awt"):
		return "java.desktop"
	case within("java.lang.management", "javax.management", "sun.management"):
		return "java.management"
	case within("com.sun.management"):
		return "jdk.management"
	case within("sun.misc"):
		return "jdk.unsupported"
	}
	return "java.base"
}
