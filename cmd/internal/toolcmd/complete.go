package toolcmd

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/yosida95/uritemplate/v3"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

// suggestionWait bounds how long the shell's completion waits for a server to start and suggest values.
const suggestionWait = 3 * time.Second

// CompleteResource returns what can follow the typed arguments, which begin at the URI:
// the cached URIs, a template's variables, or the values that the server suggests for one.
func (t Target) CompleteResource(ctx context.Context, typed []string) []string {
	if len(typed) == 0 {
		uris := valuesOf(t.list(ctx, resourceList), "uri")
		for _, template := range valuesOf(t.list(ctx, templateList), "uriTemplate") {
			start, _, _ := strings.Cut(template, "{") // The shell would expand the braces.
			uris = append(uris, start)
		}
		return uris
	}
	uri := strings.Trim(typed[0], `'"`)
	template, err := uritemplate.New(uri)
	if err != nil {
		return nil
	}
	return t.completeArguments(ctx, map[string]string{"type": "ref/resource", "uri": uri}, template.Varnames(), typed[1:])
}

// CompletePrompt returns what can follow the typed arguments, which begin at the prompt's name:
// the cached prompts, a prompt's arguments, or the values that the server suggests for one.
func (t Target) CompletePrompt(ctx context.Context, typed []string) []string {
	prompts := t.list(ctx, promptList)
	if len(typed) == 0 {
		return valuesOf(prompts, "name")
	}
	keys := stringsOf(findNamed(prompts, typed[0]).Get("arguments.#.name"))
	return t.completeArguments(ctx, map[string]string{"type": "ref/prompt", "name": typed[0]}, keys, typed[1:])
}

// completeArguments offers the keys that have no value yet. Only after "key=" does it start the server, to ask it for values.
func (t Target) completeArguments(ctx context.Context, ref map[string]string, keys, typed []string) (words []string) {
	// Bash splits key=value into three words, and then wants the values without their key.
	splitByBash := len(typed) > 0 && typed[len(typed)-1] == "="
	given, open := map[string]string{}, ""
	for _, word := range rejoinPairs(typed) {
		key, value, _ := strings.Cut(word, "=")
		if given[key], open = value, ""; strings.HasSuffix(word, "=") {
			open = key
		}
	}
	if open == "" {
		for _, key := range keys {
			if given[key] == "" {
				words = append(words, key+"=")
			}
		}
		return words
	}
	delete(given, open)
	ctx, cancel := context.WithTimeout(ctx, suggestionWait)
	defer cancel()
	params, _ := json.Marshal(map[string]any{ // Strings always encode.
		"ref": ref, "argument": map[string]string{"name": open, "value": ""}, "context": map[string]any{"arguments": given},
	})
	result, _ := t.View.Request(ctx, t.name(), "completion/complete", params, bridge.CallOptions{Host: shellHost}) // After a failure, nothing is offered.
	for _, value := range stringsOf(gjson.GetBytes(result, "completion.values")) {
		if !splitByBash {
			value = open + "=" + value
		}
		words = append(words, value)
	}
	return words
}

// rejoinPairs puts together the key=value pairs that bash has split at the equals sign.
func rejoinPairs(typed []string) (words []string) {
	for i, word := range typed {
		if i > 0 && slices.Contains(typed[i-1:i+1], "=") {
			words[len(words)-1] += word
		} else {
			words = append(words, word)
		}
	}
	return words
}
