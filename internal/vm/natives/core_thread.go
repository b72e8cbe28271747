package natives

import (
	"math"
	"slices"
	"time"

	"heaptest/internal/heap"
	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// threadStartCost is what Thread.start takes of the caller's time.
const threadStartCost = 40 * time.Microsecond

func threadNative(method string) vm.Native {
	switch method {
	case "currentNumber":
		return func(t *vm.Thread) vm.Value { return vm.Value(t.ID) }
	case "currentName":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.NewString(t.Name())) }
	case "currentIsDaemon":
		return func(t *vm.Thread) vm.Value { return vm.Bool(t.Daemon) }
	case "adopt":
		return procedure(func(t *vm.Thread) { t.Peer = t.Ref(0) })
	case "launch":
		return procedure(launchThread)
	case "yield":
		return procedure((*vm.Thread).Yield)
	case "interrupted":
		return func(t *vm.Thread) vm.Value {
			was := t.Interrupted
			t.Interrupted = false
			return vm.Bool(was)
		}
	case "holdsLock":
		return func(t *vm.Thread) vm.Value { return vm.Bool(t.HoldsLock(t.Object(0))) }
	case "all":
		return func(t *vm.Thread) (array vm.Value) {
			t.Scan(len(t.Threads()))
			all := slices.DeleteFunc(slices.Clone(t.Threads()), func(other *vm.Thread) bool { return other.Peer == 0 || other.Virtual })
			t.Indivisibly(func() { // a thread that ended meanwhile would have lost its object
				array = objectArray(t, "java.lang.Thread", len(all), func(i int) heap.Ref { return all[i].Peer })
			})
			return array
		}
	case "interrupt", "isInterrupted", "state", "frames":
		return func(t *vm.Thread) vm.Value { return askThread(t, method, t.Thread(int(t.Int(0)))) }
	}
	return nil
}

// The ordinals of Thread.State.
const (
	stateRunnable = iota + 1
	stateBlocked
	stateWaiting
	stateTimedWaiting
	stateTerminated
)

// askThread answers for another thread, which is nil if it ended while the question was on its way.
func askThread(t *vm.Thread, method string, other *vm.Thread) vm.Value {
	switch {
	case method == "frames":
		if other == nil {
			return traceElements(t, nil)
		}
		return traceElements(t, t.AsJDK(other.OwnTrace()))
	case method == "state":
		return threadState(other)
	case other == nil:
		return 0
	case method == "interrupt":
		t.Interrupt(other)
	}
	return vm.Bool(other.Interrupted)
}

func threadState(t *vm.Thread) vm.Value {
	switch {
	case t == nil:
		return stateTerminated
	case t.Status == vm.Blocked:
		return stateBlocked
	case t.Status == vm.Sleeping || t.Status == vm.Waiting && t.Timed():
		return stateTimedWaiting
	case t.Status == vm.Waiting || t.Status == vm.Idle:
		return stateWaiting
	}
	return stateRunnable
}

func launchThread(t *vm.Thread) {
	checkThreadLimit(t)
	t.Charge(t.Config.FirstUse("thread"))
	t.Spend(threadStartCost)
	started := t.Start(t.Ref(0), t.Long(1), t.Bool(2))
	started.Interrupted = t.Bool(3)
	t.Set(t.Ref(0), t.ClassOf(t.Ref(0)).Field("eetop"), vm.Value(started.ID))
}

func millisDuration(millis int64) time.Duration {
	return time.Duration(min(millis, math.MaxInt64/2/int64(time.Millisecond))) * time.Millisecond
}

func hookNative(method string) vm.Native {
	switch method {
	case "notSimulated":
		return procedure(func(t *vm.Thread) { t.Refuse(t.GoString(t.Ref(0))) })
	case "assertionsEnabled":
		return func(t *vm.Thread) vm.Value { return vm.Bool(t.CallerAsserts()) }
	case "collectorThreads":
		return func(t *vm.Thread) vm.Value { return vm.Int(t.Config.Collector.FirstThreads) }
	case "bias":
		return procedure(func(t *vm.Thread) { t.TakeBias(t.Ref(0)) })
	case "startFinalizerThread":
		return procedure(func(t *vm.Thread) { t.StartSystemThread("Finalizer", "java.lang.ref.Finalizer", "runForEver") })
	case "invokeFinalize":
		return procedure(func(t *vm.Thread) { t.Finalize(t.Object(0)) })
	case "startSleeping":
		return procedure(func(t *vm.Thread) {
			t.Freeze(jdk.Sleeps, t.Long(0) > 0)
			if !t.Interrupted {
				t.Sleep(millisDuration(t.Long(0)))
			}
		})
	case "frames":
		return threadNative(method)
	case "startWaiting":
		return procedure(func(t *vm.Thread) {
			t.Freeze(jdk.Waits, t.Long(1) > 0)
			t.Wait(t.Ref(0), millisDuration(t.Long(1)))
		})
	case "takeRoused":
		return func(t *vm.Thread) vm.Value {
			t.Interrupted = t.Interrupted && !t.Roused
			return vm.Bool(t.Roused)
		}
	case "threadObject":
		return func(t *vm.Thread) vm.Value { return vm.Ref(t.Peer) }
	case "exit":
		return procedure(func(t *vm.Thread) { t.TailCall(t.LibraryMethod("java.lang.Thread", "exit"), t.Arg(0)) })
	case "reportHandlerFailure":
		return procedure(func(t *vm.Thread) {
			t.Write(jdk.Stderr, []byte("\nException: "+t.ClassOf(t.Ref(0)).Name+
				" thrown from the UncaughtExceptionHandler in thread \""+t.Name()+"\"\n"))
		})
	case "announceHooks":
		return procedure(func(t *vm.Thread) { t.HasShutdownHooks() })
	case "halt":
		return procedure(func(t *vm.Thread) { t.Halt(int(t.Int(0))) })
	}
	return nil
}
