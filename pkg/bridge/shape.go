package bridge

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file adapts what a server says for a host that is of another era, or has fewer capabilities.

const (
	// codeURLRequired is a legacy server's way to say that the user must first visit some URLs.
	codeURLRequired = -32042
	// urlsVisited is the requestState with which a modern host retries after its user has visited them.
	urlsVisited = ownStatePrefix + "urls-visited"
)

// shapeTool returns a definition as this host is to see it, or false if it is not to see it at all.
func (r *request) shapeTool(l *listing, tool publicTool) (json.RawMessage, bool) {
	definition := tool.definition
	if !tool.special {
		return definition, true
	}
	if !r.view.direct() {
		if r.checkUsable(l, upstream.Tool{Definition: definition}) != nil {
			return nil, false
		}
		definition = l.withPublicPage(definition)
	}
	if parts := wire.Split(definition); !r.modern && hasModernOutput(parts) {
		definition = parts.Without("outputSchema").Bytes()
	}
	return definition, true
}

// isSpecial reports whether [request.shapeTool] may change a tool, or leave it out.
func isSpecial(tool wire.Object) bool {
	return namesApp(tool.Child("_meta")) || runsOnlyAsTask(tool) || hasModernOutput(tool)
}

// hasModernOutput reports whether a tool promises a result that is no object, which the legacy protocol forbids.
func hasModernOutput(tool wire.Object) bool {
	schema := tool.Child("outputSchema")
	return schema.Present() && schema.Text("type") != "object"
}

// checkUsable returns an error for a tool that needs apps or tasks, if the host lacks them.
func (r *request) checkUsable(l *listing, tool upstream.Tool) error {
	if !visibleTo("model", tool.Definition) && !r.hasExtension(appsExtension) {
		return fmt.Errorf("the tool %s is only for the app of %s", tool.Name, l.name)
	}
	// Tasks are not translated, so a modern host cannot run those of a legacy server.
	if needsTask(tool.Definition) && (!r.hasTasks() || r.modern && !l.isModern()) {
		return fmt.Errorf("the tool %s runs only as a task, which this host cannot ask %s for", tool.Name, l.name)
	}
	return nil
}

func needsTask(definition json.RawMessage) bool {
	return bytes.Contains(definition, []byte(`taskSupport"`)) && runsOnlyAsTask(wire.Split(definition))
}

func runsOnlyAsTask(tool wire.Object) bool {
	return tool.Child("execution").Text("taskSupport") == "required"
}

func (m *mount) isModern() bool { return m.server().Hello().ProtocolVersion == wire.ModernVersion }

// shapeAnswer returns a server's answer as the host is to get it.
func (r *request) shapeAnswer(l *listing, result wire.Object, err error) (wire.Object, error) {
	if refusal, refused := errors.AsType[*wire.Error](err); refused && r.modern && refusal.Code() == codeURLRequired {
		return r.requireURLs(wire.Split(Refusal(err)))
	}
	if err != nil {
		if r.method == "tools/call" {
			r.noteRun(l, false)
		}
		return result, err
	}
	if r.modern {
		result = withRelayedState(result)
	}
	if strings.HasPrefix(r.method, "tasks/") {
		result = r.instance.Load().tasks.toPublic(result)
	} else {
		result = r.noteTask(r.instance.Load(), result)
	}
	if r.method != "tools/call" && r.method != "tasks/result" {
		return result, nil
	}
	if structured := result.Get("structuredContent"); !r.modern && structured != nil && structured[0] != '{' && l.isModern() {
		result = result.With("structuredContent", wire.Object{}.With("result", structured).Bytes())
	}
	if !r.view.direct() {
		result = r.withOwedInstructions(l, l.withPublicLinks(result))
	}
	return r.withRestartNotice(l, result), nil
}

// shapeQuestion gives a URL question the id that a legacy host requires, and that a modern server does not send.
func (r *request) shapeQuestion(params wire.Object) wire.Object {
	if !r.modern && params.Text("mode") == "url" && params.Get("elicitationId") == nil {
		return params.WithText("elicitationId", rand.Text())
	}
	return params
}

// requireURLs turns a legacy server's error -32042 into questions for a modern host. If the host cannot be asked, the URLs
// go into an error text for the model.
func (r *request) requireURLs(refusal wire.Object) (wire.Object, error) {
	var questions wire.Object
	words, answerable := refusal.Text("message"), canPark[r.method]
	for i, raw := range wire.Elements(refusal.Child("data").Get("elicitations")) {
		params := wire.Split(raw).Without("elicitationId").WithText("mode", "url")
		questions = questions.With("url-"+strconv.Itoa(i+1), inputRequest("elicitation/create", params))
		words += fmt.Sprintf("\n%s: %s", params.Text("message"), params.Text("url"))
		answerable = answerable && checkAnswerable(r.capabilities, "elicitation/create", params) == nil
	}
	if !answerable || !questions.Present() {
		return wire.Object{}, errors.New(words)
	}
	return inputRequired(questions, urlsVisited), nil
}

// afterURLs returns the request to send again once the host is back from [request.requireURLs].
func afterURLs(params wire.Object) (wire.Object, error) {
	for _, answer := range params.Child("inputResponses").All() {
		if wire.Split(answer).Text("action") != "accept" {
			return params, errors.New("the user did not open the page that the server requires, so the request was not sent again")
		}
	}
	return params.Without("inputResponses", "requestState"), nil
}
