package main

import (
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// installEditor puts the fake where Unity Hub puts a version under root, and returns the version's folder.
func (d developer) installEditor(root, version string) string {
	d.t.Helper()
	program := map[string]string{"linux": "Editor/Unity", "darwin": "Unity.app/Contents/MacOS/Unity", "windows": "Editor/Unity.exe"}[runtime.GOOS]
	path := d.Write(filepath.Join(root, version, program), d.Read(clitest.Binary("fakeunity")))
	equal(d.t, os.Chmod(path, 0o755), nil)
	return d.Path(filepath.Join(root, version))
}

// awaitEditor waits for the Editor that open has started, and ends it with the test.
func (d developer) awaitEditor() {
	d.t.Helper()
	const lock = "Game/Temp/UnityLockfile"
	clitest.Eventually(d.t, "the project is locked", func() bool { return len(d.Read(lock)) == 4 })
	editor, err := os.FindProcess(int(binary.LittleEndian.Uint32([]byte(d.Read(lock)))))
	if err != nil {
		d.t.Fatal(err)
	}
	d.t.Cleanup(func() { _ = editor.Kill() })
}

func TestOpenAndWait(t *testing.T) { //nolint:paralleltest // A program that was just written cannot start while another test forks.
	d := newDeveloper(t, "0.89.0")
	d.Write("Game/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.999.1f1\n") // No machine has it.
	d.run("wait").Want(1, "Cloud mode")
	d.run("check", "--fix", "--port", freePort(t)).Want(1, "unitymcp open")
	d.run("wait", "--timeout-ms", "1000").Want(1, "within 1s", "unitymcp open")

	settings := map[string]string{"linux": ".config", "darwin": "Library/Application Support", "windows": "AppData/Roaming"}[runtime.GOOS]
	d.Write(settings+"/UnityHub/secondaryInstallPath.json", fmt.Sprintf("\ufeff%q\r\n", d.Path("My Editors")))
	d.Write("My Editors/6000.3.2f1/Editor/Unity", "another version")
	d.run("open").Want(1, "needs Unity 6000.999.1f1", d.Path("My Editors"), "--editor")
	d.run("open", "--editor", "nowhere").Want(1, "no Unity Editor at nowhere")

	d.installEditor("My Editors", "6000.999.1f1-arm64")
	importing := d.Write("Game/Temp/importing", "")
	d.run("open").Want(0, "Started", "unitymcp wait")
	d.awaitEditor()
	equal(t, d.run("open", "--json").Want(0).JSON().Get("started").Raw, "false")

	waiting, h := d.Start("unitymcp", "wait"), d.serve()
	activation := beginWatched(t, h, activate, `{}`)
	equal(t, waiting.Stdout(), "")
	equal(t, os.Remove(importing), nil)
	equal(t, waiting.Wait(), 0)
	clitest.Contains(t, h.Answer(activation).Raw, "Unity is active")
}

func TestOpenIgnoresTheLockOfACrashedEditor(t *testing.T) { //nolint:paralleltest // As above.
	d := newDeveloper(t, "0.89.0")
	d.pointAt("http://localhost:"+freePort(t), "")
	crashed := d.startUnity()
	equal(t, crashed.Cmd.Process.Kill(), nil)
	crashed.Wait()
	d.Write("Game/Temp/UnityLockfile", "")
	folder := d.installEditor("Elsewhere", "any")
	d.run("open", "--editor", folder).Want(0, "already open")
	d.Write("Game/Library/EditorInstance.json", fmt.Sprintf(`{"process_id":%d}`, crashed.Cmd.Process.Pid))
	d.run("open", "--editor", folder).Want(0, "Started")
	d.awaitEditor()
	equal(t, d.run("wait", "--json").Want(0).JSON().Get("ready").Bool(), true)
}

func TestOpenTakesNoPathForAVersion(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.Write("Game/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: ../../../Game\n")
	d.run("open").Want(1, "names no version")
}
