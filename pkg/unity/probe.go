package unity

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
)

const (
	// A server without an Editor says so only after its own retries, which take up to 15 s.
	probeTimeout = 20 * time.Second
	// slowPing is how long a ping may take before we check the Editor's log for a reason why no answer will come.
	slowPing = 2 * time.Second
	// mainThreadTimeout is how long the main thread may take to answer before it counts as blocked.
	mainThreadTimeout = 5 * time.Second
	// otherThreadTimeout is how long the Editor may take to answer a request that does not need the main thread.
	otherThreadTimeout = time.Second
	dialTimeout        = 3 * time.Second
	maxAnswerBytes     = 64 << 20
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
	silent // The port accepts a connection and gives no answer, as when the Editor is frozen or quitting.
	noPing // Another program answers, or the server of a plugin that is older than the ping tool.
	tokenRefused
	noEditor   // The server answers, but the Editor is not connected to it, as during a reload.
	editorBusy // The Editor is connected, but its main thread does not answer.
	editorConnected
)

// isTransient reports whether the state can be temporary, as during an import or a reload.
func (s serverState) isTransient() bool {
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
		return "Unity's server is up, but no Editor is connected to it, as during a reload of the scripts"
	case editorBusy:
		return "the Editor is connected, but its main thread is blocked by a dialog, or busy with a long task"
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
	var hopeless atomic.Bool
	defer time.AfterFunc(slowPing, func() {
		if d, _ := a.project.problemInLog(); d.final {
			hopeless.Store(true)
			cancel()
		}
	}).Stop()
	ping, err := request(ctx, a.rest("system-tools/ping"), "{}", a.headers)
	failed := ping.body.Get("error").Exists()
	switch {
	case err != nil && hopeless.Load():
		return noEditor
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

// An observation is what a probe found at an address.
type observation struct {
	state  serverState
	folder string // of the project that the Editor says it has open, or ""
}

// callStaticMethod has the Editor run a method without parameters, through the plugin's reflection-method-call.
func (a address) callStaticMethod(ctx context.Context, namespace, typeName, method string, onMainThread bool) (answer, error) {
	// A match level of 6 is an exact match.
	const query = `{"filter":{"namespace":%q,"typeName":%q,"methodName":%q},` +
		`"knownNamespace":true,"typeNameMatchLevel":6,"methodNameMatchLevel":6,"parametersMatchLevel":0,"executeInMainThread":%t}`
	return request(ctx, a.rest("tools/reflection-method-call"), fmt.Sprintf(query, namespace, typeName, method, onMainThread), a.headers)
}

// askForProject asks a connected Editor for Application.dataPath, the Assets folder of the project that it has open.
// No other tool or route of the plugin names the project. The question changes nothing in Unity.
func (a address) askForProject(ctx context.Context, onMainThread bool, timeout time.Duration) observation {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	reply, err := a.callStaticMethod(ctx, "UnityEngine", "Application", "get_dataPath", onMainThread)
	switch {
	case err != nil, reply.status == http.StatusGatewayTimeout:
		return observation{state: editorBusy}
	case reply.status == http.StatusServiceUnavailable, lostEditor(reply.body.Get("error").Str):
		return observation{state: noEditor}
	}
	if folder, named := strings.CutSuffix(reply.body.Get("structured.result.value").Str, "/Assets"); named {
		return observation{editorConnected, folder}
	}
	return observation{state: editorConnected}
}

// look probes whether the Editor's main thread answers, and which project the Editor has open.
func (a address) look(ctx context.Context) observation {
	if state := a.ping(ctx); state != editorConnected {
		return observation{state: state}
	}
	seen := a.askForProject(ctx, true, mainThreadTimeout)
	if seen.state != editorBusy || ctx.Err() != nil {
		return seen
	}
	// A reload may have begun since the ping. If the Editor still answers a ping, its main thread is blocked.
	if state := a.ping(ctx); state != editorConnected {
		return observation{state: state}
	}
	seen.folder = a.askForProject(ctx, false, otherThreadTimeout).folder
	return seen
}

// lookWithoutMainThread probes the Editor without waiting for a blocked main thread. It reports editorBusy only if the
// Editor needs that thread to name its project.
func (a address) lookWithoutMainThread(ctx context.Context) observation {
	if state := a.ping(ctx); state != editorConnected {
		return observation{state: state}
	}
	seen := a.askForProject(ctx, false, otherThreadTimeout)
	if seen.state == editorConnected && seen.folder == "" { // Some versions of Unity give dataPath only to the main thread.
		return a.askForProject(ctx, true, otherThreadTimeout)
	}
	return seen
}
