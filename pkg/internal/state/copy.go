package state

import (
	"bytes"
	"context"
	"os"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// LoadOrCopy is [File.Load] for a file that has a Copy. With an error it returns the content of that copy,
// and known says whether there is a good one. It brings the copy up to date if the file was edited by hand.
func (f File[T]) LoadOrCopy() (content T, known bool, err error) {
	content, doc, err := f.read()
	if err != nil {
		content, copyErr := File[T]{Name: f.Copy}.Load()
		return content, copyErr == nil && len(f.copyText()) > 0, err
	}
	if path, _ := f.Path(); !bytes.Equal(doc.Bytes(), f.copyText()) && exists(path) {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		_ = f.Update(ctx, func(*T) error { return nil }) // The next reader tries again.
	}
	return content, true, nil
}

// copyText returns the text of the copy, or nil if there is none.
func (f File[T]) copyText() []byte {
	if f.Copy == "" {
		return nil
	}
	path, _ := userfile.StatePath(f.Copy) // Without a home there is no copy.
	text, _ := userfile.Read(path)
	return text
}

// keepCopy saves the file's good text as its copy. If that fails, it deletes the old copy, which would be taken for the latest.
func (f File[T]) keepCopy(text []byte) error {
	if path, _ := f.Path(); f.Copy == "" || !exists(path) || bytes.Equal(text, f.copyText()) {
		return nil
	}
	path, err := userfile.StatePath(f.Copy)
	if err == nil && userfile.WritePrivate(path, text) != nil && exists(path) {
		err = os.Remove(path)
	}
	return err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
