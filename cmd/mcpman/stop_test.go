package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestListShowsProcessesAndStopEndsThem(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"own": fake(), "shared": fake().with("shared", true), "other": fake(), "broken": fake("-fail-if", "broken").retrying(1, 0)})
	u.Write("broken", "no licence")
	first, second := u.serve(), u.serve()
	own := []string{callText(first, "own__pid", "{}"), callText(second, "own__pid", "{}"), callText(first, "own__spawn", "{}")}
	shared, other := callText(first, "shared__pid", "{}"), callText(first, "other__pid", "{}")
	equal(t, "the second host's shared process", callText(second, "shared__pid", "{}"), shared)
	wantProcesses := func(name string, pids ...string) {
		t.Helper()
		server := u.mcpman("list", "--json").JSON().Get(`servers.#(name=="` + name + `")`)
		var listed []string
		var sum int64
		for _, process := range server.Get("processes").Array() {
			listed, sum = append(listed, process.Get("pid").Raw), sum+process.Get("privateBytes").Int()
		}
		equal(t, "processes of "+name, strings.Join(slices.Sorted(slices.Values(listed)), " "), strings.Join(slices.Sorted(slices.Values(pids)), " "))
		equal(t, "memory of "+name, [2]any{server.Get("privateBytes").Int(), sum > 100<<10}, [2]any{sum, len(pids) > 0})
	}
	wantProcesses("own", own...)
	wantProcesses("shared", shared)
	u.mcpman("list").Want(0, "PROCESSES", "MEMORY", " MiB")

	u.mcpman("stop", "own").Want(0, "Stopped own.")
	awaitExit(t, own...)
	wantProcesses("own")
	equal(t, "the other server", callText(first, "other__pid", "{}"), other)
	u.mcpman("stop", "own").Want(0, "own is not running")
	u.mcpman("stop", "onw").Want(1, "no server is named")
	u.mcpman("stop", "").Want(2, "is empty")

	equal(t, "stopped", u.mcpman("stop", "--json").JSON().Get("stopped|@ugly").Raw, `["other","shared"]`)
	awaitExit(t, shared, other)
	wantProcesses("shared")
	u.mcpman("list").Want(0, "no licence")
	for _, server := range []string{"own", "shared"} {
		clitest.Contains(t, strings.Join(first.Tools(), " "), server+"__echo")
		clitest.Contains(t, first.Call(server+"__echo", `{"again":true}`).Raw, "again")
	}
}

func TestTheSummaryCountsResults(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.mcpman("call", "s", "big", "bytes=400000").Want(0)
	u.mcpman("call", "s", "big", "bytes=40000").Want(0)
	big := u.mcpman("history", "--summary", "--json").JSON().Get("tools.0")
	equal(t, "thousands of tokens, and of bytes in the largest", [2]int64{big.Get("resultTokens").Int() / 1000, big.Get("largestResultBytes").Int() / 1000}, [2]int64{110, 400})
	u.mcpman("history", "--summary").Want(0, "RESULT TOKENS", "~1100", "mcpman edit s --max-result-bytes 100000")
}
