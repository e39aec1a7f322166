package main

import (
	"encoding/json"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// sandboxFlags returns the flags that set an entry's sandbox.
func sandboxFlags() []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "sandbox", Usage: "let it read only the system, its runtime and the project, and write only to a private home"},
		&cli.StringSliceFlag{Name: "allow-read", Usage: "sandbox it, and also let it read `PATH`", TakesFile: true},
		&cli.StringSliceFlag{Name: "allow-write", Usage: "sandbox it, and also let it read and write `PATH`", TakesFile: true},
		&cli.StringSliceFlag{Name: "allow-net", Usage: "sandbox it, and limit its network to the hosts that are allowed, such as `HOST[:PORT]`"},
		&cli.BoolFlag{Name: "no-network", Usage: "sandbox it, and take its network away"},
	}
}

// sandboxFrom returns old with the changes that the flags ask for, and whether any of the flags was given.
// A path or a host is added to those that are allowed already.
func sandboxFrom(cmd *cli.Command, old sandbox.Policy) (_ sandbox.Policy, given bool, err error) {
	read, write, hosts := cmd.StringSlice("allow-read"), cmd.StringSlice("allow-write"), cmd.StringSlice("allow-net")
	isImplied := len(read)+len(write)+len(hosts) > 0 || cmd.Bool("no-network")
	switch {
	case cmd.IsSet("sandbox") && !cmd.Bool("sandbox") && isImplied:
		return old, true, app.Usagef(cmd, "--allow-read, --allow-write, --allow-net and --no-network need the sandbox, which --sandbox=false takes away")
	case cmd.IsSet("sandbox") && !cmd.Bool("sandbox"):
		return sandbox.Policy{}, true, nil
	case cmd.Bool("no-network") && len(hosts) > 0:
		return old, true, app.Usagef(cmd, "give --no-network or --allow-net, not both")
	}
	p := old
	p.Enabled = old.Enabled || isImplied || cmd.Bool("sandbox")
	if cmd.IsSet("no-network") {
		p.LimitNetwork, p.Hosts = cmd.Bool("no-network"), nil
	}
	for kind, targets := range map[sandbox.Kind][]string{sandbox.Read: read, sandbox.Write: write, sandbox.Network: hosts} {
		for _, target := range targets {
			if p, err = p.Allow(kind, target); err != nil {
				return old, true, app.Usagef(cmd, "--allow-%s: %v", kind, err)
			}
		}
	}
	return p, isImplied || cmd.IsSet("sandbox") || cmd.IsSet("no-network"), nil
}

// setSandbox applies the sandbox flags to the policy old, and adds the result to a patch.
func setSandbox(cmd *cli.Command, changes serverflags.Patch, old sandbox.Policy) error {
	p, given, err := sandboxFrom(cmd, old)
	if !given || err != nil {
		return err
	}
	text, err := json.Marshal(p)
	// A patch merges objects, so it must remove the keys that the policy no longer has.
	object := serverflags.Patch{"read": nil, "write": nil, "network": nil, "project": nil}
	switch {
	case !p.Enabled:
		changes["sandbox"] = nil
	case json.Unmarshal(text, &object) == nil:
		changes["sandbox"] = object
	default:
		changes["sandbox"] = true
	}
	return err
}
