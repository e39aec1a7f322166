package registry

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// The ways to reach a server, as values of [Entry.Type].
const (
	Stdio = "stdio"
	HTTP  = "http"
	SSE   = "sse"
)

// An Entry holds a server's settings, with defaults in place of those that are left out.
// Each field has a row in the table in keys.go.
type Entry struct {
	Type string

	Command string
	Args    []string
	Env     map[string]string
	Cwd     string
	// InheritEnv passes on our whole environment, with the variables that look like credentials.
	InheritEnv bool
	// EnvFile is a dotenv file that is read at each start. Env wins over it.
	EnvFile string
	// PassEnv names variables that the program gets if they are set, and UnsetEnv variables that it never inherits.
	PassEnv, UnsetEnv []string
	// KeepUnset leaves a reference to an unset variable as it is written, where it would otherwise be an error.
	KeepUnset bool
	// Sandbox confines the program. Its relative paths start at the project.
	Sandbox sandbox.Policy

	URL     string
	Headers map[string]string
	// CAFile holds more certificates to trust for the URL.
	CAFile string

	Enabled            bool
	Description        string
	OnDemand           bool
	IdleTimeout        time.Duration // 0 means never
	IncludeTools       []string
	ExcludeTools       []string
	ToolCallTimeout    time.Duration // 0 means none
	FailOnStartupError bool
	Reconnect          Reconnect
	ResyncAfterTools   []string
	ResyncInterval     time.Duration // 0 means never

	// Hosts names the hosts that get the server. Nil means every host, and an empty list means none.
	Hosts []string
	// StartupTimeout limits the handshake and the first tool list. Zero means the default of one minute, and a negative
	// value means no limit.
	StartupTimeout time.Duration
	// StartOnCall lists the server from the cache until it is used. If nil, the bridge decides.
	StartOnCall *bool
	// Shared runs one process for all hosts, the shell and the page.
	Shared bool
	// ReadOnly offers only the tools that declare readOnlyHint.
	ReadOnly bool
	// MaxResultBytes is the size above which a result is saved to a file, and the host gets only its start. 0 means no
	// limit.
	MaxResultBytes int
	// RecordPayloads makes the history also record each call's arguments and result.
	RecordPayloads bool

	// projectDir is set by [Entry.InProject]. It is not a key.
	projectDir string
}

// Reconnect is the backoff after a connection is lost.
type Reconnect struct {
	Enabled                bool
	InitialDelay, MaxDelay time.Duration
	MaxAttempts            int
}

// NewEntry returns an entry with every default, and no command or URL yet.
func NewEntry() Entry {
	return Entry{
		Enabled: true, ToolCallTimeout: time.Minute,
		Reconnect: Reconnect{true, 500 * time.Millisecond, 30 * time.Second, 10},
	}
}

// A field ties a key to the variable that holds its value.
type field struct {
	key    string
	target any
}

// patterns is a list that may also be written as one string.
type patterns []string

// A startLimit is the encoding of [Entry.StartupTimeout]. In the file, 0 means no limit, as it does for every other
// limit.
type startLimit time.Duration

// hostNames is a list of hosts, which may also be written as one string with commas.
type hostNames []string

func (e *Entry) fields() []field {
	fields := make([]field, len(keys))
	for i, k := range keys {
		fields[i] = field{k.Name, k.field(e)}
	}
	return fields
}

func keysOf(fields []field) []string {
	keys := make([]string, len(fields))
	for i, f := range fields {
		keys[i] = f.key
	}
	return keys
}

func (r *Reconnect) fields() []field {
	return []field{{"enabled", &r.Enabled}, {"initialDelayMs", &r.InitialDelay}, {"maxDelayMs", &r.MaxDelay}, {"maxAttempts", &r.MaxAttempts}}
}

// JSON returns the entry as it is written in a registry, without the keys that have their default.
func (e Entry) JSON() json.RawMessage { return e.encodeKeys(func(Key) bool { return true }) }

func (e Entry) encodeKeys(wanted func(Key) bool) []byte {
	if e.Type == Stdio {
		e.Type = ""
	}
	var fields, defaults []field
	byDefault := NewEntry()
	for _, k := range keys {
		if wanted(k) {
			fields, defaults = append(fields, field{k.Name, k.field(&e)}), append(defaults, field{k.Name, k.field(&byDefault)})
		}
	}
	return encodeFields(fields, defaults)
}

// encodeFields returns an object with the fields that differ from their defaults.
func encodeFields(fields, defaults []field) []byte {
	var members [][]byte
	for i, f := range fields {
		if differs(f.target, defaults[i].target) {
			members = append(members, fmt.Appendf(nil, "%q:%s", f.key, encode(f.target)))
		}
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(members, []byte(",")))
}

func encode(value any) []byte {
	switch v := value.(type) {
	case *time.Duration:
		value = v.Milliseconds()
	case *startLimit:
		value = max(0, cmp.Or(time.Duration(*v), time.Minute).Milliseconds())
	case *Reconnect:
		defaults := NewEntry().Reconnect
		return encodeFields(v.fields(), defaults.fields())
	}
	text, _ := jsonedit.Marshal(value) // Strings, numbers and booleans always encode.
	return text
}

var withoutSeparators = strings.NewReplacer("-", "", "_", "").Replace

// normalizeType infers the entry's type if it is missing, and otherwise normalizes its spelling.
func (e *Entry) normalizeType() error {
	switch withoutSeparators(strings.ToLower(strings.TrimSpace(e.Type))) {
	case Stdio:
		e.Type = Stdio
	case HTTP, "streamablehttp":
		e.Type = HTTP
	case SSE:
		e.Type = SSE
	case "":
		address, _, _ := strings.Cut(e.URL, "?")
		switch {
		case e.Command != "" && e.URL != "":
			return errors.New(`has both a "command" and a "url"; remove one, or set "type"`)
		case e.Command != "":
			e.Type = Stdio
		case strings.HasSuffix(strings.TrimSuffix(address, "/"), "/sse"):
			e.Type = SSE
		case e.URL != "":
			e.Type = HTTP
		default:
			return errors.New(`needs a "command" or a "url"`)
		}
	default:
		return fmt.Errorf(`"type" is %.40q; use stdio, http or sse`, e.Type)
	}
	return nil
}

// validate checks the keys that are needed to connect. Its errors never quote a value, since it also runs on expanded
// entries, which contain secrets.
func (e Entry) validate() error {
	if e.Type == Stdio {
		if strings.TrimSpace(e.Command) == "" {
			return errors.New(`a stdio server needs a "command"`)
		}
		for name := range e.Env {
			if before, _, bad := strings.Cut(name, "="); bad || name == "" {
				return fmt.Errorf(`"env" has a name that is empty or holds "=": %q`, before)
			}
		}
		return nil
	}
	if e.Sandbox.Enabled {
		return errors.New(`"sandbox" confines a command, and this server is at a URL`)
	}
	if !strings.Contains(e.URL, "${") {
		if u, err := url.Parse(e.URL); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
			return errors.New(`"url" must be an address that starts with http:// or https://`)
		}
	}
	for name, value := range e.Headers {
		if bad := strings.IndexFunc(name, notInHeaderName); bad >= 0 || name == "" {
			return fmt.Errorf(`"headers" has a name that is not valid: %q`, name[:bad+1])
		}
		if strings.ContainsAny(value, "\r\n\x00") {
			return fmt.Errorf("the header %s holds a line break", name)
		}
	}
	return nil
}

func notInHeaderName(r rune) bool {
	return r <= ' ' || r > '~' || strings.ContainsRune(`"(),/:;<=>?@[\]{}`, r)
}
