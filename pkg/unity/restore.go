package unity

import (
	"context"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

func (s *Session) restore(ctx context.Context, arguments gjson.Result) (bridge.Result, error) {
	keep, err := s.toolIDs(arguments, "keep")
	if err != nil {
		return bridge.Result{}, err
	}
	host := bridge.HostID(ctx)
	delete(s.namedBy, host)
	if _, active := s.editor(); !active && !s.unrestored {
		return bridge.Result{Text: "The Unity bridge is dormant, so there is nothing to restore."}, nil
	}
	s.claims.leave(host)
	report, err := s.disableAllBut(ctx, slices.Concat([]string{switchTool}, s.opts.Keep, keep))
	s.unrestored = err != nil
	if s.unrestored {
		report = fmt.Sprintf("%v\nUnity's tools may still be enabled: call %s again later.", err, s.opts.RestoreTool)
	}
	if !s.opts.StayActive && !s.claims.hasHostBesides(host) {
		s.stop()
		report += "\nThe bridge is dormant again."
	}
	return bridge.Result{Text: report, IsError: s.unrestored}, nil
}

// disableAllBut switches off every tool but those in keep and those that other agents are using.
func (s *Session) disableAllBut(ctx context.Context, keep []string) (report string, err error) {
	e, _, err := s.connect(ctx, need{mainThread: true, projectName: true})
	if err != nil {
		return "", err
	}
	on := e.enabled()
	lent := among(without(on, keep), s.claims.inUseAnywhere())
	disable, keptButOff := without(on, slices.Concat(keep, lent)), without(keep, on)
	// Also switch off the kept tools that are already off. That changes nothing, and the answer shows whether they
	// exist.
	states := statesOf(slices.Concat(disable, without(keptButOff, []string{switchTool})), false)
	states[switchTool] = true
	unknown, err := e.switchTools(ctx, states)
	if err != nil {
		return "", err
	}
	kept := append(without(among(on, keep), []string{switchTool}), switchTool)
	s.claims.noteRestored(kept, lent)

	report = fmt.Sprintf("Disabled: %s.\nLeft enabled: %s.", listed(disable), listed(kept))
	if len(lent) > 0 {
		report += fmt.Sprintf("\nLeft enabled for another agent: %s.", listed(lent))
	}
	if off := without(keptButOff, append(unknown, switchTool)); len(off) > 0 {
		report += fmt.Sprintf("\nAlready off, and left so: %s.", listed(off))
	}
	if len(unknown) > 0 {
		report += fmt.Sprintf("\nUnknown: %s.", listed(unknown))
	}
	return report, nil
}
