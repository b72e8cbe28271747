package measure

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"heaptest/internal/jdk"
)

// No table lists the flags that a JVM ignores, renames, or leaves to its debug builds. But their names are among
// the strings of its library, so those are put to the launcher.

// names may be those of flags. The likely ones lie close to that of a listed flag, or belong to another JDK's.
type names struct{ all, likely []string }

var (
	flagName  = regexp.MustCompile(`^[A-Z][A-Za-z0-9_]{3,60}$`)
	debugOnly = regexp.MustCompile(`is (develop|notproduct) and`)
)

func (s *session) library() (content []byte) {
	s.fail(filepath.WalkDir(s.Home+string(filepath.Separator), func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, filepath.Join("server", "libjvm.so")) {
			content, err = os.ReadFile(path)
		}
		return err
	}))
	if content == nil {
		s.fail(fmt.Errorf("%s has no server/libjvm.so", s.Home))
	}
	return content
}

func (s *session) unlistedNames(listed map[string]listedFlag) names {
	const neighbours = 30
	var words []string
	for word := range bytes.SplitSeq(s.library(), []byte{0}) {
		if flagName.Match(word) {
			words = append(words, string(word))
		}
	}
	var likely []string
	for i, word := range words {
		if _, isFlag := listed[word]; isFlag {
			likely = append(likely, words[max(i-neighbours, 0):min(i+neighbours, len(words))]...)
		}
	}
	for _, p := range jdk.Releases() { // the linker keeps no string that is the end of another
		likely = slices.AppendSeq(slices.AppendSeq(likely, maps.Keys(p.Catalog(jdk.ProductFlags))), maps.Keys(p.Catalog(jdk.DebugFlags)))
	}
	unlisted := func(words []string) []string {
		slices.Sort(words)
		return slices.DeleteFunc(slices.Compact(words), func(word string) bool { _, isFlag := listed[word]; return isFlag })
	}
	return names{all: unlisted(append(words, likely...)), likely: unlisted(likely)}
}

// debugFlags asks about each name. A flag's type shows in what the JVM offers for a misspelling.
func (s *session) debugFlags(unlisted names, product catalog) catalog {
	lines := catalog{}
	if !s.JDK.Launcher.ExplainsLocks {
		return lines
	}
	for _, name := range unlisted.likely {
		if product[name] != "" {
			continue
		}
		if kind := debugOnly.FindStringSubmatch(s.refused("-XX:+"+name, unreadable)); kind != nil {
			typ := "bool"
			if strings.Contains(s.refused("-XX:+"+name+"_", unreadable), "=<value>") {
				typ = "-"
			}
			lines[name] = name + " " + typ + " " + kind[1]
		}
	}
	return lines
}
