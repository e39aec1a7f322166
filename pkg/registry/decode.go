package registry

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

const maxWarnings = 20 // for one entry

// A decoder continues after an error, so that an invalid entry still shows its description and whether it is enabled.
type decoder struct {
	warnings []string
	err      error // the first
}

// ParseSettings reads an entry that need not have a command or a URL, such as one made from flags.
func ParseSettings(text []byte) (Entry, error) {
	var d decoder
	entry := NewEntry()
	d.object("", gjson.ParseBytes(text), entry.fields())
	return entry, d.err
}

func readEntry(value gjson.Result) (Entry, []string, error) {
	entry := NewEntry()
	if !value.IsObject() {
		return entry, nil, errors.New(`an entry must be an object with a "command" or a "url"`)
	}
	var (
		d         decoder
		disabled  bool
		transport string
	)
	if !utf8.ValidString(value.Raw) {
		d.err = errors.New("holds text that is not UTF-8; save the file as UTF-8")
	}
	d.object("", value, append(entry.fields(), field{"disabled", &disabled}, field{"transport", &transport}))
	entry.Enabled = entry.Enabled && !disabled
	entry.Type, entry.URL = cmp.Or(entry.Type, transport), strings.TrimSpace(entry.URL)
	for _, foreign := range []string{"${env:", "${input:"} {
		if strings.Contains(strings.ReplaceAll(value.Raw, ":-"+foreign, ""), foreign) { // As a default, it is meant as text.
			d.warnings = append(d.warnings, foreign+"…} is another program's syntax, and is passed on as it is; write ${NAME}")
		}
	}
	err := cmp.Or(d.err, entry.normalizeType())
	return entry, d.warnings, cmp.Or(err, entry.validate())
}

func (d *decoder) object(prefix string, object gjson.Result, fields []field) {
	seen := make([]bool, len(fields))
	for key, value := range object.ForEach {
		i := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.key, key.Str) })
		switch {
		case i < 0:
			d.unknown(prefix, key.Str, fields)
		case seen[i]:
			d.fail(prefix+key.Str, "written only once")
		case value.Type != gjson.Null:
			seen[i] = true
			d.value(prefix+key.Str, value, fields[i].target)
		}
	}
}

func (d *decoder) unknown(prefix, key string, fields []field) {
	// By convention, a key that starts with one of these characters is a comment.
	if len(d.warnings) >= maxWarnings || strings.IndexAny(key, "_$/#") == 0 {
		return
	}
	key = fmt.Sprintf("%.80s", key)
	d.warnings = append(d.warnings, fmt.Sprintf("the key %q is not known, and has no effect%s", prefix+key, report.Hint(key, keysOf(fields))))
}

func (d *decoder) value(key string, value gjson.Result, target any) {
	switch target := target.(type) {
	case *string:
		d.expect(value.Type == gjson.String, key, "a string")
		*target = value.Str
	case *bool:
		if value = unquoted(value); d.expect(value.IsBool(), key, "true or false") {
			*target = value.Bool()
		}
	case **bool:
		*target = new(bool)
		d.value(key, value, *target)
	case *int:
		*target = int(d.count(key, value, math.MaxInt32))
	case *time.Duration:
		*target = time.Duration(d.count(key, value, math.MaxInt64/int64(time.Millisecond)/2)) * time.Millisecond
	case *startLimit:
		d.value(key, value, (*time.Duration)(target))
		*target = cmp.Or(*target, -1)
	case *patterns:
		written := []string{value.Str}
		if value.Type != gjson.String {
			written = nil
			d.value(key, value, &written)
		}
		*target = SplitPatterns(written)
	case *hostNames:
		*target = d.hostNames(key, value)
	case *[]string:
		if d.expect(value.IsArray(), key, `a list of strings, such as ["a", "b"]`) {
			for _, element := range value.ForEach {
				*target = append(*target, d.text(key, element))
			}
		}
	case *map[string]string:
		if d.expect(value.IsObject(), key, `an object, such as {"NAME": "value"}`) {
			*target = map[string]string{}
			for name, element := range value.ForEach {
				(*target)[name.Str] = d.text(key, element)
			}
		}
	case *sandbox.Policy:
		if err := target.UnmarshalJSON([]byte(value.Raw)); err != nil {
			d.err = cmp.Or(d.err, fmt.Errorf("%q %w", key, err))
		}
	case *Reconnect:
		if on := unquoted(value); on.IsBool() {
			target.Enabled = on.Bool()
		} else if d.expect(value.IsObject(), key, `an object, such as {"maxAttempts": 10}`) {
			d.object(key+".", value, target.fields())
		}
	}
}

// hostNames reads a list of hosts. It never returns nil, since an empty list gives the server to no host while nil
// gives it to all.
func (d *decoder) hostNames(key string, value gjson.Result) hostNames {
	written := strings.Split(value.Str, ",")
	if value.Type != gjson.String {
		written = nil
		d.value(key, value, &written)
	}
	names := hostNames{}
	for _, name := range written {
		if name = strings.TrimSpace(name); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// SplitPatterns returns the tool patterns in texts that may each hold several, between commas.
func SplitPatterns(texts []string) []string {
	var split []string
	for _, text := range texts {
		pieces := strings.FieldsFunc(text, func(r rune) bool { return r == ',' })
		if len(pieces) == 0 {
			pieces = []string{text} // To drop it could empty includeTools, which then offers every tool.
		}
		for _, piece := range pieces {
			split = append(split, strings.TrimSpace(piece))
		}
	}
	return split
}

// text reads an argument, variable or header. It also accepts numbers and booleans, since people often leave those
// unquoted.
func (d *decoder) text(key string, value gjson.Result) string {
	if value.Type == gjson.String {
		return value.Str
	}
	d.expect(value.Type == gjson.Number || value.IsBool(), key, "made of strings only")
	return value.Raw
}

// unquoted converts a string such as "5000" or "False" to the number or boolean that it clearly means.
func unquoted(value gjson.Result) gjson.Result {
	if text := strings.ToLower(value.Str); gjson.Valid(text) {
		return gjson.Parse(text)
	}
	return value
}

// count reads a whole number. A huge one means "no limit" to its author, and is capped.
func (d *decoder) count(key string, value gjson.Result, limit int64) int64 {
	if value = unquoted(value); !d.expect(value.Type == gjson.Number && value.Num >= 0 && value.Num == math.Trunc(value.Num), key, "a whole number, 0 or more") {
		return 0
	}
	return int64(min(value.Num, float64(limit)))
}

func (d *decoder) expect(ok bool, key, want string) bool {
	if !ok {
		d.fail(key, want)
	}
	return ok
}

func (d *decoder) fail(key, want string) {
	if d.err == nil {
		d.err = fmt.Errorf("%q must be %s", key, want)
	}
}
