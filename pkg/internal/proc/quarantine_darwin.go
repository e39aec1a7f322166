package proc

import "golang.org/x/sys/unix"

// Quarantined reports whether macOS has marked a program as downloaded. Unless it is notarised, it cannot be started.
func Quarantined(path string) bool {
	_, err := unix.Getxattr(path, "com.apple.quarantine", nil)
	return err == nil
}
