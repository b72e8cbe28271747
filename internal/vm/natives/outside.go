package natives

import (
	"strings"

	"heaptest/internal/event"
	"heaptest/internal/vm"
	"heaptest/internal/vm/natives/disk"
)

// findOutsideHeap binds the natives of reflection, proxies, native memory, files and the management beans.
func findOutsideHeap(machine *vm.VM, class, method string) vm.Native {
	switch class {
	case "heaptest.Reflection", "java.lang.reflect.Field", "java.lang.reflect.Executable":
		return costing(callSteps, vm.State[members](machine).native(method))
	case "java.lang.reflect.Proxy":
		return costing(lookUpSteps, proxyNative(method))
	case "java.lang.ClassLoader":
		return costing(lookUpSteps, loaderNative(method))
	case "heaptest.NativeMemory":
		return nativeMemoryNative(machine, method)
	case "heaptest.Disk":
		return costing(callSteps, files{vm.State[disk.Disk](machine)}.native(method))
	case "heaptest.Layouts":
		return costing(lookUpSteps, layoutNative(method))
	case "heaptest.Beans":
		return costing(lookUpSteps, beanNative(method))
	}
	if strings.Contains(class, "$Proxy") {
		return costing(callSteps, callHandler)
	}
	return nil
}

// threadLaunches is how many threads the program has started, and the most that it has had.
type threadLaunches struct {
	count, peak int64
}

func programThreads(t *vm.Thread, onlyDaemons bool) (count int64) {
	t.Scan(len(t.Threads()))
	for _, thread := range t.Threads() {
		if !thread.IsSystem() && !thread.Virtual && (thread.Daemon || !onlyDaemons) {
			count++
		}
	}
	return count
}

// checkThreadLimit throws what Thread.start throws when the host has no thread, or no room for its stack.
func checkThreadLimit(t *vm.Thread) {
	const addressSpace = 1 << 47
	all, system := t.PlatformThreads()
	if all < t.Config.MaxThreads() && t.Long(1) < addressSpace {
		launches := vm.State[threadLaunches](t.VM)
		launches.count++
		launches.peak = max(launches.peak, int64(all-system)+1)
		return
	}
	refused := &event.ThreadRefused{At: event.At{Time: t.Now()}, Name: textField(t, t.Ref(0), "name"), StackSize: t.Long(1)}
	if refused.StackSize <= 0 {
		refused.StackSize = t.Config.StackSize
	}
	t.Emit(refused)
	message := t.Config.JDK.OutOfMemory.NoThread
	t.AnnounceOutOfMemory(event.OfThreads, message)
	t.Throw("java.lang.OutOfMemoryError", message)
}
