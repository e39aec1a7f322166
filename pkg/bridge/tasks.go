package bridge

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A server may answer a call with a task, which the host then asks about by its id. We note whose
// each task is, to route those requests and to keep one host from another's tasks.

const (
	tasksExtension = "io.modelcontextprotocol/tasks"
	relatedTask    = "io.modelcontextprotocol/related-task"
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

func taskID(payload wire.Object) string {
	if id := payload.Text("taskId"); id != "" {
		return id
	}
	return payload.Child("_meta").Child(relatedTask).Text("taskId")
}

// about returns the task that a server's message is about, if any.
func (t *taskTable) about(payload wire.Object) (task, bool) {
	if id := taskID(payload); id != "" {
		return t.get(id)
	}
	return task{}, false
}

// toPublic returns a server's payload with the id that the host knows its task by.
func (t *taskTable) toPublic(payload wire.Object) wire.Object {
	found, ok := t.about(payload)
	if !ok || found.public == taskID(payload) {
		return payload
	}
	if payload.Get("taskId") != nil {
		payload = payload.WithText("taskId", found.public)
	}
	if meta := payload.Child("_meta"); meta.Get(relatedTask) != nil {
		payload = wire.WithMeta(payload, meta.With(relatedTask, meta.Child(relatedTask).WithText("taskId", found.public).Bytes()))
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
func (r *request) isForeignTask(l *listing, payload wire.Object) bool {
	found, ok := l.tasks.about(payload)
	return ok && (r.host == nil || found.host.memory != r.host.memory)
}

// noteTask remembers the task that a result has created, if it has, and returns the result for the host.
func (r *request) noteTask(l *listing, result wire.Object) wire.Object {
	if r.modern && result.Text("resultType") == "task" {
		r.addTask(l, result.Text("taskId"))
		return l.tasks.toPublic(result)
	}
	if r.modern || result.Get("task") == nil || result.Child("task").Text("taskId") == "" {
		return result
	}
	created := result.Child("task")
	r.addTask(l, created.Text("taskId"))
	return l.tasks.toPublic(result).With("task", l.tasks.toPublic(created).Bytes())
}

func (r *request) addTask(l *listing, id string) {
	public := id
	if other, _ := r.findTask(id); other != nil && other != l {
		public = l.name + ":" + id
	}
	l.tasks.add(id, task{r.host, public})
}

// findTask returns the server of one of this host's tasks, and that server's id for it.
func (r *request) findTask(public string) (*listing, string) {
	for _, l := range r.view.shown() {
		for _, id := range []string{public, strings.TrimPrefix(public, l.name+":")} {
			if found, ok := l.tasks.get(id); ok && found.public == public && found.host.memory == r.host.memory {
				return l, id
			}
		}
	}
	return nil, ""
}

// relayTask sends tasks/get and its like to the server that has the task.
func (r *request) relayTask(params wire.Object) {
	public := params.Text("taskId")
	l, id := r.findTask(public)
	if l == nil && r.view.direct() { // The task may be older than this bridge.
		if direct, err := r.view.directListing(); err == nil && !r.isForeignTask(direct, params) {
			l, id = direct, public
		}
	}
	if l == nil || params.Ambiguous("taskId") {
		r.fail(wire.Errorf(wire.CodeInvalidParams, "unknown task %q", public))
		return
	}
	r.relay(l, params.WithText("taskId", id), r)
}

// listTasks lists this host's tasks on the servers that are running.
func (r *request) listTasks(cursor string) {
	ctx, cancel := context.WithTimeout(r.ctx, listWait)
	defer cancel()
	var tasks []json.RawMessage
	shown := slices.DeleteFunc(r.view.shown(), func(l *listing) bool { return l.server().Status().State != upstream.Connected })
	for i, list := range listEach(ctx, shown, "tasks", "tasks/list", "tasks") {
		l := shown[i]
		for _, raw := range list {
			item := wire.Split(raw)
			if _, known := l.tasks.about(item); (known || r.view.direct()) && !r.isForeignTask(l, item) {
				tasks = append(tasks, l.tasks.toPublic(item).Bytes())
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
