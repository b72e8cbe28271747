package report

import (
	"strconv"

	"heaptest/internal/event"
	"heaptest/internal/inspect"
	"heaptest/internal/vm"
)

// place is a line of the program.
type place struct {
	file string
	line int
}

// phrase is " at File.java:3", or empty where no code of the program is running.
func (p place) phrase() string {
	if p.file == "" {
		return ""
	}
	return " at " + p.file + ":" + strconv.Itoa(p.line)
}

// forTheCall is phrase for what the library does on the program's behalf.
func (p place) forTheCall() string {
	if p.file == "" {
		return ""
	}
	return " for the call" + p.phrase()
}

func programLine(machine *vm.VM) place {
	file, line := machine.ProgramLine()
	return place{file, line}
}

// libraryCaller is the library's method that asked for a collection, or empty if none did.
func libraryCaller(c *event.Collection, machine *vm.VM) string {
	if c.Cause != event.SystemGC || isCyclePause(c.Kind) {
		return ""
	}
	for _, frame := range machine.Current().Trace() {
		if !frame.Library {
			break
		}
		if frame.Method != "gc" {
			return inspect.MemberName(frame.Class + "." + frame.Method)
		}
	}
	return ""
}
