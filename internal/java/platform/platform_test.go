package platform

import (
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite platform.txt from JDK25_HOME and JDK8_HOME")

// everyday are the packages whose members are all on record, so that the library can gain their classes.
var everyday = []string{
	"java.lang", "java.lang.ref", "java.lang.foreign", "java.util", "java.util.function", "java.util.stream",
	"java.util.concurrent", "java.util.concurrent.atomic", "java.util.concurrent.locks",
}

// bundledASM is the classes of ASM that JDKs 7 and 8 have in two packages, which the library's files do not all name.
func bundledASM() (names []string) {
	for _, class := range []string{"ClassVisitor", "ClassWriter", "FieldVisitor", "MethodVisitor", "Opcodes"} {
		names = append(names, "jdk.internal.org.objectweb.asm."+class, "com.sun.xml.internal.ws.org.objectweb.asm."+class)
	}
	return names
}

// TestRecord compares the record with what javac says of each release. With -update it rewrites it, with the library's present classes.
func TestRecord(t *testing.T) {
	latest, first := os.Getenv("JDK25_HOME"), os.Getenv("JDK8_HOME")
	if latest == "" || first == "" || testing.Short() {
		t.Skip("needs JDK25_HOME and JDK8_HOME, and no -short")
	}
	wanted := slices.Concat(everyday, bundledASM())
	for text := range strings.Lines(record) {
		if key, _, _ := strings.Cut(text, ":"); !*update && !strings.ContainsAny(key, " $") {
			wanted = append(wanted, key)
		}
	}
	err := fs.WalkDir(os.DirFS("../../classlib/src"), ".", func(path string, _ fs.DirEntry, err error) error {
		if name, ok := strings.CutSuffix(path, ".java"); ok && *update {
			wanted = append(wanted, strings.ReplaceAll(name, "/", "."))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	java := exec.Command(filepath.Join(latest, "bin", "java"), append([]string{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
		"--add-exports=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED", "testdata/Members.java", filepath.Join(first, "jre", "lib", "rt.jar")}, slices.Compact(slices.Sorted(slices.Values(wanted)))...)...)
	java.Stderr = os.Stderr
	out, err := java.Output()
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Sorted(strings.Lines(string(out)))
	if *update {
		if err := os.WriteFile("platform.txt", []byte(strings.Join(lines, "")), 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	for text := range strings.Lines(record) {
		if _, found := slices.BinarySearch(lines, text); !found {
			t.Errorf("javac says otherwise of %.60s", text)
		}
	}
}

func TestEveryLineIsFound(t *testing.T) {
	for text := range strings.Lines(record) {
		key, want, _ := strings.Cut(strings.TrimSuffix(text, "\n"), ":")
		if got, found := line(key); !found || got != want {
			t.Fatalf("%s: got %.40q, %v", key, got, found)
		}
		if Knows(key + "_") {
			t.Fatalf("%s_ is found", key)
		}
	}
}

func TestReleases(t *testing.T) {
	for _, c := range []struct {
		class, member string
		want          Releases
	}{
		{"java.util.ArrayList", "getLast()", Since(21)},
		{"java.util.LinkedList", "getLast()", All},
		{"java.util.concurrent.ThreadPoolExecutor", "close()", Since(19)},
		{"java.util.Random", "nextInt(int,int)", Since(17)},
		{"java.lang.Thread", "suspend()", All &^ Since(23)},
		{"java.lang.Thread", "ofVirtual()", Since(21)},
		{"java.lang.StringBuilder", "length()", All},
		{"java.lang.String", "lenght()", 0},
	} {
		if got := MemberReleases(c.class, c.member); got != c.want {
			t.Errorf("%s.%s: got %b, want %b", c.class, c.member, got, c.want)
		}
	}
	if Class("java.lang", "ScopedValue") != Since(25) || Class("java.lang", "StableValue") != Preview || Class("sun.misc", "Cleaner") != All&^Since(9) {
		t.Error("a preview or a removal is recorded as a release")
	}
}
