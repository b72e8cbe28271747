package jdk

import (
	"fmt"
	"strings"
)

// oldName is a name that the JDKs with LauncherRules.OldFlagNames take, though no table of theirs lists it.
type oldName struct {
	flag string // that it stands for, if any
	// number is what a complaint calls its value. Without it, it is switched on and off.
	number string
	// advised has the JVM ask for the flag's own name.
	advised bool
}

const anyNumber = "number"

var oldNames = map[string]oldName{
	"UseGCTimeLimit":                   {flag: "UseGCOverheadLimit", advised: true},
	"UseTLE":                           {flag: "UseTLAB"},
	"ResizeTLE":                        {flag: "ResizeTLAB"},
	"PrintTLE":                         {flag: "PrintTLAB"},
	"CMSPermGenSweepingEnabled":        {advised: true},
	"MaxTLERatio":                      {number: anyNumber},
	"TLEFragmentationRatio":            {number: anyNumber},
	"TLEThreadRatio":                   {number: anyNumber},
	"TLESize":                          {flag: "TLABSize", number: "TLAB size"},
	"CMSParPromoteBlocksToClaim":       {flag: "CMSParPromoteBlocksToClaim", number: anyNumber, advised: true},
	"ParCMSPromoteBlocksToClaim":       {flag: "CMSParPromoteBlocksToClaim", number: anyNumber, advised: true},
	"ParallelGCOldGenAllocBufferSize":  {flag: "OldPLABSize", number: "old PLAB size", advised: true},
	"ParallelGCToSpaceAllocBufferSize": {flag: "YoungPLABSize", number: "young PLAB size", advised: true},
	"CMSMarkStackSize":                 {flag: "MarkStackSize", number: "mark stack size"},
	"G1MarkStackSize":                  {flag: "MarkStackSize", number: "mark stack size"},
	"CMSMarkStackSizeMax":              {flag: "MarkStackSizeMax", number: "maximum mark stack size"},
	"ParallelCMSThreads":               {flag: "ConcGCThreads", number: "concurrent threads"},
	"ParallelMarkingThreads":           {flag: "ConcGCThreads", number: "concurrent threads"},
}

// readOldName takes an option that has such a name, and is written as that needs.
func (l *launch) readOldName(option string, f flagOption) (taken bool, err error) {
	old, ok := oldNames[f.name]
	if !ok || !l.JDK.Launcher.OldFlagNames || (old.number == "") != (f.sign != "") || (old.number != "") != f.hasValue {
		return false, nil
	}
	var value any = f.sign == "+"
	if old.number != "" {
		n, ok := l.JDK.parseSize(f.value)
		if old.number != anyNumber && (!ok || n == 0) {
			return true, l.reject("give a whole number above zero", "Invalid %s: %s", old.number, option)
		}
		value = n
	}
	if old.advised {
		l.print(Stderr, "Please use %s in the future", old.advice(f))
	}
	if old.flag != "" {
		l.set(old.flag, value, option)
	}
	return true, nil
}

func (old oldName) advice(f flagOption) string {
	if old.flag == "" {
		return "CMSClassUnloadingEnabled in place of " + f.name
	}
	instead := strings.Replace(old.flag, "CMSParPromoteBlocksToClaim", "OldPLABSize", 1)
	return fmt.Sprintf("-XX:%s%s in place of -XX:%[1]s%[3]s", f.sign, instead, f.name)
}
