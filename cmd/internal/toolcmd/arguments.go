package toolcmd

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

// maxValueBytes bounds a value from a file. No message can be larger.
const maxValueBytes = 64 << 20

// readPairs reads the words key=value, and key@=file, whose value is that file's text. The file - is stdin.
func readPairs(cmd *cli.Command, words []string) (pairs []toolargs.Pair, err error) {
	stdinIsTaken := cmd.String("args") == "-"
	for _, word := range words {
		key, text, isPair := strings.Cut(word, "=")
		key, fromFile := strings.CutSuffix(key, "@")
		if !isPair || key == "" {
			return nil, app.Usagef(cmd, "%q is not key=value", word)
		}
		if fromFile {
			if text == "" {
				return nil, app.Usagef(cmd, "%s names no file; give a path, or - for stdin", word)
			}
			if text == "-" && stdinIsTaken {
				return nil, app.Usagef(cmd, "only one value can come from stdin")
			}
			stdinIsTaken = stdinIsTaken || text == "-"
			if text, err = readValue(text); err != nil {
				return nil, app.Usagef(cmd, "%s: %v", word, err)
			}
		}
		pairs = append(pairs, toolargs.Pair{Key: key, Text: text})
	}
	return pairs, nil
}

// readValue returns the whole text of a file or of stdin, without a byte order mark.
func readValue(path string) (_ string, err error) {
	file := os.Stdin
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return "", err
		}
		defer file.Close()
	}
	data, err := io.ReadAll(io.LimitReader(file, maxValueBytes+1))
	switch {
	case err != nil:
		return "", err
	case len(data) > maxValueBytes:
		return "", fmt.Errorf("the file is larger than %d MiB", maxValueBytes>>20)
	case !utf8.Valid(data):
		return "", errors.New("the file is not UTF-8 text; convert it, or encode it as the tool expects, such as with base64")
	}
	return strings.TrimPrefix(string(data), "\ufeff"), nil
}

// baseArguments returns the object in --args.
func baseArguments(cmd *cli.Command) (json.RawMessage, error) {
	text := []byte(cmd.String("args"))
	switch string(text) {
	case "":
		return json.RawMessage("{}"), nil
	case "-":
		piped, err := readValue("-")
		if err != nil {
			return nil, app.Usagef(cmd, "--args: %v", err)
		}
		text = []byte(piped)
	}
	if !json.Valid(text) || !gjson.ParseBytes(text).IsObject() {
		return nil, app.Usagef(cmd, "--args is not a JSON object")
	}
	return text, nil
}

// withPairs sets each key=value, typed as the schema says.
func withPairs(arguments json.RawMessage, pairs []toolargs.Pair, schema json.RawMessage) (json.RawMessage, error) {
	var known []string
	for _, parameter := range toolargs.Parameters(schema) {
		known = append(known, parameter.Name)
	}
	for _, pair := range pairs {
		key := pair.Key
		// A likely typo is only a warning, since a schema need not name every parameter.
		if hint := report.Hint(key, known); hint != "" && !slices.Contains(known, key) {
			app.Warn("the tool has no parameter " + key + hint)
		}
	}
	return toolargs.Set(arguments, schema, pairs...)
}
