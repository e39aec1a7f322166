package web

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/setup"
)

// An adoptionPreview is what adopting would change. Its digest lets the page adopt exactly that.
type adoptionPreview struct {
	Configs []configPreview `json:"configs"`
	Digest  string          `json:"digest"`
}

type configPreview struct {
	Config string `json:"config"`
	*setup.Adoption
}

var errPreviewOutdated = errors.New("a host's config or the registry has changed since this was shown, so nothing was adopted")

// adoptConfig adopts the config with this name or, for "", those of all hosts.
func (a api) adoptConfig(ctx context.Context, config string, dryRun bool) ([]*setup.Adoption, error) {
	options := setup.AdoptOptions{Options: a.setup}
	options.DryRun = dryRun
	if config == "" {
		return setup.AdoptAll(ctx, options)
	}
	installed, err := hosts.Installed()
	for _, found := range installed {
		if configTitle(found.Place) == config {
			adoption, err := setup.Adopt(ctx, found.Place, nil, options)
			return []*setup.Adoption{adoption}, err
		}
	}
	return nil, errors.Join(err, fmt.Errorf("%s is no longer found", config))
}

func (a api) previewAdoption(ctx context.Context, config string) (preview adoptionPreview, err error) {
	adoptions, err := a.adoptConfig(ctx, config, true)
	if err != nil {
		return preview, err
	}
	preview.Configs = []configPreview{}
	digest := sha256.New()
	for _, adoption := range adoptions {
		if len(adoption.Servers)+len(adoption.Files) > 0 || adoption.Error != "" {
			preview.Configs = append(preview.Configs, configPreview{configTitle(adoption.Place), adoption})
			digest.Write(wire.Marshal([]any{adoption.Path, adoption.Servers, adoption.Gained, changedLines(adoption)}))
		}
	}
	preview.Digest = fmt.Sprintf("%x", digest.Sum(nil))
	return preview, nil
}

// changedLines returns the lines that an adoption would add or remove. The lines around them are left out,
// because a running host keeps rewriting those.
func changedLines(adoption *setup.Adoption) (lines []string) {
	for _, file := range adoption.Files {
		for line := range strings.Lines(file.Diff) {
			if line[0] == '+' || line[0] == '-' {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func (a api) adoptPreview(ctx context.Context, q request) (any, error) {
	return a.previewAdoption(ctx, q.Config)
}

// adopt carries out the adoption that the user was shown.
func (a api) adopt(ctx context.Context, q request) (any, error) {
	preview, err := a.previewAdoption(ctx, q.Config)
	if err != nil {
		return nil, err
	}
	if preview.Digest != q.Digest {
		return nil, errPreviewOutdated
	}
	q.emit("Trying the servers…")
	adoptions, err := a.adoptConfig(ctx, q.Config, false)
	if err != nil {
		return nil, err
	}
	var done outcome
	for _, adoption := range adoptions {
		config := configTitle(adoption.Place)
		if len(adoption.Files) > 0 {
			done.Notes = append(done.Notes, fmt.Sprintf("Adopted %s of %s. %s", report.Count(adoption.Count(), "server"), config, adoption.Place.Host.TakesEffect()))
		}
		for _, server := range adoption.Servers {
			if !server.Adopted {
				done.Warnings = append(done.Warnings, fmt.Sprintf("%s: %s was left alone: %s", config, server.Name, server.Reason))
			}
		}
		if adoption.Error != "" {
			done.Warnings = append(done.Warnings, config+": "+adoption.Error)
		}
		done.Warnings = append(done.Warnings, adoption.Warnings...)
	}
	return done, nil
}
