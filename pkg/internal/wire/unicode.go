package wire

import (
	"bytes"
	"unicode/utf8"
)

// ByteOrderMark is what some programs on Windows begin their output with.
const ByteOrderMark = "\ufeff"

const escapeBytes = len(`\u0000`)

// MendUnicode returns valid JSON with U+FFFD in place of whatever is not Unicode: bytes that are
// not UTF-8, and escapes that stand for half a character. All else keeps its bytes, and data is not changed.
func MendUnicode(data []byte) []byte {
	if utf8.Valid(data) && !bytes.Contains(data, []byte(`\u`)) {
		return data
	}
	mended := bytes.ToValidUTF8(data, []byte("\ufffd"))
	for rest := mended; ; {
		i := bytes.IndexByte(rest, '\\')
		if i < 0 {
			return mended
		}
		rest = rest[i:]
		if !isUnicodeEscape(rest) {
			rest = rest[min(2, len(rest)):]
			continue
		}
		size, lone := unicodeEscape(rest)
		if lone {
			copy(rest, `\ufffd`)
		}
		rest = rest[size:]
	}
}

func isUnicodeEscape(text []byte) bool {
	return len(text) >= escapeBytes && text[0] == '\\' && text[1] == 'u' && isHex(text[2]) && isHex(text[3]) && isHex(text[4]) && isHex(text[5])
}

// unicodeEscape measures the escape that text starts with. A surrogate pair counts as one.
func unicodeEscape(text []byte) (size int, loneSurrogate bool) {
	if !isSurrogate(text) {
		return escapeBytes, false
	}
	next := text[escapeBytes:]
	if isHighHalf(text) && isUnicodeEscape(next) && isSurrogate(next) && !isHighHalf(next) {
		return 2 * escapeBytes, false
	}
	return escapeBytes, true
}

// Surrogates run from D800 to DFFF, and the high halves end at DBFF. Setting bit 5 makes a letter lower case.
func isSurrogate(escape []byte) bool { return escape[2]|0x20 == 'd' && escape[3] >= '8' }
func isHighHalf(escape []byte) bool  { return escape[3]|0x20 < 'c' }
