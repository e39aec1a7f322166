package oauth

import (
	"context"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/modelcontextprotocol/go-sdk/auth"
)

// A callback is the loopback page to which the authorization server sends the browser back.
type callback struct {
	url      string
	listener net.Listener
	server   http.Server
	finished chan struct{}
	loggedIn bool // set before finished is closed
}

func listen(port int) (*callback, error) {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, fmt.Errorf("listen for the browser's return: %w", err)
	}
	return &callback{url: fmt.Sprintf("http://%s/callback", listener.Addr()), listener: listener, finished: make(chan struct{})}, nil
}

// await calls visit, and waits for the browser to return with this state. Other requests do not end the wait.
func (c *callback) await(ctx context.Context, state string, visit func()) (*auth.AuthorizationResult, error) {
	answers := make(chan url.Values, 1)
	c.server.ReadHeaderTimeout = requestTimeout
	c.server.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if subtle.ConstantTimeCompare([]byte(r.URL.Query().Get("state")), []byte(state)) != 1 {
			http.Error(w, "This is not the login that mcpman is waiting for.", http.StatusBadRequest)
			return
		}
		select {
		case answers <- r.URL.Query():
		default:
		}
		<-c.finished
		if c.loggedIn {
			fmt.Fprintln(w, "You are logged in. You can close this tab.")
		} else {
			http.Error(w, "The login failed; mcpman says why. You can close this tab.", http.StatusBadRequest)
		}
	})
	go func() { _ = c.server.Serve(c.listener) }() // It ends with finish.
	visit()
	select {
	case answer := <-answers:
		if answer.Has("error") || answer.Get("code") == "" {
			return nil, fmt.Errorf("the login was refused: %s %s", answer.Get("error"), answer.Get("error_description"))
		}
		return &auth.AuthorizationResult{Code: answer.Get("code"), State: state, Iss: answer.Get("iss")}, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// finish tells the waiting browser how the login ended, and stops listening.
func (c *callback) finish(loggedIn bool) {
	c.loggedIn = loggedIn
	close(c.finished)
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	_ = c.server.Shutdown(ctx) // A browser may hold a spare connection open.
	c.server.Close()
	c.listener.Close()
}
