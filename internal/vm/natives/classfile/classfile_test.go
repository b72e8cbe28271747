package classfile

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// hollow is a public class A with the usual constructor.
const hollow = "\xCA\xFE\xBA\xBE\x00\x00\x00\x32\x00\x0A" +
	"\x01\x00\x01A\x01\x00\x10java/lang/Object\x01\x00\x06<init>\x01\x00\x03()V\x01\x00\x04Code" +
	"\x07\x00\x01\x07\x00\x02\x0C\x00\x03\x00\x04\x0A\x00\x07\x00\x08" +
	"\x00\x21\x00\x06\x00\x07\x00\x00\x00\x00\x00\x01" +
	"\x00\x01\x00\x03\x00\x04\x00\x01\x00\x05\x00\x00\x00\x11\x00\x01\x00\x01\x00\x00\x00\x05\x2A\xB7\x00\x09\xB1\x00\x00\x00\x00" +
	"\x00\x00"

func TestOutline(t *testing.T) {
	f, err := Parse([]byte(hollow))
	if err != nil || f.Name != "A" || f.Super != "java/lang/Object" || f.Major != 50 || f.Constants != 10 || f.References != 1 ||
		!slices.Equal(f.Methods, []Method{{Flags: 1, Name: "<init>", CodeBytes: 5, Default: true}}) {
		t.Errorf("got %+v and %v", f, err)
	}
}

func TestEveryCutIsTruncated(t *testing.T) {
	for length := range len(hollow) {
		if _, err := Parse([]byte(hollow[:length])); !errors.Is(err, truncated) {
			t.Errorf("%d bytes gave %v", length, err)
		}
	}
}

func TestDamageGivesOnlyFormatErrors(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		data := []byte(hollow)
		for range 1 + random.IntN(3) {
			data[random.IntN(len(data))] = byte(random.IntN(1 << (1 + random.IntN(8))))
		}
		if _, err := Parse(data); err != nil && !errors.As(err, new(FormatError)) {
			t.Fatalf("% x gave %v", data, err)
		}
	}
}
