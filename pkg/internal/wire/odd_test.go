package wire

import (
	"encoding/json"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func TestMendingLeavesWhatADecoderWouldRead(t *testing.T) {
	parts := []string{`\ud83d`, `\uDE00`, `\uDBFF`, `\ud7ff`, `\\`, `ud83d`, `\n`, "é", "x\xe9x"}
	random := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		var text strings.Builder
		for range random.IntN(6) {
			text.WriteString(parts[random.IntN(len(parts))])
		}
		data := []byte(`{"method":"` + text.String() + `"}`)
		mended := MendUnicode(data)
		before, _ := Parse(data)
		after, bad := Parse(mended)
		var want, got struct{ Method string }
		if json.Unmarshal(data, &want) != nil || json.Unmarshal(mended, &got) != nil || got != want {
			t.Fatalf("%q became %q", data, mended)
		}
		flawed := before.LoneSurrogate || !utf8.Valid(data)
		if bad == nil && (after.LoneSurrogate || !utf8.Valid(mended) || flawed != strings.ContainsRune(want.Method, utf8.RuneError) || flawed == (string(data) == string(mended))) {
			t.Fatalf("%q, flawed %t, became %q", data, flawed, mended)
		}
	}
}

func TestEventsMayEndTheirLinesInAnyWay(t *testing.T) {
	for _, end := range []string{"\n", "\r", "\r\n"} {
		stream := ByteOrderMark + strings.ReplaceAll("data: a\ndata: b\n\n: comment\nid: 7\ndata:c\n\n", "\n", end)
		for _, r := range []io.Reader{strings.NewReader(stream), iotest.OneByteReader(strings.NewReader(stream))} {
			var got string
			err := NewEventReader(r).Each(func(event Event) bool {
				got += event.ID + string(event.Data) + "|"
				return true
			})
			if got != "a\nb|7c|" || err != nil {
				t.Errorf("%q: got %q, %v", end, got, err)
			}
		}
	}
}

func TestOurIDsAreKnownInAnySpelling(t *testing.T) {
	for spelling, want := range map[string]int64{`22`: 22, `"22"`: 22, `22.0`: 22, `1.0E7`: 1e7, `22.5`: 0, `1e99`: 0, `"NaN"`: 0, `null`: 0, ``: 0} {
		if got := AsNumber([]byte(spelling)); got != want {
			t.Errorf("%s is read as %d, and not %d", spelling, got, want)
		}
	}
}
