package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A server may answer a call with a task, which the host then asks about by its id. We record which host owns each task, to
// route those requests and to keep hosts from seeing each other's tasks.

const (
	tasksExtension = "io.modelcontextprotocol/tasks"
	// maxTasks is how many of a server's latest tasks are remembered.
	maxTasks = 10_000
)

type task struct {
	host *host
	// public is the id that the host knows. It has the server's name in front if another server uses the same.
	public string
}

type taskTable struct {
	mu    sync.Mutex
	byID  map[string]task
	order []string
}

func (t *taskTable) get(id string) (task, bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	found, ok := t.byID[id]
	return found, ok
}

func (t *taskTable) add(id string, added task) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.byID == nil {
		t.byID = map[string]task{}
	}
	if _, known := t.byID[id]; !known {
		t.order = append(t.order, id)
	}
	t.byID[id] = added
	if len(t.order) > maxTasks {
		delete(t.byID, t.order[0])
		t.order = t.order[1:]
	}
}

// about returns the task that a server's message is about, if any.
func (t *taskTable) about(payload wire.Object) (task, bool) {
	if id := wire.TaskID(payload); id != "" {
		return t.get(id)
	}
	return task{}, false
}

// toPublic returns a server's payload with the id that the host knows its task by.
func (t *taskTable) toPublic(payload wire.Object) wire.Object {
	found, ok := t.about(payload)
	if !ok || found.public == wire.TaskID(payload) {
		return payload
	}
	if payload.Get("taskId") != nil {
		payload = payload.WithText("taskId", found.public)
	}
	if meta := payload.Child("_meta"); meta.Get(wire.MetaRelatedTask) != nil {
		payload = wire.WithMeta(payload, meta.With(wire.MetaRelatedTask, meta.Child(wire.MetaRelatedTask).WithText("taskId", found.public).Bytes()))
	}
	return payload
}

func (r *request) hasTasks() bool {
	if r.modern {
		return r.hasExtension(tasksExtension)
	}
	return r.has("tasks")
}

// isForeignTask reports whether a server's message is about another host's task.
func (r *request) isForeignTask(in *instance, payload wire.Object) bool {
	found, ok := in.tasks.about(payload)
	return ok && (r.host == nil || found.host.memory != r.host.memory)
}

// noteTask remembers the task that a result has created, if it has, and returns the result for the host.
func (r *request) noteTask(in *instance, result wire.Object) wire.Object {
	if r.modern && result.Text("resultType") == "task" {
		r.addTask(in, result.Text("taskId"))
		return in.tasks.toPublic(result)
	}
	if r.modern || result.Get("task") == nil || result.Child("task").Text("taskId") == "" {
		return result
	}
	created := result.Child("task")
	r.addTask(in, created.Text("taskId"))
	return in.tasks.toPublic(result).With("task", in.tasks.toPublic(created).Bytes())
}

// addTask records a host's task, under an id that none of its tasks on another instance has.
func (r *request) addTask(in *instance, id string) {
	public := id
	for other, ok := r.findTask(public); ok && other.instance != in; other, ok = r.findTask(public) {
		public = in.mount.name + ":" + public
	}
	in.tasks.add(id, task{r.host, public})
}

// A taskPlace is where a task runs, and the server's own id for it.
type taskPlace struct {
	listing  *listing
	instance *instance
	id       string
}

// findTask finds one of this host's tasks by the id that the host knows.
func (r *request) findTask(public string) (taskPlace, bool) {
	for _, l := range r.view.shown() {
		instances := l.instances.all()
		for id, more := public, true; more; id, more = strings.CutPrefix(id, l.name+":") {
			for _, in := range instances {
				if found, ok := in.tasks.get(id); ok && found.public == public && found.host.memory == r.host.memory {
					return taskPlace{l, in, id}, true
				}
			}
		}
	}
	return taskPlace{}, false
}

// relayTask sends tasks/get and its like to the instance that has the task.
func (r *request) relayTask(params wire.Object) {
	public := params.Text("taskId")
	place, found := r.findTask(public)
	if !found && r.view.direct() { // The task may be older than this bridge.
		if l, err := r.view.directListing(); err == nil {
			place = taskPlace{l, cmp.Or(r.lastInstance(l.mount), &l.instances.first), public}
			found = !r.isForeignTask(place.instance, params)
		}
	}
	if !found || params.Ambiguous("taskId") {
		r.fail(wire.Errorf(wire.CodeInvalidParams, "unknown task %q", public))
		return
	}
	relayed := r.relayed(params.WithText("taskId", place.id), r)
	if r.method == "tasks/result" {
		relayed.Timeout = -1 // It waits for the task, which may take any time.
	}
	r.server.Store(place.listing)
	r.send(place.instance, relayed)
}

// listTasks lists this host's tasks on the instances that are running.
func (r *request) listTasks(cursor string) {
	ctx, cancel := context.WithTimeout(r.ctx, listWait)
	defer cancel()
	var running []*instance
	for _, l := range r.view.shown() {
		running = append(running, slices.DeleteFunc(l.instances.all(), func(in *instance) bool { return !in.connected.Load() })...)
	}
	var tasks []json.RawMessage
	for i, list := range listEach(running, func(in *instance) []json.RawMessage { return in.server().List(ctx, "tasks", "tasks/list", "tasks") }) {
		in := running[i]
		// A task that we have not seen may be older than this bridge.
		mayBeOlder := r.view.direct() && in == cmp.Or(r.lastInstance(in.mount), &in.mount.instances.first)
		for _, raw := range list {
			item := wire.Split(raw)
			if _, known := in.tasks.about(item); (known || mayBeOlder) && !r.isForeignTask(in, item) {
				tasks = append(tasks, in.tasks.toPublic(item).Bytes())
			}
		}
	}
	r.Reply(r.view.page("tasks", tasks, cursor))
}

// withTasks declares tasks in a merged view's capabilities, to a host that has them.
func (r *request) withTasks(capabilities wire.Object) wire.Object {
	switch {
	case !r.hasTasks():
		return capabilities
	case r.modern:
		return capabilities.With("extensions", wire.Object{}.With(tasksExtension, []byte("{}")).Bytes())
	}
	return capabilities.With("tasks", []byte(`{"list":{},"cancel":{},"requests":{"tools":{"call":{}}}}`))
}
