package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	quitByHand  = "quit it yourself"
	saveTimeout = time.Minute
)

// Close asks the project's Editor to quit, and waits until it has. A timeout of zero means no limit. Close reports
// whether an Editor was open. It never kills the Editor, and returns an error if a scene has unsaved changes.
func (p Project) Close(ctx context.Context, timeout time.Duration) (wasOpen bool, err error) {
	if !p.editorOpen() {
		return false, nil
	}
	pid, known := p.editorPID()
	if !known {
		return true, report.WithFixf(errors.New("the project is locked, but its files do not say which process the Editor is"),
			"%s; if it has crashed, delete %s", quitByHand, p.path(lockFile))
	}
	editor, err := inspectProcess(ctx, pid, p)
	if err != nil {
		return true, err
	}
	if !editor.hasProject {
		return true, report.WithFixf(fmt.Errorf("the project's lock file names process %d, which is not an Editor of this project", pid),
			"if Unity is closed, delete %s", p.path(lockFile))
	}
	allSaved, err := p.confirmSaved(ctx, editor)
	if err != nil {
		return true, err
	}
	if !allSaved && editor.hasWindow && !editor.offersToSave && !p.hasNoSceneOpen() {
		return true, report.WithFixf(errors.New("the Editor may have unsaved work: it cannot be asked, because its plugin does not answer"), quitByHand)
	}
	if err := askToQuit(ctx, pid); err != nil && alive(pid) {
		return true, report.WithFixf(fmt.Errorf("could not ask the Editor (process %d) to quit: %w", pid, err), quitByHand)
	}
	for start := time.Now(); alive(pid); pause(ctx, 50*time.Millisecond) {
		if ctx.Err() != nil {
			return true, context.Cause(ctx)
		}
		if timeout > 0 && time.Since(start) >= timeout {
			return true, report.WithFixf(fmt.Errorf("the Editor (process %d) was asked to quit, and is still running after %v", pid, timeout),
				"it may be asking whether to save, so look at its window; it is never killed")
		}
	}
	return true, nil
}

// An editorProcess is what the system tells about the process that a project's lock file names.
type editorProcess struct {
	// hasProject is false if the process id now belongs to another program.
	hasProject bool
	// hasWindow is set if somebody may be working in the Editor by hand.
	hasWindow bool
	// offersToSave is set if the Editor asks its user about unsaved work when askToQuit reaches it.
	offersToSave bool
}

// confirmSaved asks the project's Editor whether all its scenes are saved. It returns false if that Editor cannot be
// reached. It returns an error if a scene has unsaved changes, or if the Editor is too busy to answer. If the Editor
// will not offer to save when it quits, confirmSaved also makes it save its changed assets.
func (p Project) confirmSaved(ctx context.Context, editor editorProcess) (allSaved bool, err error) {
	for _, a := range p.editorAddresses() {
		seen := a.look(ctx)
		switch {
		case a.identify(seen).owner == foreignEditor:
			continue
		case seen.state == editorBusy, seen.state == noEditor && !editor.offersToSave && !p.hasNoSceneOpen():
			d := a.diagnose(seen.state)
			return false, report.WithFixf(fmt.Errorf("the Editor may have unsaved work, and cannot be asked: %w", d), "try again after 'unitymcp wait', or %s", quitByHand)
		case seen.state != editorConnected:
			continue
		}
		unsaved, answered := a.unsavedScenes(ctx)
		if len(unsaved) > 0 {
			return false, report.WithFixf(fmt.Errorf("the Editor has unsaved changes in %s", listed(unsaved)), "save them, in Unity or with 'unitymcp call scene-save', or %s", quitByHand)
		}
		if editor.offersToSave {
			return answered, nil
		}
		return answered, a.saveAssets(ctx)
	}
	return false, nil
}

// saveAssets has the Editor write its changed assets, such as materials, as it does when its user quits it.
// It fails if the Editor does not finish. An error from the plugin is ignored, since older ones lack the tool.
func (a address) saveAssets(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, saveTimeout)
	defer cancel()
	reply, err := a.callStaticMethod(ctx, "UnityEditor", "AssetDatabase", "SaveAssets", true)
	if err != nil || reply.status == http.StatusServiceUnavailable || reply.status == http.StatusGatewayTimeout {
		return report.WithFixf(errors.New("the Editor may have unsaved work: it has not finished saving its assets"), "try again after 'unitymcp wait', or %s", quitByHand)
	}
	return nil
}

// hasNoSceneOpen reports whether the log shows an Editor that never got as far as opening a scene, or has crashed.
func (p Project) hasNoSceneOpen() bool {
	log := p.readLog()
	return log.safeMode || log.licence != "" || log.crash != ""
}

// editorAddresses returns where the project's Editor may answer: where its config says, and on the port
// that it had before a repair.
func (p Project) editorAddresses() []address {
	current, err := p.locate()
	if err != nil {
		return nil
	}
	book, _ := openPorts() // Check reports a damaged file.
	port := book.Former[book.keyOf(p)]
	if port == 0 {
		return []address{current}
	}
	former := current
	former.mcp, _ = parseHTTP(rowURL(port)) // The URL is made from a number.
	return []address{current, former}
}

func (a address) unsavedScenes(ctx context.Context) (names []string, answered bool) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	reply, err := request(ctx, a.rest("tools/scene-list-opened"), "{}", a.headers)
	scenes := reply.body.Get("structured.result")
	for _, scene := range scenes.Array() {
		if _, dirty := member(scene, "IsDirty"); dirty.Bool() {
			_, name := member(scene, "Name")
			names = append(names, cmp.Or(name.Str, "an untitled scene"))
		}
	}
	return names, err == nil && reply.status == http.StatusOK && scenes.IsArray()
}
