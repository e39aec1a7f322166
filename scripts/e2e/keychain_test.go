//go:build e2e && unix

package e2e

import (
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startKeyring gives the user a bus and an unlocked gnome-keyring of their own.
func startKeyring(t *testing.T, u *user) *exec.Cmd {
	t.Helper()
	u.write("bus.conf", `<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><auth>EXTERNAL</auth>
		<policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy></busconfig>`)
	address := u.serve("dbus-daemon", "--config-file", u.home+"/bus.conf", "--nofork", "--print-address")
	u.env = append(u.env, "DBUS_SESSION_BUS_ADDRESS="+address, "XDG_RUNTIME_DIR="+u.home)
	daemon := u.command("gnome-keyring-daemon", "--foreground", "--unlock", "--components=secrets")
	daemon.Stdin = strings.NewReader("password")
	if err := daemon.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = daemon.Process.Kill() // It may be suspended.
		_ = daemon.Wait()
	})
	hasOwner := []string{"dbus-send", "--print-reply", "--dest=org.freedesktop.DBus", "/", "org.freedesktop.DBus.NameHasOwner", "string:org.freedesktop.secrets"}
	for deadline := time.Now().Add(patience); !strings.Contains(u.run(hasOwner...), "true"); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gnome-keyring did not start")
		}
	}
	return daemon
}

func TestSecretsInARealKeyring(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	daemon := startKeyring(t, u)
	const lookup = "secret-tool lookup service mcpkit username "
	u.write(".dsh/mcp-manage/servers.json", `{"mcpServers":{
		"needy": {"command":"fakeserver","env":{"GIVEN":"${TOKEN:-fallback}"}},
		"other": {"command":"fakeserver"}}}`)

	u.run("sh", "-c", "echo swordfish | mcpman secret set TOKEN && echo hunter22 | mcpman secret set TOKEN --keychain")
	contains(t, u.run("sh", "-c", lookup+"TOKEN"), "hunter22")
	contains(t, u.run("mcpman", "call", "needy", "env"), "GIVEN=hunter22\n")
	u.run("sh", "-c", "! grep -r -e hunter22 -e swordfish ~/.mcpkit ~/.dsh ~/.local")

	for _, leave := range []string{"mcpman secret remove GONE", "echo plain | mcpman secret set GONE"} {
		u.run("sh", "-c", "echo value | mcpman secret set GONE --keychain && "+leave+" && ! "+lookup+"GONE")
	}

	if err := daemon.Process.Signal(syscall.SIGSTOP); err != nil {
		t.Fatal(err)
	}
	contains(t, u.run("mcpman", "tools"), "other: 11 tools", "needy: the secret TOKEN", "no answer in 10s")
	if err := daemon.Process.Signal(syscall.SIGCONT); err != nil {
		t.Fatal(err)
	}

	u.run("dbus-send", "--print-reply", "--dest=org.freedesktop.secrets", "/org/freedesktop/secrets",
		"org.freedesktop.Secret.Service.Lock", "array:objpath:/org/freedesktop/secrets/collection/login")
	contains(t, u.run("mcpman", "tools"), "other: 11 tools", "needy: the secret TOKEN is in the keychain, which is locked")
}
