//go:build e2e

package e2e

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

const (
	switchTool = "tool-set-enabled-state"
	enableFind = `{"tools":["gameobject-find"]}`
	findPlayer = `{"gameObjectRef":{"name":"Player"}}`
	// skillHeading is in the body of the unity-mcp-tools skill, and not in its description.
	skillHeading = "# Unity Editor tools"
)

func TestUnitySkillActivateUseRestore(t *testing.T) {
	t.Parallel()
	for _, h := range []host{dsh, dshCurrent, claudeCode} {
		t.Run(h.title(), func(t *testing.T) {
			t.Parallel()
			const find = "mcp__unity__gameobject-find"
			dormant := []string{find, "mcp__unity__" + switchTool}
			c := h.chat(t, "unity",
				step{tool: "mcp__unity__unity_mcp_activate", args: enableFind, want: "gameobject-find", hidden: dormant},
				step{tool: find, args: findPlayer, want: "Player"},
				step{tool: "mcp__unity__unity_tools_restore", args: `{}`, want: "gameobject-find"},
				step{tool: "mcp__unity__unity_mcp_activate", args: `{}`, want: switchTool, hidden: dormant},
			)
			first := c.promptWithUnity(h, "/unity-mcp-tools find the player")
			contains(t, first.body, skillHeading)
		})
	}
}

func TestUnityThroughTheCallToolInCodex(t *testing.T) {
	t.Parallel()
	c := codex.chat(t, "unity",
		step{tool: "mcp__unity.unity_mcp_activate", args: enableFind, want: "gameobject-find"},
		step{tool: "mcp__unity.unity_mcp_call", args: `{"tool":"gameobject-find","arguments":` + findPlayer + `}`, want: "Player"},
		step{tool: "mcp__unity.unity_tools_restore", args: `{}`, want: "gameobject-find"},
	)
	first := c.promptWithUnity(codex, "go")
	contains(t, first.body, "unity-mcp-check")
	if strings.Contains(first.body, "unity-mcp-tools/SKILL.md") {
		t.Error("the skill that only the user may invoke is offered to the model")
	}
}

// promptWithUnity holds the chat with a fake Editor connected, and checks what it did to the Editor.
func (c chat) promptWithUnity(h host, text string) turn {
	c.t.Helper()
	editor := c.serve("fakeunity")
	c.run("unitymcp", "connect", h.name, "--", "--url", editor+"/mcp")
	first := c.prompt(text)

	response, err := http.Get(editor + "/fake/state")
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	state, _ := io.ReadAll(response.Body) // A short body fails the comparison.
	if gjson.GetBytes(state, `calls.#(=="gameobject-find")#|#`).Int() != 1 || gjson.GetBytes(state, "enabled").Raw != `["`+switchTool+`"]` {
		c.t.Errorf("want one call of gameobject-find and only %s left on, got %s", switchTool, state)
	}
	return first
}
