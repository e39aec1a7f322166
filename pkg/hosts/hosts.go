// Package hosts knows the programs that run MCP servers: where each keeps its configuration and
// skills, and in what shape.
//
// Each edit is first a [Plan], which can be shown or committed. [Connect] adds one entry for a whole bridge.
// [ConnectEach] also adds one for each server of a registry, or takes over the host's own, and [Follow] keeps
// those in step with the registry. [Disconnect] undoes them all.
//
// A [Source] translates a host's servers for the registry, [Export] translates them back,
// and [Diagnose] checks the connected hosts.
package hosts
