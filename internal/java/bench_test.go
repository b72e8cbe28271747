package java_test

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkDemo runs small programs, whose time goes into compiling the library that they use.
func BenchmarkDemo(b *testing.B) {
	for _, name := range []string{"Integers", "Formatting", "Lambdas", "Maps", "Streams", "Pools"} {
		source := read(b, "../../testdata/language/"+name+".java")
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				jdk17.run(b, name, source)
			}
		})
	}
}

// BenchmarkLargeFile compiles and runs generated files of two sizes. The time for a line should not grow.
func BenchmarkLargeFile(b *testing.B) {
	for _, methods := range []int{250, 2500} {
		source := generate("Large", 1, methods)
		lines := strings.Count(source, "\n")
		b.Run(fmt.Sprint(lines, " lines"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				jdk17.run(b, "Large", source)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*lines), "ns/line")
		})
	}
}
