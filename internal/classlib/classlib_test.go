package classlib

import (
	"io/fs"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"heaptest/internal/jdk"
)

func TestConditionsAndBehavioursAgree(t *testing.T) {
	directive := regexp.MustCompile(`^//#(?:else|endif|rename \w+ [\w$.]+|(?:if|elif) !?([\w.]+))$`)
	named := map[string]bool{}
	err := fs.WalkDir(files, "src", func(path string, _ fs.DirEntry, err error) error {
		text, _ := files.ReadFile(path) // a directory has none
		for line := range strings.Lines(string(text)) {
			line = strings.TrimSpace(line)
			if !strings.HasPrefix(line, "//#") {
				continue
			}
			match := directive.FindStringSubmatch(line)
			if match == nil {
				t.Errorf("%s: %q is not a directive", path, line)
				continue
			}
			named[match[1]] = true
			if _, known := jdk.Default.Behaviour(match[1]); match[1] != "" && !known {
				t.Errorf("%s: no behaviour is named %s", path, match[1])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeFor[jdk.LibraryRules]().Fields() {
		if !named["Library."+field.Name] {
			t.Errorf("no variant depends on Library.%s", field.Name)
		}
	}
}

func TestVariantsKeepTheirLineNumbers(t *testing.T) {
	const text = "//#if Strings.Compact\na\n//#elif !Strings.Sliced\nb\n//#else\nc\n//#endif\n"
	for profile, want := range map[*jdk.Profile]string{jdk.V17: "\na\n\n\n\n\n\n", jdk.V8: "\n\n\nb\n\n\n\n", jdk.V13: "\n\n\n\n\nc\n\n"} {
		if got := selectVariant([]byte(text), profile); got != want {
			t.Errorf("JDK %s: got %q", profile, got)
		}
	}
}
