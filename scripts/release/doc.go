// Package release holds the scripts that GoReleaser runs, and their tests.
package release
