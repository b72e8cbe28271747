package run_test

import (
	"strings"
	"testing"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

func TestLookingUpAnAnnotationAgainMakesNoGarbage(t *testing.T) {
	output, _ := runtest.Java(t, jdk.V17, "-Xint -XX:+UseSerialGC -XX:-UseTLAB", runtest.Main(`
		@java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Rank { String value(); }
		@Rank("a") static class Marked { @Rank("b") int field; }`, `
		java.lang.reflect.Field field = Marked.class.getDeclaredField("field");
		long free = 0;
		for (int i = 0; i < 100; i++) {
			Marked.class.getAnnotation(Rank.class).value();
			field.getAnnotation(Rank.class).value();
			if (i == 0) free = Runtime.getRuntime().freeMemory();
		}
		System.out.println(free - Runtime.getRuntime().freeMemory());`))
	if strings.TrimSpace(output) != "0" {
		t.Errorf("they made %s bytes", output)
	}
}
