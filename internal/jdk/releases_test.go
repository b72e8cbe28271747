package jdk

import (
	"errors"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestADerivedReleaseIsItselfAndInheritsTheRest(t *testing.T) {
	trial := derive(V17, "99", 99, func(p *Profile) { p.Launcher.gain("-Xmine") })
	c, err := Configure(trial, []string{"-Xlog:gc+heap=debug", "-XX:MinHeapSize=8m", "-Xmine1m", "-showversion"})
	if err != nil {
		t.Fatal(err)
	}
	if len(c.Startup) != 1 || !strings.HasPrefix(c.Startup[0].Text, `openjdk version "99"`) {
		t.Errorf("it prints %+v", c.Startup)
	}
	if trial.Log.Build != "99 (release)" {
		t.Errorf("its log calls it %s", trial.Log.Build)
	}
	if !c.LogOutputs()[0].Shows(Debug, "gc", "heap") || c.Collector != G1 || c.FirstUse("program class").Garbage.Bytes == 0 || !c.InternedAtStart("java") {
		t.Error("it lacks the logging, the collector or the data of its parent")
	}
	if trial.Has("-XX:+UseConcMarkSweepGC") || V17.Has("-d64") {
		t.Error("an option has leaked between releases")
	}
}

func TestDataFilesAreWellFormed(t *testing.T) {
	row := regexp.MustCompile(`^(start|count|use|archived use|metadata|loads|shared loads)\t[^\t]+(\t\d+){1,4}$`)
	directories, _ := fs.ReadDir(dataFiles, "data")
	for _, directory := range directories {
		if !slices.ContainsFunc(releases, func(p *Profile) bool { return p.Name == directory.Name() }) {
			t.Errorf("data/%s belongs to no release", directory.Name())
		}
	}
	for _, p := range releases {
		lines := splitLines(p.inheritedFile("footprint.tsv"))
		if len(lines) == 0 || len(lines) != len(p.data.footprint()) {
			t.Errorf("JDK %s: %d rows for %d figures", p, len(lines), len(p.data.footprint()))
		}
		for _, line := range lines {
			if !row.MatchString(line) {
				t.Errorf("JDK %s: %q", p, line)
			}
		}
	}
}

func TestARefusedLogNameIsBlamedOnItsCharacter(t *testing.T) {
	for name, want := range map[string]string{
		"gc log.txt": "a space", "my logs/gc:1.log": "':'", "gc-%p-%p.log": "one %p", "gc-%d.log": "one %p", "größe.log": "'ö'",
		"gc.log -Xmx8m": "separate options",
	} {
		var refusal *Refusal
		if _, err := Configure(V8, []string{"-Xloggc:" + name}); !errors.As(err, &refusal) || !strings.Contains(refusal.Hint, want) {
			t.Errorf("%s: got %+v, want a hint with %s", name, refusal, want)
		}
	}
}
