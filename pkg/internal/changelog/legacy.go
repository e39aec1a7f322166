package changelog

import (
	"bytes"
	"os"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A legacyRecord is the file in ~/.mcpkit/undo in which earlier releases kept only the last change of a registry. It
// becomes the log's first change, and is deleted once the log contains it.
type legacyRecord struct {
	Summary string            `json:"summary"`
	Before  []byte            `json:"before"`
	After   string            `json:"after"`
	Renamed map[string]string `json:"renamed"`
}

func (l *Log) legacyFile() state.File[legacyRecord] {
	return state.File[legacyRecord]{Name: "undo/" + l.name + ".json", Fix: "delete it"}
}

// readLegacy returns the earlier release's record, if there is one, and puts its text where the log keeps such texts.
func (l *Log) readLegacy() ([]entry, error) {
	released, err := l.legacyFile().Load()
	if err != nil || released.After == "" {
		return nil, err
	}
	record := Record{ID: 1, By: "unknown", Summary: released.Summary, Renamed: released.Renamed}
	path, _ := l.legacyFile().Path()
	if info, err := os.Stat(path); err == nil {
		record.Time = info.ModTime().UTC().Truncate(time.Millisecond)
	}
	if text, err := os.ReadFile(l.PathBefore(record)); err != nil || !bytes.Equal(text, released.Before) {
		if err := userfile.WritePrivate(l.PathBefore(record), released.Before); err != nil {
			return nil, err
		}
	}
	return []entry{{Record: record, Before: digest(released.Before), After: released.After}}, nil
}

func (l *Log) removeLegacy() {
	if released, err := l.legacyFile().Load(); err == nil && released.After != "" {
		path, _ := l.legacyFile().Path()
		os.Remove(path)
	}
}
