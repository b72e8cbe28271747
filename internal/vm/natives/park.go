package natives

import (
	"time"

	"heaptest/internal/vm"
)

// parkNative binds LockSupport, which reaches into Thread as the JDK's does.
func parkNative(machine *vm.VM, method string) vm.Native {
	class := machine.Class("java.lang.Thread")
	blocker, number := class.Field("parkBlocker"), class.Field("eetop")
	switch method {
	case "parkFor":
		return procedure(func(t *vm.Thread) { t.Park(time.Duration(t.Long(0))) })
	case "setBlocker":
		return procedure(func(t *vm.Thread) { t.Set(t.Ref(0), blocker, t.Arg(1)) })
	case "getBlocker":
		return func(t *vm.Thread) vm.Value { return t.Get(t.Object(0), blocker) }
	case "unpark":
		return procedure(func(t *vm.Thread) {
			if t.Ref(0) == 0 {
				return
			}
			if other := t.Thread(int(int32(t.Get(t.Ref(0), number)))); other != nil {
				t.Unpark(other)
			}
		})
	}
	return nil
}
