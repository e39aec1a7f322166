package wire

import (
	"bytes"
	"io"
)

// A Reader splits a stream into lines. What it returns is valid until the next call.
// It reads in place where bufio would copy, and holds a large buffer only while it needs one.
type Reader struct {
	// OnLarge, if set, is called once, when the first large line is under way.
	OnLarge func()

	r     io.Reader
	small []byte
	buf   []byte // small, or a pooled one
	next  int    // where in buf the next line starts
	err   error
}

// NewReader returns a Reader of r.
func NewReader(r io.Reader) *Reader {
	small := make([]byte, 0, 4<<10)
	return &Reader{r: r, small: small, buf: small}
}

// Line returns the next line without its end. For one past the limit, the error is a [*BadMessage]
// and reading can go on.
func (r *Reader) Line() ([]byte, error) {
	if r.next == len(r.buf) {
		r.swap(r.small)
	}
	var head []byte // of a line that is too long
	for searched := 0; ; {
		line := r.buf[r.next:]
		end := bytes.IndexByte(line[searched:], '\n')
		switch {
		case end >= 0:
			line = line[:searched+end]
			r.next += len(line) + 1
		case r.err != nil && len(line) > 0:
			r.next = len(r.buf)
		case r.err != nil:
			return nil, r.err
		default:
			if len(line) > MaxMessageBytes {
				if head == nil {
					head = bytes.Clone(line[:edgeBytes])
				}
				r.next = len(r.buf) - edgeBytes
			}
			searched = len(r.buf) - r.next
			r.fill()
			continue
		}
		if head == nil && len(line) > MaxMessageBytes {
			head = line
		}
		if head != nil {
			return nil, salvage(ErrTooLarge, bytes.TrimPrefix(head, []byte("data:")), line)
		}
		return bytes.TrimSuffix(line, []byte("\r")), nil
	}
}

// Ended reports whether the stream has ended and the last line has been returned.
func (r *Reader) Ended() bool { return r.err != nil && r.next == len(r.buf) }

func (r *Reader) fill() {
	if len(r.buf) == cap(r.buf) {
		if unread := len(r.buf) - r.next; unread <= cap(r.buf)/2 {
			r.buf, r.next = append(r.buf[:0], r.buf[r.next:]...), 0
		} else {
			r.swap(Buffer(min(max(2*unread, 4*smallBytes), MaxMessageBytes+smallBytes)))
			if r.OnLarge != nil && unread > smallBytes {
				r.OnLarge()
				r.OnLarge = nil
			}
		}
	}
	n, err := r.r.Read(r.buf[len(r.buf):cap(r.buf)])
	r.buf, r.err = r.buf[:len(r.buf)+n], err
}

// swap moves what is unread to another buffer.
func (r *Reader) swap(to []byte) {
	to = append(to[:0], r.buf[r.next:]...)
	Release(r.buf)
	r.buf, r.next = to, 0
}

// ReadBody reads one whole message into a [Buffer]. The size is what the sender declared, or negative.
func ReadBody(r io.Reader, size int64) ([]byte, error) {
	if size > MaxMessageBytes {
		return nil, &BadMessage{Reason: ErrTooLarge}
	}
	body := bytes.NewBuffer(Buffer(int(max(size, 0)) + bytes.MinRead))
	if _, err := body.ReadFrom(io.LimitReader(r, MaxMessageBytes+1)); err != nil {
		return nil, err
	}
	if body.Len() > MaxMessageBytes {
		return nil, &BadMessage{Reason: ErrTooLarge}
	}
	return body.Bytes(), nil
}
