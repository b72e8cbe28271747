package measure

import (
	"bytes"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"heaptest/internal/jdk"
)

// asked are the options that some JDK takes, or refuses in words of its own, whatever the others are. What follows
// a * is only an example. None of them opens a port, waits for anything, or writes outside the working directory.
const asked = `
-server -client -hotspot -classic -green -native -d32 -d64 -debug -Xdebug -Xnoagent -Xdiag -Xrs -splash:*none
-verify -verifyremote -noverify -Xfuture -Xverify -Xverify:all -Xverify:remote -Xverify:none -Xverify*:? -Xcheck:jni -Xcheck*:?
-esa -dsa -enablesystemassertions -disablesystemassertions -noclassgc -verbosegc -cs -checksource -noasyncgc -t -tm
-mx*2g -ms*128m -ss*1m -oss1m -Xoss*1m -Xss0 -Xmaxjitcodesize*64m -Xsqnopause -Xoptimize -Xusealtsigs -Xboundthreads -Xconcurrentio
-Xconcgc -Xnoconcgc -Xshare:on -Xshare:auto -Xshare:off -Xbootclasspath/a:*none -Xbootclasspath/p:*none
-jre-restrict-search -jre-no-restrict-search -no-jre-restrict-search -Xprof -Xaprof
-Djava.ext.dirs= -Djava.ext.dirs=*none -Djava.endorsed.dirs= -Djava.endorsed.dirs=*none -Djava.compiler=NONE -Djava.security.manager -Djava.security.manager=allow
--class-path=*. --source=*11 --module-path=*. --upgrade-module-path=*none --add-modules=*java.base --limit-modules=*java.base --patch-module=*java.base=none
--add-opens=*java.base/java.lang=ALL-UNNAMED --add-exports=*java.base/java.lang=ALL-UNNAMED --add-reads=*java.base=ALL-UNNAMED
--enable-preview --enable-native-access=*ALL-UNNAMED --illegal-access=*permit --illegal-native-access=*allow --sun-misc-unsafe-memory-access=*allow
--show-version --dry-run --disable-@files --show-module-resolution --list-modules --validate-modules --full-version
-XX:+DTraceAllocProbes -XX:+DTraceMethodProbes -XX:+DTraceMonitorProbes -XX:+ExtendedDTraceProbes -XX:+ReplayCompiles
-XX:-UseLoopCounter -XX:-UseLoopPredicate -XX:ScavengeRootsInCode=0 -XX:+UseRTMForStackLocks -XX:+UseHugeTLBFS -XX:+UseVMInterruptibleIO
-XX:-EnableInvokeDynamic -XX:+Use486InstrsOnly -XX:CodeCacheExpansionSize=0 -XX:+RequireSharedSpaces
`

var (
	// remark is the lines with which a JVM that starts says something of an option. The rest is what the option asked for.
	remark = regexp.MustCompile(`(?m)^(Warning:|WARNING:|OpenJDK .*VM warning:).*\n`)
	// ofTable is what a JVM says of a flag by its table, which the catalog has.
	ofTable = regexp.MustCompile(`(?m)^.*(VM option '|was deprecated in version|gnoring option \w+;).*\n`)
	// build is in a stack trace.
	build = regexp.MustCompile(`-internal\b`)
)

// launch is what a JVM prints on its two streams, and whether it fails.
func (s *session) launch(args ...string) (words [2]string, failed bool) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(s.ctx, filepath.Join(s.Home, "bin", "java"), args...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = s.classes, []string{"LANG=C.UTF-8"}, &stdout, &stderr
	failed = cmd.Run() != nil
	return [2]string{jdk.Stdout: stdout.String(), jdk.Stderr: stderr.String()}, failed
}

// answers is a JDK's answers.txt. An option that it merely does not know has no row.
func (s *session) answers() string {
	var rows strings.Builder
	for pattern := range strings.FieldsSeq(asked) {
		option := strings.Replace(pattern, "*", "", 1)
		if prefix, _, open := strings.Cut(pattern, "*"); open {
			pattern = prefix + "*"
		}
		before := []string{"-XX:+DisableAttachMechanism", unlocking[0], unlocking[1], option}
		words, failed := s.launch(append(before, "-version")...)
		early, _ := s.launch(append(before, unreadable, "-version")...)
		isFlag := strings.HasPrefix(option, "-XX:")
		if strings.HasPrefix(words[jdk.Stderr], "Unrecognized option: "+option) || failed && strings.Contains(words[jdk.Stderr], "VM option '") {
			continue
		}
		outcome := "goes"
		if failed {
			outcome = "stops"
		}
		for stream, text := range words {
			if !failed {
				text = strings.Join(remark.FindAllString(text, -1), "")
			}
			if isFlag {
				text = ofTable.ReplaceAllString(text, "")
			}
			if !strings.Contains(early[stream], text) && !strings.HasPrefix(outcome, "later") {
				outcome = "later " + outcome
			}
			if words[stream] = build.ReplaceAllString(text, ""); pattern != option {
				words[stream] = strings.ReplaceAll(words[stream], option, jdk.Placeholder)
			}
		}
		switch silent := words == [2]string{}; {
		case silent && (isFlag || strings.HasPrefix(option, "-D") && !strings.HasSuffix(option, "=")):
		case silent:
			fmt.Fprintf(&rows, "%s\t%s\n", pattern, outcome)
		default:
			fmt.Fprintf(&rows, "%s\t%s\t%q\t%q\n", pattern, outcome, words[jdk.Stdout], words[jdk.Stderr])
		}
	}
	return rows.String()
}

// modules is the names of the JDK's own.
func (s *session) modules() (names []string) {
	for module := range strings.FieldsSeq(s.java("", nil, "--list-modules")) {
		name, _, _ := strings.Cut(module, "@")
		names = append(names, name)
	}
	return names
}
