// Package compat tests the promises made to the last release, whose binaries it builds from the
// repository's history. Run it with: go test -tags e2e ./cmd/internal/compat
package compat
