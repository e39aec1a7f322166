// Package consent decides what needs the user's approval, describes it as plain text, and remembers what is waiting and what was approved.
//
// Two things can wait. A [Proposal] is a change that an agent has asked for and may not make by itself.
// An entry of a project's registry, which can change with any pull, waits before it gets a stored secret.
// Neither is kept in a registry, where a repository could approve itself.
package consent
