//go:build !darwin

package proc

// Quarantined reports whether macOS has marked a program as downloaded, which no other system does.
func Quarantined(string) bool { return false }
