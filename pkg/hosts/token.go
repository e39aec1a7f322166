package hosts

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/serve"
)

// ReadToken returns the bearer token of an HTTP bridge from a file, or with "" from the default one.
// If the default file is missing, the change creates it, for the bridge to read when it first starts.
func ReadToken(path string) (token string, create edit.Change, err error) {
	named := path != ""
	if path, err = serve.TokenPath(path); err != nil {
		return "", create, err
	}
	switch token, err = serve.ReadToken(path); {
	case !errors.Is(err, fs.ErrNotExist):
		return token, create, err
	case named:
		return "", create, fmt.Errorf("there is no token file %s; serve --http creates it when it first starts", path)
	}
	token = rand.Text()
	return token, edit.Change{Path: path, After: []byte(token + "\n"), Private: true, Secrets: []string{token}}, nil
}
