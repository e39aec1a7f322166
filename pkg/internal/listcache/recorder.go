package listcache

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// SettleTime is how long after its first list a server may still be completing its lists.
	SettleTime = 3 * time.Second
	// maxOfferBytes limits a cached list of prompts, resources or templates.
	maxOfferBytes = 4 << 20
)

// A Recorder saves what a server does during one connection. It is safe for concurrent use,
// and a method that may change the server's history returns the new one.
type Recorder struct {
	slot    Slot
	host    string
	began   time.Time
	forCall bool

	mu       sync.Mutex
	listedAt time.Time         // when the first list of tools came
	latest   map[string]string // a digest of the latest list of each kind
	roots    string
}

// Record returns a recorder for a connection that is about to be opened for the named host, perhaps because a call waits for it.
func (s Slot) Record(host string, forCall bool) *Recorder {
	return &Recorder{slot: s, host: host, began: time.Now(), forCall: forCall, latest: map[string]string{}}
}

// A List is one answer of the server.
type List struct {
	Kind  string
	Hello json.RawMessage
	Items []json.RawMessage
	// TTL is how long the server says that the list holds. Zero is no statement.
	TTL time.Duration
	// AfterCall says that a host's call may be what has changed the list.
	AfterCall bool
}

// digest ignores the order of the items, which some servers do not keep. The instructions count with the tools.
func (l List) digest() string {
	items := slices.SortedFunc(slices.Values(l.Items), func(a, b json.RawMessage) int { return bytes.Compare(a, b) })
	if l.Kind == Tools {
		items = append(items, wire.Split(l.Hello).Get("instructions"))
	}
	return Digest(wire.Array(items))
}

// Listed saves a list. It reports false, and does nothing, if the server has already given this list in this connection.
func (r *Recorder) Listed(list List) (_ History, isNews bool) {
	if !r.slot.Exists() {
		return History{}, false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	sum := list.digest()
	previous, listedBefore := r.latest[list.Kind]
	if previous == sum {
		return History{}, false
	}
	r.latest[list.Kind] = sum
	isStart := list.Kind == Tools && !listedBefore
	if isStart {
		r.listedAt = time.Now()
	}
	return r.slot.update(func(history *History) {
		name := r.slot.fileName(*history)
		file, existed := readSlotFile(name)
		if !existed && list.Kind != Tools {
			return
		}
		before, checkedBefore := file.encode(), file.checkedAt
		if isStart || !existed {
			r.noteStart(&file, list.Hello, history)
		}
		if listedBefore || list.AfterCall {
			r.noteLaterList(&file, list, sum, history)
		} else {
			noteFirstList(&file, list, sum, history)
		}
		file.put(list)
		if list.Kind == Tools {
			client := wire.Marshal([]any{r.slot.Situation.Client, r.slot.Situation.Capabilities, r.slot.Situation.Shared})
			history.noteRecent(recentSlot{name, Digest(append(client, List{Items: list.Items}.digest()...))})
		}
		if !bytes.Equal(before, file.encode()) || !checkedBefore.Equal(file.checkedAt) {
			file.write(name)
		}
		if !existed {
			prune(name)
		}
	}), true
}

// noteStart brings a slot up to date with a start that has succeeded.
func (r *Recorder) noteStart(file *slotFile, hello json.RawMessage, history *History) {
	history.HasInstructions = wire.Split(hello).Text("instructions") != ""
	upgraded := file.lists.Present() && versionOf(file.lists.Get("hello")) != versionOf(hello)
	if upgraded && file.notes.Generation == history.Generation {
		history.outdate() // Other situations have the lists of the old release.
	}
	history.noteStart(r.listedAt.Sub(r.began), r.forCall)
	if !time.Now().Before(file.dueAt(*history)) {
		file.checkedAt = time.Now()
	}
	if file.notes.Generation != history.Generation {
		// The old lists say nothing of how this release behaves. The tools stay only to tell which have changed.
		file.lists = wire.Object{}.With(Tools, wire.Array(wire.Elements(file.lists.Get(Tools))))
		file.notes = notes{Generation: history.Generation, ChangedTools: file.notes.ChangedTools}
	}
	file.notes.Situation, file.notes.Host, file.notes.Failed = r.slot.Situation.relevantTo(*history), r.host, false
	r.noteRoots(file)
	file.lists = file.lists.With("hello", hello)
}

func versionOf(hello json.RawMessage) string {
	return string(wire.Split(hello).Child("serverInfo").Get("version"))
}

// noteFirstList compares a list with the one that the server gave after its previous start.
func noteFirstList(file *slotFile, list List, sum string, history *History) {
	if earlier, ok := file.notes.AtStart[list.Kind]; ok && earlier != sum {
		history.noteChange(list.Kind)
	}
	file.notes.AtStart = with(file.notes.AtStart, list.Kind, sum)
	file.setAltered(list.Kind, false)
	delete(file.notes.Expires, list.Kind)
	if list.TTL > 0 {
		file.notes.Expires = with(file.notes.Expires, list.Kind, time.Now().Add(list.TTL))
	}
	file.noteChangedTools(list, history.LateTools)
}

// noteLaterList notes a list that has changed while the server was running.
func (r *Recorder) noteLaterList(file *slotFile, list List, sum string, history *History) {
	file.setAltered(list.Kind, sum != file.notes.AtStart[list.Kind])
	if !list.AfterCall {
		history.noteChange(list.Kind)
	}
	// The margin covers the last look at a server that was started only to list.
	if !list.AfterCall && time.Since(r.listedAt) < SettleTime+time.Second {
		history.LateAt = time.Now()
		history.LateTools = slices.Compact(slices.Sorted(slices.Values(slices.Concat(history.LateTools, file.changedTools(list)))))
	}
	file.noteChangedTools(list, history.LateTools)
}

func (f *slotFile) setAltered(kind string, altered bool) {
	f.notes.Altered = slices.DeleteFunc(f.notes.Altered, func(other string) bool { return other == kind })
	if altered {
		f.notes.Altered = append(f.notes.Altered, kind)
	}
}

func (f *slotFile) put(list List) {
	if items := wire.Array(list.Items); list.Kind == Tools || len(items) <= maxOfferBytes {
		f.lists = f.lists.With(list.Kind, items)
	} else {
		f.lists = f.lists.Without(list.Kind)
	}
}

// noteChangedTools notes which tools differ from the slot's, but for those that are known to come late.
func (f *slotFile) noteChangedTools(list List, late []string) {
	maps.DeleteFunc(f.notes.ChangedTools, func(_ string, at time.Time) bool { return !isRemembered(at) })
	for _, name := range f.changedTools(list) {
		if !slices.Contains(late, name) {
			f.notes.ChangedTools = with(f.notes.ChangedTools, name, time.Now())
		}
	}
}

// changedTools names the tools that the list adds to the slot's, removes or defines differently.
func (f *slotFile) changedTools(list List) (names []string) {
	kept := f.lists.Get(Tools)
	if list.Kind != Tools || kept == nil {
		return nil
	}
	counts := map[string]int{}
	for _, definition := range wire.Elements(kept) {
		counts[string(definition)]--
	}
	for _, definition := range list.Items {
		counts[string(definition)]++
	}
	for definition, count := range counts {
		if count != 0 {
			names = append(names, wire.Split([]byte(definition)).Text("name"))
		}
	}
	return names
}

// with sets a key of a map that may be nil.
func with[V any](m map[string]V, key string, value V) map[string]V {
	if m == nil {
		m = map[string]V{}
	}
	m[key] = value
	return m
}

// Failed notes that the start has failed, with an error that is free of secrets.
func (r *Recorder) Failed(failure string) History {
	return r.slot.update(func(history *History) {
		history.Failure = failure
		name := r.slot.fileName(*history)
		if file, ok := readSlotFile(name); ok && !file.notes.Failed {
			file.notes.Failed = true
			file.write(name)
		}
	})
}

// Pushed notes that the server has sent a message of its own before any call.
func (r *Recorder) Pushed() History {
	return r.slot.update(func(history *History) { history.PushedAt = time.Now() })
}

// AskedForRoots notes that the server's lists may depend on where the host works, and moves those that are saved accordingly.
func (r *Recorder) AskedForRoots() History {
	return r.slot.update(func(history *History) {
		from := r.slot.fileName(*history)
		history.AsksForRoots = true
		to := r.slot.fileName(*history)
		if from == to || os.Rename(pathOf(from), pathOf(to)) != nil {
			return
		}
		for i := range history.Recent {
			if history.Recent[i].File == from {
				history.Recent[i].File = to
			}
		}
	})
}

// GaveRoots notes the host's answer to roots/list. From then on, the slot serves only hosts that give the same.
func (r *Recorder) GaveRoots(answer []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.roots = Digest(answer)
	if r.listedAt.IsZero() {
		return // The roots are saved with the first list.
	}
	r.slot.update(func(history *History) {
		name := r.slot.fileName(*history)
		if file, ok := readSlotFile(name); ok && r.noteRoots(&file) {
			file.write(name)
		}
	})
}

// noteRoots puts the roots that the server was given into a slot, and reports whether they are new there.
// Prompts and resources that were listed for other roots are dropped.
func (r *Recorder) noteRoots(file *slotFile) (isNew bool) {
	if r.roots == "" || r.roots == file.notes.Roots {
		return false
	}
	if file.notes.Roots != "" {
		for _, kind := range kinds[1:] {
			file.lists = file.lists.Without(kind)
			delete(r.latest, kind)
		}
	}
	file.notes.Roots = r.roots
	return true
}
