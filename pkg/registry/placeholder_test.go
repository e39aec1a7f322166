package registry_test

import (
	"testing"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func TestAPlaceholderIsToldFromAValue(t *testing.T) {
	check := func(text string) error {
		entry := registry.NewEntry()
		entry.Command, entry.Args = "c", []string{text}
		return registry.ParseServer("s", entry.JSON()).CheckValues(registry.Entry{})
	}
	for _, text := range []string{
		"<YOUR_TOKEN>", "YOUR_API_KEY", "--key=your-api-key-here", "Authorization: Bearer <token>", "<personal-access-token>", "<your project ref>",
		"https://x.test/mcp?key=YOUR_API_KEY&a=1", "ghp_your_token_here", "YOUR_GITHUB_PAT", "API_KEY_HERE", "{YOUR_TOKEN}", "your api key", "****",
	} {
		if check(text) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	for _, text := range []string{
		"${YOUR_API_KEY}", "$YOUR_TOKEN", "Ann <ann@example.test>", "<html>", "<key>a</key>", "/home/me/your-notes", "your-key-value-server", "cat < token > out", "--token",
	} {
		if err := check(text); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}
