package indy

import (
	"strings"
	"testing"

	"heaptest/internal/jdk"
)

func times(work []Piece, key string) (n int64) {
	for _, piece := range work {
		if strings.HasPrefix(piece.Key, key) {
			n += piece.Times
		}
	}
	return n
}

// The counts are those of the LambdaForm classes in -Xlog:class+load, for the last site of each row.
func TestFormsAreSharedAsOnTheJDK(t *testing.T) {
	for _, c := range []struct {
		version *jdk.Profile
		sites   []string
		want    int64
	}{
		{jdk.V11, []string{"concat kZ"}, 12},
		{jdk.V11, []string{"concat kZ", "concat LkC"}, 18},
		{jdk.V11, []string{"concat kZ", "concat kI"}, 0},
		{jdk.V21, []string{"concat kJkJIk", "concat kDk", "concat kI"}, 5},
		{jdk.V11, []string{"concat kL", "concat LkIL", "concat LIk", "lambda LI invokeStatic LIL_V"}, 1},
		{jdk.V21, []string{"concat kJkJIk"}, 23},
		{jdk.V21, []string{"concat kLkLkJk"}, 24},
		{jdk.V21, []string{"concat kI", "concat kI"}, 0},
		{jdk.V21, []string{"concat kI", "lambda JDI invokeStatic JDIL_D"}, 4},
		{jdk.V25, []string{"concat kJkJIk", "concat kI"}, 1},
		{jdk.V25, []string{"concat kL", "concat I"}, 0},
	} {
		linker, got := NewLinker(c.version), int64(0)
		for _, site := range c.sites {
			got = times(linker.Link(site), formClass)
		}
		if got != c.want {
			t.Errorf("JDK %s, %q: %d forms, want %d", c.version, c.sites, got, c.want)
		}
	}
}

func TestJDK11GeneratesNoSpeciesForATextAndAnObject(t *testing.T) {
	if n := times(NewLinker(jdk.V11).Link("concat kL"), "generated species"); n != 0 {
		t.Errorf("%d pieces of generated species, where the JDK loads all from its image", n)
	}
}

func TestAnyRecipeLinks(t *testing.T) {
	const letters = "kLIJDFCZ"
	for _, version := range []*jdk.Profile{jdk.V11, jdk.V17, jdk.V21, jdk.V25} {
		linker := NewLinker(version)
		for n := range 600 {
			recipe := ""
			for rest := n * n * n; rest > 0; rest /= len(letters) {
				recipe += letters[rest%len(letters):][:1]
			}
			if times(linker.Link("concat "+recipe), "concat site") != 1 || times(linker.Link("concat "+recipe), formClass) != 0 {
				t.Fatalf("JDK %s: %q is not one site, or its forms are made again", version, recipe)
			}
		}
	}
}
