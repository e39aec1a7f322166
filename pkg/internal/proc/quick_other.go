//go:build !linux

package proc

import "io"

// QuickWrite writes nothing: only Linux has a short cut.
func QuickWrite(io.Writer, []byte) (written int) { return 0 }

// QuickReader returns r.
func QuickReader(r io.Reader) io.Reader { return r }
