package app

import (
	"slices"
	"testing"
)

func TestTheWidestColumnsGiveWay(t *testing.T) {
	for limit, want := range map[int][]int{100: {30, 20, 40}, 80: {30, 20, 26}, 64: {30, 15, 15}, 20: {30, 12, 12}} {
		widths := []int{30, 20, 40}
		narrow(widths, limit, func(column int) bool { return column > 0 })
		if !slices.Equal(widths, want) {
			t.Errorf("in %d columns the widths are %v, want %v", limit, widths, want)
		}
	}
	for text, want := range map[string]string{"abcde": "abcde", "abcdef": "abcd…", "天气预报": "天气…"} {
		if got := clip(text, 5); got != want {
			t.Errorf("%s is clipped to %s, want %s", text, got, want)
		}
	}
}
