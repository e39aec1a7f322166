package unity

import (
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"
)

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

// currentConfig reads the project's manifest and then the plugin's config.
func (p Project) currentConfig() (config, error) {
	m, _ := p.manifest() // It only tells the plugin's version, and most versions read the config alike.
	return p.config(m.packages[pluginName])
}

// member returns an object's member of that name in any case, with its key as written.
// Of several spellings the last counts, as it does in the plugin.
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

// port returns the port in the config's host key, or 0 if that is not a valid URL.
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

// repeatsAfter returns how long the server waits for a tool before it sends the call again.
func (c config) repeatsAfter() time.Duration {
	if ms := c.get("timeoutMs"); ms.Type == gjson.Number {
		return time.Duration(ms.Int()) * time.Millisecond
	}
	return 10 * time.Second
}

// isOff reports whether a key that is true by default has been set to false.
func (c config) isOff(key string) bool { return c.get(key).Exists() && !c.get(key).Bool() }

// faults lists the problems that would make the plugin reject the file, and overwrite it with defaults and a new token.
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
