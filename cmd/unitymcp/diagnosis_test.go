package main

import (
	"encoding/binary"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const compileError = "Assets/Player.cs(12,9): error CS1002: ; expected"

var userLog = map[string]string{
	"linux": ".config/unity3d/Editor.log", "darwin": "Library/Logs/Unity/Editor.log", "windows": "AppData/Local/Unity/Editor/Editor.log",
}[runtime.GOOS]

// openFake runs unitymcp open with the fake as the Editor, and with one of the fake's faults unless that is "".
func (d developer) openFake(fault string, args ...string) clitest.Result {
	d.t.Helper()
	d.Env = append(d.Env, "FAKE_UNITY_FAULT="+fault)
	return d.run(append([]string{"open", "--editor", clitest.Binary("fakeunity")}, args...)...)
}

func newClosedProject(t *testing.T) developer {
	t.Helper()
	d := newDeveloper(t, "0.89.0")
	d.pointAt("http://localhost:"+freePort(t), "")
	return d
}

// wantEverywhere fails the test unless check, wait, activation and a call all fail with each of the texts.
// None is given a time limit, so one that waits in vain fails the test too.
func (d developer) wantEverywhere(texts ...string) {
	d.t.Helper()
	for _, command := range [][]string{{"check"}, {"wait"}, {"call", create, "name=a"}} {
		d.run(command...).Want(1, texts...)
	}
	wantCall(d.t, d.serve(), activate, `{}`, true, texts...)
}

func TestSafeModeIsReportedAtOnce(t *testing.T) {
	t.Parallel()
	d := newClosedProject(t)
	script := d.Write("Game/Assets/Player.cs", "class Player { int speed }")
	d.openFake("compile").Want(0)
	d.awaitEditor()
	d.wantEverywhere("Safe Mode", compileError, "open --restart")
	equal(t, strings.Count(d.run("wait").Stderr, compileError), 1)

	later := time.Now().Add(time.Minute)
	equal(t, os.Chtimes(script, later, later), nil)
	clitest.Lacks(t, d.run("wait").Want(1, "Safe Mode", "has not compiled the latest changes to Assets/Player.cs").Stderr, "CS1002")
}

func TestOpenFailsWithWhatTheEditorSaid(t *testing.T) {
	t.Parallel()
	d := newClosedProject(t)
	result := d.openFake("licence").Want(1, "198", "no valid licence", "returned no entitlement", "Unity Hub")
	clitest.Lacks(t, result.Stdout, "Started")
	d.wantEverywhere("no valid licence")

	d.openFake("compile", "--", "-batchmode").Want(1, compileError)
	clitest.Contains(t, d.Read("Game/Logs/Editor.log"), "-batchmode")
	clitest.Lacks(t, d.run("check").Want(1, "when it last ran", compileError).Stdout, "licence")
}

func TestACrashEndsTheWait(t *testing.T) {
	t.Parallel()
	d := newClosedProject(t)
	importing := d.Write("Game/Temp/importing", "")
	d.openFake("crash", "--", "-logFile", "my.log").Want(0)
	d.awaitEditor()
	waiting := d.Start("unitymcp", "wait")
	equal(t, os.Remove(importing), nil)
	equal(t, waiting.Wait(), 1)
	clitest.Contains(t, waiting.Stderr(), "has crashed", "my.log", "signo:11")
	d.wantEverywhere("has crashed")

	d.openFake("").Want(0, "Started")
	d.awaitEditor()
	d.run("wait").Want(0)
}

func TestAnEditorThatGoesOnHasNotCrashed(t *testing.T) {
	t.Parallel()
	d := newClosedProject(t)
	d.Write("Game/Temp/UnityLockfile", string(binary.LittleEndian.AppendUint32(nil, uint32(os.Getpid()))))
	d.Write("Game/Logs/Editor.log", "Crash!!! The car has hit the wall\nUnityEngine.Debug:Log (object)\nBegin MonoManager ReloadAssembly\n")
	clitest.Lacks(t, d.run("check").Want(1, "nothing is listening").Stdout, "crashed")
}

func TestOnlyThisProjectsPresentErrorsAreQuoted(t *testing.T) {
	t.Parallel()
	const failed = compileError + "\n*** Tundra build failed (1.31 seconds)\nSafe Mode: Only loading a subset of assemblies\n"
	previousLog := strings.Replace(userLog, "Editor.log", "Editor-prev.log", 1)
	for name, c := range map[string]struct {
		file, project, events string
		age                   time.Duration
		quoted                bool
	}{
		"the user's log":               {userLog, "Game", failed, 0, true},
		"the project's log":            {"Game/Logs/Editor.log", "Game", failed, 0, true},
		"a log that another renamed":   {previousLog, "Game", failed, 0, true},
		"errors without Safe Mode":     {userLog, "Game", compileError + "\n", 5 * time.Second, true},
		"with timestamps":              {userLog, "Game", "2026-05-28T01:55:34.123Z|0x1a2b|" + failed, 0, true},
		"another project's log":        {userLog, "Game2", failed, 0, false},
		"a log that names no project":  {userLog, "", failed, 0, false},
		"an earlier Editor's log":      {userLog, "Game", failed, time.Hour, false},
		"errors that were fixed":       {userLog, "Game", failed + "*** Tundra build success (2.04 seconds)\n", 0, false},
		"errors being compiled again":  {userLog, "Game", failed + "[ScriptCompilation] Requested script compilation because: x\n", 0, false},
		"a message that only tells of": {userLog, "Game", "[MCP] script-execute: (12,9): error CS1002: ; expected\n", 0, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newClosedProject(t)
			d.addProject("Game2")
			d.Write("Game/Temp/UnityLockfile", string(binary.LittleEndian.AppendUint32(nil, uint32(os.Getpid()))))
			header := "COMMAND LINE ARGUMENTS:\nUnity\n"
			if c.project != "" {
				header += "-projectpath\n" + d.Path(c.project) + "\n"
			}
			then := time.Now().Add(-c.age)
			equal(t, os.Chtimes(d.Write(c.file, strings.ReplaceAll(header+c.events, "\n", "\r\n")), then, then), nil)
			equal(t, strings.Contains(d.run("check").Want(1).Stdout, "CS1002"), c.quoted)
			if c.quoted {
				d.run("wait").Want(1, compileError)
			}
		})
	}
}

func TestABlockedMainThreadHoldsBackOnlyTheToolsThatNeedIt(t *testing.T) {
	t.Parallel()
	for name, args := range map[string][]string{"any thread names the project": nil, "only the main thread does": {"--main-thread-only"}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d := newDeveloper(t, "0.89.0")
			unity := d.startUnity(append(args, "--project", d.Dir)...)
			d.pointAt(unity.url, "")
			h := d.serve("--names", "raw", "--editor-wait-ms", "1")
			wantCall(t, h, activate, `{}`, false)
			unity.steer("editor/busy")
			wantCall(t, h, "console-get-logs", `{}`, false)
			d.run("call", "console-get-logs").Want(0, "console-get-logs")
			wantCall(t, h, create, `{"name":"a"}`, true, "main thread is blocked", "did not run")
			wantCall(t, d.serve(), activate, `{}`, false, "Warning", "main thread is blocked")
			d.run("wait", "--timeout-ms", "1500").Want(1, "main thread is blocked")
			wantLink(t, d.check(1), "editor-connected", "fail", "main thread is blocked")
			equal(t, unity.runs(create), 0)

			unity.steer("editor/off")
			wantCall(t, h, create, `{"name":"a"}`, true, "reload", "did not run")

			// Another project's Editor takes the server over, and is blocked at once.
			unity.set("join", d.addProject("Other"))
			unity.steer("editor/on")
			unity.steer("editor/busy")
			var before int
			clitest.Eventually(t, "the call is refused", func() bool {
				before = unity.runs("console-get-logs")
				return h.Call("console-get-logs", `{}`).Get("isError").Bool()
			})
			equal(t, unity.runs("console-get-logs"), before)
		})
	}
}

func TestACallThatAReloadRepeatedSaysSo(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.openIn(d.Dir)
	h := d.serve("--names", "raw")
	wantCall(t, h, activate, `{}`, false)
	clitest.Lacks(t, h.Call(create, `{"name":"a"}`).Raw, "more than once")
	unity.steer("editor/reloads")
	result := h.Call(create, `{"name":"b"}`)
	equal(t, unity.runs(create), 3)
	equal(t, result.Get("isError").Bool(), false)
	clitest.Contains(t, clitest.Text(result), `"name":"b"`, "may have run more than once")
	clitest.Contains(t, result.Get("structuredContent").Raw, `"name":"b"`, "may have run more than once")
	unity.steer("editor/reloads")
	d.run("call", create, "name=c").Want(0, "may have run more than once")
}

func TestACallThatOutlastsTimeoutMsSaysSo(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	unity := d.startUnity("--project", d.Dir, "--silent")
	d.pointAt(unity.url, `"timeoutMs":500,`)
	unity.steer("editor/reloads") // The call then takes a second.
	d.run("call", create, "name=a").Want(0, "timeoutMs", "may have run more than once")
}

func TestAFailedWaitTellsHowLongItReallyTook(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	unity := d.startUnity("--patience", "1500ms")
	h := d.serve("--url", unity.url, "--editor-wait-ms", "100")
	wantCall(t, h, activate, `{}`, false)
	unity.steer("editor/off")
	text := clitest.Text(h.Call(restore, `{}`))
	waited, err := time.ParseDuration(regexp.MustCompile(`after (\S+) of waiting|$`).FindStringSubmatch(text)[1])
	if err != nil || waited < 1500*time.Millisecond {
		t.Errorf("the server held the only probe for 1.5 s, but: %s", text)
	}
}
