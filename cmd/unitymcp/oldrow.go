package main

import (
	"net"
	"net/url"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/connect"
)

// carryOldRow gives the bridge the options of the row of dsh-unity-mcp-bridge that it replaces.
func carryOldRow(cmd *cli.Command, r *connect.Request) {
	old := r.OldRow
	if !old.Exists() {
		return
	}
	opposites := map[string]string{"registerCatalogSkill": "no-catalog", "registerHelperSkills": "no-helpers"}
	skipped := map[string]string{"transport": "", "url": "", "headers": "", "command": "", "args": "", "env": "", "cwd": ""}
	for option, flag := range opposites {
		skipped[option] = ""
		if old.Get(option).Type == gjson.False {
			r.Carry(cmd, flag, "true")
		}
	}
	carryOldServer(cmd, r)
	r.CarryOldRow(cmd, skipped)
	if name, given := r.ServeFlag("server-name"); given && name == old.Get("serverName").Str {
		r.Bridge.Name = name // DeepSeek Harness makes the tools' prefix of it.
	}
}

// carryOldServer carries over where the server is, unless the user has said that or the project's config does.
func carryOldServer(cmd *cli.Command, r *connect.Request) {
	_, hasProject := r.ServeFlag("project")
	_, hasURL := r.ServeFlag("url")
	old := r.OldRow
	switch address := old.Get("url").Str; {
	case hasProject || hasURL || r.HasServeCommand():
	case old.Get("command").Str != "" && old.Get("transport").Str != "streamable-http":
		command := []string{old.Get("command").Str}
		for _, arg := range old.Get("args").Array() {
			command = append(command, arg.String())
		}
		r.SetServeCommand(command)
		r.Carry(cmd, "env", pairs(old.Get("env"), "=")...)
		if dir := old.Get("cwd").Str; dir != "" {
			r.Carry(cmd, "cwd", dir)
		}
	case isLocal(address):
		r.Notes = append(r.Notes, "The old row's url and headers are not needed: the address and token now come from each project's own config.")
	case address != "":
		r.Carry(cmd, "url", address)
		r.Carry(cmd, "header", pairs(old.Get("headers"), ": ")...)
	}
}

func pairs(object gjson.Result, separator string) (joined []string) {
	for name, value := range object.ForEach {
		joined = append(joined, name.Str+separator+value.String())
	}
	return joined
}

func isLocal(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback())
}
