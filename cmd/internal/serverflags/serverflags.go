// Package serverflags holds the flags that describe a server. Each is the kebab-case form of a
// registry key, and means the same in every binary that has it.
package serverflags

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// ForKeys returns the flags that set the named keys of an entry, as the registry's table of keys describes them.
func ForKeys(names ...string) (flags []cli.Flag) {
	for _, name := range names {
		key, _ := registry.FindKey(name)
		flags = append(flags, flagFor(key))
	}
	return flags
}

// All returns a flag for every registry key that has a Usage, plus the flags for variables, headers and reconnecting.
func All() []cli.Flag {
	flags := variablesAndHeaders()
	for _, key := range registry.Keys() {
		if key.Usage != "" {
			flags = append(flags, flagFor(key))
		}
	}
	return append(flags, reconnecting()...)
}

func flagFor(key registry.Key) cli.Flag {
	name, byDefault := flagName(key.Name), gjson.ParseBytes(key.Default())
	switch key.ValueType() {
	case registry.Switch:
		flag := &cli.BoolFlag{Name: name, Usage: key.Usage}
		if byDefault.Type == gjson.Null {
			flag.DefaultText = "as the bridge says"
		}
		return flag
	case registry.Number:
		return &cli.IntFlag{Name: name, Value: int(byDefault.Int()), Usage: key.Usage, Validator: app.NotNegative}
	case registry.List:
		return &cli.StringSliceFlag{Name: name, Usage: key.Usage}
	}
	return &cli.StringFlag{Name: name, Usage: key.Usage, TakesFile: key.ValueType() == registry.Path}
}

// flagName turns a key such as reconnect.maxDelayMs into its flag's name, reconnect-max-delay-ms.
func flagName(key string) string {
	var name strings.Builder
	for _, r := range strings.ReplaceAll(key, ".", "-") {
		if unicode.IsUpper(r) {
			name.WriteByte('-')
		}
		name.WriteRune(unicode.ToLower(r))
	}
	return name.String()
}

// Connection returns the flags that go with a command or a URL.
func Connection() []cli.Flag { return append(variablesAndHeaders(), ForKeys("cwd")...) }

func variablesAndHeaders() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{Name: "env", Aliases: []string{"e"}, Usage: "give the command the variable `NAME=VALUE`; a NAME alone passes yours on"},
		&cli.StringSliceFlag{Name: "header", Aliases: []string{"headers", "H"}, Usage: "send the header `'NAME: VALUE'`"},
	}
}

// Limits returns the flags that hide tools, which [ApplyLimits] reads.
func Limits() []cli.Flag { return ForKeys("includeTools", "excludeTools", "readOnly") }

// ApplyLimits gives a server the filters that the flags of [Limits] set.
func ApplyLimits(cmd *cli.Command, config *upstream.Config) {
	config.IncludeTools = registry.SplitPatterns(cmd.StringSlice("include-tools"))
	config.ExcludeTools = registry.SplitPatterns(cmd.StringSlice("exclude-tools"))
	config.ReadOnly = cmd.Bool("read-only")
}

// CallTimeout returns the flag that limits a call, with a program's own default.
func CallTimeout(byDefault time.Duration) cli.Flag {
	key, _ := registry.FindKey("toolCallTimeoutMs")
	return app.MillisFlag(flagName(key.Name), byDefault, key.Usage)
}

// Supervision returns the flags that say how a server is kept connected and its tools current.
func Supervision() []cli.Flag {
	return slices.Concat(ForKeys("failOnStartupError"), reconnecting(), ForKeys("resyncAfterTools", "resyncIntervalMs"))
}

func reconnecting() []cli.Flag {
	reconnect := registry.NewEntry().Reconnect
	return []cli.Flag{
		&cli.BoolFlag{Name: "reconnect-enabled", Aliases: []string{"reconnect"}, Value: true, Usage: "reconnect in the background", DefaultText: "true"},
		app.MillisFlag("reconnect-initial-delay-ms", reconnect.InitialDelay, "wait `MS` before the first attempt, then twice as long each time"),
		app.MillisFlag("reconnect-max-delay-ms", reconnect.MaxDelay, "wait at most `MS`"),
		&cli.IntFlag{Name: "reconnect-max-attempts", Value: reconnect.MaxAttempts, Usage: "stop after `N` attempts", Validator: app.NotNegative},
	}
}

// A Patch is a JSON merge patch of an entry, in which nil removes a key.
type Patch map[string]any

// Set sets the value at a path, which is either a key of the entry or a member of one of its objects, as in
// "env.DEBUG".
func (p Patch) Set(path string, value any) {
	key, inner, nested := strings.Cut(path, ".")
	if !nested {
		p[key] = value
		return
	}
	object, ok := p[key].(Patch)
	if !ok {
		object = Patch{}
	}
	object[inner], p[key] = value, object
}

// Has reports whether the patch gives a value to the key at a path.
func (p Patch) Has(path string) bool {
	key, inner, nested := strings.Cut(path, ".")
	if object, _ := p[key].(Patch); nested {
		return object[inner] != nil
	}
	return p[key] != nil
}

// JSON returns the patch's text.
func (p Patch) JSON() []byte {
	text, _ := json.Marshal(p) // A patch holds only the values of flags.
	return text
}

// Changes returns a patch with the keys that this package's flags set on the command line. A key that is set to its
// default is removed. A bare --env NAME becomes NAME=${NAME}.
func Changes(cmd *cli.Command) (Patch, error) {
	patch := Patch{}
	for _, key := range registry.Keys() {
		if name := flagName(key.Name); key.Usage != "" && cmd.IsSet(name) {
			patch[key.Name] = valueOf(key, cmd.Value(name))
		}
	}
	for _, path := range []string{"reconnect.enabled", "reconnect.initialDelayMs", "reconnect.maxDelayMs", "reconnect.maxAttempts"} {
		if cmd.IsSet(flagName(path)) {
			patch.Set(path, cmd.Value(flagName(path)))
		}
	}
	// These errors quote no value, since it may be a secret.
	for _, pair := range cmd.StringSlice("env") {
		name, value, given := strings.Cut(pair, "=")
		if name == "" || strings.ContainsAny(name, " :") {
			return nil, app.Usagef(cmd, "--env takes NAME=VALUE")
		}
		if !given {
			value = "${" + name + "}"
		}
		patch.Set("env."+name, value)
	}
	for _, pair := range cmd.StringSlice("header") {
		name, value, given := strings.Cut(pair, ":")
		if name = strings.TrimSpace(name); !given || name == "" || strings.ContainsAny(name, " =") {
			return nil, app.Usagef(cmd, "--header takes 'NAME: VALUE'")
		}
		patch.Set("headers."+name, strings.TrimSpace(value))
	}
	return patch, nil
}

// valueOf returns a flag's value as the key is written, or nil if that is the key's default.
func valueOf(key registry.Key, value any) any {
	if list, isList := value.([]string); isList {
		return registry.SplitPatterns(list)
	}
	if text, _ := json.Marshal(value); bytes.Equal(text, key.Default()) {
		return nil
	}
	return value
}

// Entry returns the settings that the command's flags from this package give.
func Entry(cmd *cli.Command) (registry.Entry, error) {
	patch, err := Changes(cmd)
	if err != nil {
		return registry.Entry{}, err
	}
	e, err := registry.ParseSettings(patch.JSON())
	e.ToolCallTimeout = app.Millis(cmd, "tool-call-timeout-ms") // Each program has its own default.
	if e.Env == nil {
		e.Env = map[string]string{}
	}
	if e.Headers == nil {
		e.Headers = map[string]string{}
	}
	return e, err
}
