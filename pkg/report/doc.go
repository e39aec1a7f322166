// Package report holds the forms in which all three binaries tell the user something: an error with
// its next step, the result of a check, the notes and warnings of a change, and common parts of messages.
// It imports no other package of ours, so that every package can use it.
package report

// Mask is shown in place of a secret.
const Mask = "****"
