package main

import (
	"context"
	"go/token"
	"maps"
	"path/filepath"
	"slices"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

func connectOptions() connect.Options {
	return connect.Options{
		Program:   "xcodemcp",
		Name:      "xcode",
		RowID:     "xcode-mcp",
		Variables: append(variablesInUse(), "DEVELOPER_DIR", "MCP_XCODE_PID", "MCP_XCODE_SESSION_ID"),
		Lazy:      true,
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "direct", Usage: "write bare 'xcrun mcpbridge', so that Xcode approves the host itself, for good if it is signed"},
			&cli.BoolFlag{Name: "no-skills", Usage: "install neither our skill nor Apple's"},
		},
		Prepare: func(ctx context.Context, cmd *cli.Command, r *connect.Request) error {
			if err := prepareEntry(cmd, r); err != nil {
				return err
			}
			return addSkills(ctx, cmd, r)
		},
		RemoveSkills: func(dir string) ([]edit.Change, []string, error) {
			plan, err := xcode.PlanSkillRemoval(dir)
			return plan.Changes, plan.Warnings, err
		},
	}
}

// variablesInUse leaves out any name that a host's syntax for variables could not hold.
func variablesInUse() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(xcode.Environment())), func(name string) bool { return !token.IsIdentifier(name) })
}

// addSkills installs the skills where the host reads them, if it reads any from disk.
func addSkills(ctx context.Context, cmd *cli.Command, r *connect.Request) error {
	root := r.Place.SkillsDir
	if root == "" || cmd.Bool("no-skills") {
		return nil
	}
	xcrun, _ := r.ServeFlag("bridge-path")
	done := app.Spin("Exporting Apple's skills")
	plan, err := xcode.PlanSkills(ctx, xcode.Config{BridgePath: xcrun}, root)
	done()
	r.Changes, r.Notes, r.Warnings = append(r.Changes, plan.Changes...), append(r.Notes, plan.Notes...), append(r.Warnings, plan.Warnings...)
	return err
}

// warnOfLostFilters warns if the plugin's row that is set aside has filters, for an entry that cannot hold them.
func warnOfLostFilters(r *connect.Request) {
	old, _, _ := hosts.ReplacedRow(r.Place, r.Bridge) // Connecting reports a file that cannot be read.
	if filters := gjson.GetBytes(old, "{includeTools,excludeTools}").Raw; len(old) > 0 && filters != "{}" {
		r.Warnings = append(r.Warnings, "the filters of the row that is set aside no longer hold: "+filters+"; only xcodemcp serve can apply them")
	}
}

func prepareEntry(cmd *cli.Command, r *connect.Request) error {
	if path, _ := r.ServeFlag("bridge-path"); !filepath.IsAbs(path) && path != "" && filepath.Base(path) != path {
		return app.Usagef(cmd, "--bridge-path must be absolute here, because the host chooses the working directory")
	}
	if cmd.Bool("direct") || r.Bridge.URL != "" {
		warnOfLostFilters(r)
	}
	if !cmd.Bool("direct") {
		if r.OldRow.Exists() && !r.OldRow.Get("transport").Exists() { // A row with a transport is DSH's own MCP client, whose options are not the plugin's.
			r.CarryOldRow(cmd, map[string]string{"bridgeArgs": "bridge-arg"})
		}
		r.Notes = append(r.Notes, "Xcode 27 approves an unsigned xcodemcp for a day at a time, and asks again after an upgrade. "+
			"'xcodemcp check' shows the state.")
		return nil
	}
	if r.Bridge.URL != "" {
		return app.Usagef(cmd, "choose one of --direct and --http")
	}
	serve := cmd.Root().Command("serve")
	for _, flag := range serve.Flags {
		name := flag.Names()[0]
		if _, given := r.ServeFlag(name); given && name != "bridge-path" && name != "bridge-arg" {
			return app.Usagef(cmd, "--%s needs xcodemcp between the host and Xcode, so it cannot go with --direct", name)
		}
	}
	r.Bridge.Command = xcodeConfig(serve).Command()
	r.Bridge.Variables = variablesInUse() // Nothing will be there to drop the empty ones.
	r.Notes = append(r.Notes, "The host will talk to Xcode directly, without xcodemcp's filters, images, repairs and reconnection.")
	return nil
}
