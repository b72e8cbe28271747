package jdk

import (
	"fmt"
	"strings"
)

// showSettings is the launcher's -XshowSettings:vm, by which people ask what heap a JVM has chosen.
func (l *launch) showSettings() {
	var text strings.Builder
	row := func(name, value string) { fmt.Fprintf(&text, "    %s: %s\n", name, value) }
	given := func(prefix string) (size int64) {
		for _, option := range l.Arguments {
			if digits, ok := strings.CutPrefix(option, prefix); ok {
				n, _ := l.JDK.parseSize(digits)
				size = int64(n)
			}
		}
		return size
	}
	for _, o := range [][2]string{{"-Xss", "Stack Size"}, {"-Xms", "Min. Heap Size"}, {"-Xmx", "Max. Heap Size"}} {
		if size := given(o[0]); size != 0 {
			row(o[1], scaled(size))
		}
	}
	if given("-Xmx") == 0 {
		row("Max. Heap Size (Estimated)", scaled(l.MaxMemory(l.TotalMemory())))
	}
	if !l.JDK.Sizing.G1ByDefault {
		row("Ergonomics Machine Class", "server")
	}
	row("Using VM", l.JDK.Build.VMName)
	l.print(Stderr, "VM settings:\n%s", &text)
}

// scaled is a size in the largest unit that it fills, with two decimals.
func scaled(size int64) string {
	x, unit := float64(size)/1024, 0
	for ; x >= 1024 && unit < 3; unit++ {
		x /= 1024
	}
	return fmt.Sprintf("%.2f%c", x, "KMGT"[unit])
}
