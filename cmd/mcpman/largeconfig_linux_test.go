//go:build !race

package main

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"
)

// The race detector multiplies a program's memory, so this test is not built with it. It does not run beside
// the other tests, because they make this process grow, and a child's peak memory counts from that of its parent.
func TestALargeConfigIsEditedInLittleMemory(t *testing.T) {
	t.Run("indented", func(t *testing.T) { editLargeConfig(t, "\n") })
	t.Run("on one line", func(t *testing.T) { editLargeConfig(t, " ") })
}

func editLargeConfig(t *testing.T, newline string) {
	t.Parallel()
	u := newUser(t, nil)
	file, err := os.Create(u.Path(".claude.json"))
	if err != nil {
		t.Fatal(err)
	}
	// The file is written in pieces, to keep this process small.
	write := func(text string) { fmt.Fprint(file, strings.ReplaceAll(text, "\n", newline)) }
	write("{\n  \"projects\": {\n")
	for project := range 3000 {
		write(fmt.Sprintf("    \"/work/%d\": {\n      \"mcpServers\": {},\n      \"history\": [\n", project))
		line := fmt.Sprintf("        {\"display\": \"prompt %090d\", \"pastedContents\": {}},\n", project)
		for range 80 {
			write(line)
		}
		write("        {}\n      ]\n    },\n")
	}
	write("    \"/work\": {}\n  },\n  \"mcpServers\": {\"s\": {\"command\": \"prog\"}, \"t\": {\"command\": \"é\"}}\n}\n")
	info, _ := file.Stat()
	equal(t, "error", file.Close(), nil)
	equal(t, "it is over the registry's limit of 32 MiB", info.Size() > 32<<20, true)

	for _, args := range [][]string{{"adopt", "claude-code", "--no-verify"}, {"disable", "s"}, {"enable", "s"}, {"disconnect", "claude-code"}} {
		cmd := u.Command("mcpman", args...)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", args, err, out)
		}
		peak := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss << 10
		t.Logf("%s: %d MiB, %v of processor time", args[0], peak>>20, cmd.ProcessState.UserTime())
		if peak > 5*info.Size() {
			t.Errorf("%s took %d MiB for a file of %d MiB", args[0], peak>>20, info.Size()>>20)
		}
		now, _ := os.Stat(u.Path(".claude.json"))
		equal(t, "it has its first size after "+args[0], now.Size() == info.Size(), args[0] == "disconnect")
	}
}
