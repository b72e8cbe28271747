package gclog

import (
	"fmt"
	"io"

	"heaptest/internal/event"
	"heaptest/internal/jdk"
)

// WriteRuntime logs the events that are not the collector's. Up to JDK 8, loaded
// classes go to stdout even if the GC log has a file.
func (l *Log) WriteRuntime(e event.Event, stdout io.Writer) {
	const unloaded, refused Meaning = "a class whose loader has died", "the host would not start a thread"
	defer l.flush()
	switch e := e.(type) {
	case *event.ClassLoaded:
		if l.unified() {
			l.line(e.Time, jdk.Info, "class,load", "a class, and where it came from", "%s source: %s", e.Name, l.classSource(e))
		} else if l.config.TraceClassLoading {
			_, _ = fmt.Fprintf(stdout, "[Loaded %s from %s]\n", e.Name, l.classSource(e)) // the writer keeps its error
		}
	case *event.StringTable:
		_, _ = io.WriteString(stdout, stringTableStatistics(e, l.config.JDK))
	case *event.ClassUnloaded:
		switch {
		case l.unified():
			l.line(e.Time, jdk.Info, "class,unload", unloaded, "unloading class %s 0x%016x", e.Name, e.Address)
		case l.config.TraceClassUnloading && l.rules.UnloadedAddress:
			l.field(unloaded, "[Unloading class %s 0x%016x]\n", e.Name, e.Address)
		case l.config.TraceClassUnloading:
			l.field(unloaded, "[Unloading class %s]\n", e.Name)
		}
	case *event.ThreadRefused:
		if l.unified() {
			l.line(e.Time, jdk.Warning, "os,thread", refused, `Failed to start thread "Unknown thread" - pthread_create failed (EAGAIN) `+
				"for attributes: stacksize: %dk, guardsize: 0k, detached.", kilobytes(e.StackSize))
			l.line(e.Time, jdk.Warning, "os,thread", refused, `Failed to start the native thread for java.lang.Thread "%s"`, e.Name)
		}
	}
}

// classSource uses the simulated host's java.home and user.dir.
func (l *Log) classSource(e *event.ClassLoaded) string {
	switch {
	case e.Origin == event.ProgramClass:
		return "file:/"
	case e.Origin == event.LibraryClass && l.config.SharesClasses():
		return "shared objects file"
	case e.Origin == event.LibraryClass && l.unified():
		return "jrt:/java.base"
	case e.Origin == event.DefinedClass:
		return "__JVM_DefineClass__"
	case e.Origin == event.ProxyClass && l.unified():
		return "__dynamic_proxy__"
	case e.Origin == event.LibraryClass || e.Definer == "":
		return "/jdk/jre/lib/rt.jar"
	}
	return e.Definer
}
