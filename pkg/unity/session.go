package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// exitWait is how long the Editor gets to switch tools off. Hosts kill a bridge soon after that.
const exitWait = 3 * time.Second

// Options configure a [Session].
type Options struct {
	Target Target
	// Server holds the name, timeouts, reconnection and resync settings. The session supplies the rest.
	Server bridge.ServerConfig
	// ActivateTool and RestoreTool rename the two hook tools.
	ActivateTool, RestoreTool string
	// Keep lists tools that neither restoring nor exiting switches off.
	Keep []string
	// StayActive keeps the connection after a restore.
	StayActive bool
	// Lazy adds two tools that search for and call Unity's tools, for a bridge that does not list Unity's tools
	// directly.
	Lazy bool
	// Wait limits how long activation and each call wait for an Editor that is importing or reloading. Zero is [DefaultWait].
	Wait time.Duration
}

// A Session gives a bridge Unity's tools on demand. It is dormant, without a connection, until it is activated.
type Session struct {
	view   *bridge.View
	opts   Options
	claims *claims

	servesHosts       atomic.Bool  // The session was started or activated, and not just connected for one command.
	announcements     atomic.Int64 // how often the server has announced a change of its tools
	lastProjectAnswer lastProjectAnswer

	turn       sync.Mutex      // orders activations and restores, and guards the next two fields
	unrestored bool            // a restore has failed, so another must work even while dormant
	namedBy    map[string]bool // the hosts whose model has named the project, which holds until they restore

	mu      sync.Mutex
	target  Target  // the target of the options, completed with the conversation's project
	address address // of the latest connection; zero for a command
}

// NewSession adds the hook tools to a view of a bridge that has no servers.
func NewSession(view *bridge.View, o Options) *Session {
	o.Server.Name = cmp.Or(o.Server.Name, "unity")
	o.ActivateTool, o.RestoreTool = cmp.Or(o.ActivateTool, catalog.ActivateTool), cmp.Or(o.RestoreTool, catalog.RestoreTool)
	s := &Session{view: view, opts: o, claims: newClaims(), namedBy: map[string]bool{}, target: o.Target}
	view.AddTools(s.hooks()...)
	view.Bridge().Intercept(s.intercept)
	// An agent that does not read our claims files may switch off a tool that is in use here. Unity still runs a
	// disabled tool, so allow the call.
	view.AllowUnlisted(func(server, tool string) bool {
		return server == o.Server.Name && len(among([]string{tool}, s.claims.inUse())) > 0
	})
	if o.Lazy {
		view.AddFinder(bridge.Finder{SearchName: SearchTool, CallName: CallTool, Subject: "enabled Unity", Server: o.Server.Name, Refuse: func() error {
			if _, active := s.editor(); !active {
				return fmt.Errorf("The Unity bridge is dormant. Call %s first.", o.ActivateTool)
			}
			return nil
		}})
	}
	return s
}

// Start makes the session active without waiting for Unity, which it goes on trying to reach.
func (s *Session) Start() {
	s.servesHosts.Store(true)
	s.mount()
}

func (s *Session) mount() editor {
	config := s.opts.Target.upstream(s.opts.Server)
	config.Endpoint = func(context.Context) (upstream.Endpoint, error) {
		a, _, err := s.relocate()
		return s.currentTarget().endpointAt(a), err
	}
	config.OnToolsAnnounced = s.noteAnnouncement
	config.OnChange = func(server *upstream.Server) { s.claims.noteEnabled(editor{server: server}.enabled(), false) }
	return editor{s.view, s.view.Bridge().Mount(config)}
}

// relocate reads the server's address afresh, and reports whether it has changed.
func (s *Session) relocate() (a address, moved bool, err error) {
	if a, err = s.currentTarget().locate(); err != nil {
		return a, false, err
	}
	s.claims.setEditor(a.editorName())
	s.mu.Lock()
	defer s.mu.Unlock()
	moved = !reflect.DeepEqual(a.mcp, s.address.mcp) || !reflect.DeepEqual(a.headers, s.address.headers)
	s.address = a
	return a, moved, nil
}

// follow rereads the server's address from the project's config, and reconnects if the address has changed.
func (s *Session) follow() error {
	_, moved, err := s.relocate()
	if e, active := s.editor(); active && moved {
		e.server.Restart()
	}
	return err
}

// Connect makes the session active, and returns once the enabled tools are in place.
// If the server cannot be reached, or its Editor is another project's, a dormant session stays so.
func (s *Session) Connect(ctx context.Context) error {
	s.turn.Lock()
	defer s.turn.Unlock()
	_, _, err := s.connect(ctx, need{projectName: true})
	return err
}

// connect waits for the Editor, mounts its server if need be, and lists its tools. The caller holds s.turn.
func (s *Session) connect(ctx context.Context, n need) (editor, observation, error) {
	if err := s.follow(); err != nil {
		return editor{}, observation{}, err
	}
	e, wasActive := s.editor()
	if !wasActive && len(s.opts.Target.Command) > 0 {
		e = s.mount() // An Editor behind a command can be probed only through that command.
	}
	seen, err := s.awaitEditor(ctx, n)
	notReady, waitedInVain := errors.AsType[notReadyError](err)
	serverIsUp := err == nil || waitedInVain && notReady.state == noEditor
	if e.server == nil && serverIsUp {
		e = s.mount() // If the Editor is away, its tools are listed when it comes back.
	}
	if err != nil {
		return e, seen, err
	}
	err = e.sync(ctx)
	switch {
	case errors.Is(err, errNoEditor):
		return e, seen, report.WithFixf(err, "try again when Unity is ready")
	case err != nil && !wasActive:
		s.stop()
	}
	if err != nil {
		return e, seen, s.currentAddress().unreachable(err)
	}
	s.claims.noteEnabled(e.enabled(), true)
	return e, seen, nil
}

// unreachable adds the next step to the failure of a connection.
func (a address) unreachable(err error) error {
	fix := "open the project with 'unitymcp open', or find the fault with: unitymcp check"
	if a.project.Dir != "" && exists(a.project.path(lockFile)) && !a.project.editorOpen() {
		fix = "the project's last Editor left its lock file behind, as after a crash; " + fix
	}
	if refusal, ok := errors.AsType[*upstream.HTTPError](err); ok && a.mcp != nil {
		switch {
		case refusal.Code == http.StatusUnauthorized:
			fix = "the server wants another token: restart the Unity Editor, or find the fault with: unitymcp check"
		case a.mcp.Path != "/mcp" && (refusal.Code == http.StatusNotFound || refusal.Code == http.StatusBadRequest):
			fix = fmt.Sprintf("this server does not serve that path: use %s://%s/mcp", a.mcp.Scheme, a.mcp.Host)
		}
	}
	cause, _ := report.Split(err)
	return report.WithFixf(reworded{"cannot reach Unity: " + cause, err}, "%s", fix)
}

// A reworded error replaces the message of the error that it wraps.
type reworded struct {
	text string
	err  error
}

func (r reworded) Error() string { return r.text }
func (r reworded) Unwrap() error { return r.err }

func (s *Session) stop() { <-s.view.Bridge().Unmount(s.opts.Server.Name) }

func (s *Session) editor() (e editor, active bool) {
	server, err := s.view.Bridge().Server(s.opts.Server.Name)
	return editor{s.view, server}, err == nil
}

func (s *Session) currentTarget() Target {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.target
}

func (s *Session) currentAddress() address {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.address
}

// Close switches off the tools that were switched on through this session, unless another agent is using them.
// It does so even if ctx has ended. Call it before closing the bridge.
func (s *Session) Close(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), exitWait)
	defer cancel()
	ours := without(s.claims.leaveAll(), s.opts.Keep)
	if len(ours) == 0 {
		return nil
	}
	e, active := s.editor()
	if !active {
		e = s.currentTarget().dial()
		defer e.view.Bridge().Close()
	}
	_, err := s.awaitEditor(ctx, need{mainThread: true})
	if err == nil {
		_, err = e.switchTools(ctx, statesOf(ours, false))
	}
	if err != nil {
		return fmt.Errorf("could not switch off %s: %w", strings.Join(ours, ", "), err)
	}
	return nil
}
