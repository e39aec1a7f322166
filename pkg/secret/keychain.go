package secret

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/zalando/go-keyring"
	"golang.org/x/sync/singleflight"

	"github.com/mcpkit/mcpkit/pkg/report"
)

const (
	// keychainService is the name that our items have in the keychain. The account is the secret's name.
	keychainService = "mcpkit"
	// keychainTimeout is needed because a locked keychain waits for its dialog without end.
	keychainTimeout = 10 * time.Second
)

// keychainReads lets retries share a read that hangs, so that they do not pile up dialogs.
var keychainReads singleflight.Group

func readKeychain(ctx context.Context, name string) (string, error) {
	value, err := askKeychain(ctx, func() (string, error) {
		value, err, _ := keychainReads.Do(name, func() (any, error) { return keyring.Get(keychainService, name) })
		return value.(string), err
	})
	switch {
	case errors.Is(err, keyring.ErrNotFound), err == nil && value == "":
		return "", report.WithFixf(fmt.Errorf("the secret %s is no longer in the keychain", name), "store it again with: mcpman secret set %s --keychain", name)
	case err != nil:
		return "", report.WithFixf(fmt.Errorf("the secret %s is in the keychain, which is locked or cannot be reached (%w)", name, err),
			"unlock it, or keep the value in a file with: mcpman secret set %s", name)
	}
	return value, nil
}

func writeKeychain(ctx context.Context, name, value string) error {
	_, err := askKeychain(ctx, func() (string, error) { return "", keyring.Set(keychainService, name, value) })
	switch {
	case errors.Is(err, keyring.ErrSetDataTooBig):
		return report.WithFixf(fmt.Errorf("%s was not stored: this system's keychain takes only about 2,500 bytes", name), "leave out --keychain")
	case err != nil:
		return report.WithFixf(fmt.Errorf("%s was not stored: the keychain is locked or cannot be reached (%w)", name, err), "unlock it, or leave out --keychain")
	}
	return nil
}

// clearKeychain deletes items that are no longer used, and returns a warning for each that may be left.
func clearKeychain(ctx context.Context, names ...string) (warnings []string) {
	for _, name := range names {
		_, err := askKeychain(ctx, func() (string, error) { return "", keyring.Delete(keychainService, name) })
		if err != nil && !errors.Is(err, keyring.ErrNotFound) {
			warnings = append(warnings, fmt.Sprintf("the old value of %s is still in the keychain, under %s (%v); delete it there", name, keychainService, err))
		}
	}
	return warnings
}

// askKeychain calls ask, and stops waiting for it after keychainTimeout. The keychain library has no way to cancel a
// call.
func askKeychain(ctx context.Context, ask func() (string, error)) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, keychainTimeout, fmt.Errorf("no answer in %v", keychainTimeout))
	defer cancel()
	var value string
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = ask()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	}
}
