package keeper

import (
	"os"
	"slices"
	"strings"
)

// A keeper is started by one user and then serves all of them. If it inherited the first user's whole environment, the
// others would act with that user's tokens and profiles. So only the variables listed here are passed on.

var (
	proxyVariables = []string{"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"}

	commonVariables = slices.Concat(proxyVariables, []string{
		// The account.
		"PATH", "HOME", "USER", "LOGNAME", "SHELL", "TMPDIR",
		// The locale. Every name that starts with LC_ counts too.
		"LANG", "LANGUAGE", "TZ",
		// The display.
		"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR",
		// Certificate authorities.
		"SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE",
		// Programs on Windows do not start without these.
		"SYSTEMROOT", "SYSTEMDRIVE", "WINDIR", "COMSPEC", "PATHEXT", "TEMP", "TMP", "USERNAME", "USERPROFILE", "HOMEDRIVE", "HOMEPATH",
		"APPDATA", "LOCALAPPDATA", "PROGRAMDATA", "PROGRAMFILES", "PROGRAMFILES(X86)", "PROCESSOR_ARCHITECTURE",
	})
)

// IsCommon reports whether a variable is passed on to shared servers. Such a variable identifies no host's account or
// credentials.
func IsCommon(name string) bool {
	name = strings.ToUpper(name)
	return strings.HasPrefix(name, "LC_") || slices.Contains(commonVariables, name)
}

// Environment returns the environment for a keeper's process: the common variables and those that are named.
// The users of one keeper must agree on the named ones, so their values belong in the [Target.Key].
func Environment(named ...string) []string {
	return slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return !IsCommon(name) && !slices.ContainsFunc(named, func(other string) bool { return strings.EqualFold(other, name) })
	})
}

// ProxyLogins returns the proxy variables that contain a login, in a fixed order. They must be part of the
// [Target.Key], so that no user reaches a proxy with another user's login.
func ProxyLogins() (settings []string) {
	for _, entry := range os.Environ() {
		if name, value, _ := strings.Cut(entry, "="); slices.Contains(proxyVariables, strings.ToUpper(name)) && strings.Contains(value, "@") {
			settings = append(settings, entry)
		}
	}
	slices.Sort(settings)
	return settings
}
