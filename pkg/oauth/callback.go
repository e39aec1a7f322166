package oauth

import (
	"cmp"
	"context"
	"crypto/subtle"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// A callback is the loopback page to which the authorization server sends the browser back.
type callback struct {
	url       string
	listeners []net.Listener
	server    http.Server
	finished  chan struct{}
	loggedIn  bool // set before finished is closed
}

// listen starts listening for the browser's return on a loopback host. Port 0 picks a free port.
func listen(host string, port int) (*callback, error) {
	host = cmp.Or(host, "127.0.0.1")
	if !isLoopback(host) {
		return nil, fmt.Errorf("the browser can return to 127.0.0.1, ::1 or localhost, and not to %q", host)
	}
	ip, isName := host, net.ParseIP(host) == nil
	if isName {
		ip = "127.0.0.1"
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(ip, strconv.Itoa(port)))
	if err != nil {
		return nil, report.WithFixf(fmt.Errorf("listen for the browser's return: %w", err), "end any other login that is waiting, or pass another --callback-port")
	}
	chosenPort := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	c := &callback{url: "http://" + net.JoinHostPort(host, chosenPort) + "/callback", listeners: []net.Listener{listener}, finished: make(chan struct{})}
	if isName {
		// A browser may resolve localhost to 127.0.0.1 or to ::1, so listen on both. Not every machine has ::1.
		if second, err := net.Listen("tcp", net.JoinHostPort("::1", chosenPort)); err == nil {
			c.listeners = append(c.listeners, second)
		}
	}
	return c, nil
}

// await calls visit, and waits for the browser to return with this state. Other requests do not end the wait.
func (c *callback) await(ctx context.Context, state string, visit func()) (url.Values, error) {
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
	for _, listener := range c.listeners {
		go func() { _ = c.server.Serve(listener) }() // It returns when finish shuts the server down.
	}
	visit()
	select {
	case answer := <-answers:
		return answer, nil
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
	for _, listener := range c.listeners {
		listener.Close()
	}
}
