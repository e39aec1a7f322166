package registry

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// An editor that saves in place leaves a file empty or cut short for a moment, and an empty registry
// would stop every server. So such a file is believed only when it has been left alone for settleTime.
const (
	settleTime     = 250 * time.Millisecond
	settleStep     = 10 * time.Millisecond
	maxSettleSteps = 100
)

// Load reads the registry at path. A missing or empty file is an empty registry.
// If the file looks as if it is being saved, Load waits up to a second for that to end.
func Load(path string) (*File, error) {
	for step := 0; ; step++ {
		began := time.Now()
		f, err := read(path)
		complete := err == nil && string(f.doc.JSON) != "{}"
		if complete || step == maxSettleSteps || !changedSince(path, began.Add(-settleTime)) {
			return f, err
		}
		time.Sleep(settleStep)
	}
}

func changedSince(path string, moment time.Time) bool {
	info, err := os.Stat(path)
	return err == nil && info.ModTime().After(moment)
}

func read(path string) (*File, error) {
	text, err := userfile.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return Parse(path, text)
}
