package measure

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"heaptest/internal/jdk"
)

// What classes take is a difference between the heap summaries that two runs of Metadata.java print at exit.
const (
	nestedClasses = 200
	members       = 10 // of each nested class
	extraProxies  = 1000
)

// repeated numbers n copies of a line of Java.
func repeated(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i)
	}
	return text.String()
}

// generatedClasses load what is to be measured from their static initialisers.
func (s *session) generatedClasses() map[string]string {
	nested := func(body string) string {
		return repeated(nestedClasses, "static class C%d {\n"+body+"}") + "static {\n" + repeated(nestedClasses, "new C%d();") + "}"
	}
	methods := repeated(members, "int m%d(int a) {\nint b = a * 3;\nif (b > 10) b -= a;\nb += hashCode();\nreturn b;\n}")
	bodies := map[string]string{
		"Empty":   nested(""),
		"Fields":  nested(repeated(members, "int f%d;")),
		"Methods": nested(methods),
		"Hot":     nested(methods + "{ for (int i = 0; i < 400; i++) {\n" + repeated(members, "m%d(i);") + "} }"),
	}
	sources := map[string]string{"Wide": "public interface Wide {\n" + repeated(1+members, "void m%d();") + "}"}
	for name, body := range bodies {
		sources[name] = "public class " + name + " {\n" + body + "\n}"
	}
	if !s.wants("metadata") {
		clear(sources)
	}
	for run, sites := range siteRunsFor(s.JDK) {
		if s.wants("call sites") {
			sources[siteClass(run)] = siteProgram(siteClass(run), sites)
		}
	}
	return sources
}

var summary = regexp.MustCompile(`(?:Metaspace +|perm gen +total \d+K, )used (\d+)K(?:.*\n.*class space +used (\d+)K)?`)

// summaries is what all classes take at each heap summary in a log.
func summaries(log string) (all []jdk.Metadata) {
	for _, match := range summary.FindAllStringSubmatch(log, -1) {
		whole, _ := strconv.ParseInt(match[1], 10, 64) // the pattern admits nothing else
		class, _ := strconv.ParseInt(match[2], 10, 64) // or there is no class space
		all = append(all, jdk.Metadata{Data: (whole - class) * jdk.K, Class: class * jdk.K})
	}
	return all
}

func (s *session) summaryAtCollections() []string {
	if s.JDK.UnifiedLogging {
		return []string{"-Xlog:gc+heap=debug,gc+metaspace=debug"}
	}
	return []string{"-XX:+PrintHeapAtGC"}
}

// withSummary adds the flags for a heap summary at exit.
func (s *session) withSummary(flags ...string) []string {
	if s.JDK.UnifiedLogging {
		return slices.Concat(flags, []string{"-Xlog:gc+exit*"})
	}
	return slices.Concat(flags, []string{"-XX:+PrintGCDetails"})
}

func (s *session) lastSummary(log string) jdk.Metadata {
	all := summaries(log)
	if all == nil {
		s.fail(fmt.Errorf("the heap summary does not say what classes take:\n%s", log))
		return jdk.Metadata{}
	}
	return all[len(all)-1]
}

var roomy = []string{"-XX:+UseSerialGC", "-Xmn200m"}

// loaded is what all classes take at the end of a run of Metadata.java, which is interpreted if no flags are given.
func (s *session) loaded(args string, flags ...string) jdk.Metadata {
	if flags == nil {
		flags = []string{"-Xint"}
	}
	return s.lastSummary(s.java("", s.withSummary(slices.Concat(roomy, flags)...), strings.Fields("Metadata "+args)...))
}

func (s *session) measureMetadata() {
	if s.wants("metadata") {
		s.measureClasses()
	}
	s.measureLoads(roomy)
	if s.JDK.ClassArchive {
		s.measureLoads(slices.Concat(roomy, []string{"-Xshare:off"}))
	}
}

func (s *session) measureClasses() {
	// each records what one of n things takes.
	each := func(name string, n int64, with, without jdk.Metadata) jdk.Metadata {
		one := jdk.Metadata{Data: (with.Data - without.Data + n/2) / n, Class: (with.Class - without.Class + n/2) / n}
		s.set("metadata", name, one.Data, one.Class)
		return one
	}
	none, empty := s.loaded("none"), s.loaded("class Empty")
	each("field", nestedClasses*members, s.loaded("class Fields"), empty)
	method := each("method", nestedClasses*members, s.loaded("class Methods"), empty)
	each("class", nestedClasses, empty, none.Plus(nestedClasses, method)) // each has a constructor
	cold := s.loaded("class Methods", "-Xbatch").Plus(1, s.loaded("class Hot")).Plus(-1, s.loaded("class Methods"))
	each("hot method", nestedClasses*members, s.loaded("class Hot", "-Xbatch"), cold)

	oneProxy, proxies := s.loaded("proxies 1 java.lang.Runnable"), fmt.Sprint("proxies ", 1+extraProxies)
	narrow := s.loaded(proxies + " java.lang.Runnable")
	proxyMethod := each("proxy method", extraProxies*members, s.loaded(proxies+" Wide"), narrow)
	each("proxy", extraProxies, narrow, oneProxy.Plus(extraProxies, proxyMethod))
}

// excessLoaded is by how much a probe's classes take more on the real JVM: outside the class space, inside it, and in profiles.
func (s *session) excessLoaded(flags []string, probe string) [3]int64 {
	in := func(mode string) jdk.Metadata {
		flags, command := s.withSummary(slices.Concat(flags, []string{mode})...), strings.Fields(probe)
		return s.lastSummary(s.java("", flags, command...)).Plus(-1, s.lastSummary(s.simulate(flags, command...)))
	}
	plain := in("-Xint")
	return [3]int64{plain.Data, plain.Class, in("-Xbatch").Data - plain.Data}
}

// measureLoads solves the metadata of start-up and of each first use, in the same order as their costs on the heap.
func (s *session) measureLoads(flags []string) {
	config, boot := s.configure(flags), "boot"
	if config.SharesClasses() {
		boot = "shared boot"
	}
	if s.wants("metadata") {
		start := s.excessLoaded(flags, "Start")
		s.set("metadata", boot, start[:]...)
	}
	if s.wants("call sites") {
		s.measureSiteMetadata(config.LoadsKind(), flags)
	}
	idle := map[string][3]int64{} // the probes' own classes are only estimated
	for _, use := range s.probes() {
		class, _, _ := strings.Cut(use[1], " ")
		if use[0] == "program class" || use[0] == "thread" {
			continue
		}
		if _, known := idle[class]; !known {
			idle[class] = s.excessLoaded(flags, class+" nothing")
		}
		all, before := s.excessLoaded(flags, use[1]), idle[class]
		if use[0] == "pattern switch" { // each but the first
			before = s.excessLoaded(flags, "Switches one")
		}
		s.set(config.LoadsKind(), use[0], all[0]-before[0], all[1]-before[1], all[2]-before[2])
	}
}
