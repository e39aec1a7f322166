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

// request makes one JSON request: a POST of the body, or without one a GET.
func request(ctx context.Context, address, body string, headers map[string]string) (answer, error) {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	req, err := http.NewRequestWithContext(ctx, method, address, strings.NewReader(body))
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
	silent // it takes the connection and gives no answer, as when the Editor is frozen or quitting
	noPing // another program, or the server of a plugin older than the ping tool
	tokenRefused
	noEditor
	editorBusy
	editorConnected
)

// mayPass reports whether the state is one that an import or a reload goes through.
func (s serverState) mayPass() bool {
	return s == nothingListening || s == silent || s == noEditor || s == editorBusy
}

// isUnity reports whether the plugin's server has answered.
func (s serverState) isUnity() bool { return s == noEditor || s == editorBusy || s == editorConnected }

func (s serverState) describe(host string) string {
	switch s {
	case nothingListening:
		return "nothing is listening on " + host
	case otherProgram, noPing:
		return "another program is on " + host + ": it does not answer like Unity's server"
	case silent:
		return "no answer comes from " + host + ": the Editor is frozen, or another program is there"
	case tokenRefused:
		return "the server on " + host + " refused the project's token"
	case noEditor:
		return "the server is up, but no Editor is connected to it"
	case editorBusy:
		return "the Editor is connected, but too busy to answer"
	default:
		return "the Editor answers"
	}
}

func listening(ctx context.Context, host string, port int) bool {
	conn, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(port)))
	if err == nil {
		conn.Close()
	}
	return err == nil
}

// ping asks whether an Editor is connected. It is answered even while a dialog blocks Unity's main thread.
func (a address) ping(ctx context.Context) serverState {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	ping, err := request(ctx, a.rest("system-tools/ping"), "{}", a.headers)
	failed := ping.body.Get("error").Exists()
	switch {
	case err != nil && !listening(context.WithoutCancel(ctx), a.mcp.Hostname(), portOf(a.mcp)):
		return nothingListening
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, io.EOF), isNetworkError(err):
		return silent
	case err != nil:
		return otherProgram
	case ping.status == http.StatusUnauthorized && strings.HasPrefix(ping.header.Get("WWW-Authenticate"), "Bearer"):
		return tokenRefused
	case ping.status == http.StatusGatewayTimeout && failed:
		return editorBusy
	case ping.status == http.StatusServiceUnavailable && failed, lostEditor(ping.body.Get("error").Str):
		return noEditor
	case ping.status == http.StatusNotFound:
		return noPing
	case ping.status != http.StatusOK || ping.body.Get("status").Str != "success" || !strings.Contains(ping.body.Raw, "pong"):
		return otherProgram
	}
	return editorConnected
}

func isNetworkError(err error) bool {
	_, is := errors.AsType[*net.OpError](err)
	return is
}

// A sighting is what is found at an address.
type sighting struct {
	state  serverState
	folder string // of the project that the Editor says it has open, or ""
}

// dataPathQuery makes reflection-method-call read UnityEngine.Application.dataPath, the open project's
// Assets folder. No other tool or route of the plugin names the project. A match level of 6 is an exact match.
const dataPathQuery = `{"filter":{"namespace":"UnityEngine","typeName":"Application","methodName":"get_dataPath"},` +
	`"knownNamespace":true,"typeNameMatchLevel":6,"methodNameMatchLevel":6,"parametersMatchLevel":0}`

// look pings the Editor, and asks its main thread which project it has open. It changes nothing in Unity.
func (a address) look(ctx context.Context) sighting {
	if state := a.ping(ctx); state != editorConnected {
		return sighting{state: state}
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	reply, err := request(ctx, a.rest("tools/reflection-method-call"), dataPathQuery, a.headers)
	switch {
	case err != nil, reply.status == http.StatusGatewayTimeout:
		return sighting{state: editorBusy}
	case reply.status == http.StatusServiceUnavailable, lostEditor(reply.body.Get("error").Str):
		return sighting{state: noEditor}
	}
	if folder, named := strings.CutSuffix(reply.body.Get("structured.result.value").Str, "/Assets"); named {
		return sighting{editorConnected, folder}
	}
	return sighting{state: editorConnected}
}
