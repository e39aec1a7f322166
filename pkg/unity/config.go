package unity

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
)

// DefaultPort is the port that projects are pinned to, and that the bridge tries when it knows no project.
const DefaultPort = 20000

// enums gives the names of each enum key's values, by number.
var enums = map[string][]string{
	"connectionMode":  {"Custom", "Cloud"},
	"logLevel":        {"Trace", "Debug", "Info", "Warning", "Error", "Exception", "None"},
	"transportMethod": {"unknown", "stdio", "streamableHttp"},
	"authOption":      {"unknown", "none", "required", "oauth", "token"},
}

// A config is the plugin's settings file, read as that version of the plugin reads it:
// keys and enum names in any case, enums also as numbers, and defaults for what is missing.
type config struct {
	jsonFile
	project Project
	plugin  upmPackage
}

func configFile(plugin upmPackage) string {
	if plugin.before("0.49.0") {
		return "Assets/Resources/AI-Game-Developer-Config.json"
	}
	return "UserSettings/AI-Game-Developer-Config.json"
}

func (p Project) config(plugin upmPackage) (config, error) {
	file, err := openJSON(p.path(configFile(plugin)))
	return config{file, p, plugin}, err
}

// member returns an object's last member of that name in any case, with its key as written.
func member(object gjson.Result, name string) (key string, value gjson.Result) {
	key = name
	for k, v := range object.ForEach {
		if strings.EqualFold(k.Str, name) {
			key, value = k.Str, v
		}
	}
	return key, value
}

func (c config) get(name string) gjson.Result {
	_, value := member(c.root, name)
	return value
}

// enum returns the name of a key's value, or "" if it has none.
func (c config) enum(key string) string {
	value := c.get(key)
	for i, name := range enums[key] {
		if strings.EqualFold(value.Str, name) || value.Raw == strconv.Itoa(i) {
			return name
		}
	}
	return ""
}

func (c config) cloud() bool {
	mode := c.enum("connectionMode")
	return mode == "Cloud" || mode == "" && !c.plugin.before("0.57.0")
}

// host returns the address of the project's server outside Cloud mode.
func (c config) host() (*url.URL, error) {
	host := c.get("host").Str
	if host == "" {
		host = localhost(c.derivedPort())
	}
	u, err := parseHTTP(strings.TrimRight(host, "/"))
	if err != nil {
		return nil, fmt.Errorf("host in %s %w", c.change.Path, err)
	}
	return u, nil
}

// port returns the port of host, or 0 if that is no address.
func (c config) port() int {
	u, err := c.host()
	if err != nil {
		return 0
	}
	return portOf(u)
}

// servesOn reports whether the project already uses this port of this machine.
func (c config) servesOn(port int) bool {
	u, err := c.host()
	return err == nil && !c.cloud() && isLoopback(u) && portOf(u) == port
}

// derivedPort returns the port that the plugin picks when host is not set: a hash of the project's path.
func (c config) derivedPort() int {
	path := strings.TrimRight(c.project.Dir, `/\`)
	if !c.plugin.before("0.85.0") {
		path = strings.ReplaceAll(path, `\`, "/")
	}
	sum := sha256.Sum256([]byte(strings.Map(func(r rune) rune {
		if r == 'İ' { // .NET leaves it alone.
			return r
		}
		return unicode.ToLower(r)
	}, path)))
	return 20000 + int(binary.LittleEndian.Uint32(sum[:])%10000)
}

// faults lists what makes the plugin give up on the file, and overwrite it with defaults and a new token.
func (c config) faults() (faults []string) {
	if !c.strict() {
		faults = append(faults, "it has a comment or a trailing comma")
	}
	for _, key := range slices.Sorted(maps.Keys(enums)) {
		if value := c.get(key); value.Exists() && value.Type != gjson.Number && c.enum(key) == "" {
			faults = append(faults, fmt.Sprintf("%s must be one of %s", key, strings.Join(enums[key], ", ")))
		} else if value.Type == gjson.String && c.plugin.before("0.55.0") {
			faults = append(faults, fmt.Sprintf("%s must be a number for plugin %s", key, c.plugin.version))
		}
	}
	// Each type is known by the first byte of its JSON.
	for _, rule := range []struct{ keys, starts, want string }{
		{"host token skillsPath", `"n`, "a string"},
		{"keepServerRunning keepConnected generateSkillFiles", "tf", "true or false"},
		{"timeoutMs maxConsecutiveConnectionFailures connectTimeoutSeconds", "-0123456789", "a number"},
		{"tools prompts resources", "[", "a list"},
	} {
		for key := range strings.FieldsSeq(rule.keys) {
			if value := c.get(key); value.Exists() && !strings.Contains(rule.starts, value.Raw[:1]) {
				faults = append(faults, key+" must be "+rule.want)
			}
		}
	}
	return faults
}

// toolStates returns each tool's state in the file, where the first entry of a name counts.
func (c config) toolStates() map[string]bool {
	states := map[string]bool{}
	for _, entry := range slices.Backward(c.get("tools").Array()) {
		if _, name := member(entry, "name"); name.Str != "" {
			_, enabled := member(entry, "enabled")
			states[name.Str] = enabled.Type != gjson.False
		}
	}
	return states
}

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

// pin sets the four keys that make the Editor run a server on this port, and connect to it.
func (c config) pin(port int) error {
	err := c.set("host", localhost(port))
	if c.enum("connectionMode") != "Custom" {
		var custom any = "Custom"
		if c.writesNumbers() {
			custom = 0
		}
		err = errors.Join(err, c.set("connectionMode", custom))
	}
	return errors.Join(err, c.set("keepServerRunning", true), c.set("keepConnected", true))
}

func (c config) writesNumbers() bool {
	for _, key := range []string{"connectionMode", "logLevel", "transportMethod", "authOption"} {
		if value := c.get(key); value.Exists() && !c.plugin.before("0.55.0") {
			return value.Type == gjson.Number
		}
	}
	return c.plugin.before("0.55.0")
}

// enableOnly switches on one tool, and off those in the file and the others. A tool without an entry
// would take its default.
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

func localhost(port int) string { return "http://localhost:" + strconv.Itoa(port) }

func parseHTTP(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return nil, errors.New("is not an address that starts with http:// or https://")
	}
	return u, nil
}

func portOf(u *url.URL) int {
	if port, err := strconv.Atoi(u.Port()); err == nil {
		return port
	}
	port, _ := net.LookupPort("tcp", u.Scheme)
	return port
}

func isLoopback(u *url.URL) bool {
	return strings.EqualFold(u.Hostname(), "localhost") || net.ParseIP(u.Hostname()).IsLoopback()
}
