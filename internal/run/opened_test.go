package run_test

import (
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

func TestAddOpensLetsReflectionIntoTheLibrary(t *testing.T) {
	source := runtest.Main("", `for (java.lang.reflect.Field field : String.class.getDeclaredFields()) System.out.print(field.getName() + " ");
		java.lang.reflect.Field value = String.class.getDeclaredField("value");
		value.setAccessible(true);
		System.out.println(((byte[]) value.get("a\u2603")).length);`)
	const want = "value coder hash hashIsZero serialVersionUID COMPACT_STRINGS serialPersistentFields REPL CASE_INSENSITIVE_ORDER LATIN1 UTF16 4\n"
	if got, result := runtest.Java(t, jdk.V25, "--add-opens=java.base/java.lang=ALL-UNNAMED", source); got != want {
		t.Errorf("%q, %v", got, result.Err)
	}
	if _, result := runtest.Java(t, jdk.V25, "--add-opens=java.base/java.util=ALL-UNNAMED", source); result.Err == nil {
		t.Error("another package's option opens java.lang")
	}
}
