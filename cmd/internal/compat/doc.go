// Package compat tests the two promises made to the releases: what users stored with any of them opens
// whole, and the commands, flags and --json keys that they had are kept. It builds each release's
// binaries from the repository's history. Run it with: go test -tags e2e ./cmd/internal/compat
package compat
