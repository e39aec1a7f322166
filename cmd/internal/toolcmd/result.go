package toolcmd

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"mime"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
)

// printItems prints a result whose content is items. It first saves the items that --save asks for, in files named
// after name. It prints the result even if saving fails, since the result cannot be fetched again. With saveText, text
// resources are saved too.
func printItems(cmd *cli.Command, name string, result json.RawMessage, items []gjson.Result, saveText bool) error {
	saved, saveErr := saveAll(cmd.String("save"), name, items, saveText || cmd.Bool(FollowFlag))
	if cmd.Bool("json") {
		for i := range items {
			if saved[i] != "" {
				fmt.Fprintln(os.Stderr, "Saved", app.Plain(saved[i]))
			}
		}
		return errors.Join(app.PrintRawJSON(result), saveErr)
	}
	lines := make([]string, len(items))
	for i, item := range items {
		lines[i] = itemText(item, saved[i])
	}
	text := strings.Join(lines, "\n")
	if len(items) == 0 {
		text = gjson.GetBytes(result, "structuredContent").Raw
	}
	if app.IsTerminal(os.Stdout) { // A pipe gets the text as it is.
		text = app.Plain(text)
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	_, err := os.Stdout.WriteString(text)
	return cmp.Or(err, saveErr)
}

func itemText(item gjson.Result, savedAs string) string {
	kind := item.Get("type").Str
	data, mimeType, binary := binaryOf(item)
	switch {
	case kind == "text":
		return item.Get("text").Str
	case item.Get("resource.text").Exists() && savedAs != "":
		return fmt.Sprintf("[%s: %d bytes of text; saved as %s]", kind, len(item.Get("resource.text").Str), savedAs)
	case item.Get("resource.text").Exists():
		return item.Get("resource.text").Str
	case !binary:
		return item.Raw
	}
	where := "--json has the data, and --save PATH saves it"
	if savedAs != "" {
		where = "saved as " + savedAs
	}
	return fmt.Sprintf("[%s: %s, %d bytes; %s]", kind, mimeType, base64.RawStdEncoding.DecodedLen(len(data)), where)
}

// binaryOf returns the base64 of an image, a sound or a blob, without its padding.
func binaryOf(item gjson.Result) (data, mimeType string, ok bool) {
	encoded := item.Get("data")
	if resource := item.Get("resource"); resource.Exists() {
		item, encoded = resource, resource.Get("blob")
	}
	return strings.TrimRight(encoded.Str, "=\r\n"), item.Get("mimeType").Str, encoded.Type == gjson.String
}

// checkSavePath refuses a mistyped --save before the tool has run.
func checkSavePath(cmd *cli.Command) error {
	path := cmd.String("save")
	if path == "" {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return app.Usagef(cmd, "--save: there is no folder %s", filepath.Dir(path))
	}
	return nil
}

// saveAll saves the binary items, and with saveText also the text resources, unless path is "". It returns the files
// that it wrote, by item index. If path is not a folder, the first item is written to path itself. All other items get
// numbered names and never overwrite a file.
func saveAll(path, name string, items []gjson.Result, saveText bool) (saved map[int]string, err error) {
	if path == "" {
		return nil, nil
	}
	info, err := os.Stat(path)
	isFolder := err == nil && info.IsDir()
	saved = map[int]string{}
	for i, item := range items {
		encoded, mimeType, ok := binaryOf(item)
		text := item.Get("resource.text")
		if !ok && (!saveText || !text.Exists()) {
			continue
		}
		data, err := base64.RawStdEncoding.DecodeString(encoded)
		extension := extensionOf(mimeType)
		if !ok {
			data, extension = []byte(text.Str), ".txt"
		}
		if err != nil {
			return saved, fmt.Errorf("the result's %s cannot be saved: %w", item.Get("type").Str, err)
		}
		file := path
		switch {
		case isFolder:
			file, err = writeNew(filepath.Join(path, fileName(name)), extension, data)
		case len(saved) > 0:
			file, err = writeNew(strings.TrimSuffix(path, filepath.Ext(path)), extension, data)
		default:
			err = os.WriteFile(path, data, 0o666)
		}
		if err != nil {
			return saved, err
		}
		saved[i] = file
	}
	if len(saved) == 0 {
		app.Warn("nothing was saved: the result has no image, audio or blob")
	}
	return saved, nil
}

// writeNew writes to the first of stem.ext, stem-2.ext and so on that does not exist.
func writeNew(stem, extension string, data []byte) (path string, err error) {
	path = stem + extension
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			path = fmt.Sprintf("%s-%d%s", stem, n, extension)
			continue
		}
		if err != nil {
			return "", err
		}
		_, err = file.Write(data)
		return path, errors.Join(err, file.Close())
	}
}

// fileName replaces unsafe characters in a name that a server chose, so that the file cannot end up outside the folder.
func fileName(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' {
			return r
		}
		return '_'
	}, name)
}

// extensionOf returns the file extension for common image and audio types and for PDF. Any other type gets .bin, so
// that a server cannot choose an extension that the system would execute.
func extensionOf(mimeType string) string {
	mediaType, _, _ := mime.ParseMediaType(mimeType) // A bad one is unknown.
	known := map[string]string{
		"image/png": ".png", "image/jpeg": ".jpg", "image/gif": ".gif", "image/webp": ".webp", "image/svg+xml": ".svg",
		"audio/wav": ".wav", "audio/mpeg": ".mp3", "audio/ogg": ".ogg", "application/pdf": ".pdf",
	}
	return cmp.Or(known[mediaType], ".bin")
}
