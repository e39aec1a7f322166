// Package hosts keeps track of what we have written in the configs of the programs that run MCP servers.
//
// Each edit is first a [Plan], which [Apply] previews or carries out. [Connect] adds one entry for a whole bridge.
// [ConnectEach] also adds an entry for each server of a registry, or takes over the host's own entries, and
// [Follow] keeps those in step with the registry. [Disconnect] undoes them all. A [Launch] is the command in such an entry.
//
// [Access] is the one rule that decides which servers a host gets, for its entries and for every view of a bridge.
// A [Candidate] is a host's own server on its way into the registry. [Diagnose] checks the connected hosts,
// and [Repair] mends them.
//
// How hosts differ is known to the package dialect, and how their files are edited to the package config.
package hosts
