//go:build !unix && !windows

package heap

func systemBackend() backend { return newPlain() }

func preferHugePages([]byte) {}

func populate([]byte) {}
