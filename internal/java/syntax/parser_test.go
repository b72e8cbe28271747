package syntax

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// mistake is a file of testdata/mistakes.txt. A comment marks its line with ERROR
// if javac's parser refuses it, CHECKED if a later stage of javac does, and
// REFUSED if it is not simulated.
type mistake struct {
	text, mark, message string
	line                int
}

func mistakes(t testing.TB) []mistake {
	file, err := os.ReadFile("testdata/mistakes.txt")
	if err != nil {
		t.Fatal(err)
	}
	marker := regexp.MustCompile(`// (ERROR|CHECKED|REFUSED) (.*)`)
	var list []mistake
	for text := range strings.SplitSeq(string(file), "---\n") {
		match := marker.FindStringSubmatch(text)
		before, _, _ := strings.Cut(text, match[0])
		list = append(list, mistake{text, match[1], match[2], strings.Count(before, "\n") + 1})
	}
	return list
}

func refusal(t *testing.T, text string) *Diagnostic {
	t.Helper()
	_, err := Parse(&Source{Name: "A.java", Text: text}, Whole)
	var list Diagnostics
	if !errors.As(err, &list) || len(list) != 1 {
		t.Fatalf("got %v, want one diagnostic for:\n%.200s", err, text)
	}
	return list[0]
}

func TestMistakes(t *testing.T) {
	for _, m := range mistakes(t) {
		for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
			d := refusal(t, strings.ReplaceAll(m.text, "\n", lineEnd))
			if d.Line() != m.line || !strings.Contains(d.Message, m.message) || (d.Category == NotSimulated) != (m.mark == "REFUSED") {
				t.Errorf("got %v\nfor:\n%s", d, m.text)
			}
		}
	}
}

func TestMistakesOnRealJDK(t *testing.T) {
	home := os.Getenv("JDK25_HOME")
	if home == "" {
		t.Skip("JDK25_HOME is not set")
	}
	dir, args := t.TempDir(), []string{"-encoding", "UTF-8", "-Xmaxerrs", "10000"}
	var list []mistake
	for _, m := range mistakes(t) {
		if m.mark == "ERROR" {
			args = append(args, filepath.Join(dir, fmt.Sprintf("M%d.java", len(list))))
			list = append(list, m)
			if err := os.WriteFile(args[len(args)-1], []byte(m.text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
	output, _ := exec.Command(filepath.Join(home, "bin", "javac"), args...).CombinedOutput() // it is meant to fail
	for i, m := range list {
		first := regexp.MustCompile(fmt.Sprintf(`M%d\.java:(\d+): error.*`, i)).FindSubmatch(output)
		if first == nil || string(first[1]) != fmt.Sprint(m.line) {
			t.Errorf("javac says %q for:\n%s", first, m.text)
		}
	}
}

func TestRendering(t *testing.T) {
	got := refusal(t, "class A {\n\t\tString 名 = \"内存\"; long n = 3000000000;\n}").Error()
	want := `A.java:2:29: error: integer number too large
    String 名 = "内存"; long n = 3000000000;
                                 ^~~~~~~~~~
    For a long, write 3000000000L.`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTextAsPeopleSaveIt(t *testing.T) {
	file, err := Parse(&Source{Text: "\ufeff// \xb6\xd4 C:\\users\nclass\u00a0A\u3000{ /* \ufffd */ java.util.List<A> a; }\x1a"}, Whole)
	if err != nil || file.Classes[0].Name != "A" {
		t.Errorf("got %+v, %v", file, err)
	}
	for _, literal := range []string{"\"\xb6\xd4\"", "'\ufffd'", "\"\x81\\\""} {
		if d := refusal(t, "class A { Object o = "+literal+";\n}"); !strings.Contains(d.Suggestion, "--encoding") {
			t.Errorf("%q: %v", literal, d)
		}
	}
}

func TestLimits(t *testing.T) {
	const n = 100_000
	repeat := strings.Repeat
	for name, body := range map[string]string{
		"parentheses":    "int a = " + repeat("(", n) + "1" + repeat(")", n) + ";",
		"sum":            "int a = 1" + repeat("+1", n) + ";",
		"nested sums":    "int a = " + repeat("(", 100) + "1" + repeat(repeat("+1", 1000)+")", 100) + ";",
		"calls":          "int a = b" + repeat(".c()", n) + ";",
		"signs":          "int a = " + repeat("~", n) + "1;",
		"assignments":    "int a" + repeat("=a", n) + ";",
		"conditionals":   "int a = " + repeat("b?1:", n) + "1;",
		"lambdas":        "F f = " + repeat("x->", n) + "1;",
		"blocks":         repeat("{", n) + repeat("}", n),
		"else if":        "{" + repeat("if (a) {} else ", n) + "; }",
		"classes":        repeat("class B {", n) + repeat("}", n),
		"type arguments": repeat("L<", n) + "T" + repeat(">", n) + " a;",
		"qualified type": "a" + repeat(".a", n) + " a;",
		"initialisers":   "int[] a = " + repeat("{", n) + repeat("}", n) + ";",
		"resources":      "{ try (" + repeat("r;", n) + ") {} }",
		"size":           repeat(" ", MaxSourceBytes),
	} {
		if d := refusal(t, "class A {"+body+"}"); d.Category != OverLimit || len(d.Error()) > 1000 {
			t.Errorf("%s: %.300v", name, d)
		}
	}
}

// shape writes an expression's tree as nested node names.
func shape(n Node) string {
	name := reflect.TypeOf(n).Elem().Name()
	switch n := n.(type) {
	case *Ident:
		return n.Name
	case *Literal:
		return fmt.Sprint(n.Value)
	case *Binary:
		name = n.Op.String()
	case *Assign:
		name = n.Op.String() + "="
	}
	var parts []string
	WalkUnder(n, func(child Node) bool {
		parts = append(parts, shape(child))
		return false
	})
	return name + "(" + strings.Join(parts, " ") + ")"
}

func TestAmbiguousExpressions(t *testing.T) {
	for text, want := range map[string]string{
		"a - b - c * d":           "-(-(a b) *(c d))",
		"a || b && c | d ^ e & f": "||(a &&(b |(c ^(d &(e f)))))",
		"a >>>= b >> c >= d":      ">>>=(a >=(>>(b c) d))",
		"(a) - b":                 "-(Paren(a) b)",
		"(int) - b":               "Cast(Unary(b))",
		"(a) (b)":                 "Cast(Paren(b))",
		"(a & b) c -> d":          "Cast(Lambda(VarDecl() d))",
		"(a < b)":                 "Paren(<(a b))",
		"(a<b<c>>[]) d":           "Cast(d)",
		"f(a < b, c > d)":         "Call(<(a b) >(c d))",
		"f(a<b, c>::d)":           "Call(MethodRef(GenericType()))",
		"a ? b : c -> d ? e : f":  "Conditional(a b Lambda(VarDecl() Conditional(d e f)))",
		"a[].class":               "ClassLit()",
		"-2147483648 - -0x1":      "-(-2147483648 Unary(1))",
		"1.e1 + 0xep1 + 0xe+1":    "+(+(+(10 28) 14) 1)",
		"a instanceof B b && c":   "&&(InstanceOf(a Pattern(VarDecl())) c)",
	} {
		file, err := Parse(&Source{Text: "class A { Object o = " + text + "; }"}, Whole)
		if err != nil {
			t.Error(err)
		} else if got := shape(file.Classes[0].Members[0].(*VarDecl).Init); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func programs(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob("../../../testdata/language/*.java") // the pattern is well formed
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(text))
	}
	return texts
}

// FuzzParse checks that any text gives a tree or a message, and that a tree is
// the same whether its methods are parsed at once or later.
func FuzzParse(f *testing.F) {
	for _, m := range mistakes(f) {
		f.Add(m.text)
	}
	for _, text := range programs(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		whole, err := Parse(&Source{Name: "A.java", Text: text}, Whole)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "A.java:") {
				t.Fatal(err)
			}
			return
		}
		lazy, err := Parse(whole.Source, Outline)
		if err != nil {
			t.Fatal(err)
		}
		for _, class := range lazy.Classes {
			Walk(class, func(n Node) bool {
				switch n := n.(type) {
				case *Block:
					err = errors.Join(err, lazy.ParseBody(n))
				case *ClassDecl:
					for _, unread := range n.Unread {
						method, failure := lazy.ParseMethod(n, unread)
						if failure != nil || unread != (UnreadMethod{method.Name, method.Start, method.Modifiers&Static != 0, method.Body != nil}) {
							t.Fatalf("%+v is not %+v: %v", unread, method, failure)
						}
						n.Members = append(n.Members, method)
					}
					n.Unread = nil
					slices.SortStableFunc(n.Members, func(a, b Member) int { return int(a.Where().Start - b.Where().Start) })
				}
				return true
			})
		}
		if err != nil || !reflect.DeepEqual(lazy.Classes, whole.Classes) {
			t.Fatalf("the trees differ: %v", err)
		}
	})
}
