package oauth

import (
	"cmp"
	"context"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// maxScopes limits how many scopes a server can make us store through its challenges.
const maxScopes = 200

// The settings of a login are what the next login repeats. They are kept under the same key as its tokens,
// but in a file of their own, because they outlast a logout.
type settings struct {
	// Authority is the URL of the authorization server to which the client and the Allow settings apply.
	Authority         string `json:"authority,omitempty"`
	AllowedIssuer     string `json:"allowedIssuer,omitempty"`
	AllowUnlistedPKCE bool   `json:"allowUnlistedPkce,omitempty"`

	// ClientID is a client that the user supplied. A client that we register ourselves is used for one login only, and
	// is not stored here.
	ClientID         string `json:"clientId,omitempty"`
	ClientSecret     string `json:"clientSecret,omitempty"`
	ClientSecretFrom string `json:"clientSecretFrom,omitempty"`
	CallbackHost     string `json:"callbackHost,omitempty"`
	CallbackPort     int    `json:"callbackPort,omitempty"`

	// Scopes are the scopes that the last login requested, plus those that the server has reported as missing since.
	Scopes       []string `json:"scopes,omitempty"`
	ScopesChosen bool     `json:"scopesChosen,omitempty"`
}

// settingsFor lays the options over the settings of the last login, and reads the client's secret.
func settingsFor(ctx context.Context, key string, opts Options) (settings, error) {
	all, err := settingsFile.Load()
	if err != nil {
		return settings{}, err
	}
	s := all[key]
	if opts.Reset {
		s = settings{}
	}
	s.CallbackHost, s.CallbackPort = cmp.Or(opts.CallbackHost, s.CallbackHost), cmp.Or(opts.CallbackPort, s.CallbackPort)
	if len(opts.Scopes) > 0 {
		s.Scopes, s.ScopesChosen = opts.Scopes, true
	}
	isNewClient := opts.ClientID != "" && opts.ClientID != s.ClientID
	if isNewClient || opts.ClientSecretFrom != "" {
		s.ClientID, s.ClientSecret, s.ClientSecretFrom = cmp.Or(opts.ClientID, s.ClientID), "", opts.ClientSecretFrom
	}
	if s.ClientSecretFrom == "" {
		return s, nil
	}
	store, err := secret.Load()
	if err != nil {
		return s, err
	}
	// Prefer the variable's current value, as the secret may have changed. The stored copy is used if the variable is
	// not set.
	current, err := store.Fetch(ctx, s.ClientSecretFrom)
	if err != nil {
		return s, err
	}
	if s.ClientSecret = cmp.Or(current, s.ClientSecret); s.ClientSecret == "" {
		return s, &registry.UnsetError{Names: []string{s.ClientSecretFrom}}
	}
	return s, nil
}

// forgetAuthority drops what held only for the previous authorization server.
func (s *settings) forgetAuthority() {
	s.AllowedIssuer, s.AllowUnlistedPKCE = "", false
	if !s.ScopesChosen {
		s.Scopes = nil
	}
}

// noteChallenge records the scopes that a server's challenge names, so that the next login requests them. If the user
// chose the scopes, more are added only when a call has failed for lack of a scope.
func noteChallenge(ctx context.Context, key string, c challenge) error {
	if len(c.scopes) == 0 || len(c.scopes) > maxScopes {
		return nil
	}
	return editSettings(ctx, func(all map[string]settings) {
		if s := all[key]; len(s.Scopes) < maxScopes && (c.lacksScope || !s.ScopesChosen) {
			s.Scopes = union(s.Scopes, c.scopes)
			all[key] = s
		}
	})
}

var settingsFile = state.File[map[string]settings]{Name: "logins.json", Fix: "mend it, or delete it and give login its flags again"}

func editSettings(ctx context.Context, change func(map[string]settings)) error {
	return settingsFile.Update(ctx, func(all *map[string]settings) error {
		if *all == nil {
			*all = map[string]settings{}
		}
		change(*all)
		return nil
	})
}
