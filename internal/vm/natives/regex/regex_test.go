package regex

import (
	"math/rand/v2"
	"slices"
	"testing"
	"unicode/utf16"
)

func firstMatch(t *testing.T, pattern *Pattern, text string) []int32 {
	t.Helper()
	groups := make([]int32, 2*pattern.Groups()+2)
	found, err := pattern.Search(NewInput(utf16.Encode([]rune(text))), 0, Anywhere, groups)
	if err != nil {
		t.Fatal(err)
	}
	if !found {
		return nil
	}
	return groups
}

func TestJavasDialect(t *testing.T) {
	for _, c := range []struct {
		source, text string
		want         []int32
	}{
		{`[a-z&&[^aeiou]]+`, "aebcd", []int32{2, 5}},
		{`a$`, "a\r\n", []int32{0, 1}},
		{`a.`, "a\r", nil},
		{`\s`, "\v", []int32{0, 1}},
		{`\d`, "٣", nil},
		{`(?<first>a)(b)|(c)`, "😀ab", []int32{2, 4, 2, 3, 3, 4, -1, -1}},
	} {
		pattern, err := Compile(c.source, 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := firstMatch(t, pattern, c.text); !slices.Equal(got, c.want) {
			t.Errorf("%s in %q matches %v, want %v", c.source, c.text, got, c.want)
		}
	}
}

func TestAnyMatchLiesWithinTheText(t *testing.T) {
	const alphabet, text = `ab\\\[[]]()(){}?*+|^$.-&<>=!:,1pQEdkxcu0i`, "ab1 😀-ba\n"
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		source := make([]byte, random.IntN(8))
		for i := range source {
			source[i] = alphabet[random.IntN(len(alphabet))]
		}
		pattern, err := Compile(string(source), 0)
		if err != nil {
			continue
		}
		if groups := firstMatch(t, pattern, text); groups != nil && (groups[0] < 0 || slices.Max(groups) > 10) {
			t.Fatalf("%s matches %v", source, groups)
		}
	}
}
