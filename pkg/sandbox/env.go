//go:build linux || darwin

package sandbox

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
)

var (
	// passedVariables are the variables of ours that every confined server gets.
	passedVariables = []string{"USER", "LOGNAME", "LANG", "LANGUAGE", "LC_ALL", "LC_CTYPE", "TZ", "TERM"}
	// certificateVariables are passed on too, and the files that they name are made readable.
	certificateVariables = []string{"SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"}
	// proxyVariables are passed on to a server that has the whole network. Any other server is told of our proxy.
	proxyVariables = []string{"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY", "http_proxy", "https_proxy", "all_proxy", "no_proxy"}
)

// environment returns the variables of a confined server, as they are if it has the whole network.
func environment(p proc.Program, home, temp string) map[string]string {
	env := map[string]string{"HOME": home, "TMPDIR": temp, "PATH": p.SearchPath()}
	for _, name := range slices.Concat(passedVariables, certificateVariables, proxyVariables) {
		if value, isSet := os.LookupEnv(name); isSet {
			env[name] = value
		}
	}
	maps.Copy(env, p.Env)
	return env
}

// hasProxyPassword reports whether a proxy setting in env holds a user's name or password.
func hasProxyPassword(env map[string]string) bool {
	return slices.ContainsFunc(proxyVariables, func(name string) bool { return strings.Contains(env[name], "@") })
}

// certificatePaths returns the files of certificates that the user's own variables name.
func certificatePaths() (paths []string) {
	for _, name := range certificateVariables {
		if path := os.Getenv(name); strings.HasPrefix(path, "/") {
			paths = append(paths, path)
		}
	}
	return paths
}

// useProxy replaces the proxy settings in env with a proxy that takes every connection.
func useProxy(env map[string]string, address string) {
	for _, name := range proxyVariables {
		if strings.EqualFold(name, "NO_PROXY") {
			delete(env, name)
		} else {
			env[name] = "http://" + address
		}
	}
	env["NODE_USE_ENV_PROXY"] = "1" // Without it, Node ignores the other variables.
}
