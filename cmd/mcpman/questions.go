package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

// codeURLRequired is the error with which a server refuses a call until the user has visited some URLs.
const codeURLRequired = -32042

// A questioner asks the user at the terminal to answer a server's elicitation requests.
type questioner struct {
	cmd    *cli.Command
	server string
	// fail cancels the command. It is called when the server asks a question and nobody is there to answer.
	fail context.CancelCauseFunc

	turn sync.Mutex // is held while a question is on the terminal
}

// someoneCanAnswer reports whether a person sees our prompts and can type.
func someoneCanAnswer() bool { return app.IsTerminal(os.Stdin) && app.IsTerminal(os.Stderr) }

// ask is the shell's [bridge.Client.Ask].
func (q *questioner) ask(ctx context.Context, method string, params json.RawMessage) (json.RawMessage, error) {
	question := gjson.ParseBytes(params)
	if method != "elicitation/create" {
		return nil, fmt.Errorf("the shell cannot answer %s; call this tool from a host", method)
	}
	if !someoneCanAnswer() {
		err := q.nobodyToAnswer(question)
		q.fail(err)
		return nil, err
	}
	q.turn.Lock()
	defer q.turn.Unlock()
	app.StopSpinners()
	say("%s asks: %s", q.server, question.Get("message").Str)
	var content json.RawMessage
	var accepted bool
	var err error
	if question.Get("mode").Str == "url" {
		accepted, err = q.offerURL(ctx, question.Get("url").Str)
	} else if content, err = fillForm(ctx, question.Get("requestedSchema")); err == nil {
		// A form without fields is only a request for consent, so an empty line must not count as yes.
		accepted, err = askYes(ctx, "Accept?", len(question.Get("requestedSchema.properties").Map()) > 0)
	}
	switch {
	case errors.Is(err, io.EOF):
		return json.RawMessage(`{"action":"cancel"}`), nil
	case err != nil:
		return nil, err
	case !accepted:
		return json.RawMessage(`{"action":"decline"}`), nil
	case content == nil:
		return json.RawMessage(`{"action":"accept"}`), nil
	}
	return fmt.Appendf(nil, `{"action":"accept","content":%s}`, content), nil
}

func (q *questioner) nobodyToAnswer(question gjson.Result) error {
	asked := strings.TrimSpace(question.Get("message").Str + " " + question.Get("url").Str)
	return report.WithFixf(fmt.Errorf("%s asks a question, and there is no terminal to answer it on: %q", q.server, asked),
		"the call was stopped there; run it on a terminal, or from a host")
}

// offerURL shows the whole address, and opens it after a yes.
func (q *questioner) offerURL(ctx context.Context, address string) (opened bool, err error) {
	say("  %s", address)
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" && parsed.Scheme != "http" {
		app.Warn("this is no web address, so it is not opened") // Another scheme could start any program.
		return false, nil                                       //nolint:nilerr // The server is told that it was declined.
	}
	if yes, err := askYes(ctx, "Open this page of "+parsed.Host+" in your browser?", false); !yes {
		return false, err
	}
	openBrowser(q.cmd, address)
	_, err = askLine(ctx, "Press Enter when you have finished there. ")
	return err == nil, err
}

// visitRequiredURLs is a bridge interceptor. When a server refuses a call until the user has visited some URLs, it
// offers to open them, and then sends the call once more.
func (q *questioner) visitRequiredURLs(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	next(call, func(answer bridge.Answer) {
		refusal := gjson.ParseBytes(bridge.Refusal(answer.Err))
		pages := refusal.Get("data.elicitations").Array()
		if refusal.Get("code").Int() != codeURLRequired || len(pages) == 0 {
			reply(answer)
			return
		}
		go func() {
			for _, page := range pages {
				visit, _ := q.ask(call.Context(), "elicitation/create", json.RawMessage(page.Raw)) // A failure is no visit.
				if gjson.GetBytes(visit, "action").Str != "accept" {
					reply(answer)
					return
				}
			}
			next(call, reply)
		}()
	})
}

// fillForm asks for each field of a form, and returns the answers as an object.
func fillForm(ctx context.Context, schema gjson.Result) (content json.RawMessage, err error) {
	content = json.RawMessage("{}")
	for _, field := range toolargs.Parameters(json.RawMessage(schema.Raw)) {
		if content, err = fillField(ctx, content, schema, field); err != nil {
			return nil, err
		}
	}
	return content, nil
}

// fillField adds one field to the answers. It asks again until the value is valid. An empty line takes the default, or skips an optional field.
func fillField(ctx context.Context, content json.RawMessage, schema gjson.Result, field toolargs.Parameter) (json.RawMessage, error) {
	property := schema.Get("properties." + gjson.Escape(field.Name))
	say("\n%s", strings.TrimSuffix(cmp.Or(property.Get("title").Str, field.Name)+": "+field.Description, ": "))
	for _, choice := range choicesOf(property) {
		say("  - %s", choice)
	}
	for {
		text, err := askLine(ctx, promptFor(field))
		if err != nil {
			return nil, err
		}
		if text = cmp.Or(text, field.Default); text == "" {
			if !field.Required {
				return content, nil
			}
			say("This field is required.")
			continue
		}
		filled, err := toolargs.Set(content, json.RawMessage(schema.Raw), pairsFor(field, text)...)
		if validate, unreadable := toolargs.Validator(json.RawMessage(property.Raw)); err == nil && unreadable == nil {
			err = validate(json.RawMessage(gjson.GetBytes(filled, gjson.Escape(field.Name)).Raw))
		}
		if err == nil {
			return filled, nil
		}
		say("That does not fit: %s", strings.TrimPrefix(err.Error(), "validating root: "))
	}
}

// choicesOf returns the values that a field lists, each with its title if it has one.
func choicesOf(property gjson.Result) (choices []string) {
	if items := property.Get("items"); items.Exists() {
		property = items
	}
	add := func(value, title gjson.Result) {
		choices = append(choices, strings.TrimSpace(value.String()+"  "+title.Str))
	}
	for i, value := range property.Get("enum").Array() {
		add(value, property.Get(fmt.Sprint("enumNames.", i)))
	}
	for _, option := range property.Get("[oneOf,anyOf].@flatten").Array() {
		add(option.Get("const"), option.Get("title"))
	}
	return choices
}

func promptFor(field toolargs.Parameter) string {
	traits := []string{strings.Join(field.Types, " or ")}
	switch {
	case slices.Contains(field.Types, "array"):
		traits[0] = "values between commas"
	case slices.Contains(field.Types, "boolean"):
		traits[0] = "yes or no"
	}
	switch {
	case field.Default != "":
		traits = append(traits, "default "+field.Default)
	case !field.Required:
		traits = append(traits, "optional")
	}
	return fmt.Sprintf("%s (%s): ", field.Name, strings.TrimPrefix(strings.Join(traits, ", "), ", "))
}

// pairsFor turns what was typed for a field into the pairs that [toolargs.Set] takes.
func pairsFor(field toolargs.Parameter, text string) (pairs []toolargs.Pair) {
	texts := []string{text}
	switch {
	case slices.Contains(field.Types, "boolean"):
		texts[0] = cmp.Or(map[string]string{"y": "true", "yes": "true", "n": "false", "no": "false"}[strings.ToLower(text)], text)
	case slices.Contains(field.Types, "array") && !strings.HasPrefix(text, "["):
		texts = strings.Split(text, ",")
	}
	for _, text := range texts {
		pairs = append(pairs, toolargs.Pair{Key: field.Name, Text: strings.TrimSpace(text)})
	}
	return pairs
}

// askYes asks a question that takes yes or no. An empty line gives byDefault.
func askYes(ctx context.Context, prompt string, byDefault bool) (bool, error) {
	choices := " [y/N] "
	if byDefault {
		choices = " [Y/n] "
	}
	answer, err := askLine(ctx, prompt+choices)
	if answer == "" {
		return byDefault && err == nil, err
	}
	return strings.EqualFold(answer, "y") || strings.EqualFold(answer, "yes"), err
}

// say writes a line to stderr, with control characters escaped.
func say(format string, args ...any) {
	fmt.Fprintln(os.Stderr, app.Plain(fmt.Sprintf(format, args...)))
}
