//go:build !unix && !windows

package machine

import "errors"

func reserve(int) ([]byte, error) { return nil, errors.ErrUnsupported }
func makeRunnable([]byte) error   { return errors.ErrUnsupported }
func release([]byte)              {}
