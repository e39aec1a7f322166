package userfile

import "os"

// WritePrivate is [Write] for a file that holds secrets: only its owner can read it afterwards,
// whatever mode an editor gave it.
func WritePrivate(path string, text []byte) error {
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o077 != 0 {
		if err := os.Chmod(path, info.Mode().Perm()&^0o077); err != nil {
			return err
		}
	}
	return Write(path, text, 0o600)
}
