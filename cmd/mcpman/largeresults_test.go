package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

var savedPath = regexp.MustCompile(`in this file:\n(.+)`)

// savedFile returns the path that a shortened result names.
func savedFile(t *testing.T, text string) string {
	t.Helper()
	match := savedPath.FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("no file is named in %.500q", text)
	}
	return match[1]
}

func TestALargeResultIsSavedToAPrivateFile(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	old := u.Write(".mcpkit/results/1.txt", "yesterday's")
	if err := os.Chtimes(old, time.Time{}, time.Now().Add(-25*time.Hour)); err != nil {
		t.Fatal(err)
	}
	h := u.serve("--max-result-bytes", "2000")
	clitest.Eventually(t, "the old file is pruned", func() bool { return u.Read(old) == "" })
	equal(t, "a result within the limit", callText(h, "s__big", `{"bytes":1900}`), strings.Repeat("x", 1900))

	result := h.Call("s__big", `{"bytes":50000}`)
	path := savedFile(t, clitest.Text(result))
	equal(t, "the file", u.Read(path), strings.Repeat("x", 50000))
	clitest.Contains(t, clitest.Text(result), strings.Repeat("x", 1000))
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 || len(result.Raw) > 2000 || result.Get("isError").Bool() {
		t.Errorf("the file is %v, %v, and the result is %s", info, err, result.Raw)
	}

	mixed := fmt.Sprintf(`{"content":[{"type":"text","text":%q},{"type":"text","text":"It ran twice."},{"type":"image","data":%q}],"isError":true}`,
		strings.Repeat("\"é\n", 2000), strings.Repeat("A", 4000))
	result = h.Call("s__reply", `{"result":`+mixed+`}`)
	equal(t, "the file of a mixed result", u.Read(savedFile(t, clitest.Text(result))), mixed)
	clitest.Contains(t, result.Raw, "It ran twice.", `"isError":true`)
	equal(t, "it is within the limit", len(result.Raw) <= 2000, true)

	refusal := h.Request("tools/call", `{"name":"s__reply","arguments":{"error":{"code":-7,"message":"`+strings.Repeat("y", 3000)+`"}}}`).Get("error")
	equal(t, "the code of a large error", refusal.Get("code").Int(), -7)
	clitest.Contains(t, u.Read(savedFile(t, refusal.Get("message").Str)), strings.Repeat("y", 3000))
}

func TestAShortenedResultFitsItsOutputSchemaAndNamesTheFile(t *testing.T) {
	t.Parallel()
	rows := `[` + strings.Repeat(`{"kind":"a","name":"a row"},`, 500) + `{"kind":"a","name":"last"}]`
	closed := func(name, schema string) string {
		return fmt.Sprintf(`{"type":"object","properties":{%q:%s},"required":[%[1]q],"additionalProperties":false}`, name, schema)
	}
	for name, c := range map[string]struct {
		schema, structured string
		impossible         bool
	}{
		"open":    {schema: `{"type":"object","required":["rows","total"]}`, structured: `{"rows":` + rows + `,"total":9007199254740993}`},
		"text":    {schema: closed("content", `{"type":"string"}`), structured: `{"content":"` + strings.Repeat("z", 9000) + `"}`},
		"rows":    {schema: closed("a.b", `{"type":"array","minItems":2,"items":{"properties":{"kind":{"enum":["a"]}}}}`), structured: `{"a.b":` + rows + `}`},
		"numbers": {schema: closed("n", `{"type":"array","items":{"type":"integer"}}`), structured: `{"n":[` + strings.Repeat("1,", 5000) + `1]}`, impossible: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			u := newUser(t, entry{"s": fake("-tools", "tools")})
			u.Write("tools", `{"name":"structured","inputSchema":{"type":"object"},"outputSchema":`+c.schema+"}\n")
			result := u.serve("--max-result-bytes", "3000").Call("s__structured", `{"result":{"content":[],"structuredContent":`+c.structured+`}}`)
			path := savedFile(t, clitest.Text(result))
			equal(t, "the saved content", gjson.Get(u.Read(path), "structuredContent").Raw, c.structured)
			equal(t, "it is within the limit", len(result.Raw) <= 3000, true)
			equal(t, "isError", result.Get("isError").Bool(), c.impossible)
			if c.impossible {
				clitest.Contains(t, clitest.Text(result), "The call succeeded")
				return
			}
			validate, err := toolargs.Validator(json.RawMessage(c.schema))
			if err == nil {
				err = validate(json.RawMessage(result.Get("structuredContent").Raw))
			}
			if err != nil {
				t.Errorf("%v in %s", err, result.Raw)
			}
			clitest.Contains(t, result.Get("structuredContent").Raw, strings.ReplaceAll(path, `\`, `\\`))
		})
	}
}

func TestAResultThatCannotBeSavedSaysThatTheCallRan(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	u.Write(".mcpkit/results", "a file in the folder's place")
	result := u.serve("--max-result-bytes", "1000").Call("s__big", `{"bytes":5000}`)
	clitest.Contains(t, result.Raw, `"isError":true`, "did run", "could not be saved", "xxxx")
}

func TestAnEntrysLimitHoldsForHostsAndNotForTheShell(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake(), "other": fake()})
	u.mcpman("edit", "s", "--max-result-bytes", "2000").Want(0)
	whole := strings.Repeat("x", 5000)
	h := u.serve("--max-result-bytes", "100000")
	equal(t, "the file", u.Read(savedFile(t, callText(h, "s__big", `{"bytes":5000}`))), whole)
	savedFile(t, callText(h, "mcp_manage_call", `{"server":"s","tool":"big","arguments":{"bytes":5000}}`))
	savedFile(t, callText(u.Serve("mcpman", "serve", "--server", "s"), "big", `{"bytes":5000}`))
	equal(t, "another server's result", callText(h, "other__big", `{"bytes":5000}`), whole)
	equal(t, "the shell's result", u.mcpman("call", "s", "big", "bytes=5000").Want(0).Stdout, whole+"\n")
}

func TestLargePromptsAndResourcesAreSavedToo(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake().with("maxResultBytes", 1000)})
	h, long := u.Serve("mcpman", "serve", "--server", "s"), strings.Repeat("y", 3000)
	prompt := h.Request("prompts/get", `{"name":"greet","arguments":{"who":"`+long+`"}}`).Get("result")
	clitest.Contains(t, u.Read(savedFile(t, prompt.Get("messages.0.content.text").Str)), long)
	equal(t, "the prompt is within the limit", len(prompt.Raw) <= 1000, true)
	resource := h.Request("resources/read", `{"uri":"fake://`+long+`"}`).Get("result.contents.0")
	equal(t, "the resource", u.Read(savedFile(t, resource.Get("text").Str)), "from fake")
}
