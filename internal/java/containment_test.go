package java_test

import (
	"fmt"
	"strings"
	"testing"

	"heaptest/internal/jdk"
)

const containmentProgram = `import java.lang.reflect.*; import java.nio.*; import java.util.*; import java.util.function.*;
class A {
    static sun.misc.Unsafe unsafe() throws Exception {
        Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return (sun.misc.Unsafe) field.get(null);
    }

    public static void main(String[] args) throws Throwable { %s }
}`

// The interpreter trusts types and natives trust indices, so no way round either may get as far as them.
func TestContainment(t *testing.T) {
	for line := range strings.Lines(read(t, "testdata/containment.txt")) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		parts := strings.SplitN(line, " | ", 3)
		t.Run(parts[0], func(t *testing.T) {
			output, err := machine{version: jdk.V17}.try("A", fmt.Sprintf(containmentProgram, parts[2]), 1_000_000)
			ending, _, _ := strings.Cut(strings.TrimPrefix(output, "[stderr]\n"), "\n")
			if err != nil {
				ending = err.Error()
			}
			if !strings.Contains(ending, parts[1]) {
				t.Errorf("it ended with %q, want %s", ending, parts[1])
			}
		})
	}
}
