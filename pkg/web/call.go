package web

import (
	"context"
	"errors"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

// hostName is the host that the history records for the page's calls.
const hostName = "page"

type progress struct {
	Progress float64 `json:"progress"`
	Total    float64 `json:"total"`
	Message  string  `json:"message"`
}

// call types the form's values as mcpman call does, and calls the tool as a host does.
func (a api) call(ctx context.Context, q request) (any, error) {
	if err := a.Enabled(q.Name); err != nil {
		return nil, err
	}
	if len(a.AllTools(q.Name)) == 0 { // The server has just been edited or logged in to, and has not listed its tools since.
		if _, _, err := a.Tools(ctx, q.Name, ""); err != nil {
			return nil, err
		}
	}
	tool, err := a.findTool(q.Name, q.Tool)
	if err != nil {
		return nil, err
	}
	arguments, err := argumentsOf(q, inputSchema(tool.Definition))
	if err != nil {
		return nil, err
	}

	mask := a.maskerOf(q.Name)
	report, stopReports := inBackground(func(p bridge.Progress) { q.emit(progress{p.Progress, p.Total, mask(p.Message)}) })
	defer stopReports()
	raw, err := a.View().Call(ctx, q.Name, q.Tool, arguments, bridge.CallOptions{Host: hostName, Progress: report})
	if refusal := bridge.Refusal(err); refusal != nil {
		return nil, errors.New(mask(err.Error()) + "\n" + indent(maskJSON(refusal, mask)))
	}
	if err != nil {
		return nil, errors.New(mask(err.Error()))
	}
	return resultOf(q.Tool, raw, mask), nil
}

// maskerOf returns what hides a server's secrets. It still works once the server has been removed.
func (a api) maskerOf(name string) func(string) string {
	server, err := a.Bridge().Server(name)
	if err != nil {
		return func(text string) string { return text } // A server that is not mounted has been given no secret.
	}
	return server.Mask
}

// inBackground returns a report that never blocks the server's reader. If send is slow, older reports are dropped.
func inBackground(send func(bridge.Progress)) (report func(bridge.Progress), stop func()) {
	newest, stopped := make(chan bridge.Progress, 1), make(chan struct{})
	go func() {
		for {
			select {
			case p := <-newest:
				send(p)
			case <-stopped:
				return
			}
		}
	}()
	report = func(p bridge.Progress) {
		select {
		case <-newest:
		default:
		}
		select {
		case newest <- p:
		default:
		}
	}
	return report, func() { close(stopped) }
}
