//go:build linux || darwin

package sandbox

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// profileBase is what every server may do on macOS. The keychain, the pasteboard, Apple events and
// Launch Services are left out, since each would hand over the user's data or start an unconfined program.
const profileBase = `(version 1)
(deny default)
(allow process-fork process-exec)
(allow signal process-info* mach-priv-task-port (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow ipc-posix-sem)
(allow ipc-posix-shm-read* (ipc-posix-name-prefix "apple."))
(allow mach-lookup
  (global-name "com.apple.logd")
  (global-name "com.apple.system.logger")
  (global-name "com.apple.system.notification_center")
  (global-name "com.apple.system.opendirectoryd.libinfo")
  (global-name "com.apple.system.opendirectoryd.membership")
  (global-name "com.apple.bsd.dirhelper")
  (global-name "com.apple.trustd.agent"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data file-ioctl (literal "/dev/null") (literal "/dev/zero") (literal "/dev/dtracehelper") (subpath "/dev/fd"))
(allow file-read-metadata (literal "/dev") (literal "/dev/stdin") (literal "/dev/stdout") (literal "/dev/stderr"))
(allow system-socket (socket-domain AF_UNIX))
`

// profileNetwork gives the whole network, with the system's resolver.
const profileNetwork = `(allow network-outbound (remote ip "*:*") (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip "*:*"))
(allow system-socket)
(allow mach-lookup (global-name "com.apple.SystemConfiguration.configd") (global-name "com.apple.SystemConfiguration.DNSConfiguration") (global-name "com.apple.dnssd.service"))
`

// profileTarget is how the path of the socket begins with which a start tests the confinement.
const profileTarget = "/private/tmp/mcpkit-target-"

// profile returns the layout as a profile for macOS's sandbox-exec, in which the last rule that matches decides.
// If ports is not nil, the server can connect only to those ports of this machine.
// It is built on Linux too, so that its test runs there.
func (l *layout) profile(ports []string) string {
	var text strings.Builder
	rule := func(action, filter, path string) { fmt.Fprintf(&text, "(%s (%s %s))\n", action, filter, quote(path)) }
	text.WriteString(profileBase)
	if ports == nil {
		text.WriteString(profileNetwork)
	}
	for _, port := range ports {
		rule("allow network-outbound", "remote ip", "localhost:"+port)
	}
	var onTheWay []string
	for _, path := range l.paths() {
		switch l.rules[path] {
		case hidden:
			rule("deny file-read* file-write* network-bind network-outbound", "subpath", path)
			continue
		case readable:
			rule("allow file-read* file-map-executable", "subpath", path)
			rule("deny file-write*", "subpath", path)
		case writable:
			rule("allow file-read* file-map-executable file-write* network-bind network-inbound network-outbound", "subpath", path)
			rule("deny file-write-unlink", "literal", path)
		}
		onTheWay = append(onTheWay, ancestors(path)...)
	}
	for _, path := range l.forbidden {
		// A volume may ignore letter case, and a path that does not exist has no spelling of its own yet.
		rule("deny file-write*", "regex", "^"+anyCase(path)+"$")
	}
	for _, p := range l.protected {
		rule("deny file-write-create", "regex", "^"+anyCase(p.path)+"$")
	}
	rule("deny network-outbound", "regex", "^"+profileTarget)
	for _, through := range l.links {
		onTheWay = append(append(onTheWay, through.path), ancestors(through.path)...)
	}
	slices.Sort(onTheWay)
	for _, path := range slices.Compact(onTheWay) {
		rule("allow file-read-metadata", "literal", path)
	}
	return text.String()
}

func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
}

// anyCase returns a regular expression for a path in any letter case.
func anyCase(path string) string {
	var pattern strings.Builder
	for _, r := range path {
		if lower, upper := strings.ToLower(string(r)), strings.ToUpper(string(r)); lower != upper && r < 0x80 {
			pattern.WriteString("[" + lower + upper + "]")
		} else {
			pattern.WriteString(regexp.QuoteMeta(string(r)))
		}
	}
	return pattern.String()
}
