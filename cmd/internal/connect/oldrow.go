package connect

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"
)

// CarryOldRow turns the options of [Request.OldRow] into flags of serve or connect, except for flags that the user has
// given. An option's flag is its name in kebab case. The map renamed overrides that name, and a value of "" there skips
// the option.
func (r *Request) CarryOldRow(cmd *cli.Command, renamed map[string]string) {
	for option, value := range r.OldRow.ForEach {
		name, special := renamed[option.Str]
		if !special {
			name = kebabCase(option.Str)
		}
		switch {
		case name == "":
		case value.IsObject(): // reconnect.maxAttempts is --reconnect-max-attempts.
			for inner, value := range value.ForEach {
				r.Carry(cmd, name+"-"+kebabCase(inner.Str), value.String())
			}
		default:
			var values []string
			for _, item := range value.Array() {
				values = append(values, item.String())
			}
			r.Carry(cmd, name, values...)
		}
	}
}

// Carry gives a flag of connect or of serve the values of an old option, unless the user gave that flag.
// It warns of an option that cannot be carried over.
func (r *Request) Carry(cmd *cli.Command, name string, values ...string) {
	if _, given := r.ServeFlag(name); given {
		return
	}
	isOfConnect := slices.ContainsFunc(cmd.Flags, func(f cli.Flag) bool { return slices.Contains(f.Names(), name) })
	if isOfConnect && cmd.IsSet(name) {
		return
	}
	for _, value := range values {
		var err error
		if isOfConnect {
			err = cmd.Set(name, value)
		} else {
			err = r.carryToServe(cmd, name, value)
		}
		if err != nil { // The error may quote the value, which may be a secret.
			r.Warnings = append(r.Warnings, fmt.Sprintf("an option of the row that is set aside was not carried over: there is no --%s, or it does not take that value", name))
			return
		}
	}
}

func (r *Request) carryToServe(cmd *cli.Command, name, value string) error {
	parsed, err := parseServeFlags(cmd, []string{"--" + name + "=" + value})
	if err == nil && len(parsed.args) == 1 { // A switch, whose value is not checked there.
		if value != "true" && value != "false" {
			return fmt.Errorf("--%s is true or false", name)
		}
		parsed.args[0] = strings.TrimSuffix(parsed.args[0], "=true")
	}
	if err == nil {
		r.given.values[name], r.added = parsed.values[name], append(r.added, parsed.args...)
	}
	return err
}

func kebabCase(name string) string {
	return strings.ToLower(regexp.MustCompile(`([a-z])([A-Z])`).ReplaceAllString(name, "$1-$2"))
}

// HasServeCommand reports whether a command follows the flags of serve.
func (r *Request) HasServeCommand() bool {
	return len(r.command) > 0 || slices.Contains(r.given.args, "--")
}
