package keeper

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

// OwnProgram returns where the running program is now, for the command that starts a keeper.
// An upgrade may have removed the file that this process was started from.
func OwnProgram() string {
	if path, err := os.Executable(); err == nil {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return os.Args[0]
}
