package app

import (
	"fmt"

	"github.com/fatih/color"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// CheckReport is the --json output of check and doctor.
type CheckReport struct {
	OK     bool           `json:"ok"`
	Checks []report.Check `json:"checks"`
}

// ReportChecks prints one line for each check, or a [CheckReport] under --json. It returns [ErrReported] if any check
// failed.
func ReportChecks(cmd *cli.Command, results []report.Check) error {
	result := CheckReport{report.Healthy(results), results}
	if !cmd.Bool("json") {
		printChecks(results)
	} else if err := PrintJSON(result); err != nil {
		return err
	}
	if !result.OK {
		return ErrReported
	}
	return nil
}

func printChecks(results []report.Check) {
	colours := map[report.Status]color.Attribute{
		report.StatusOK: color.FgGreen, report.StatusWarn: color.FgYellow, report.StatusFail: color.FgRed,
	}
	width := 0
	for _, r := range results {
		width = max(width, len(r.ID))
	}
	for _, r := range results {
		status := color.New(colours[r.Status]).Sprintf("%-4s", r.Status)
		fmt.Fprintf(color.Output, "%s  %-*s  %s\n", status, width, oneLine(r.ID), oneLine(r.Detail))
		if r.Fix != "" {
			fmt.Fprintf(color.Output, "%*s  fix: %s\n", width+6, "", Plain(r.Fix))
		}
	}
}
