// Package skills embeds the agent skills that unitymcp ships. Each folder also works as it is,
// copied into a host's skills root.
package skills

import "embed"

// FS holds a folder for each skill.
//
//go:embed unity-mcp-*
var FS embed.FS
