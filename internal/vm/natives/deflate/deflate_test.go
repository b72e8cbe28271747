package deflate

import (
	"bytes"
	"compress/flate"
	"io"
	"math/rand/v2"
	"testing"
)

// The bytes themselves are held to a JDK's by testdata/language/jdk21/Compressing.java.
func TestWhatIsCompressedComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for round := range 200 {
		input, spread := make([]byte, random.IntN(1<<random.IntN(18))), 1+random.Float64()*40
		for i := range input {
			input[i] = byte(random.ExpFloat64() * spread / 4)
		}
		back, err := io.ReadAll(flate.NewReader(bytes.NewReader(Compress(input, round%10, func(int) {}))))
		if err != nil || !bytes.Equal(back, input) {
			t.Fatalf("%d bytes at level %d: %v", len(input), round%10, err)
		}
	}
}
