package unity

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// exitWait is how long the Editor gets to switch tools off. Hosts kill a bridge soon after that.
const exitWait = 3 * time.Second

// Options configure a [Session].
type Options struct {
	Target Target
	// Server holds the name, timeouts, reconnection and resync settings. The session supplies the rest.
	Server upstream.Config
	// ActivateTool and RestoreTool rename the two hook tools.
	ActivateTool, RestoreTool string
	// Keep lists tools that neither restoring nor exiting switches off.
	Keep []string
	// StayActive keeps the connection after a restore.
	StayActive bool
	// Lazy adds the tools that find and call Unity's, for a bridge that lists none of those.
	Lazy bool
}

// A Session gives a bridge Unity's tools on demand. It is dormant, without a connection, until it is activated.
type Session struct {
	bridge *bridge.Bridge
	opts   Options

	turn       sync.Mutex // orders activations and restores, and guards the next field
	unrestored bool       // a restore has failed, so another must work even while dormant

	mu       sync.Mutex
	endpoint upstream.Endpoint // of the latest connection
	theirs   []string          // tools that were on without our doing; nil until the Editor has listed some
	switched []string          // tools that were switched through this bridge
}

// NewSession adds the hook tools to a bridge that has no servers.
func NewSession(b *bridge.Bridge, o Options) *Session {
	o.Server.Name = cmp.Or(o.Server.Name, "unity")
	o.ActivateTool, o.RestoreTool = cmp.Or(o.ActivateTool, catalog.ActivateTool), cmp.Or(o.RestoreTool, catalog.RestoreTool)
	s := &Session{bridge: b, opts: o}
	b.AddTools(s.hooks()...)
	if o.Lazy {
		b.AddFinder(bridge.Finder{SearchName: SearchTool, CallName: CallTool, Subject: "enabled Unity", Server: o.Server.Name, Refuse: func() error {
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
	config := s.opts.Target.upstream(s.opts.Server)
	config.Endpoint = func(context.Context) (endpoint upstream.Endpoint, err error) {
		endpoint, err = s.opts.Target.endpoint()
		s.locked(func() { s.endpoint = endpoint })
		return endpoint, err
	}
	config.EditResult = s.watchResult
	config.OnChange = func(server *upstream.Server) {
		on := editor{server}.enabled()
		s.locked(func() {
			if s.theirs == nil && len(on) > 0 {
				s.theirs = without(on, s.switched)
			}
		})
	}
	s.bridge.Mount(config)
}

// Connect makes the session active, and returns once the enabled tools are in place.
// If the server cannot be reached, a dormant session stays so.
func (s *Session) Connect(ctx context.Context) error {
	s.turn.Lock()
	defer s.turn.Unlock()
	_, err := s.connect(ctx)
	return err
}

func (s *Session) connect(ctx context.Context) (editor, error) {
	endpoint, err := s.opts.Target.endpoint()
	if err != nil {
		return editor{}, err
	}
	e, wasActive := s.editor()
	moved := false
	s.locked(func() { moved = !reflect.DeepEqual(endpoint, s.endpoint) })
	if !wasActive {
		s.Start()
		e, _ = s.editor()
	} else if moved {
		e.Restart()
	}
	if err := e.sync(ctx); errors.Is(err, errNoEditor) {
		return e, fmt.Errorf("%w.\nTry again when Unity is ready", errNoEditor) // Its tools are listed once it is back.
	} else if err != nil {
		if !wasActive {
			s.stop()
		}
		return e, fmt.Errorf("cannot reach Unity: %w\nOpen the project in Unity, or find the fault with: unitymcp check", err)
	}
	on := e.enabled()
	s.locked(func() { s.theirs = without(on, without(s.switched, s.theirs)) })
	return e, nil
}

func (s *Session) stop() { <-s.bridge.Unmount(s.opts.Server.Name) }

func (s *Session) editor() (e editor, active bool) {
	server, err := s.bridge.Server(s.opts.Server.Name)
	return editor{server}, err == nil
}

func (s *Session) locked(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
}

func (s *Session) noteSwitched(names ...string) {
	s.locked(func() { s.switched = append(s.switched, without(names, s.switched)...) })
}

// watchResult notes the tools that the model switches by itself.
func (s *Session) watchResult(tool string, result json.RawMessage) json.RawMessage {
	if tool == switchTool {
		for name, known := range payload(result).Get("Success").ForEach {
			if known.Bool() {
				s.noteSwitched(name.Str)
			}
		}
	}
	return editResult(tool, result)
}

// Close switches off the tools that were switched on through this session, even if ctx has ended.
// Call it before closing the bridge.
func (s *Session) Close(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), exitWait)
	defer cancel()
	var ours []string
	s.locked(func() { ours = without(s.switched, slices.Concat(s.theirs, s.opts.Keep)) })
	e, active := s.editor()
	if !active {
		e = s.opts.Target.dial()
		defer e.Close()
	}
	if _, err := e.switchTools(ctx, statesOf(ours, false)); err != nil {
		return fmt.Errorf("could not switch off %s: %w", strings.Join(ours, ", "), err)
	}
	return nil
}
