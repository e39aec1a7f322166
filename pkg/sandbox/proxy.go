//go:build linux || darwin

package sandbox

import (
	"bufio"
	"cmp"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/net/http/httpproxy"
	socks "golang.org/x/net/proxy"
)

const (
	dialTimeout = 30 * time.Second
	// maxRefused is how many refused hosts a proxy remembers.
	maxRefused = 8
)

var errNotAllowed = errors.New("the sandbox does not allow this host")

// A proxy is the only way out of a sandbox whose network is limited. It speaks HTTP, with CONNECT.
type proxy struct {
	// allowAll is set where the server has the whole network, but cannot safely be given ours: the system would
	// share its Unix sockets too, or the server would need the password of the user's proxy.
	allowAll bool
	allowed  []hostPattern
	// userProxy returns the user's own proxy for an address, or nil if there is none.
	userProxy func(*url.URL) (*url.URL, error)

	// ctx ends with the server, and closes every listener and connection.
	ctx  context.Context
	stop context.CancelFunc

	mu      sync.Mutex
	refused []string // HOST:PORT, oldest first
}

// newProxy returns a proxy that enforces a policy and follows the proxy settings in env.
func newProxy(policy Policy, env map[string]string) (*proxy, error) {
	setting := func(name string) string { return cmp.Or(env[strings.ToLower(name)], env[name]) }
	settings := httpproxy.Config{
		HTTPProxy:  cmp.Or(setting("HTTP_PROXY"), setting("ALL_PROXY")),
		HTTPSProxy: cmp.Or(setting("HTTPS_PROXY"), setting("ALL_PROXY")),
		NoProxy:    setting("NO_PROXY"),
	}
	p := &proxy{allowAll: !policy.LimitNetwork, userProxy: settings.ProxyFunc()}
	for _, host := range policy.Hosts {
		pattern, err := parseHost(host)
		if err != nil {
			return nil, err
		}
		p.allowed = append(p.allowed, pattern)
	}
	p.ctx, p.stop = context.WithCancel(context.Background())
	return p, nil
}

// localPorts returns the ports of this machine that the policy names. They can be reached without
// the proxy, since a database's client knows none, and many other clients skip it for localhost.
func (p *proxy) localPorts() (ports []string) {
	for _, pattern := range p.allowed {
		if pattern.host == "localhost" && pattern.port != "" && !slices.Contains(ports, pattern.port) {
			ports = append(ports, pattern.port)
		}
	}
	return ports
}

func (p *proxy) allows(host, port string) bool {
	return p.allowAll || slices.ContainsFunc(p.allowed, func(pattern hostPattern) bool { return pattern.matches(host, port) })
}

// refuse notes an address that is not allowed, and returns the error for it.
func (p *proxy) refuse(address string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !slices.Contains(p.refused, address) && CheckHost(address) == nil && !strings.HasPrefix(address, "*") {
		p.refused = append(p.refused[max(0, len(p.refused)+1-maxRefused):], address)
	}
	return errNotAllowed
}

// takeRefused returns the addresses that have been refused since it was last called.
func (p *proxy) takeRefused() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	refused := p.refused
	p.refused = nil
	return refused
}

// serve answers proxy requests on a listener until the proxy is stopped.
func (p *proxy) serve(listener net.Listener) {
	silent := log.New(io.Discard, "", 0)
	transport := &http.Transport{
		Proxy: func(r *http.Request) (*url.URL, error) { return p.userProxy(r.URL) },
		// The only address that is dialled without having been allowed is that of the user's proxy.
		DialContext: p.dial, DisableCompression: true, DisableKeepAlives: true,
	}
	relay := &httputil.ReverseProxy{
		// The request already has its destination. The library would drop the parts of a query that it cannot parse.
		Rewrite:   func(r *httputil.ProxyRequest) { r.Out.URL.RawQuery = r.In.URL.RawQuery },
		Transport: transport, FlushInterval: -1, ErrorLog: silent,
		ErrorHandler: func(w http.ResponseWriter, r *http.Request, err error) { fail(w, r.URL.Host, err) },
	}
	server := &http.Server{
		Handler:     http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { p.handle(w, r, relay) }),
		BaseContext: func(net.Listener) context.Context { return p.ctx },
		ErrorLog:    silent, ReadHeaderTimeout: dialTimeout,
	}
	context.AfterFunc(p.ctx, func() { server.Close() })
	go func() { _ = server.Serve(listener) }() // It ends only when it is closed.
}

func (p *proxy) handle(w http.ResponseWriter, r *http.Request, relay http.Handler) {
	host, port := r.URL.Hostname(), cmp.Or(r.URL.Port(), map[string]string{"http": "80", "https": "443"}[r.URL.Scheme])
	address := net.JoinHostPort(host, port)
	switch {
	case host == "" || port == "":
		http.Error(w, "This is the proxy of an mcpkit sandbox.", http.StatusBadRequest)
	case !p.allows(host, port):
		fail(w, address, p.refuse(address))
	case r.Method == http.MethodConnect:
		p.tunnel(w, address, port)
	default:
		relay.ServeHTTP(w, r)
	}
}

func fail(w http.ResponseWriter, address string, err error) {
	if errors.Is(err, errNotAllowed) {
		http.Error(w, "The sandbox does not allow "+address, http.StatusForbidden)
		return
	}
	http.Error(w, fmt.Sprintf("The sandbox's proxy could not reach %s: %v", address, err), http.StatusBadGateway)
}

func (p *proxy) tunnel(w http.ResponseWriter, address, port string) {
	scheme := "https"
	if port == "80" { // Node asks for a tunnel for plain HTTP too.
		scheme = "http"
	}
	far, err := p.connect(&url.URL{Scheme: scheme, Host: address})
	if err != nil {
		fail(w, address, err)
		return
	}
	near, buffered, err := http.NewResponseController(w).Hijack()
	if err != nil {
		far.Close()
		return
	}
	// If either write fails, so does the copying that follows.
	early, _ := buffered.Peek(buffered.Reader.Buffered())
	_, _ = far.Write(early)
	_, _ = io.WriteString(near, "HTTP/1.1 200 Connection established\r\n\r\n")
	p.join(near, far)
}

// connect opens a connection to an allowed address, through the user's own proxy if that applies.
func (p *proxy) connect(target *url.URL) (net.Conn, error) {
	via, err := p.userProxy(target)
	switch {
	case err != nil:
		return nil, errors.New("the proxy that your settings name is not a valid address")
	case via == nil:
		return p.dial(p.ctx, "tcp", target.Host)
	case strings.HasPrefix(via.Scheme, "socks"):
		dialer, err := socks.FromURL(via, &net.Dialer{Timeout: dialTimeout})
		if err != nil {
			return nil, err
		}
		return dialer.Dial("tcp", target.Host)
	}
	return p.connectThrough(via, target.Host)
}

// connectThrough asks an HTTP proxy for a tunnel.
func (p *proxy) connectThrough(via *url.URL, address string) (net.Conn, error) {
	port := cmp.Or(via.Port(), map[string]string{"https": "443"}[via.Scheme], "80")
	conn, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(p.ctx, "tcp", net.JoinHostPort(via.Hostname(), port))
	if err != nil {
		return nil, err
	}
	if via.Scheme == "https" {
		conn = tls.Client(conn, &tls.Config{ServerName: via.Hostname()})
	}
	request := &http.Request{Method: http.MethodConnect, URL: &url.URL{Opaque: address}, Host: address, Header: http.Header{}}
	if via.User != nil {
		password, _ := via.User.Password()
		request.Header.Set("Proxy-Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(via.User.Username()+":"+password)))
	}
	_ = conn.SetDeadline(time.Now().Add(dialTimeout))
	_ = request.Write(conn) // If this fails, so does reading the answer.
	// The answer is read a byte at a time, so that nothing of the tunnel's own data is taken.
	response, err := http.ReadResponse(bufio.NewReader(byteReader{conn}), request) //nolint:bodyclose // The body is the tunnel.
	if err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("your own proxy answered %s", response.Status)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return conn, conn.SetDeadline(time.Time{})
}

type byteReader struct{ io.Reader }

func (r byteReader) Read(p []byte) (int, error) { return r.Reader.Read(p[:min(1, len(p))]) }

// dial connects to an address. An allowed name does not lead to this machine or to a link-local
// address unless that is allowed too, since the owner of a name decides what it resolves to.
func (p *proxy) dial(ctx context.Context, network, address string) (net.Conn, error) {
	dialer := net.Dialer{Timeout: dialTimeout}
	if host, port, _ := net.SplitHostPort(address); p.allows(host, port) {
		dialer.Control = func(_, resolved string, _ syscall.RawConn) error { return p.checkResolved(resolved) }
	}
	return dialer.DialContext(ctx, network, address)
}

func (p *proxy) checkResolved(address string) error {
	host, port, _ := net.SplitHostPort(address)
	ip, err := netip.ParseAddr(host)
	if err != nil || !ip.Unmap().IsGlobalUnicast() && !p.allows(host, port) {
		return p.refuse(address)
	}
	return nil
}

// forward joins each connection to a listener in the sandbox with the same port of this machine.
func (p *proxy) forward(listener net.Listener, port string) {
	context.AfterFunc(p.ctx, func() { listener.Close() })
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				far, err := p.dial(p.ctx, "tcp", net.JoinHostPort("localhost", port))
				if err != nil {
					near.Close()
					return
				}
				p.join(near, far)
			}()
		}
	}()
}

// join copies both ways until both sides have finished or the proxy is stopped, and closes the connections.
func (p *proxy) join(near, far net.Conn) {
	closeBoth := func() {
		near.Close()
		far.Close()
	}
	defer closeBoth()
	defer context.AfterFunc(p.ctx, closeBoth)()
	pass := func(to, from net.Conn) {
		_, err := io.Copy(to, from)
		if half, ok := to.(interface{ CloseWrite() error }); err != nil || !ok || half.CloseWrite() != nil {
			closeBoth()
		}
	}
	var both sync.WaitGroup
	both.Go(func() { pass(near, far) })
	pass(far, near)
	both.Wait()
}
