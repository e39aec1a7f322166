// Package state loads and updates the JSON files that we keep in ~/.mcpkit.
//
// Every such file is read the same way: a missing file is empty, and a byte order mark, comments and
// trailing commas are accepted. An update holds the file's lock, is atomic, and changes only the
// members that the caller changed, so comments and keys that a later release has added are kept.
package state

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// A File describes one state file, whose content is a T encoded as a JSON object.
type File[T any] struct {
	// Name is the path below ~/.mcpkit, with forward slashes.
	Name string
	// Disposable is set for a file that holds nothing which cannot be made again, such as a cache.
	// If such a file is damaged, it counts as empty and is overwritten. Damage to any other file is
	// an error that names the file, and the file is left as it is.
	Disposable bool
	// Fix is the next step that the error for a damaged file gives.
	Fix string
	// Copy, if set, is the Name of a copy of the file's last good text. It is for a file that must
	// go on holding while it is damaged. Once that copy exists, a blank file counts as damaged too.
	Copy string
	// Identity names the keys whose values identify an object in a list. With them, an object that an
	// update changes keeps the keys that T does not know. An unchanged object keeps those keys anyway.
	Identity []string
}

// Path returns the file's absolute path.
func (f File[T]) Path() (string, error) { return userfile.StatePath(f.Name) }

// Load returns the file's content, or the zero T if the file is missing or there is an error.
func (f File[T]) Load() (T, error) {
	content, _, err := f.read()
	return content, err
}

// Update lets change alter the file's content, and saves the result unless change fails or alters nothing.
// Other processes wait their turn. Only the owner can read the saved file.
func (f File[T]) Update(ctx context.Context, change func(*T) error) error {
	path, err := f.Path()
	if err != nil {
		return err
	}
	unlock, err := userfile.Lock(ctx, path)
	if err != nil {
		return err
	}
	defer unlock()
	return f.UpdateLocked(change)
}

// UpdateLocked updates the file without locking it. The caller must hold a lock that every writer of the file takes.
func (f File[T]) UpdateLocked(change func(*T) error) error {
	content, doc, err := f.read()
	if err != nil {
		return err
	}
	before, err := jsonedit.Marshal(content)
	if err != nil {
		return err
	}
	if err := change(&content); err != nil {
		return err
	}
	after, err := jsonedit.Marshal(content)
	if err != nil {
		return err
	}
	if string(before) == string(after) {
		return f.keepCopy(doc.Bytes())
	}
	path, err := f.Path()
	if err != nil {
		return err
	}
	versions := versions{gjson.ParseBytes(doc.JSON), gjson.ParseBytes(before), gjson.ParseBytes(after)}
	if err := (patcher{doc, f.Identity}).apply(versions, nil); err != nil {
		return fmt.Errorf("update %s: %w", path, err)
	}
	if err := userfile.WritePrivate(path, doc.Bytes()); err != nil {
		return err
	}
	return f.keepCopy(doc.Bytes())
}

func (f File[T]) read() (content T, doc *jsonedit.Document, err error) {
	path, err := f.Path()
	if err != nil {
		return content, nil, err
	}
	text, err := userfile.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return content, nil, err
	}
	if err == nil && len(bytes.TrimSpace(text)) == 0 && len(f.copyText()) > 0 {
		err = errors.New("it is empty")
	} else if doc, err = jsonedit.Parse(text); err == nil {
		err = decode(doc.JSON, &content)
	}
	if err == nil {
		return content, doc, nil
	}
	var empty T
	if f.Disposable {
		doc, err = jsonedit.Parse(nil)
		return empty, doc, err
	}
	return empty, nil, report.WithFix(fmt.Errorf("%s is damaged: %w", path, err), f.Fix)
}

// decode reads standard JSON. Its errors name a key and never quote a value, which may be a secret.
func decode(text []byte, content any) error {
	if !gjson.ParseBytes(text).IsObject() {
		return errors.New("it does not hold a JSON object")
	}
	err := json.Unmarshal(text, content)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("%q has a value of the wrong type", wrong.Field)
	}
	if err != nil {
		return errors.New("a value has the wrong type or form")
	}
	return nil
}
