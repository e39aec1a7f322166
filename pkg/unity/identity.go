package unity

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// An identity says whether the Editor that answers at a project's address has that project open.
type identity struct {
	owner  editorOwner
	reason string
}

// An editorOwner says whose project an Editor has open.
type editorOwner int

const (
	unknownEditor editorOwner = iota
	ownEditor
	foreignEditor
)

const ownPortFix = "run 'unitymcp check --fix' in this project, which gives it a port of its own, then open it with: unitymcp open"

// identify decides whether the Editor on a port has this project open, from the folder that the Editor reported. If it
// reported none, the decision is based on which projects use that port, and which of them are open.
func (p Project) identify(folder string, port int) identity {
	switch {
	case folder == "":
		return p.identifyByLocks(port)
	case p.isAt(folder):
		return identity{ownEditor, "the Editor has this project open"}
	case isProject(folder):
		return identity{foreignEditor, fmt.Sprintf("the Editor on port %d has another project open, %s", port, folder)}
	}
	return identity{unknownEditor, fmt.Sprintf("the Editor has %s open, a folder that cannot be seen from here (as under Docker or WSL)", folder)}
}

func (p Project) identifyByLocks(port int) identity {
	book, _ := openPorts() // Check reports a damaged file. Without it, no other project is known to have the port.
	otherProjects := book.otherProjects(p)[port]
	rival, open := slices.IndexFunc(otherProjects, Project.editorOpen), p.editorOpen()
	switch {
	case rival >= 0 && open:
		return identity{unknownEditor, fmt.Sprintf("%s is open on port %d too, and calls go to whichever Editor connected last", otherProjects[rival].Dir, port)}
	case rival >= 0:
		return identity{foreignEditor, fmt.Sprintf("this project is closed, and the Editor on port %d has another project open, %s", port, otherProjects[rival].Dir)}
	case open:
		return identity{ownEditor, fmt.Sprintf("this project is open, and no other is known to be open on port %d", port)}
	}
	return identity{unknownEditor, "the Editor did not name its project, and this one is not seen to be open (as under Docker or WSL)"}
}

// refusal returns an error if the Editor has another project open, in which case nothing may be sent to it.
func (i identity) refusal() error {
	if i.owner != foreignEditor {
		return nil
	}
	return report.WithFixf(errors.New(i.reason), ownPortFix)
}

// doubt returns a warning if we cannot tell which project the Editor has open, and otherwise "".
func (i identity) doubt() string {
	if i.owner != unknownEditor {
		return ""
	}
	return "cannot tell whether the Editor that answers is this project's: " + i.reason
}
