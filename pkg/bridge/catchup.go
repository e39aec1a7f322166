package bridge

// BeforeRequests sets a function that runs before each request of a host is handled, on that host's reader.
// With it, the owner can bring the bridge's settings up to date when they matter, in place of looking often.
// It may mount and unmount servers, and must usually return at once.
func (b *Bridge) BeforeRequests(catchUp func()) { b.catchUp.Store(&catchUp) }

// CatchUp runs the function of [Bridge.BeforeRequests], if there is one.
func (b *Bridge) CatchUp() {
	if catchUp := b.catchUp.Load(); catchUp != nil {
		(*catchUp)()
	}
}
