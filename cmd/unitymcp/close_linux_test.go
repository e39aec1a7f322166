package main

import (
	"encoding/binary"
	"net/http"
	"os"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// openOn starts an Editor through open, and returns it once it answers.
func (d developer) openOn(port, fault string, args ...string) fakeUnity {
	d.t.Helper()
	d.openFake(fault, args...).Want(0, "Started")
	d.awaitEditor()
	d.run("wait").Want(0)
	return fakeUnity{url: "http://localhost:" + port, port: port, t: d.t}
}

func TestRestartAppliesARepairAndSparesUnsavedWork(t *testing.T) {
	t.Parallel()
	d, oldPort, newPort := newDeveloper(t, "0.89.0"), freePort(t), freePort(t)
	d.run("close").Want(0, "not open")
	d.pointAt("http://localhost:"+oldPort, "")
	unity := d.openOn(oldPort, "", "--", "-batchmode", "-nographics")
	clitest.Contains(t, d.Read("Game/Logs/Editor.log"), "-batchmode\n-nographics\n")
	d.run("open", "--", "-batchmode").Want(0, "already open", "--restart")
	d.run("open", "Game", "-batchmode").Want(2)

	unity.set("unsaved", "Level 1")
	d.run("close").Want(1, "unsaved changes in Level 1")
	d.run("check", "--fix", "--port", newPort).Want(1, "open --restart")
	d.openFake("", "--restart").Want(1, "unsaved changes in Level 1") // The Editor is found on its former port.
	unity.set("unsaved", "")
	unity.steer("editor/busy")
	d.run("close").Want(1, "may have unsaved work", "dialog")
	unity.steer("editor/on")
	d.run("open", "--restart", "--editor", "nowhere").Want(1, "no Unity Editor")
	unity.request(http.MethodGet, "/fake/state", "")

	d.Write("Game/Logs/Editor.log", "")
	d.openOn(newPort, "", "--restart")
	clitest.Contains(t, d.Read("Game/Logs/Editor.log"), "-batchmode\n-nographics\n")
	d.run("check").Want(0)
	equal(t, d.run("close", "--json").Want(0).JSON().Get("closed").Bool(), true)
	equal(t, d.Read("Game/Temp/UnityLockfile"), "")
}

func TestAnEditorThatStaysOpenIsNotKilled(t *testing.T) {
	t.Parallel()
	d, port := newDeveloper(t, "0.89.0"), freePort(t)
	d.pointAt("http://localhost:"+port, "")
	unity := d.openOn(port, "stubborn")
	d.run("close", "--timeout-ms", "100").Want(1, "still running", "never killed")
	equal(t, unity.runs("AssetDatabase.SaveAssets"), 1) // A signal does not make the Editor offer to save.
	d.run("wait").Want(0)
}

func TestAWindowThatCannotBeAskedIsLeftOpen(t *testing.T) {
	t.Parallel()
	d := newClosedProject(t)
	d.Env = append(d.Env, "DISPLAY=:99")
	importing := d.Write("Game/Temp/importing", "")
	d.openFake("compile").Want(0)
	d.awaitEditor()
	d.run("close").Want(1, "may have unsaved work", "quit it yourself")

	equal(t, os.Remove(importing), nil)
	d.run("wait").Want(1, "Safe Mode") // No scene can be open there.
	d.run("close").Want(0, "has quit")
}

func TestCloseSignalsNoOtherProgram(t *testing.T) {
	t.Parallel()
	d := newClosedProject(t)
	other := d.startUnity("--project", d.addProject("Other"))
	d.Write("Game/Temp/UnityLockfile", string(binary.LittleEndian.AppendUint32(nil, uint32(other.Cmd.Process.Pid))))
	d.run("close").Want(1, "not an Editor of this project")
	equal(t, other.state("calls"), "[]")
}
