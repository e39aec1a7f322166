package unity

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// makeStrict drops the comments and trailing commas that the plugin cannot read.
func (c *config) makeStrict() (err error) {
	if c.strict() {
		return nil
	}
	var text bytes.Buffer
	if err := json.Indent(&text, c.doc.JSON, "", "  "); err != nil {
		return err
	}
	strict := text.Bytes()
	if bytes.Contains(c.change.Before, []byte("\r\n")) {
		strict = bytes.ReplaceAll(strict, []byte("\n"), []byte("\r\n"))
	}
	c.doc, err = jsonedit.Parse(strict)
	return err
}

func (c config) set(name string, value any) error {
	key, _ := member(c.root, name)
	return c.doc.Set(value, key)
}

// pin sets the keys that make the Editor run a server on this port.
func (c config) pin(port int) error {
	err := c.set("host", localhost(port))
	if c.enum("connectionMode") != "Custom" {
		var custom any = "Custom"
		if c.writesNumbers() {
			custom = 0
		}
		err = errors.Join(err, c.set("connectionMode", custom))
	}
	return errors.Join(err, c.set("keepServerRunning", true))
}

func (c config) writesNumbers() bool {
	for _, key := range []string{"connectionMode", "logLevel", "transportMethod", "authOption"} {
		if value := c.get(key); value.Exists() && !c.plugin.before("0.55.0") {
			return value.Type == gjson.Number
		}
	}
	return c.plugin.before("0.55.0")
}

// enableOnly enables the tool id, and disables every other tool that is in the file or in others. Each tool needs an
// entry, since a tool without one would take its default state.
func (c config) enableOnly(id string, others []string) (err error) {
	list, tools := member(c.root, "tools")
	for i, entry := range tools.Array() {
		if _, name := member(entry, "name"); name.Str != "" {
			if key, enabled := member(entry, "enabled"); enabled.Exists() || name.Str != id {
				err = errors.Join(err, c.doc.Set(name.Str == id, list, strconv.Itoa(i), key))
			}
		}
	}
	listed := c.toolStates()
	for _, name := range slices.Compact(slices.Sorted(slices.Values(append(others, id)))) {
		if _, found := listed[name]; !found {
			err = errors.Join(err, c.doc.Append(struct {
				Name    string `json:"name"`
				Enabled bool   `json:"enabled"`
			}{name, name == id}, list))
		}
	}
	return err
}
