package wire

import (
	"bytes"
	"errors"
	"io"
	"strconv"
	"time"
)

// An Event is a server-sent event.
type Event struct {
	Name, ID string
	Data     []byte
	Retry    time.Duration
}

// An EventReader splits a stream into server-sent events.
type EventReader struct{ lines *Reader }

// NewEventReader returns an EventReader of r.
func NewEventReader(r io.Reader) EventReader { return EventReader{NewReader(&lineFeeds{r: r})} }

// Each calls each for every event, until it returns false or the stream fails or ends.
// An event is valid only until each returns. After a [*BadMessage], reading can go on.
func (r EventReader) Each(each func(Event) bool) error {
	var event Event
	for {
		line, err := r.lines.Line()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		field, value, _ := bytes.Cut(bytes.TrimPrefix(line, []byte(ByteOrderMark)), []byte(":"))
		value = bytes.TrimPrefix(value, []byte(" "))
		switch string(field) {
		case "event":
			event.Name = string(value)
		case "id":
			event.ID = string(value)
		case "retry":
			ms, _ := strconv.Atoi(string(value))
			event.Retry = time.Duration(ms) * time.Millisecond
		case "data":
			if event.Data == nil {
				event.Data = append(Buffer(len(value)), value...)
			} else if event.Data = append(append(event.Data, '\n'), value...); len(event.Data) > MaxMessageBytes {
				return salvage(ErrTooLarge, event.Data, nil)
			}
		}
		if len(line) == 0 {
			more := each(event)
			Release(event.Data)
			if event = (Event{}); !more {
				return nil
			}
		}
	}
}

// lineFeeds turns each CR and CRLF into LF, since an event stream may end its lines with any of the three.
type lineFeeds struct {
	r       io.Reader
	afterCR bool
}

func (f *lineFeeds) Read(p []byte) (int, error) {
	n, err := f.r.Read(p)
	if !f.afterCR && bytes.IndexByte(p[:n], '\r') < 0 {
		return n, err
	}
	out := p[:0]
	for rest := p[:n]; len(rest) > 0; {
		if f.afterCR {
			rest = bytes.TrimPrefix(rest, []byte("\n"))
		}
		var line []byte
		line, rest, f.afterCR = bytes.Cut(rest, []byte("\r"))
		out = append(out, line...)
		if f.afterCR {
			out = append(out, '\n')
		}
	}
	return len(out), err
}
