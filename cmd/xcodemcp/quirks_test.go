package main

import (
	"encoding/base64"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// answer returns what the host gets when Xcode gives this result.
func (m *mac) answer(host *clitest.Host, result string) gjson.Result {
	m.t.Helper()
	m.set(state{"results": state{"RenderPreview": json.RawMessage(result)}})
	return host.Call("xcode_RenderPreview", "{}")
}

func textResult(text string) string {
	return `{"content":[{"type":"text","text":` + toJSON(text) + `}]}`
}

func TestStrictHostsGetSoundDefinitions(t *testing.T) {
	t.Parallel()
	list := newMac(t, state{"xcode": "26.5"}).serve().Request("tools/list", "{}")
	clitest.Lacks(t, list.Raw, "outputSchema")
	want(t, "operation", list.Get(`result.tools.#(name=="xcode_XcodeMV").inputSchema.properties.operation`).Raw, `{"enum":["move","copy"],"type":"string"}`)
}

func TestRealDefinitionsChangeOnlyWhereTheyMust(t *testing.T) {
	t.Parallel()
	for _, capture := range []string{"xcode/tools-list-26.3.json", "xcode/tools-list-26.5.json", headlessTools} {
		file := clitest.Shared(t, capture)
		listed := newMac(t, state{"toolsFile": file}).serve("--names", "raw").Request("tools/list", "{}").Get("result.tools").Array()[1:]
		for i, tool := range gjson.Get(readFile(t, file), "tools|@ugly").Array() {
			mended, _ := sjson.Delete(tool.Raw, "outputSchema")
			mended = strings.Replace(mended, `"properties":{"rawValue":{"description":"Move operation type","type":"string"}},"required":["rawValue"],"type":"object"`, `"type":"string"`, 1)
			want(t, capture, listed[i].Raw, mended)
		}
	}
}

func TestStructuredContentIsFilledInFromJSONText(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"xcode": "26.3"})
	host := m.serve()
	want(t, "summary", host.Call("xcode_RunAllTests", "{}").Get("structuredContent.summary").Str, "1 test passed")
	want(t, "digits", m.answer(host, textResult("{\"z\": 9007199254740993,\n\"a\":1.10}")).Get("structuredContent").Raw, `{"z":9007199254740993,"a":1.10}`)
	for _, result := range []string{
		textResult("plain"), textResult("[1]"), textResult(`{"cut":`), textResult(`{} {}`), `{"content":[]}`, `{}`,
		`{"content":[{"type":"text","text":"{\"type\":\"error\"}"}],"isError":true}`,
		`{"structuredContent":{"b":1.0},"content":[{"type":"text","text":"{\"a\":1}"}]}`,
	} {
		want(t, "result", m.answer(host, result).Raw, result)
	}
}

func TestRealAnswersPassWhole(t *testing.T) {
	t.Parallel()
	answers := gjson.Get(readFile(t, clitest.Shared(t, "xcode/answers-27.0.json")), "@ugly")
	m := newMac(t, nil)
	host := m.serve()
	for name, answer := range answers.Map() {
		got := m.answer(host, answer.Get("result").Raw).Raw
		if note := map[string]string{"not_approved": "Next step: call XcodeOpenWorkspace", "capture": "screenshot.png is not attached"}[name]; note != "" {
			clitest.Contains(t, gjson.Get(got, "content.1.text").Str, note)
			got, _ = sjson.Delete(got, "content.1")
			got, _ = sjson.Delete(got, "structuredContent.xcodemcpNote")
		}
		want(t, name, got, answer.Get("result").Raw)
	}
}

func TestRefusalsGetTheNextStep(t *testing.T) {
	t.Parallel()
	m := newMac(t, state{"unapproved": true})
	host := m.serve()
	clitest.Contains(t, clitest.Text(host.Call("xcode_BuildProject", "{}")), "isn't approved", "Next step: call XcodeOpenWorkspace", "24 hours")
	host.Call("xcode_XcodeOpenWorkspace", `{"path":"/App"}`)
	clitest.Lacks(t, host.Call("xcode_BuildProject", "{}").Raw, "isError", "Next step")

	for text, step := range map[string]string{
		"Xcode is waiting for the user to approve this request; it has been recorded.": "mcp-server approve",
		`{"type":"error","data":"/App: Operation not permitted"}`:                      "allow-folder",
	} {
		failure, _ := sjson.Set(textResult(text), "isError", true)
		clitest.Contains(t, clitest.Text(m.answer(host, failure)), text, step)
	}
	failedBuild := m.answer(host, textResult(`{"buildResult":"failed","errors":[{"message":"Operation not permitted"}]}`))
	for _, shown := range []string{clitest.Text(failedBuild), failedBuild.Get("structuredContent").Raw} {
		clitest.Contains(t, shown, "Operation not permitted", "allow-folder")
	}
	clitest.Lacks(t, m.answer(host, textResult(`{"content":"a file that says Operation not permitted"}`)).Raw, "Next step")
}

func attached(result gjson.Result) string {
	data, _ := base64.StdEncoding.DecodeString(result.Get(`content.#(mimeType=="image/png").data`).Str)
	return string(data)
}

func TestPicturesAreAttached(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ xcode, tool, key string }{
		{"26.3", "RenderPreview", "previewSnapshotPath"},
		{"27.2", "RenderPreview", "snapshot.path"},
		{"27.0", "DeviceInteractionSynthesize", "screenshotPath"},
	} {
		m := newMac(t, state{"xcode": c.xcode})
		result := m.serve().Call("xcode_"+c.tool, "{}")
		path := gjson.Get(clitest.Text(result), c.key).Str
		want(t, "structured content, which would hide the picture", result.Get("structuredContent").Exists(), false)
		want(t, "the path for a script", m.run("call", c.tool, "--json").JSON().Get("structuredContent."+c.key).Str, path)
		want(t, "image", attached(result), readFile(t, path))
		want(t, "items", result.Get("content.#").Int(), 2)
		clitest.Lacks(t, m.run("call", c.tool).Want(0, "\n"+path+"\n").Stdout, "iVBOR")
	}
}

func TestOnlyARealImageUnderAKnownKeyIsAttached(t *testing.T) {
	t.Parallel()
	m := newMac(t, nil)
	host := m.serve()
	good := gjson.Get(clitest.Text(host.Call("xcode_RenderPreview", "{}")), "snapshot.path").Str
	png := readFile(t, good)
	padded := func(size int) string { return png + strings.Repeat("\x00", size-len(png)) }
	bad := map[string]string{
		m.Write("text.png", "secret"):         "not a whole PNG",
		m.Write("cut.png", png[:40]):          "not a whole PNG",
		m.Write("large.png", padded(5<<20+1)): "larger than 5 MiB",
		m.Path("missing.png"):                 "not attached",
		m.Home:                                "not a regular file",
		"text.png":                            "not absolute",
	}
	if os.Symlink(good, m.Path("link.png")) == nil && exec.Command("mkfifo", m.Path("pipe.png")).Run() == nil {
		maps.Copy(bad, map[string]string{m.Path("link.png"): "not a regular file", m.Path("pipe.png"): "not a regular file"})
	}
	for path, note := range bad {
		alone := m.answer(host, textResult(toJSON(state{"screenshotPath": path})))
		want(t, "image for "+path, attached(alone), "")
		clitest.Contains(t, clitest.Text(alone), note)
		withThumbnail := m.answer(host, textResult(toJSON(state{"screenshotPath": path, "thumbnailScreenshotPath": good})))
		want(t, "thumbnail for "+path, attached(withThumbnail), png)
	}
	want(t, "image under other keys", attached(m.answer(host, textResult(toJSON(state{"path": good, "logsPath": good, "inner": state{"screenshotPath": good}})))), "")
	onlyStructured := m.answer(host, toJSON(state{"content": []any{}, "structuredContent": state{"screenshotPath": good, "state": "Running"}}))
	want(t, "the output beside its picture", gjson.Get(clitest.Text(onlyStructured), "state").Str, "Running")
	want(t, "size at the limit", len(attached(m.answer(host, textResult(toJSON(state{"screenshotPath": m.Write("limit.png", padded(5<<20))}))))), 5<<20)
}

func TestASavedTestRunKeepsItsCountsAndFailures(t *testing.T) {
	t.Parallel()
	for _, version := range []string{"26.3", "27.2"} {
		m := newMac(t, state{"xcode": version, "tests": 900})
		result := m.serve("--max-result-bytes", "4000").Call("xcode_RunAllTests", "{}")
		text := clitest.Text(result)
		clitest.Contains(t, text, "9 failed, 891 passed, 900 total", "Failed: AppTests/test900(): XCTAssertEqual failed: 900 is not 0")
		want(t, "it is short, and no error", len(result.Raw) <= 4000 && !result.Get("isError").Bool(), true)
		clitest.Contains(t, m.Read(strings.Split(text, "\n")[1]), "test899()")
	}
}
