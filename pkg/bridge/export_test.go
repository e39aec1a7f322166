package bridge

import "sync/atomic"

// Unread lets a test near the bound on unread bytes without making that many.
func (b *Bridge) Unread() *atomic.Int64 { return &b.unread }
