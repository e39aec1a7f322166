//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tidwall/gjson"
)

// finalAnswer is what the model says when its script has run out.
const finalAnswer = "The script is finished."

// A step is one tool call that the model makes.
type step struct {
	tool, args string
	want       string   // in the result that the host shows the model
	hidden     []string // tools that the host must not be offering at this step
	denied     bool     // the model calls the tool although it may not be on offer
	meanwhile  func()   // what the user does before the model makes this call
}

// A turn is one request from a host to the model.
type turn struct {
	tools       []string // the names on offer
	definitions []string // of those tools, in the same order
	results     []string // of the calls so far
	body        string
}

// A dialect is one vendor's streaming API.
type dialect interface {
	read(request gjson.Result) turn
	call(id string, s step) (events []string)
	say(text string) (events []string)
}

// A model plays a script of tool calls, and records what the host sends it.
type model struct {
	url    string
	script []step

	mu    sync.Mutex
	turns map[int]turn // by the number of calls made before
}

func startModel(t *testing.T, api dialect, script ...step) *model {
	m := &model{script: script, turns: map[int]turn{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil || r.Method != http.MethodPost {
			http.NotFound(w, r)
			return
		}
		turn := api.read(gjson.ParseBytes(body))
		turn.body = string(body)
		w.Header().Set("Content-Type", "text/event-stream")
		for _, event := range m.answer(api, turn) {
			if kind := gjson.Get(event, "type"); kind.Exists() {
				fmt.Fprintf(w, "event: %s\n", kind)
			}
			fmt.Fprintf(w, "data: %s\n\n", event)
		}
	}))
	t.Cleanup(server.Close)
	m.url = server.URL
	return m
}

func (m *model) answer(api dialect, turn turn) []string {
	if len(turn.tools) == 0 { // Hosts also ask for a title.
		return api.say("A title")
	}
	made := len(turn.results)
	m.mu.Lock()
	m.turns[made] = turn
	m.mu.Unlock()
	if made >= len(m.script) {
		return api.say(finalAnswer)
	}
	if meanwhile := m.script[made].meanwhile; meanwhile != nil {
		meanwhile()
	}
	return api.call(fmt.Sprint("call_", made), m.script[made])
}

// takeTurns returns the turns so far, and readies the model for another conversation.
func (m *model) takeTurns() map[int]turn {
	m.mu.Lock()
	defer m.mu.Unlock()
	turns := m.turns
	m.turns = map[int]turn{}
	return turns
}

// verify checks that each tool was on offer at the very step that called it, and that its result reached the model.
// It returns the first turn.
func (m *model) verify(t *testing.T) turn {
	t.Helper()
	m.mu.Lock()
	defer m.mu.Unlock()
	for i, s := range m.script {
		before := m.turns[i]
		after, answered := m.turns[i+1]
		if !s.denied && !slices.Contains(before.tools, s.tool) {
			t.Errorf("step %d: %s is not among %s", i+1, s.tool, before.tools)
		}
		for _, tool := range s.hidden {
			if slices.Contains(before.tools, tool) {
				t.Errorf("step %d: %s is on offer", i+1, tool)
			}
		}
		if !answered {
			t.Fatalf("step %d: the host sent no result of %s", i+1, s.tool)
		}
		if !strings.Contains(after.results[i], s.want) {
			t.Errorf("step %d: %s returned %.2000s, want %q in it", i+1, s.tool, after.results[i], s.want)
		}
	}
	return m.turns[0]
}
