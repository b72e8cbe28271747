// Package jdk holds what differs between the simulated JDKs, and turns java's
// options into a configuration.
package jdk

import (
	"fmt"
	"strconv"
	"strings"
)

// Version is a simulated JDK. Later versions compare greater.
type Version int

// The simulated JDKs.
const (
	V122 Version = 2
	V13  Version = 3
	V7   Version = 7
	V8   Version = 8
	V17  Version = 17
)

// Default is the JDK of a run that names none.
const Default = V8

// Versions lists the simulated JDKs, oldest first.
func Versions() []Version { return []Version{V122, V13, V7, V8, V17} }

// String is the name that --jdk takes.
func (v Version) String() string {
	switch v {
	case V122:
		return "1.2.2"
	case V13:
		return "1.3"
	}
	return strconv.Itoa(int(v))
}

// ParseVersion reads a JDK's name: 8, 1.8, 1.2.2, or JBang's 17+. Its error
// names the closest JDK that we have.
func ParseVersion(name string) (Version, error) {
	const have = "1.2.2, 1.3, 7, 8 and 17"
	text, orLater := strings.CutSuffix(name, "+")
	major, _, _ := strings.Cut(strings.TrimPrefix(text, "1."), ".")
	n, err := strconv.Atoi(major)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("%q is not a JDK version; the simulated JDKs are %s", name, have)
	}
	closest := V122
	for _, v := range Versions() {
		if int(v) == n || orLater && int(v) > n {
			return v, nil
		}
		if int(v) < n {
			closest = v
		}
	}
	switch {
	case n > int(V8): // G1 as the default and -Xlog came with 9
		closest = V17
	case n > 4:
		closest = V7
	}
	return 0, fmt.Errorf("JDK %s is not simulated; the closest is %s (there are %s)", name, closest, have)
}
