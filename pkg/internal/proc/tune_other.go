//go:build !linux

package proc

import (
	"os"
	"syscall"
)

func endWithParent(*syscall.SysProcAttr) {}

// Widen does nothing: only Linux can resize a pipe.
func Widen(*os.File) {}
