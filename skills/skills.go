// Package skills embeds the agent skills that unitymcp and xcodemcp ship. Each folder also works as it is,
// copied into a host's skills root.
package skills

import "embed"

// FS holds a folder for each of unitymcp's skills.
//
//go:embed unity-mcp-*
var FS embed.FS

// Xcode holds the folder of xcodemcp's skill.
//
//go:embed xcode-mcp
var Xcode embed.FS
