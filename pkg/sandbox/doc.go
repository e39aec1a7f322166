// Package sandbox starts a server with access to only the files, variables and hosts that its [Policy] gives it.
// It uses bubblewrap on Linux and sandbox-exec on macOS, and refuses on other systems.
//
// [Box.Start] takes these steps:
//
//  1. It works out a layout: the paths that the server can read and write, and those that are hidden.
//  2. It has the system's tool run our own executable inside that layout, with an empty environment.
//     Nothing that the server's entry says can therefore affect a process outside the sandbox.
//  3. That process, the helper, gets the server's command and environment over a socket. It tries what
//     must be impossible, and reports. Only if every attempt has failed does it replace itself with the server.
//
// The helper is run by this package's init function, so any program that imports the package can start a sandbox.
// If the network is limited, the server's connections go through a proxy in the process that called Start.
package sandbox
