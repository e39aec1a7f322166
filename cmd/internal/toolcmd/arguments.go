package toolcmd

import (
	"encoding/json"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

// baseArguments returns the object in --args, after checking all that can be without the server.
func baseArguments(cmd *cli.Command, pairs []string) (json.RawMessage, error) {
	for _, pair := range pairs {
		if strings.Index(pair, "=") < 1 {
			return nil, app.Usagef(cmd, "%q is not key=value", pair)
		}
	}
	text := []byte(cmd.String("args"))
	switch string(text) {
	case "":
		return json.RawMessage("{}"), nil
	case "-":
		var err error
		if text, err = io.ReadAll(os.Stdin); err != nil {
			return nil, err
		}
	}
	if !json.Valid(text) || !gjson.ParseBytes(text).IsObject() {
		return nil, app.Usagef(cmd, "--args is not a JSON object")
	}
	return text, nil
}

// withPairs sets each key=value, typed as the schema says.
func withPairs(arguments json.RawMessage, pairs []string, schema json.RawMessage) (json.RawMessage, error) {
	var known []string
	for _, parameter := range toolargs.Parameters(schema) {
		known = append(known, parameter.Name)
	}
	typed := make([]toolargs.Pair, len(pairs))
	for i, pair := range pairs {
		key, text, _ := strings.Cut(pair, "=")
		typed[i] = toolargs.Pair{Key: key, Text: text}
		// A likely typo is only a warning, since a schema need not name every parameter.
		if hint := report.Hint(key, known); hint != "" && !slices.Contains(known, key) {
			app.Warn("the tool has no parameter " + key + hint)
		}
	}
	return toolargs.Set(arguments, schema, typed...)
}
