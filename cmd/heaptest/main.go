// Command heaptest runs a Java program on a simulated JVM heap, and prints what that JVM would.
package main

import (
	"os"

	"heaptest/internal/cli"
)

// version is set by the release build.
var version string

func main() {
	os.Exit(cli.RunProcess(version))
}
