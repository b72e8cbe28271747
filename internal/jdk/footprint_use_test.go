package jdk

import "testing"

func TestReadingAClassFileDropsEachArrayThatItOutgrows(t *testing.T) {
	c, err := Configure(V21, nil)
	if err != nil {
		t.Fatal(err)
	}
	for file, want := range map[int64]int64{400: 416, 1024: 1040, 1272: 1040 + 1288, 4000: 1040 + 3088 + 4016} {
		if got := c.ReadingCost(file).Garbage.Bytes; got != want {
			t.Errorf("a file of %d bytes drops %d, want %d", file, got, want)
		}
	}
}

// JDK 25 keeps 21K less of its first String.format with compact headers.
func TestAFirstUseKeepsLessWithCompactHeaders(t *testing.T) {
	kept := func(flag string) (bytes int64) {
		c, err := Configure(V25, []string{"-XX:+UseSerialGC", flag})
		if err != nil {
			t.Fatal(err)
		}
		return c.FirstUse("number formats").Retained.Bytes + c.FirstUse("locale providers").Retained.Bytes
	}
	if saved := kept("-XX:-UseCompactObjectHeaders") - kept("-XX:+UseCompactObjectHeaders"); saved < 16*K || saved > 26*K {
		t.Errorf("it keeps %d bytes less", saved)
	}
}
