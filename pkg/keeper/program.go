package keeper

import "os"

// A programVersion identifies a build of this program by its file's size and time. It is zero if the file is gone.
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

// replaces reports whether v is an upgrade of other. It is never true in both directions, so two installed copies
// cannot keep replacing each other's keeper.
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
