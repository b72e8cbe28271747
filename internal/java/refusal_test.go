package java_test

import (
	"math/rand/v2"
	"regexp"
	"testing"

	"heaptest/internal/jdk"
)

// Wherever a program names a class that the library lacks, it runs or is refused, and the compiler does not panic.
func TestAnyClassMayBeMissing(t *testing.T) {
	random, class := rand.New(rand.NewPCG(1, 2)), regexp.MustCompile(`[ (<][A-Z][a-z]\w*`)
	programs := append(samples(t), append(samplesIn(t, "jdk21"), samplesIn(t, "jdk25")...)...)
	if testing.Short() {
		programs = programs[len(programs)-3:]
	}
	refused := 0
	for _, s := range programs {
		source := read(t, s.path)
		places := class.FindAllStringIndex(source, -1)
		for range 3 {
			at := places[random.IntN(len(places))]
			changed := source[:at[0]+1] + "java.net.Socket" + source[at[1]:]
			if _, err := (machine{version: jdk.V25, options: jdk17.options}).try(s.name, changed, 5_000_000); err != nil {
				refused++
			}
		}
	}
	if refused < len(programs) {
		t.Errorf("only %d were refused", refused)
	}
}
