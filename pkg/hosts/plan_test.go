package hosts

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// An adoption is a config in a new home, whose server "a" has been saved in a registry but not yet replaced.
type adoption struct {
	*testing.T
	place      Place
	file       *registry.File
	candidates []Candidate
	bridge     Bridge
}

func newAdoption(t *testing.T, config string) adoption {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	a := adoption{T: t, place: must(FilePlace(nil, filepath.Join(home, "config.json")))}
	a.write(config)
	a.file = must(registry.Parse(filepath.Join(home, "servers.json"), nil))
	a.candidates = must(Candidates(must(ReadPlace(a.place)), "a"))
	must(NewAdmission(a.file)).Adopt(a.candidates, IDOf(a.place))
	if err := os.WriteFile(a.file.Path, a.file.Text(), 0o600); err != nil {
		t.Fatal(err)
	}
	a.bridge = Bridge{Program: "mcpman", Name: "mcpman", Command: Launch{Program: "mcpman", Host: IDOf(a.place), Registry: a.file.Path}.Args()}
	return a
}

func (a adoption) write(text string) {
	if err := os.WriteFile(a.place.Path, []byte(text), 0o600); err != nil {
		a.Fatal(err)
	}
}

func (a adoption) read() string { return string(must(os.ReadFile(a.place.Path))) }

func (a adoption) planAdopt() (*Plan, error) {
	p, _, err := ConnectEach(a.place, a.bridge, a.file, a.candidates...)
	return p, err
}

func (a adoption) planDisconnect() (*Plan, error) { return Disconnect(a.place, a.bridge) }

// commitUntilStopped commits a plan with an apply function that may panic, as if the process were killed there.
func (a adoption) commitUntilStopped(p *Plan, apply func(...edit.Change) ([]edit.Applied, error)) {
	defer func() { _ = recover() }()
	_, _ = p.commit(a.Context(), apply)
}

const twoEntries = `{"mcpServers": {"mcpman": {"command": "theirs"},   "a": {"args": ["x"], "command": "prog"}}}`

func TestAStoppedDisconnectLosesNothing(t *testing.T) {
	for name, stop := range map[string]func(...edit.Change) ([]edit.Applied, error){
		"failed": func(...edit.Change) ([]edit.Applied, error) { return nil, errors.New("no space left on device") },
		"killed": func(...edit.Change) ([]edit.Applied, error) { panic("killed") },
	} {
		t.Run(name, func(t *testing.T) {
			a := newAdoption(t, twoEntries)
			must(Apply(t.Context(), false, a.planAdopt))
			if text := a.read(); strings.Contains(text, "theirs") || strings.Contains(text, `"prog"`) {
				t.Fatalf("the entries are still there: %s", text)
			}
			a.commitUntilStopped(must(a.planDisconnect()), stop)
			must(Apply(t.Context(), false, a.planDisconnect))
			if text := a.read(); text != twoEntries {
				t.Errorf("got %s, want %s", text, twoEntries)
			}
		})
	}
}

func TestAnAdoptThatIsKilledAfterItsEditCanBeTakenBack(t *testing.T) {
	a := newAdoption(t, twoEntries)
	a.commitUntilStopped(must(a.planAdopt()), func(changes ...edit.Change) ([]edit.Applied, error) {
		must(edit.ApplyAll(changes...))
		panic("killed")
	})
	if text := a.read(); strings.Contains(text, `"prog"`) {
		t.Fatalf("the edit was not made: %s", text)
	}
	must(Apply(t.Context(), false, a.planDisconnect))
	if text := a.read(); text != twoEntries {
		t.Errorf("got %s, want %s", text, twoEntries)
	}
}

func TestAnEntryThatWeWereKilledBeforeAddingIsNotTakenForOneThatTheUserRemoved(t *testing.T) {
	a := newAdoption(t, twoEntries)
	must(Apply(t.Context(), false, a.planAdopt))
	a.candidates, a.file = nil, must(registry.Parse(a.file.Path, a.file.Text()))
	if err := a.file.Add(false, registry.ParseServer("b", []byte(`{"command": "other"}`))); err != nil {
		t.Fatal(err)
	}
	a.commitUntilStopped(must(a.planAdopt()), func(...edit.Change) ([]edit.Applied, error) { panic("killed") })
	must(Apply(t.Context(), false, a.planAdopt))
	if text := a.read(); !strings.Contains(text, `"b"`) {
		t.Errorf("b has no entry: %s", text)
	}
}

func TestAnEditIsMadeAgainWhenTheHostSavesMeanwhile(t *testing.T) {
	a := newAdoption(t, twoEntries)
	saves := 0
	must(Apply(t.Context(), false, func() (*Plan, error) {
		p, err := a.planAdopt()
		if saves++; saves < 3 {
			a.write(strings.Replace(twoEntries, "{", `{"saved": "`+strings.Repeat("x", saves)+`",`, 1))
		}
		return p, err
	}))
	if text := a.read(); !strings.Contains(text, `"saved": "xx"`) || strings.Contains(text, `"prog"`) {
		t.Errorf("the file lacks the host's edit or ours: %s", text)
	}
	if len(FirstBackups(a.place)) == 0 {
		t.Error("no copy from before the adoption is kept")
	}
}

func TestASwitchThatCollidesWithTheHostsSaveIsSetByTheNextAttempt(t *testing.T) {
	a := newAdoption(t, twoEntries)
	must(Apply(t.Context(), false, a.planAdopt))
	before, after := must(registry.Load(a.file.Path)), must(registry.Load(a.file.Path))
	if err := errors.Join(after.SetEnabled(false, "a"), os.WriteFile(after.Path, after.Text(), 0o600)); err != nil {
		t.Fatal(err)
	}
	must(recordDue(t.Context(), func(r *reader) error {
		r.memory.linkAt(a.place).recordUpdate(Update{Before: before, After: after}, must(LoadAccess(after.Path)))
		return nil
	}))
	p, _, err := planDue(a.place, nil)
	a.write(a.read() + "\n")
	if _, err := must(p, err).commit(t.Context(), edit.ApplyAll); !errors.Is(err, edit.ErrChanged) {
		t.Fatalf("got the error %v", err)
	}
	if followed := Finish(t.Context()); strings.Contains(a.read(), "--server") {
		t.Errorf("the entry is still there: %s; warnings: %q", a.read(), followed.Warnings)
	}
}

func TestCancellingDoesNotWaitForThePlan(t *testing.T) {
	a := newAdoption(t, twoEntries)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Apply(ctx, false, func() (*Plan, error) {
		p, err := a.planAdopt()
		cancel()
		<-t.Context().Done()
		return p, err
	})
	if !errors.Is(err, context.Canceled) || a.read() != twoEntries {
		t.Errorf("got the error %v, and the file %s", err, a.read())
	}
}

func TestAnEntryThatChangesDuringItsTrialIsNotReplaced(t *testing.T) {
	a := newAdoption(t, `{"mcpServers": {"a": {"command": "prog"}}}`)
	a.write(`{"mcpServers": {"a": {"command": "newer"}}}`)
	if _, err := a.planAdopt(); err == nil || !strings.Contains(err.Error(), "while it was being tried") {
		t.Errorf("got the error %v", err)
	}
}

func TestALaunchIsReadBackAsItWasWritten(t *testing.T) {
	for _, launch := range []Launch{
		{Program: "mcpman"},
		{Program: "/a b/mcpman", Server: "serve", StartOnCall: true, Project: true, Host: "codex", MaxResultBytes: 9},
		{Program: "mcpman", Registry: filepath.Join(must(os.UserHomeDir()), "r.json"), Host: "~/x.json", Merged: true, Only: []string{"a", "b"}},
		{Program: "mcpman", Names: "short", Manage: "off", Lazy: true, Other: []string{"--later", "1"}},
	} {
		if got := ParseLaunch(launch.Args()); !reflect.DeepEqual(got, launch) {
			t.Errorf("%q was read as %+v", launch.Args(), got)
		}
	}
	got := ParseLaunch(strings.Fields("env A=1 mcpman --registry=/r serve -only a --only=b,c --lazy=false"))
	if want := (Launch{Program: "env", Registry: "/r", Only: []string{"a", "b", "c"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
