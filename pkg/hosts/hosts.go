// Package hosts knows the programs that run MCP servers: where each keeps its configuration and
// skills, and in what shape.
package hosts
