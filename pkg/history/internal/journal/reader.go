package journal

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// maxReadBytes bounds what is read of one file at a time. Only a file that someone else has filled comes near it.
const maxReadBytes = 16 * fileBytes

// A Reader reads a journal from its start, and then what is added to it.
type Reader struct {
	Dir     Dir
	offsets map[int]int64 // how far each file has been read
}

// Read calls each with every whole line that it has not given yet, oldest file first. A line may have been cut short by its writer's end.
func (r *Reader) Read(each func(line []byte)) error {
	numbers, _, err := r.Dir.list()
	if err != nil {
		return err
	}
	offsets := make(map[int]int64, len(numbers))
	for _, number := range numbers {
		text, start, err := readFrom(r.Dir.file(number), r.offsets[number])
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // A writer may just have deleted the oldest.
			return err
		}
		whole := text[:bytes.LastIndexByte(text, '\n')+1]
		offsets[number] = start + int64(len(whole))
		for line := range bytes.Lines(whole) {
			if line = bytes.TrimSpace(line); len(line) > 0 {
				each(line)
			}
		}
	}
	r.offsets = offsets
	return nil
}

// readFrom reads a file from offset, or from its start if it is now shorter than that.
func readFrom(path string, offset int64) (text []byte, start int64, err error) {
	info, err := os.Stat(path)
	if err != nil || info.Size() == offset {
		return nil, offset, err
	}
	if info.Size() < offset {
		offset = 0
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, offset, err
	}
	defer file.Close()
	text = make([]byte, min(info.Size()-offset, maxReadBytes))
	n, err := file.ReadAt(text, offset)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return text[:n], offset, err
}
