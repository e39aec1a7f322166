//go:build !linux && !darwin && !windows

package userfile

import "errors"

func exchange(_, _ string) error { return errors.ErrUnsupported }
