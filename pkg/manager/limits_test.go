package manager

import (
	"context"
	"os"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func TestAPinOutlastsDamageAndItsServer(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	tool := upstream.Tool{Name: "a", Definition: []byte(`{"name": "a", "title": "\u0041"}`)}
	mustSucceed(t, m.pins().Set("s", limits.NewBaseline([]upstream.Tool{tool}, true)))
	_, err := m.Remove(t.Context(), "s")
	mustSucceed(t, err)
	_, err = m.Add(t.Context(), registry.ParseServer("s", []byte(`{"command":"y"}`)), AddOptions{NoVerify: true})
	mustSucceed(t, err)
	pin := m.pins().Of("s")
	holdsBack := func(name, definition string) bool {
		return limits.WhatHides(registry.Entry{}, pin, upstream.Tool{Name: name, Definition: []byte(definition)}) == "pin"
	}
	if holdsBack("a", `{"title":"A","name":"a"}`) || !holdsBack("b", `{}`) {
		t.Errorf("the pin is now %+v", pin)
	}
	mustSucceed(t, os.WriteFile(m.pins().Path("s"), []byte(`{"pinn`), 0o600))
	if pin = m.pins().Of("s"); !holdsBack("a", string(tool.Definition)) {
		t.Error("a damaged pin lets a tool through")
	}
}

func TestAListingFollowsTheToolsAndTheirSwitches(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	server, _ := m.Server("s")
	want := func(text string) {
		t.Helper()
		var tools []string
		for _, tool := range m.AllTools("s") {
			tools = append(tools, tool.Name+":"+tool.Hidden)
		}
		if got := strings.Join(tools, " "); got != text {
			t.Errorf("got %q, want %q", got, text)
		}
	}
	want("")

	config := m.configOf(server)
	fake := &mcptest.Server{Tools: []string{"a", "b"}}
	config.Endpoint = func(context.Context) (upstream.Endpoint, error) { return upstream.Endpoint{Dial: fake.Dial}, nil }
	elsewhere := upstream.New(config, nil)
	defer elsewhere.Close()
	mustSucceed(t, elsewhere.FillCache(t.Context()))
	want("a: b:")

	_, err := m.SetToolEnabled(t.Context(), "s", "a", false)
	mustSucceed(t, err)
	want("a:filter b:")
	mustSucceed(t, m.pins().Set("s", limits.NewBaseline(nil, true)))
	want("a:filter b:pin")
	_, err = m.SetToolEnabled(t.Context(), "s", "a", true)
	mustSucceed(t, err)
	wantEntry(t, m, `{"command":"x"}`)
}

func TestOnlyTheToolsThatWereShownArePinned(t *testing.T) {
	m := openWith(t, `"s": {"command": "x"}`)
	server, _ := m.Server("s")
	config, fake := m.configOf(server), &mcptest.Server{Tools: []string{"a"}}
	config.Endpoint = func(context.Context) (upstream.Endpoint, error) { return upstream.Endpoint{Dial: fake.Dial}, nil }
	mustSucceed(t, m.Bridge().Mount(bridge.ServerConfig{Config: config}).Connect(t.Context()))
	shown, err := m.Changes(t.Context(), "s")
	mustSucceed(t, err)

	fake.SetTools("a", "unseen")
	if m.Pin(t.Context(), "s", Changes{Digest: shown.Digest}) == nil || m.pins().Of("s").Pinned {
		t.Fatal("a tool that was never shown has been accepted")
	}
	mustSucceed(t, m.Pin(t.Context(), "s", shown))
	if pin := m.pins().Of("s"); !pin.Pinned || len(pin.Tools) != 1 {
		t.Errorf("the pin is now %+v", pin)
	}
}
