package hosts

import (
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// ReadToken returns the bearer token of an HTTP bridge from a file, or with "" from the default one.
// If the default file is missing, the change creates it, for the bridge to read when it first starts.
func ReadToken(path string) (token string, create edit.Change, err error) {
	named := path != ""
	if !named {
		if path, err = userfile.StatePath("token"); err != nil {
			return "", create, err
		}
	}
	file, err := edit.Open(path)
	switch token = strings.TrimSpace(string(file.Before)); {
	case err != nil:
		return "", create, err
	case file.Before == nil && named:
		return "", create, fmt.Errorf("there is no token file %s; serve --http creates it when it first starts", path)
	case file.Before == nil:
		token = rand.Text()
		return token, edit.Change{Path: path, After: []byte(token + "\n"), Private: true, Secrets: []string{token}}, nil
	case token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }):
		return "", create, fmt.Errorf("%s must hold one token and nothing else", path)
	}
	return token, create, nil
}
