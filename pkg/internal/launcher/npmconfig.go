package launcher

import (
	"cmp"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// installSettings are the user's settings of npm that also hold in a sandbox, besides registries and credentials.
var installSettings = []string{"strict-ssl", "cafile", "before", "min-release-age", "ignore-scripts", "replace-registry-host", "fetch-retries", "fetch-timeout"}

// loadNpmConfig returns the user's settings of npm, from the global file, the user's file and the environment.
// A project's file is left to npm, since a sandboxed server may be able to write it.
func loadNpmConfig(p proc.Program) map[string]string {
	const prefix = "npm_config_"
	fromEnv := map[string]string{}
	add := func(name, value string) {
		if len(name) > len(prefix) && strings.EqualFold(name[:len(prefix)], prefix) && value != "" {
			key := name[len(prefix):]
			if !strings.HasPrefix(key, "//") {
				key = strings.ToLower(key[:1] + strings.ReplaceAll(key[1:], "_", "-"))
			}
			fromEnv[key] = value
		}
	}
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		add(name, value)
	}
	// An entry must not choose which of the user's files are read here, outside its sandbox.
	home, _ := os.UserHomeDir()
	files := []string{fromEnv["globalconfig"], cmp.Or(fromEnv["userconfig"], filepath.Join(home, ".npmrc"))}
	if node, err := (proc.Program{Command: "node", FirstPath: p.FirstPath, MorePath: p.MorePath}).Find(); err == nil && files[0] == "" {
		node, _ = filepath.EvalSymlinks(node)
		files[0] = filepath.Join(node, "..", "..", "etc", "npmrc")
	}
	for name, value := range p.Env {
		add(name, value)
	}
	config := map[string]string{}
	for _, file := range files {
		text, _ := userfile.Read(file) // Like npm, we go on without it.
		for line := range strings.Lines(string(text)) {
			key, value, isSetting := strings.Cut(line, "=")
			if key = strings.TrimSpace(key); isSetting && !strings.HasPrefix(key, ";") && !strings.HasPrefix(key, "#") {
				config[key] = npmValue(value, home, p.Env)
			}
		}
	}
	return merged(config, fromEnv)
}

var npmVariable = lazyPattern(`\$\{[^${}]+\}`)

func npmValue(text, home string, env map[string]string) string {
	text = strings.TrimSpace(text)
	if unquoted := strings.Trim(text, `"'`); len(unquoted) == len(text)-2 {
		text = unquoted
	} else if comment := strings.IndexAny(text, ";#"); comment >= 0 {
		text = strings.TrimSpace(text[:comment])
	}
	if strings.HasPrefix(text, "~/") {
		text = home + text[1:]
	}
	if !strings.Contains(text, "${") {
		return text
	}
	return npmVariable().ReplaceAllStringFunc(text, func(reference string) string {
		name := strings.Trim(reference, "${}?")
		return cmp.Or(env[name], os.Getenv(name))
	})
}

func isRegistryKey(key string) bool {
	return key == "registry" || strings.HasPrefix(key, "@") && strings.HasSuffix(key, ":registry")
}

// needs passes the user's settings as variables, so that the sandbox never sees ~/.npmrc.
func (npx) needs(p proc.Program, withCredentials bool) needs {
	config := loadNpmConfig(p)
	n := needs{env: map[string]string{}, hosts: hostsIn(cmp.Or(config["registry"], "https://registry.npmjs.org"))}
	n.hosts = append(n.hosts, hostsIn(strings.Join(p.Args, " "))...)
	var registries []string
	for key, value := range config {
		switch {
		case isRegistryKey(key):
			n.hosts, registries = append(n.hosts, hostsIn(value)...), append(registries, value)
			if public := withoutPassword(value); !withCredentials {
				value = public
			} else if public != value {
				n.hasCredentials = true
			}
		case !slices.Contains(installSettings, key):
			continue
		}
		n.env["npm_config_"+key] = value
	}
	// The file is taken from the user's settings alone, since naming it makes it readable.
	if file := loadNpmConfig(proc.Program{FirstPath: p.FirstPath, MorePath: p.MorePath})["cafile"]; filepath.IsAbs(file) {
		n.paths = append(n.paths, file)
	}
	for key, variable := range map[string]string{"https-proxy": "https_proxy", "proxy": "http_proxy", "noproxy": "no_proxy"} {
		if value := config[key]; value != "" && value != "null" && value != "false" && (withCredentials || withoutPassword(value) == value) {
			n.env[variable] = value
		}
	}
	// Only the credentials for a registry that is in use are passed on.
	inUse := strings.Join(append(registries, cmp.Or(config["registry"], "//registry.npmjs.org/"), strings.Join(p.Args, " ")), " ")
	for key, value := range config {
		address, isCredential := strings.CutPrefix(key, "//")
		if host, _, _ := strings.Cut(address, "/"); isCredential && withCredentials && strings.Contains(inUse, host) {
			n.env["npm_config_"+key], n.hasCredentials = value, true
		}
	}
	return n
}

var urlInText = lazyPattern(`https?://[^\s"',]+`)

// hostsIn returns the host and port of each URL in a text, in the form of [sandbox.Policy.Hosts].
func hostsIn(text string) (hosts []string) {
	for _, address := range urlInText().FindAllString(text, -1) {
		if u, err := url.Parse(address); err == nil && sandbox.CheckHost(u.Host) == nil {
			if u.Port() == "" {
				u.Host += map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
			}
			hosts = append(hosts, u.Host)
		}
	}
	return hosts
}

var userInURL = lazyPattern(`://[^/\s"']*@`)

// withoutPassword removes the user and password from each URL in a text.
func withoutPassword(text string) string { return userInURL().ReplaceAllString(text, "://") }
