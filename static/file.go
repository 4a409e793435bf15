package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"path"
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
	file := File{Name: name, Path: fmt.Sprintf("/static/%x/%s", hash[:6], name), Type: contentType, Content: []byte(content)}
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

var bundleTypes = map[string]string{".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8"}

// bundles holds the files of dist, by name.
var bundles = readBundles()

func readBundles() map[string]File {
	files := map[string]File{}
	entries, _ := sources.ReadDir("dist") // Without it the package would not compile.
	for _, entry := range entries {
		name := entry.Name()
		files[name] = newFile(name, bundleTypes[path.Ext(name)], read("dist/"+name))
	}
	return files
}

// StylesheetOf returns the stylesheet made from css/NAME/main.css, if there is one.
func StylesheetOf(bundle string) (File, bool) {
	own, found := bundles[bundle+".css"]
	return own, found
}

// ScriptOf is the one script that a page of the named bundle loads: the one made from
// js/NAME/main.js, which includes the game's, or else the game's alone.
func ScriptOf(bundle string) File {
	if own, found := bundles[bundle+".js"]; found {
		return own
	}
	return Script
}
