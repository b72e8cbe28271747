package jdk

import (
	"slices"
	"strings"
)

// moduleOptions take a value after a space or an equals sign. Each has what the launcher says that it requires.
var moduleOptions = map[string]string{
	"--class-path": "class path specification", "--source": "source version",
	"--module-path": "module path specification", "-p": "module path specification", "--upgrade-module-path": "module path specification",
	"--add-opens": someModules, "--add-exports": someModules, "--add-modules": someModules, "--add-reads": someModules,
	"--limit-modules": someModules, "--patch-module": someModules, "--enable-native-access": someModules,
}

const someModules = "modules to be specified"

// longOptions are the rest of java's that have two dashes.
var longOptions = []string{
	"--enable-preview", "--illegal-access", "--finalization", "--illegal-native-access", "--sun-misc-unsafe-memory-access",
	"--show-version", "--dry-run", "--disable-@files", "--show-module-resolution", "--list-modules", "--validate-modules", "--full-version",
}

// readModuleOption notes what an option does to the class data archive.
func (l *launch) readModuleOption(name, value string) {
	switch name {
	case "--limit-modules", "--upgrade-module-path", "--patch-module":
		l.unshared = true
	case "--module-path":
		l.ownModules = true
	}
	if slices.Contains([]string{"--add-modules", "--add-opens", "--add-exports", "--add-reads"}, name) {
		l.moduleOptions = append(l.moduleOptions, [2]string{name, value})
	}
}

// checkModules is the boot layer looking for the modules that the options name.
func (l *launch) checkModules() error {
	var incubating []string
	lacks := func(module string) bool {
		return !l.ownModules && !strings.Contains(l.JDK.data.modules(), " "+module+" ")
	}
	for _, option := range l.moduleOptions {
		name, value := option[0], option[1]
		if name == "--add-modules" {
			for module := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ',' }) {
				if lacks(module) && !strings.HasPrefix(module, "ALL-") {
					return l.failToBoot("JDK "+l.JDK.Name+" has no such module; leave it out", "java.lang.module.FindException: Module "+module+" not found")
				}
				if strings.HasPrefix(module, "jdk.incubator.") && !slices.Contains(incubating, module) {
					incubating = append(incubating, module)
				}
			}
			continue
		}
		source, targets, complete := strings.Cut(value, "=")
		if !complete {
			return l.failToBoot("write, for example, --add-opens java.base/java.lang=ALL-UNNAMED",
				"java.lang.RuntimeException: Unable to parse "+name+" <module>=<value>: "+value)
		}
		if module, pkg, _ := strings.Cut(source, "/"); lacks(module) {
			l.print(Stderr, "WARNING: Unknown module: %s specified to %s", module, name)
		} else if name == "--add-opens" && module == "java.base" && slices.Contains(strings.Split(targets, ","), "ALL-UNNAMED") {
			l.Opened = append(l.Opened, pkg)
		}
	}
	if len(incubating) > 0 {
		l.print(Stderr, "WARNING: Using incubator modules: %s", strings.Join(incubating, ", "))
	}
	return nil
}

func (l *launch) failToBoot(hint, exception string) error {
	l.print(Stdout, "Error occurred during initialization of boot layer\n%s", exception)
	return l.exit(hint)
}
