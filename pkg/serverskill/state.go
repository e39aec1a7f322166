package serverskill

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/skillfile"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// statefulWords are words in a tool's name which suggest that one call sets up what later calls use.
var statefulWords = []string{
	"attach", "breakpoint", "browser", "connect", "disconnect", "navigate", "repl", "sequentialthinking", "session", "transaction",
}

var camelHump = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([a-z])([A-Z])`) })

// seemsStateful reports whether a server's tools suggest that it holds state between calls.
// The protocol has no way for a server to say so, so this goes by the tools' names, and can miss one.
func seemsStateful(tools []upstream.Tool) bool {
	return slices.ContainsFunc(tools, func(tool upstream.Tool) bool {
		name := strings.ToLower(camelHump().ReplaceAllString(tool.Name, "$1 $2"))
		return slices.ContainsFunc(skillfile.Words(name), func(word string) bool { return slices.Contains(statefulWords, word) })
	})
}

// LosesState reports whether the server seems to hold state, which calls from a shell would lose.
func (s Server) LosesState() bool { return !s.Shared && seemsStateful(s.Tools) }

// ShareCommand returns the command that makes a server keep its state between calls from a shell.
func ShareCommand(server string, project bool) string {
	command := fmt.Sprintf("mcpman edit %s --shared", report.ShellWord(server))
	if project {
		return command + projectFlag
	}
	return command
}

// lostStateWarning is the warning for a server that seems to hold state, and is not shared.
func lostStateWarning(server string, project bool) string {
	return fmt.Sprintf("%s seems to hold state between calls, such as an open page, and each 'mcpman call' starts it afresh; to keep its state, run: %s",
		server, ShareCommand(server, project))
}

// sameTask is how long after a call from a shell the next one is taken to belong to the same task.
const sameTask = 10 * time.Minute

// CallWarning returns a warning for a call from a shell to a server that is not shared, or "" if none is due.
// The call began at the given time. A server that seems to hold state gets the warning at every call. Since that
// guess can miss, any other gets one at the second call of a task, unless the first call only read.
func CallWarning(m *manager.Manager, server string, began time.Time, project bool) string {
	registered, err := m.Server(server)
	running, notMounted := m.Bridge().Server(server)
	if err != nil || notMounted != nil || registered.Entry.Shared || running.Status().Calls == 0 {
		return ""
	}
	tools := running.AllTools()
	if seemsStateful(tools) {
		return lostStateWarning(server, project)
	}
	calls, _ := history.Read(history.Query{Server: server, Since: began.Add(-sameTask)}) // The warning is only advice.
	calls = slices.DeleteFunc(calls, func(c history.Call) bool {
		onlyRead := slices.ContainsFunc(tools, func(t upstream.Tool) bool { return t.Name == c.Tool && tooldef.ReadOnly(t.Definition) })
		return c.Host != "shell" || c.Failed() || onlyRead || !c.Time.Before(began)
	})
	if len(calls) != 1 {
		return ""
	}
	return fmt.Sprintf("this call started %s afresh, without anything that %s left in its memory; if the calls need such state, run: %s",
		server, calls[0].Tool, ShareCommand(server, project))
}
