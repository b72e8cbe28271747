package layout_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"heaptest/internal/jdk"
	"heaptest/internal/run/runtest"
	"heaptest/internal/vm"
)

func read(t *testing.T, name string) string {
	text, err := os.ReadFile("../../testdata/layout/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The recordings are of JOL 0.17 on each real JDK, without its warnings about attaching.
func TestAgreesWithJOL(t *testing.T) {
	type jvm struct {
		name    string
		jdk     *jdk.Profile
		options string
	}
	for _, on := range runtest.Some([]jvm{
		{"25-compact", jdk.V25, "-XX:+UseCompactObjectHeaders"},
		{"25", jdk.V25, ""},
		{"21", jdk.V21, ""},
		{"17", jdk.V17, ""},
		{"17-wide", jdk.V17, "-XX:-UseCompressedOops -XX:-UseCompressedClassPointers -XX:ObjectAlignmentInBytes=16"},
		{"11", jdk.V11, "-XX:-UseBiasedLocking"},
		{"8", jdk.V8, ""},
		{"8-wide", jdk.V8, "-XX:-UseCompressedOops"},
	}, 8) {
		t.Run(on.name, func(t *testing.T) {
			got, result := runtest.Java(t, on.jdk, "-XX:+UseSerialGC "+on.options, read(t, "Layouts.java"))
			if diff := udiff.Unified("JOL", "heaptest", read(t, on.name+".out"), got); diff != "" || result.Err != nil {
				t.Error(result.Err, diff)
			}
		})
	}
}

func TestBiasedLocking(t *testing.T) {
	const show = "System.out.print(org.openjdk.jol.info.ClassLayout.parseInstance(o).toPrintable());"
	for _, c := range []struct {
		jdk        *jdk.Profile
		body, mark string // no mark means a refusal
	}{
		{jdk.V11, "Object o = new Object();", "0x0000000000000005 (biasable; age: 0)"},
		{jdk.V8, "Object o = new Object();", "0x0000000000000001 (non-biasable; age: 0)"},
		{jdk.V8, "Thread.sleep(5000); Object o = new Object();", "0x0000000000000005 (biasable; age: 0)"},
		{jdk.V8, "Object o = new Object(); Thread.sleep(5000);", ""},
		{jdk.V11, "Object o = new Object(); synchronized (o) {}", "005 (biased: 0x"},
	} {
		got, result := runtest.Java(t, c.jdk, "", runtest.Main("", c.body+show))
		if _, refused := errors.AsType[vm.NotSimulated](result.Err); refused != (c.mark == "") || !strings.Contains(got, c.mark) {
			t.Errorf("JDK %s, %s: %v\n%s", c.jdk, c.body, result.Err, got)
		}
	}
}
