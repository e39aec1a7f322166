package onwindows

import (
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestASandboxedServerIsRefused(t *testing.T) {
	u := clitest.NewUser(t)
	u.Run("mcpman", "add", "s", "--sandbox", "--", clitest.Binary("fakeserver"), "-journal", u.Path("journal")).Want(1, "no sandbox on Windows")
	if u.Read("journal") != "" {
		t.Error("it was started")
	}
}
