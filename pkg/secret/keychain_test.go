package secret

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAKeychainThatNeverAnswersIsGivenUpOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dialog := make(chan struct{})
		defer close(dialog)
		start := time.Now()
		_, err := askKeychain(t.Context(), func() (string, error) {
			<-dialog
			return "late", nil
		})
		if err == nil || !strings.Contains(err.Error(), "no answer") || time.Since(start) != keychainTimeout {
			t.Errorf("got %v after %v", err, time.Since(start))
		}
	})
}
