package shared

import "os"

// A programVersion tells one build of our own program from another, by its file. It is zero if that is gone.
type programVersion struct {
	Size int64 `json:"size"`
	// Modified is in Unix nanoseconds.
	Modified int64 `json:"modified"`
}

func versionOf(path string) programVersion {
	info, err := os.Stat(path)
	if err != nil {
		return programVersion{}
	}
	return programVersion{info.Size(), info.ModTime().UnixNano()}
}

// replaces reports whether v is an upgrade of other. It never holds both ways, so two installs do not take turns.
func (v programVersion) replaces(other programVersion) bool {
	return v.Size != other.Size && v.Modified > other.Modified
}
