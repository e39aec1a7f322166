package listcache

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// CheckInterval is how long lists are served before the server is asked again.
const CheckInterval = 24 * time.Hour

// Tools is the kind of list that every slot has. Each kind is named as in the result of its list request.
const Tools = "tools"

var kinds = []string{Tools, "prompts", "resources", "resourceTemplates"}

// A Slot holds a server's lists in one situation.
type Slot struct {
	Server
	Situation Situation
}

// A slotFile is the content of a slot: the handshake and the lists as the server wrote them, and our notes on them.
type slotFile struct {
	lists     wire.Object
	notes     notes
	checkedAt time.Time
}

type notes struct {
	Situation  Situation `json:"situation"`
	Generation int       `json:"generation,omitempty"`
	// Host names the host that the lists were last fetched for.
	Host string `json:"host,omitempty"`
	// Failed says that the latest start in this situation failed.
	Failed bool `json:"failed,omitempty"`
	// Roots is a digest of the roots that the server was given, if it asked for any.
	Roots string `json:"roots,omitempty"`
	// AtStart holds a digest of each list as the server first gave it after its latest start.
	AtStart map[string]string `json:"atStart,omitempty"`
	// Altered names the lists that have changed since. A new process would not give those.
	Altered []string `json:"altered,omitempty"`
	// Expires holds the end of each list's ttlMs, if it has one.
	Expires map[string]time.Time `json:"expires,omitempty"`
	// ChangedTools holds when each tool last came, went or changed in this situation.
	ChangedTools map[string]time.Time `json:"changedTools,omitempty"`
}

// fileName returns the slot's path below the cache's folder.
func (s Slot) fileName(history History) string {
	situation := wire.Marshal(s.Situation.relevantTo(history))
	if string(situation) == "{}" {
		return s.name + ".json"
	}
	return s.name + "/" + Digest(situation) + ".json"
}

func pathOf(name string) string {
	path, _ := userfile.StatePath("cache", filepath.FromSlash(name))
	return path
}

func readSlotFile(name string) (file slotFile, ok bool) {
	path := pathOf(name)
	info, err := os.Stat(path)
	if err != nil {
		return file, false
	}
	text, _ := os.ReadFile(path)
	content := wire.Split(text)
	if !content.Child("hello").IsObject() || !bytes.HasPrefix(content.Get(Tools), []byte("[")) {
		return file, false
	}
	if written := content.Get("notes"); written != nil && json.Unmarshal(written, &file.notes) != nil {
		return slotFile{}, false
	}
	file.lists, file.checkedAt = content.Without("notes"), info.ModTime()
	return file, true
}

func (f slotFile) encode() []byte { return f.lists.With("notes", wire.Marshal(f.notes)).Bytes() }

func (f slotFile) write(name string) {
	if path := pathOf(name); userfile.WritePrivate(path, f.encode()) == nil {
		_ = os.Chtimes(path, time.Time{}, f.checkedAt) // At worst, the next check comes late.
	}
}

// dueAt returns when the server is next to be checked. That is at once if the lists are of an earlier generation.
func (f slotFile) dueAt(history History) time.Time {
	if f.notes.Generation != history.Generation || time.Until(f.checkedAt) > CheckInterval {
		return time.Time{}
	}
	return f.checkedAt.Add(CheckInterval)
}

// isTrusted reports whether a newly started server would give this list again, as far as anyone has seen.
func (f slotFile) isTrusted(kind string, history History) bool {
	expires, hasTTL := f.notes.Expires[kind]
	switch {
	case history.Failure != "", f.notes.Failed, f.notes.Generation != history.Generation:
		return false
	case isRemembered(history.ChangedAt[kind]), slices.Contains(f.notes.Altered, kind):
		return false
	}
	return !hasTTL || time.Now().Before(expires)
}

// An Entry is what a slot may serve.
type Entry struct {
	History History
	// Hello is the handshake. It is nil, as are the lists, unless the tools may be served.
	Hello json.RawMessage
	Lists map[string][]json.RawMessage
	// DueAt is when the server is next to be checked, and Expires is the earliest end of a list's ttlMs, if there is one.
	DueAt, Expires time.Time

	roots string
}

// SuitsRoots reports whether the lists are those for a host that gives this answer to roots/list.
func (e Entry) SuitsRoots(answer []byte) bool { return e.roots == "" || e.roots == Digest(answer) }

// DependsOnRoots reports whether the server was given a host's roots when it gave the lists.
func (e Entry) DependsOnRoots() bool { return e.roots != "" }

// Read returns the lists that may be served in the server's place.
func (s Slot) Read() Entry { return s.read(slotFile.isTrusted) }

// ReadAny returns the lists however doubtful they are, for a server that must not be started to ask.
func (s Slot) ReadAny() Entry { return s.read(func(slotFile, string, History) bool { return true }) }

func (s Slot) read(mayServe func(f slotFile, kind string, history History) bool) Entry {
	if !s.Exists() {
		return Entry{}
	}
	entry := Entry{History: s.History()}
	file, ok := readSlotFile(s.fileName(entry.History))
	if !ok {
		return entry
	}
	entry.DueAt = file.dueAt(entry.History)
	if !mayServe(file, Tools, entry.History) {
		return entry
	}
	entry.Hello, entry.Lists, entry.roots = file.lists.Get("hello"), map[string][]json.RawMessage{}, file.notes.Roots
	for _, kind := range kinds {
		items := file.lists.Get(kind)
		if items == nil || !mayServe(file, kind, entry.History) {
			continue
		}
		entry.Lists[kind] = wire.Elements(items)
		if expires, ok := file.notes.Expires[kind]; ok && (entry.Expires.IsZero() || expires.Before(entry.Expires)) {
			entry.Expires = expires
		}
	}
	return entry
}

// ClaimCheck reports whether the caller is the only process that is checking the server. If so, it must call release.
func (s Server) ClaimCheck() (release func(), claimed bool) {
	lock := flock.New(pathOf(s.name + "/.check.lock"))
	claimed, err := lock.TryLock()
	// Where locks do not work, checking twice is better than never.
	return func() { _ = lock.Unlock() }, claimed || err != nil
}

// A Sighting is the handshake and the tools that a server last gave in one situation, whether or not they may be served.
type Sighting struct {
	Situation Situation
	Host      string
	Hello     json.RawMessage
	Tools     []json.RawMessage
	// ChangedTools names the tools that have lately come, gone or changed in this situation.
	ChangedTools []string
}

// Sightings returns each different list of tools that each kind of host has got, the latest first.
func (s Server) Sightings(history History) (sightings []Sighting) {
	for _, recent := range history.Recent {
		if !filepath.IsLocal(recent.File) {
			continue
		}
		file, ok := readSlotFile(recent.File)
		if !ok {
			continue
		}
		sighting := Sighting{
			Situation: file.notes.Situation, Host: file.notes.Host,
			Hello: file.lists.Get("hello"), Tools: wire.Elements(file.lists.Get(Tools)),
		}
		for name, at := range file.notes.ChangedTools {
			if isRemembered(at) {
				sighting.ChangedTools = append(sighting.ChangedTools, name)
			}
		}
		sightings = append(sightings, sighting)
	}
	return sightings
}

// ModifiedAt returns when any file of the server was last written.
func (s Server) ModifiedAt() time.Time {
	info, err := os.Stat(pathOf(s.name))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}
