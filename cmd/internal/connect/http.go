package connect

import (
	"net/url"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/hosts"
)

// useHTTP points the request at a running bridge. The address may be written as serve --http takes it.
func (r *Request) useHTTP(cmd *cli.Command) error {
	address := cmd.String("http")
	if strings.HasPrefix(address, ":") {
		address = "127.0.0.1" + address
	}
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.User != nil || strings.Trim(u.Host, "0123456789") == "" {
		return app.Usagef(cmd, "--http takes the bridge's address, such as http://127.0.0.1:8080/mcp")
	}
	if u.Path == "" || u.Path == "/" {
		u.Path = "/mcp"
	}
	token, create, err := hosts.ReadToken(cmd.String("token-file"))
	r.Bridge.URL, r.Bridge.Token, r.Changes = u.String(), token, append(r.Changes, create)
	return err
}
