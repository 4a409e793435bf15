package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"strings"
)

// File is an asset, ready to send.
type File struct {
	Name    string
	Path    string // It holds a hash of the content, so it can be cached for ever.
	Type    string
	Content []byte
	Gzipped []byte // Nil where compression gains nothing.
}

func newFile(name, contentType, content string) File {
	hash := sha256.Sum256([]byte(content))
	path := fmt.Sprintf("/static/%x/%s", hash[:6], name)
	file := File{Name: name, Path: path, Type: contentType, Content: []byte(content)}
	if !strings.HasSuffix(name, ".png") {
		file.Gzipped = compress(file.Content)
	}
	return file
}

// compress ignores errors because the level is valid and a buffer takes every write.
func compress(content []byte) []byte {
	var packed bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(content)
	_ = writer.Close()
	return packed.Bytes()
}
