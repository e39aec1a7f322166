package upstream

import "github.com/mcpkit/mcpkit/pkg/internal/tooldef"

// Match is [tooldef.Match].
func Match(pattern, name string) bool { return tooldef.Match(pattern, name) }

// Preload returns config.
func Preload(config Config) Config { return config }
