package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// onTerminal runs mcpman on a pseudo-terminal on which these lines have been typed, and returns all that it showed.
func (u user) onTerminal(typed string, args ...string) string {
	u.t.Helper()
	master, err := os.OpenFile("/dev/ptmx", os.O_RDWR, 0)
	if err != nil {
		u.t.Skipf("there is no pseudo-terminal: %v", err)
	}
	defer master.Close()
	number, err := unix.IoctlGetInt(int(master.Fd()), unix.TIOCGPTN)
	if err == nil {
		err = unix.IoctlSetPointerInt(int(master.Fd()), unix.TIOCSPTLCK, 0)
	}
	if err != nil {
		u.t.Fatal(err)
	}
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		u.t.Fatal(err)
	}
	var shown strings.Builder
	var reading sync.WaitGroup
	reading.Go(func() { _, _ = io.Copy(&shown, master) }) // The read fails when the terminal is closed.
	_, _ = master.WriteString(typed + "\x04")             // Ctrl-D follows, so that a question too many does not hang.
	cmd := u.Command("mcpman", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = terminal, terminal, terminal
	_ = cmd.Run() // The tests read the outcome from the screen.
	terminal.Close()
	reading.Wait()
	return shown.String()
}

func TestAQuestionIsAFormOnATerminal(t *testing.T) {
	t.Parallel()
	const form = `params={"message":"Who\u001b[2J are you?","requestedSchema":{"type":"object","required":["name"],"properties":{
		"name":{"type":"string","title":"Full name"},"age":{"type":"integer","minimum":1},"agree":{"type":"boolean"},
		"hero":{"type":"string","oneOf":[{"const":"h1","title":"Superman"}],"default":"h1"},"note":{"type":"string"},
		"pets":{"type":"array","items":{"type":"string","enum":["cat","dog"]}}}}}`
	inBothEras(t, func(t *testing.T, u user) {
		ask := []string{"call", "s", "ask", "method=elicitation/create", form}
		shown := u.onTerminal("\n007\nold\n0\n36\nyes\n\n\ncat, cow\ncat, dog\n\n", ask...)
		clitest.Contains(t, shown, "Full name", "h1  Superman", "required", "does not fit",
			`{"action":"accept","content":{"name":"007","age":36,"agree":true,"hero":"h1","pets":["cat","dog"]}}`)
		clitest.Lacks(t, shown, "\x1b[2J")
		clitest.Contains(t, u.onTerminal("Ada\n\n\n\n\n\nn\n", ask...), `{"action":"decline"}`)
		clitest.Contains(t, u.onTerminal("Ada\n", ask...), `{"action":"cancel"}`)
	})
}

func TestAURLIsOpenedOnlyAfterAYes(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-journal", "journal")})
	opener := u.Write("bin/xdg-open", "#!/bin/sh\necho \"$1\" >> \"$HOME/opened\"\n")
	if err := os.Chmod(opener, 0o755); err != nil {
		t.Fatal(err)
	}
	u.Env = append(u.Env, "PATH="+u.Path("bin"))
	page := func(url string) string {
		return fmt.Sprintf(`{"mode":"url","message":"Pay","elicitationId":"1","url":%q}`, url)
	}
	ask := func(typed, url string) string {
		return u.onTerminal(typed, "call", "s", "ask", "method=elicitation/create", "params="+page(url))
	}
	clitest.Contains(t, ask("\n", "http://127.0.0.1/no"), "http://127.0.0.1/no", `"decline"`)
	clitest.Contains(t, ask("y\n\n", "file:///no"), "no web address", `"decline"`)
	clitest.Contains(t, ask("y\n\n", "http://127.0.0.1/yes"), `"accept"`)
	clitest.Eventually(t, "only the accepted page is opened", func() bool { return u.Read("opened") == "http://127.0.0.1/yes\n" })

	required := []string{"call", "s", "reply", `error={"code":-32042,"message":"Pay first","data":{"elicitations":[` + page("http://127.0.0.1/pay") + `]}}`}
	u.mcpman(required...).Want(1, "no terminal", "http://127.0.0.1/pay")
	u.onTerminal("y\n\n", required...)
	equal(t, "calls: the script's, the refused one and its repetition", u.journalled(`"name":"reply"`), 3)
}
