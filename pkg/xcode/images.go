package xcode

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // The formats that hosts accept.
	_ "image/jpeg" // Likewise.
	_ "image/png"  // Likewise.
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

const maxImageBytes = 5 << 20

// ImagePaths returns the pictures that a result from [Config.Upstream] names, best first.
func ImagePaths(result json.RawMessage) []string {
	return imagePaths(gjson.GetBytes(result, "structuredContent"))
}

// showPictures removes the structured content from a result with a picture, because Codex would show its model
// only the structured content. If the text does not hold the same JSON already, the JSON is added to the text.
func showPictures(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	next(call, func(answer bridge.Answer) {
		result := gjson.ParseBytes(answer.Result)
		if structured := result.Get("structuredContent"); structured.Exists() && result.Get(`content.#(type=="image")`).Exists() {
			answer.Result = without(answer.Result, "structuredContent")
			if text := result.Get(`content.#(type=="text").text`).Str; !gjson.Parse(text).IsObject() {
				answer.Result = withNote(answer.Result, structured.Raw)
			}
		}
		reply(answer)
	})
}

// imagePaths returns the files that hold the picture of a tool's output, best first.
func imagePaths(output gjson.Result) (paths []string) {
	for _, key := range []string{"snapshot.path", "previewSnapshotPath", "screenshotPath", "thumbnailScreenshotPath"} {
		if path := output.Get(key).Str; path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// withImage attaches the first of the files that is a usable image, and says why any before it is not.
func withImage(result []byte, paths []string) []byte {
	var notes []string
	for _, path := range paths {
		data, format, err := readImage(path)
		if err != nil {
			if inner, ok := errors.AsType[*fs.PathError](err); ok {
				err = inner.Err
			}
			notes = append(notes, fmt.Sprintf("The image %s is not attached: %v.", path, err))
			continue
		}
		item := fmt.Appendf(nil, `{"type":"image","mimeType":"image/%s","data":"`, format)
		result = with(result, "content.-1", append(base64.StdEncoding.AppendEncode(item, data), `"}`...))
		if len(notes) > 0 {
			notes = append(notes, "Its thumbnail is attached instead.")
		}
		break
	}
	return withNote(result, strings.Join(notes, " "))
}

func readImage(path string) (data []byte, format string, err error) {
	if !filepath.IsAbs(path) {
		return nil, "", errors.New("its path is not absolute")
	}
	if info, err := os.Lstat(path); err != nil {
		return nil, "", err
	} else if !info.Mode().IsRegular() { // Opening a pipe would wait for ever.
		return nil, "", errors.New("it is not a regular file")
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	if data, err = io.ReadAll(io.LimitReader(file, maxImageBytes+1)); err != nil {
		return nil, "", err
	}
	if len(data) > maxImageBytes {
		return nil, "", fmt.Errorf("it is larger than %d MiB", maxImageBytes>>20)
	}
	// A model's API rejects the whole conversation over one broken image.
	_, format, err = image.DecodeConfig(bytes.NewReader(data))
	if err != nil || format == "png" && !bytes.Contains(data, []byte("IEND")) {
		return nil, "", errors.New("it is not a whole PNG, JPEG or GIF image")
	}
	return data, format, nil
}
