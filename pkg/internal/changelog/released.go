package changelog

import (
	"bytes"
	"os"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A releasedRecord is the file in ~/.mcpkit/undo in which an earlier release kept a registry's one last change.
// It counts as the log's first change, and is deleted once the log holds it.
type releasedRecord struct {
	Summary string            `json:"summary"`
	Before  []byte            `json:"before"`
	After   string            `json:"after"`
	Renamed map[string]string `json:"renamed"`
}

func (l *Log) releasedFile() state.File[releasedRecord] {
	return state.File[releasedRecord]{Name: "undo/" + l.name + ".json", Fix: "delete it"}
}

// readReleased returns the earlier release's record, if there is one, and puts its text where the log keeps such texts.
func (l *Log) readReleased() ([]entry, error) {
	released, err := l.releasedFile().Load()
	if err != nil || released.After == "" {
		return nil, err
	}
	record := Record{ID: 1, By: "unknown", Summary: released.Summary, Renamed: released.Renamed}
	path, _ := l.releasedFile().Path()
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

func (l *Log) removeReleased() {
	if released, err := l.releasedFile().Load(); err == nil && released.After != "" {
		path, _ := l.releasedFile().Path()
		os.Remove(path)
	}
}
