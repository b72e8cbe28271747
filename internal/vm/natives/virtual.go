package natives

import (
	"fmt"
	"slices"
	"time"

	"heaptest/internal/jdk"
	"heaptest/internal/vm"
)

// virtualStartCost is what starting a virtual thread takes of the caller's time.
const virtualStartCost = time.Microsecond

func virtualNative(method string) vm.Native {
	switch method {
	case "requireSupport":
		return procedure(func(t *vm.Thread) {
			if !t.Config.JDK.Virtual.Exists {
				all := jdk.Releases()
				first := all[slices.IndexFunc(all, func(p *jdk.Profile) bool { return p.Virtual.Exists })]
				t.Refuse(fmt.Sprintf("a virtual thread on JDK %s, which has none; the first that has is --jdk %s", t.Config.JDK, first))
			}
		})
	case "schedule":
		return procedure(func(t *vm.Thread) {
			t.Spend(virtualStartCost)
			started := t.StartVirtual(t.Ref(0), int(t.Int(1)))
			started.Interrupted = t.Bool(2)
			t.Set(t.Ref(0), t.ClassOf(t.Ref(0)).Field("eetop"), vm.Value(started.ID))
		})
	case "carrier":
		return func(t *vm.Thread) vm.Value {
			if other := t.Thread(int(t.Int(0))); other != nil {
				return vm.Value(other.Carrier)
			}
			return 0
		}
	}
	return nil
}
