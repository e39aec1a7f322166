package edit

// An Applied reports one change, as --json prints it: with its backup or, in a dry run, with its diff.
type Applied struct {
	Path   string `json:"path"`
	Backup string `json:"backup,omitempty"`
	Diff   string `json:"diff,omitempty"`
	// Created says that there was no such file before, and Removed that there is none now.
	Created bool `json:"-"`
	Removed bool `json:"-"`
}

// ApplyAll makes the changes that are not empty, in order. After an error it returns those that were made.
func ApplyAll(changes ...Change) ([]Applied, error) {
	applied := []Applied{}
	for _, c := range changes {
		if c.Empty() {
			continue
		}
		backup, err := c.Apply()
		if err != nil {
			return applied, err
		}
		applied = append(applied, Applied{Path: c.Path, Backup: backup, Created: c.Before == nil, Removed: c.After == nil})
	}
	return applied, nil
}

// Preview returns the diff of each change that is not empty, and makes none.
func Preview(changes ...Change) []Applied {
	previews := []Applied{}
	for _, c := range changes {
		if !c.Empty() {
			previews = append(previews, Applied{Path: c.Path, Diff: c.Diff(), Created: c.Before == nil, Removed: c.After == nil})
		}
	}
	return previews
}
