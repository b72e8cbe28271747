package layout_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
)

// Biases.java reads mark words through JOL on heaptest, and on a real JDK as JOL itself does.
const (
	markByJOL = `class Mark {
		static long of(Object o) {
			String text = org.openjdk.jol.info.ClassLayout.parseInstance(o).toPrintable();
			return Long.parseLong(text.substring(text.indexOf("0x") + 2, text.indexOf("0x") + 18), 16);
		}
	}`
	markByUnsafe = `class Mark {
		static long of(Object o) {
			try {
				java.lang.reflect.Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
				field.setAccessible(true);
				return ((sun.misc.Unsafe) field.get(null)).getLong(o, 0L);
			} catch (ReflectiveOperationException e) {
				throw new AssertionError(e);
			}
		}
	}`
)

func TestBiasesOfLocks(t *testing.T) {
	got, result := runtest.Java(t, jdk.V11, "-XX:+UseSerialGC", read(t, "Biases.java")+markByJOL)
	if diff := udiff.Unified("JDK", "heaptest", read(t, "Biases.out"), got); diff != "" || result.Err != nil {
		t.Error(result.Err, diff)
	}
}

func TestBiasesOnRealJDK11(t *testing.T) {
	home, source := os.Getenv("JDK11_HOME"), filepath.Join(t.TempDir(), "Biases.java")
	if home == "" || testing.Short() {
		t.Skip("needs JDK11_HOME, and no -short")
	}
	if err := os.WriteFile(source, []byte(read(t, "Biases.java")+markByUnsafe), 0o644); err != nil {
		t.Fatal(err)
	}
	got, err := exec.Command(filepath.Join(home, "bin", "java"), "-XX:+UseSerialGC", "-Xmn64m", source).Output()
	if diff := udiff.Unified("recording", "JDK", read(t, "Biases.out"), string(got)); diff != "" || err != nil {
		t.Error(err, diff)
	}
}
