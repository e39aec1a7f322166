//go:build e2e

package e2e

import (
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
)

func texts(array gjson.Result) []string {
	var all []string
	for _, item := range array.Array() {
		all = append(all, item.String())
	}
	return all
}

// chatAPI is OpenAI's Chat Completions, which DSH 0.1 speaks.
type chatAPI struct{}

func (chatAPI) read(request gjson.Result) turn {
	return turn{
		tools:       texts(request.Get("tools.#.function.name")),
		definitions: texts(request.Get("tools")),
		results:     texts(request.Get(`messages.#(role=="tool")#.content`)),
	}
}

func (api chatAPI) call(id string, s step) []string {
	return api.stream("tool_calls", fmt.Sprintf(
		`{"tool_calls":[{"index":0,"id":%q,"type":"function","function":{"name":%q,"arguments":%q}}]}`, id, s.tool, s.args))
}

func (api chatAPI) say(text string) []string {
	return api.stream("stop", fmt.Sprintf(`{"content":%q}`, text))
}

func (chatAPI) stream(reason, delta string) []string {
	return []string{
		`{"choices":[{"index":0,"delta":` + delta + `}]}`,
		`{"choices":[{"index":0,"delta":{},"finish_reason":"` + reason + `"}]}`,
		"[DONE]",
	}
}

// messagesAPI is Anthropic's Messages, which Claude Code and DSH 0.2 speak.
type messagesAPI struct{}

func (messagesAPI) read(request gjson.Result) turn {
	return turn{
		tools:       texts(request.Get("tools.#.name")),
		definitions: texts(request.Get("tools")),
		results:     texts(request.Get(`messages.#.content|@flatten|#(type=="tool_result")#.content`)),
	}
}

func (api messagesAPI) call(id string, s step) []string {
	return api.stream("tool_use", fmt.Sprintf(`{"type":"tool_use","id":%q,"name":%q,"input":{}}`, id, s.tool),
		fmt.Sprintf(`{"type":"input_json_delta","partial_json":%q}`, s.args))
}

func (api messagesAPI) say(text string) []string {
	return api.stream("end_turn", `{"type":"text","text":""}`, fmt.Sprintf(`{"type":"text_delta","text":%q}`, text))
}

func (messagesAPI) stream(reason, block, delta string) []string {
	return []string{
		`{"type":"message_start","message":{"type":"message","role":"assistant","model":"scripted","content":[],"usage":{"input_tokens":1,"output_tokens":1}}}`,
		`{"type":"content_block_start","index":0,"content_block":` + block + `}`,
		`{"type":"content_block_delta","index":0,"delta":` + delta + `}`,
		`{"type":"content_block_stop","index":0}`,
		`{"type":"message_delta","delta":{"stop_reason":"` + reason + `"},"usage":{"output_tokens":1}}`,
		`{"type":"message_stop"}`,
	}
}

// responsesAPI is OpenAI's Responses, which Codex speaks. A tool in a namespace is named NAMESPACE.TOOL here.
type responsesAPI struct{}

func (responsesAPI) read(request gjson.Result) turn {
	t := turn{results: texts(request.Get(`input.#(type=="function_call_output")#.output`))}
	for _, namespace := range request.Get("tools").Array() {
		t.tools, t.definitions = append(t.tools, namespace.Get("name").Str), append(t.definitions, namespace.Get("description").Str)
		for _, tool := range namespace.Get("tools").Array() {
			t.tools, t.definitions = append(t.tools, namespace.Get("name").Str+"."+tool.Get("name").Str), append(t.definitions, tool.Raw)
		}
	}
	return t
}

func (api responsesAPI) call(id string, s step) []string {
	namespace, tool, _ := strings.Cut(s.tool, ".")
	return api.stream(fmt.Sprintf(`{"type":"function_call","call_id":%q,"namespace":%q,"name":%q,"arguments":%q}`, id, namespace, tool, s.args))
}

func (api responsesAPI) say(text string) []string {
	return api.stream(fmt.Sprintf(`{"type":"message","role":"assistant","content":[{"type":"output_text","text":%q}]}`, text))
}

func (responsesAPI) stream(item string) []string {
	return []string{
		`{"type":"response.output_item.done","item":` + item + `}`,
		`{"type":"response.completed","response":{"id":"response"}}`,
	}
}

// geminiAPI is Google's streamGenerateContent, which Gemini CLI speaks.
type geminiAPI struct{}

func (geminiAPI) read(request gjson.Result) turn {
	return turn{
		tools:       texts(request.Get("tools.#.functionDeclarations.#.name|@flatten")),
		definitions: texts(request.Get("tools.#.functionDeclarations|@flatten")),
		results:     texts(request.Get("contents.#.parts.#.functionResponse.response|@flatten")),
	}
}

func (api geminiAPI) call(id string, s step) []string {
	return api.stream(fmt.Sprintf(`{"functionCall":{"id":%q,"name":%q,"args":%s}}`, id, s.tool, s.args))
}

func (api geminiAPI) say(text string) []string { return api.stream(fmt.Sprintf(`{"text":%q}`, text)) }

func (geminiAPI) stream(part string) []string {
	return []string{`{"candidates":[{"content":{"role":"model","parts":[` + part + `]},"finishReason":"STOP"}]}`}
}
