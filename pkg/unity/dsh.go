package unity

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// DSHRow is the id of the row that gives DeepSeek Harness its Unity server.
const DSHRow = "unity-mcp"

const serveAllFix = "to have it serve whichever project the conversation is in, run: unitymcp connect dsh"

func rowURL(port int) string { return localhost(port) + "/mcp" }

// rowPort returns the port in a row's url, or 0.
func rowPort(row hosts.DSHRow) int {
	u, err := parseHTTP(row.URL)
	if err != nil {
		return 0
	}
	return portOf(u)
}

// otherOwner describes the project or program that uses a port which is not this project's, or returns "" if none seems
// to.
func otherOwner(ctx context.Context, port int, otherProjects map[int][]Project) string {
	switch {
	case len(otherProjects[port]) > 0:
		return "another project, " + otherProjects[port][0].Dir
	case listening(ctx, "localhost", port):
		return fmt.Sprintf("whatever is on port %d, perhaps another project", port)
	}
	return ""
}

// correctRows plans to point DeepSeek Harness's Unity rows at the project, except for a row that serves another
// project.
func (f *fixer) correctRows(ctx context.Context) {
	want := rowURL(f.repair.port)
	rows, err := hosts.FindDSHRows(f.Profile, DSHRow)
	for _, row := range rows {
		if row.URL == "" || row.URLIsScript || row.Disabled || row.URL == want || f.selfHost && !f.config.servesOn(f.repair.port) {
			continue
		}
		port := rowPort(row)
		wasOurs := f.serving && f.config.servesOn(port) && len(f.otherProjects[port]) == 0
		if owner := otherOwner(ctx, port, f.otherProjects); port != f.repair.port && !wasOurs && owner != "" {
			f.repair.warn("DSH's row in %s was left alone, because it serves %s; %s", row.Path, owner, serveAllFix)
			continue
		}
		change, failure := row.SetURL(want)
		if failure != nil {
			err = errors.Join(err, failure)
			continue
		}
		if _, pin, _ := strings.Cut(row.URL, "/p/"); len(pin) > 8 {
			change.Secrets = append(change.Secrets, pin) // People put their token where the project's pin belongs.
		}
		f.repair.Changes = append(f.repair.Changes, change)
	}
	if err != nil {
		f.repair.warn("DSH's row was left alone: %v", err)
	}
}

// dshRow returns the worst result among the rows of DeepSeek Harness's profiles.
func (c *checker) dshRow(ctx context.Context) report.Check {
	rows, err := hosts.FindDSHRows(c.Profile, DSHRow)
	if err != nil {
		return report.Fail(linkRow, err.Error(), "correct that, then "+c.fix)
	}
	if len(rows) == 0 {
		return report.OK(linkRow, "no "+DSHRow+" row; if you use DeepSeek Harness, 'unitymcp connect dsh' adds one")
	}
	var results []report.Check
	for _, row := range rows {
		results = append(results, c.judgeRow(ctx, row))
	}
	severity := []report.Status{report.StatusOK, report.StatusWarn, report.StatusFail}
	return slices.MaxFunc(results, func(a, b report.Check) int {
		return slices.Index(severity, a.Status) - slices.Index(severity, b.Status)
	})
}

func (c *checker) judgeRow(ctx context.Context, row hosts.DSHRow) report.Check {
	where, want := fmt.Sprintf("%s:%d", row.Path, row.Line), rowURL(c.config.port())
	switch {
	case row.Disabled:
		return report.Warn(linkRow, where+" is disabled", "run: unitymcp connect dsh")
	case row.URLIsScript:
		return report.Warn(linkRow, where+" computes its url with !!js", "see that it gives "+want)
	case row.URL == "" && row.Command == "":
		return report.Fail(linkRow, where+" has neither a url nor a command", "run: unitymcp connect dsh")
	case row.URL == "" && c.tiedElsewhere(row) != "":
		return report.Warn(linkRow, where+" starts a bridge for another project, "+c.tiedElsewhere(row), serveAllFix)
	case row.URL == "":
		return report.OK(linkRow, where+" starts a bridge, so it has no url to drift")
	case row.URL == want:
		return report.OK(linkRow, where+" names "+want)
	}
	// The path is never shown: people put their token where the project's pin belongs.
	u, err := parseHTTP(row.URL)
	if err != nil {
		return report.Fail(linkRow, where+" has a url that "+err.Error(), c.fix)
	}
	if portOf(u) != c.config.port() {
		if owner := otherOwner(ctx, portOf(u), c.otherProjects); owner != "" {
			return report.Warn(linkRow, where+" serves "+owner+", which DeepSeek Harness would edit in place of this one", serveAllFix)
		}
		return report.Fail(linkRow, fmt.Sprintf("%s names %s, but the project uses port %d", where, u.Host, c.config.port()), c.fix)
	}
	if served, _ := regexp.MatchString(`^(/mcp)?(/p/[0-9a-fA-F]{1,64})?/?$`, u.Path); !served {
		return report.Fail(linkRow, where+" has a url whose path the server rejects", c.fix)
	}
	return report.Warn(linkRow, where+" has the right port, though "+want+" is safer", c.fix)
}

// tiedElsewhere returns the project that a row's --project argument names, if that is not this project.
func (c *checker) tiedElsewhere(row hosts.DSHRow) string {
	args := row.Args()
	at := slices.Index(args, "--project")
	if at < 0 || at == len(args)-1 {
		return ""
	}
	if p, err := FindProject(args[at+1]); err == nil && !c.project.isAt(p.Dir) {
		return p.Dir
	}
	return ""
}
