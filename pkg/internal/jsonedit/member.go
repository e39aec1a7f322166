package jsonedit

import (
	"strings"

	"github.com/tidwall/gjson"
)

// Member finds a key in any letter case, and also returns it as the object spells it.
// The exact spelling wins, and after it the last of the others.
func Member(object gjson.Result, key string) (spelled string, value gjson.Result) {
	spelled = key
	for k, v := range object.ForEach {
		if k.Str == key {
			return key, v
		}
		if strings.EqualFold(k.Str, key) {
			spelled, value = k.Str, v
		}
	}
	return spelled, value
}
