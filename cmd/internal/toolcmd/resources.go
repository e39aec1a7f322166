package toolcmd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"
	"github.com/urfave/cli/v3"
	"github.com/yosida95/uritemplate/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// An offerList describes how to fetch one of a server's lists other than its tools.
type offerList struct{ capability, method, key string }

var (
	resourceList = offerList{"resources", "resources/list", "resources"}
	templateList = offerList{"resources", "resources/templates/list", "resourceTemplates"}
	promptList   = offerList{"prompts", "prompts/list", "prompts"}
)

// list returns the items of a list. It starts nothing, so they come from the cache unless the server is connected.
func (t Target) list(ctx context.Context, list offerList) []json.RawMessage {
	return append([]json.RawMessage{}, t.Server.List(ctx, list.capability, list.method, list.key)...)
}

// connect starts the server. Its lists are then fetched from it, and are in the cache for the shell's completion.
func (t Target) connect(ctx context.Context) error {
	defer app.Spin("Starting " + t.name())()
	return t.Server.FillCache(ctx)
}

// warnOfLists prints the server's warnings about these lists, so that a list which could not be fetched is not mistaken
// for an empty one.
func (t Target) warnOfLists(lists ...offerList) {
	for _, warning := range t.Server.Status().Warnings {
		if slices.ContainsFunc(lists, func(l offerList) bool { return strings.Contains(warning, "list of "+l.key) }) {
			app.Warn(warning)
		}
	}
}

// ListResources prints a server's resources and resource templates.
func (t Target) ListResources(ctx context.Context, cmd *cli.Command) error {
	if err := t.connect(ctx); err != nil {
		return err
	}
	resources, templates := t.list(ctx, resourceList), t.list(ctx, templateList)
	t.warnOfLists(resourceList, templateList)
	if cmd.Bool("json") {
		return app.PrintJSON(map[string]any{resourceList.key: resources, templateList.key: templates})
	}
	var rows [][]string
	for _, raw := range slices.Concat(resources, templates) {
		item := gjson.ParseBytes(raw)
		rows = append(rows, []string{item.Get("uri").Str + item.Get("uriTemplate").Str, item.Get("name").Str, item.Get("mimeType").Str, item.Get("description").Str})
	}
	if len(rows) == 0 {
		app.Printf("No resources.")
		return nil
	}
	app.PrintTable([]string{"URI", "NAME", "TYPE", "DESCRIPTION"}, rows)
	return nil
}

// ReadResource prints or saves a resource. If uri is a template, the key=value pairs fill it in.
func (t Target) ReadResource(ctx context.Context, cmd *cli.Command, uri string, words []string) error {
	uri, err := fillTemplate(cmd, uri, words)
	if err != nil {
		return err
	}
	if err := checkSavePath(cmd); err != nil {
		return err
	}
	if err := t.connect(ctx); err != nil {
		return err
	}
	result, err := t.request(ctx, cmd, "resources/read", map[string]string{"uri": uri})
	if err != nil {
		return err
	}
	stem := path.Base(uri)
	return printItems(cmd, strings.TrimSuffix(stem, path.Ext(stem)), result, gjson.ParseBytes(asItems(result)).Array(), true)
}

// asItems returns the contents of a resource as the embedded resources of a tool's result.
func asItems(read json.RawMessage) json.RawMessage {
	var items []string
	for _, contents := range gjson.GetBytes(read, "contents").ForEach {
		items = append(items, `{"type":"resource","resource":`+contents.Raw+`}`)
	}
	return json.RawMessage("[" + strings.Join(items, ",") + "]")
}

// fillTemplate expands a URI template. A variable may be left out only if it is in the query or the fragment.
func fillTemplate(cmd *cli.Command, uri string, words []string) (string, error) {
	pairs, err := readPairs(cmd, words)
	if err != nil {
		return "", err
	}
	template, err := uritemplate.New(uri)
	if err != nil || len(template.Varnames()) == 0 {
		if len(pairs) > 0 {
			return "", app.Usagef(cmd, "%s is no URI template, so it takes no key=value", uri)
		}
		return uri, nil
	}
	values := uritemplate.Values{}
	for _, pair := range pairs {
		if !slices.Contains(template.Varnames(), pair.Key) {
			return "", app.Usagef(cmd, "the template has no variable %s%s", pair.Key, report.Hint(pair.Key, template.Varnames()))
		}
		values.Set(pair.Key, uritemplate.String(pair.Text))
	}
	needed := uri
	for _, optional := range []string{"{?", "{&", "{#"} {
		needed, _, _ = strings.Cut(needed, optional)
	}
	for _, name := range uritemplate.MustNew(needed).Varnames() {
		if !values.Get(name).Valid() {
			return "", app.Usagef(cmd, "the template needs a value: add %s=…", name)
		}
	}
	return template.Expand(values)
}

// followLinks returns a result in which each link is replaced by the resource that it leads to.
// A link that cannot be read stays, and the error says why.
func (t Target) followLinks(ctx context.Context, cmd *cli.Command, result json.RawMessage) (json.RawMessage, error) {
	if !gjson.GetBytes(result, `content.#(type=="resource_link")`).Exists() {
		return result, nil
	}
	var items []string
	var failures []error
	for _, item := range gjson.GetBytes(result, "content").ForEach {
		if item.Get("type").Str != "resource_link" {
			items = append(items, item.Raw)
			continue
		}
		uri := item.Get("uri").Str
		read, err := t.request(ctx, cmd, "resources/read", map[string]string{"uri": uri})
		if err != nil {
			items, failures = append(items, item.Raw), append(failures, fmt.Errorf("the call did run, but its link %s cannot be read: %w", uri, err))
		}
		for _, embedded := range gjson.ParseBytes(asItems(read)).ForEach {
			items = append(items, embedded.Raw)
		}
	}
	followed, err := sjson.SetRawBytes(result, "content", []byte("["+strings.Join(items, ",")+"]"))
	if err != nil {
		return result, err
	}
	return followed, errors.Join(failures...)
}

// hintAtLinks says how to read the links in a result, if it has any.
func hintAtLinks(cmd *cli.Command, result json.RawMessage) {
	canFollow := slices.ContainsFunc(cmd.Flags, func(f cli.Flag) bool { return f.Names()[0] == FollowFlag })
	if canFollow && !cmd.Bool("json") && gjson.GetBytes(result, `content.#(type=="resource_link")`).Exists() {
		fmt.Fprintf(os.Stderr, "The result has links. Read one with '%s resources SERVER URI', or all by adding --%s to the call.\n", cmd.Root().Name, FollowFlag)
	}
}
