// Package e2e tests the built binaries against real servers, real hosts and the official conformance suite.
//
//	scripts/e2e/install.sh
//	go test -tags e2e -count=1 ./scripts/e2e
//
// The tests need Linux, Node 24, Python 3.11, git, unshare, ip and pgrep. They run in a network namespace that has only loopback,
// so a host can reach the scripted model and nothing else.
package e2e
