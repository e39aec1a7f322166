package unity

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

const (
	// A server without an Editor says so only after its own retries, which take up to 15 s.
	probeTimeout   = 20 * time.Second
	dialTimeout    = 3 * time.Second
	maxAnswerBytes = 64 << 20
)

type answer struct {
	status int
	header http.Header
	body   gjson.Result
}

// request makes one JSON request. A POST's body is an empty object.
func request(ctx context.Context, method, address string, headers map[string]string) (answer, error) {
	var body io.Reader
	if method == http.MethodPost {
		body = strings.NewReader("{}")
	}
	req, err := http.NewRequestWithContext(ctx, method, address, body)
	if err != nil {
		return answer{}, err
	}
	req.Header.Set("Accept", "application/json")
	req.Header.Set("Content-Type", "application/json")
	for name, value := range headers {
		req.Header.Set(name, value)
	}
	client := http.Client{CheckRedirect: func(_ *http.Request, via []*http.Request) error {
		if method == http.MethodPost || len(via) > 5 {
			return http.ErrUseLastResponse // The plugin's server never redirects.
		}
		return nil
	}}
	resp, err := client.Do(req)
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // The URL may hold a secret.
	}
	if err != nil {
		return answer{}, err
	}
	defer resp.Body.Close()
	data, err := io.ReadAll(io.LimitReader(resp.Body, maxAnswerBytes))
	return answer{resp.StatusCode, resp.Header, gjson.ParseBytes(data)}, err
}

// serverState is what a probe finds at an address.
type serverState int

const (
	nothingListening serverState = iota
	otherProgram
	noPing // another program, or the server of a plugin older than the ping tool
	tokenRefused
	noEditor
	editorBusy
	editorConnected
)

func listening(ctx context.Context, host string, port int) bool {
	conn, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if err == nil {
		conn.Close()
	}
	return err == nil
}

// probe changes nothing in Unity.
func (a address) probe(ctx context.Context) serverState {
	if !listening(ctx, a.mcp.Hostname(), portOf(a.mcp)) {
		return nothingListening
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	ping, err := request(ctx, http.MethodPost, a.rest("system-tools/ping"), a.headers)
	failed := ping.body.Get("error").Exists()
	switch {
	case err != nil:
		return otherProgram
	case ping.status == http.StatusUnauthorized && strings.HasPrefix(ping.header.Get("WWW-Authenticate"), "Bearer"):
		return tokenRefused
	case ping.status == http.StatusServiceUnavailable && failed:
		return noEditor
	case ping.status == http.StatusGatewayTimeout && failed:
		return editorBusy
	case ping.status == http.StatusNotFound:
		return noPing
	case ping.status != http.StatusOK || ping.body.Get("status").Str != "success" || !strings.Contains(ping.body.Raw, "pong"):
		return otherProgram
	}
	// Ping is answered even while a dialog blocks the main thread, and this read-only tool is not.
	list, err := request(ctx, http.MethodPost, a.rest("tools/"+listTool), a.headers)
	if errors.Is(err, context.DeadlineExceeded) || list.status == http.StatusGatewayTimeout {
		return editorBusy
	}
	return editorConnected
}
