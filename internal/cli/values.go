package cli

import (
	"errors"
	"strconv"
	"time"

	"heaptest/internal/jdk"
)

// These are pflag values whose errors say what to write.

type colorMode string

const (
	colorAuto   colorMode = "auto"
	colorAlways colorMode = "always"
	colorNever  colorMode = "never"
)

func (m *colorMode) String() string { return string(*m) }
func (*colorMode) Type() string     { return "WHEN" }

func (m *colorMode) Set(text string) error {
	mode := colorMode(text)
	if mode != colorAuto && mode != colorAlways && mode != colorNever {
		return errors.New("write auto, always or never")
	}
	*m = mode
	return nil
}

type count int64

func (c *count) String() string { return strconv.FormatInt(int64(*c), 10) }
func (*count) Type() string     { return "N" }

func (c *count) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil || n < 0 {
		return errors.New("write a whole number, 0 or more")
	}
	*c = count(n)
	return nil
}

type seed int64

func (s *seed) String() string { return strconv.FormatInt(int64(*s), 10) }
func (*seed) Type() string     { return "N" }

func (s *seed) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return errors.New("write a whole number")
	}
	*s = seed(n)
	return nil
}

type span time.Duration

func (*span) Type() string { return "TIME" }

func (s *span) String() string {
	if *s == 0 {
		return "0"
	}
	return time.Duration(*s).String()
}

func (s *span) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 {
		return errors.New("write a time with its unit, such as 500ms, 90s or 5m")
	}
	*s = span(d)
	return nil
}

// jdkChoice is 0 until a JDK is named.
type jdkChoice jdk.Version

func (*jdkChoice) Type() string { return "VERSION" }

func (j *jdkChoice) String() string {
	if *j == 0 {
		return ""
	}
	return jdk.Version(*j).String()
}

func (j *jdkChoice) Set(text string) error {
	version, err := jdk.ParseVersion(text)
	*j = jdkChoice(version)
	return err
}

// or is the JDK that was named, or else the fallback.
func (j jdkChoice) or(fallback jdk.Version) jdk.Version {
	if j == 0 {
		return fallback
	}
	return jdk.Version(j)
}
