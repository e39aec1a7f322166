package serve

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// TokenPath returns path or, if that is "", the default token file.
func TokenPath(path string) (string, error) {
	if path != "" {
		return path, nil
	}
	return userfile.StatePath("token")
}

// ReadToken returns the token in a file.
func ReadToken(path string) (string, error) {
	text, err := userfile.Read(path)
	if err != nil {
		return "", err
	}
	token := strings.TrimSpace(string(text))
	if token == "" || strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", fmt.Errorf("%s must hold one token and nothing else; delete it to have one made", path)
	}
	return token, nil
}

// ensureToken returns the token at [TokenPath], and makes the file if it is missing.
func ensureToken(ctx context.Context, path string) (string, error) {
	path, err := TokenPath(path)
	if err != nil {
		return "", err
	}
	if token, err := ReadToken(path); !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	unlock, err := userfile.Lock(ctx, path) // Two bridges that start together must agree on it.
	if err != nil {
		return "", err
	}
	defer unlock()
	if token, err := ReadToken(path); !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	token := rand.Text()
	return token, userfile.WritePrivate(path, []byte(token+"\n"))
}
