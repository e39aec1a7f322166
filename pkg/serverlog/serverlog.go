// Package serverlog keeps the end of each server's log on disk, so that it can be read after its bridge has ended.
//
// Each process has one private file for each of its servers, in ~/.mcpkit/logs, and replaces it in the background
// soon after the server has printed something. So no process needs a lock, and no server ever waits for the disk.
package serverlog

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// saveDelay is how long lines gather before they are written. A process that is killed loses at most this much.
	saveDelay = 250 * time.Millisecond
	// flushWait keeps a disk that does not answer from holding up the end of the process.
	flushWait = 2 * time.Second

	// maxTextBytes bounds the text in one file. The logs of maxFiles processes are kept for each server, for maxAge.
	maxTextBytes = 128 << 10
	maxFiles     = 10
	maxAge       = 7 * 24 * time.Hour
)

// A Log is the end of what a server printed in one process. Secrets are masked.
type Log struct {
	PID   int                `json:"pid"`
	Lines []upstream.LogLine `json:"lines"`
	// Next counts all the lines that the server has printed there, as the cursor of [upstream.Server.LogLines] does.
	Next int `json:"next"`
}

// folderOf returns the folder of a server's logs. The group tells apart the servers of different registries.
func folderOf(group, server string) (string, error) {
	sum := sha256.Sum256([]byte(group + "\x00" + server))
	return userfile.StatePath("logs", fmt.Sprintf("%x", sum[:8]))
}

// A Saver saves the logs of one process's servers. While they print nothing, it has no goroutine or timer.
type Saver struct {
	// Group is as for [Read].
	Group string

	mu    sync.Mutex
	dirty map[*upstream.Server]bool
	timer *time.Timer // nil while nothing is due

	saving sync.Mutex
	pruned map[string]bool // by folder; guarded by saving
}

// Logged is for [upstream.Server.OnLog]. It has the server's log saved soon, and does not block.
func (s *Saver) Logged(server *upstream.Server) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.timer == nil {
		s.dirty, s.timer = map[*upstream.Server]bool{}, time.AfterFunc(saveDelay, s.saveDue)
	}
	s.dirty[server] = true
}

// Flush saves at once what is due. Call it after the servers have stopped.
func (s *Saver) Flush() {
	done := make(chan struct{})
	go func() {
		defer close(done)
		s.saveDue()
	}()
	select {
	case <-done:
	case <-time.After(flushWait):
	}
}

func (s *Saver) saveDue() {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.mu.Lock()
	due := s.dirty
	if s.timer != nil {
		s.timer.Stop()
	}
	s.dirty, s.timer = nil, nil
	s.mu.Unlock()
	for server := range due {
		_ = s.save(server) // A log that cannot be saved can still be read from the running bridge.
	}
}

func (s *Saver) save(server *upstream.Server) error {
	folder, err := folderOf(s.Group, server.Config().Name)
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		return err
	}
	log := Log{PID: os.Getpid()}
	log.Lines, log.Next = server.LogLines(0)
	size := 0
	for i, line := range slices.Backward(log.Lines) {
		if size += len(line.Text); size > maxTextBytes {
			log.Lines = log.Lines[i+1:]
			break
		}
	}
	text, err := json.Marshal(log)
	if err == nil {
		err = replaceFile(filepath.Join(folder, fmt.Sprint(log.PID, ".json")), text)
	}
	if !s.pruned[folder] {
		if s.pruned == nil {
			s.pruned = map[string]bool{}
			pruneOld(filepath.Dir(folder))
		}
		s.pruned[folder] = true
		pruneSurplus(folder)
	}
	return err
}

// replaceFile replaces a file in one step. It does not wait for the disk, as a write of the user's settings would.
func replaceFile(path string, text []byte) error {
	if err := os.WriteFile(path+".new", text, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// Read returns the saved logs of a server, of running processes too, oldest first.
// The group is that of the server's bridges, such as their registry's path.
func Read(group, server string) (logs []Log) {
	folder, err := folderOf(group, server)
	if err != nil {
		return nil
	}
	for _, file := range filesIn(folder) {
		if filepath.Ext(file.Name()) != ".json" || time.Since(file.ModTime()) > maxAge {
			continue
		}
		var log Log
		text, _ := os.ReadFile(filepath.Join(folder, file.Name())) // It may just have been pruned.
		if json.Unmarshal(text, &log) == nil {
			logs = append(logs, log)
		}
	}
	return logs
}

// filesIn returns the files in a folder, oldest first.
func filesIn(folder string) (files []fs.FileInfo) {
	entries, _ := os.ReadDir(folder) // Without the folder, nothing has been saved.
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return a.ModTime().Compare(b.ModTime()) })
	return files
}

// pruneSurplus deletes all but the newest logs of one server.
func pruneSurplus(folder string) {
	files := filesIn(folder)
	for _, file := range files[:max(0, len(files)-maxFiles)] {
		os.Remove(filepath.Join(folder, file.Name()))
	}
}

// pruneOld deletes the old logs of every server, those of removed servers among them.
func pruneOld(root string) {
	for _, folder := range filesIn(root) {
		path := filepath.Join(root, folder.Name())
		for _, file := range filesIn(path) {
			if time.Since(file.ModTime()) > maxAge {
				os.Remove(filepath.Join(path, file.Name()))
			}
		}
		if time.Since(folder.ModTime()) > maxAge {
			os.Remove(path) // This fails unless the folder is empty.
		}
	}
}
