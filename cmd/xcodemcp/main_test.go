package main

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestMain(m *testing.M) { clitest.Main(m, "./cmd/xcodemcp", "./cmd/mcpman", "./scripts/fakexcrun") }

// state is a part of the fake Mac's state: see scripts/fakexcrun.
type state = map[string]any

// A mac is a user with a fake Xcode, in which xcodemcp is approved.
type mac struct {
	*clitest.User
	t     *testing.T
	state state
}

func newMac(t *testing.T, initial state) *mac {
	t.Helper()
	m := &mac{clitest.NewUser(t), t, state{"agent": clitest.Binary("xcodemcp")}}
	m.set(initial)
	return m
}

func (m *mac) set(changes state) {
	m.t.Helper()
	maps.Copy(m.state, changes)
	next := m.Write("next.json", toJSON(m.state))
	clitest.Eventually(m.t, "the state is replaced", func() bool { // Windows refuses while the fake reads it.
		return os.Rename(next, m.Path("fakexcrun.json")) == nil
	})
}

func toJSON(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

func withFake(command string, args []string) []string {
	return append([]string{command, "--bridge-path", clitest.Binary("fakexcrun")}, args...)
}

func (m *mac) run(command string, args ...string) clitest.Result {
	m.t.Helper()
	return m.Run("xcodemcp", withFake(command, args)...)
}

// events returns what the fake has logged, as far as it matches a gjson query.
func (m *mac) events(query string) []gjson.Result {
	log := m.Read("fakexcrun.log")
	return gjson.Get(log[:strings.LastIndexByte(log, '\n')+1], "..#("+query+")#").Array()
}

func (m *mac) bridges() []gjson.Result { return m.events(`command=="mcpbridge"`) }

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
