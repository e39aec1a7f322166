package wire

import "sync"

// smallBytes is the size below which a buffer is cheaper to make than to share.
const smallBytes = 16 << 10

// largeBuffers are shared by all connections, so that one large result does not cost
// each server its size for good.
var largeBuffers sync.Pool

// Buffer returns an empty buffer with room for size bytes. [Release] gives it back.
func Buffer(size int) []byte {
	if size <= smallBytes {
		return make([]byte, 0, size)
	}
	if buf, _ := largeBuffers.Get().(*[]byte); buf != nil && cap(*buf) >= size {
		return (*buf)[:0]
	}
	return make([]byte, 0, size)
}

// Release gives up a buffer that nothing refers to any more.
func Release(buf []byte) {
	if cap(buf) > smallBytes {
		large := buf // Declared here, so that only a large buffer's header is put on the heap.
		largeBuffers.Put(&large)
	}
}

// Line returns the message and a newline in a [Buffer].
func (m Message) Line() []byte { return append(m.Append(Buffer(m.Size())), '\n') }
