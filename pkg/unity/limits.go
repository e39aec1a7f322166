package unity

import (
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
)

// The bridge applies the tool filters in [Options.Server] to every list and every call. In Unity, however, one tool can
// switch other tools on and off, and accepts their names in any letter case. This file keeps that tool from bypassing
// the filters.

// passesPatterns reports whether the include and exclude patterns let a tool be switched, in whatever case it is named.
func (s *Session) passesPatterns(tool string) bool {
	lower := func(patterns []string) (lowered []string) {
		for _, pattern := range patterns {
			lowered = append(lowered, strings.ToLower(pattern))
		}
		return lowered
	}
	return tooldef.Filter{Include: lower(s.opts.Server.IncludeTools), Exclude: lower(s.opts.Server.ExcludeTools)}.Allows(strings.ToLower(tool))
}

// isWithheld reports whether the limits keep a tool from hosts.
func (s *Session) isWithheld(tool string) bool {
	e, active := s.editor()
	return active && e.server.Withheld(tool) != nil
}

// checkSwitches refuses a call of tool-set-enabled-state that names a tool which the patterns hide.
// Under a read-only limit, tool-set-enabled-state is itself withheld.
func (s *Session) checkSwitches(call *bridge.Call) error {
	if call.Tool != switchTool {
		return nil
	}
	for _, wanted := range switchesIn(call.Arguments) {
		if !s.passesPatterns(wanted.name) {
			return fmt.Errorf("the tool %s is hidden by the tool filters of %s, so it cannot be switched", wanted.name, s.opts.Server.Name)
		}
	}
	return nil
}
