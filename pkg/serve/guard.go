package serve

import (
	"cmp"
	"crypto/subtle"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// SplitAddr splits HOST:PORT. A bare port, or one without a host, is on loopback.
func SplitAddr(addr string) (host, port string, err error) {
	if !strings.Contains(addr, ":") {
		addr = ":" + addr
	}
	host, port, err = net.SplitHostPort(addr)
	if _, notPort := strconv.ParseUint(port, 10, 16); err != nil || notPort != nil {
		return "", "", errors.New("an address is a port, or HOST:PORT")
	}
	return cmp.Or(host, "127.0.0.1"), port, nil
}

// CheckAddr returns an error unless addr is a port or HOST:PORT.
func CheckAddr(addr string) error {
	_, _, err := SplitAddr(addr)
	return err
}

// IsLoopback reports whether host, a name or an address without a port, can only be this machine.
func IsLoopback(host string) bool {
	addr, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && addr.IsLoopback()
}

// SameOrigin refuses a request whose Host is neither loopback nor one of hosts (DNS rebinding),
// and one that a page from any other origin made.
func SameOrigin(next http.Handler, hosts ...string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		origin := r.Header.Get("Origin")
		switch {
		case !IsLoopback(host) && !slices.ContainsFunc(hosts, func(h string) bool { return strings.EqualFold(h, host) }):
			http.Error(w, "foreign Host header refused", http.StatusForbidden)
		case origin != "" && origin != "http://"+r.Host && origin != "https://"+r.Host:
			http.Error(w, "foreign Origin header refused", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// Bearer refuses a request that does not carry the token.
func Bearer(next http.Handler, token string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		scheme, given, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(given), []byte(token)) != 1 {
			w.Header().Set("WWW-Authenticate", "Bearer")
			http.Error(w, "the bearer token is missing or wrong", http.StatusUnauthorized)
			return
		}
		next.ServeHTTP(w, r)
	})
}
