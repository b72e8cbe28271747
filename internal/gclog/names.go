package gclog

import (
	"fmt"
	"strconv"

	"heaptest/internal/jdk"
)

// mostNamed is how many of a log's rotated files are listed. Unified logging allows no more.
const mostNamed = 1000

// FileNames lists, for each log that goes to a file, every name that it may write, rename or remove. The log's own comes first.
func FileNames(config *jdk.Config) (logs [][]string) {
	if config.GCLogFile != "" {
		r := rotating{name: fileName(config.GCLogFile, config.JDK)}
		names := []string{r.name}
		if config.UseGCLogFileRotation && config.NumberOfGCLogFiles > 1 {
			r.Files = config.NumberOfGCLogFiles
			for r.index = range min(r.Files, mostNamed) {
				names = append(names, r.numbered(), r.current())
			}
		}
		logs = append(logs, names)
	}
	for _, output := range config.LogOutputs() {
		if output.File == "" {
			continue
		}
		names := []string{fileName(output.File, config.JDK)}
		if r := output.Rotation; r.Files > 0 {
			for index := range min(r.Files, mostNamed) {
				names = append(names, fmt.Sprintf("%s.%0*d", names[0], len(strconv.FormatInt(r.Files-1, 10)), index))
			}
		}
		logs = append(logs, names)
	}
	return logs
}
