package web

import (
	"bytes"
	"context"
	"time"

	"github.com/klauspost/compress/gzip"
)

// longestWait bounds the queue for a compressor. Past it, a larger page now beats a smaller one later.
const longestWait = 100 * time.Millisecond

// A compressor weighs about a megabyte, so there are few, and one is held only while it works.
var compressors = newCompressors(2)

func newCompressors(count int) chan *gzip.Writer {
	idle := make(chan *gzip.Writer, count)
	for range count {
		idle <- gzip.NewWriter(nil)
	}
	return idle
}

// Encoded returns the form of a precompressed body that the browser can read, and sets the headers for it.
func (r Reply) Encoded(plain, gzipped []byte) []byte {
	if gzipped == nil || !r.mayCompress() {
		return plain
	}
	r.Header().Set("Content-Encoding", "gzip")
	return gzipped
}

func (r Reply) mayCompress() bool {
	r.Header().Set("Vary", "Accept-Encoding")
	return r.request.AcceptsGzip()
}

// compressPage leaves the page as it is once the browser has left or has waited long enough.
func (r Reply) compressPage(html *bytes.Buffer) {
	patience, cancel := context.WithTimeout(r.request.raw.Context(), longestWait)
	defer cancel()
	select {
	case compressor := <-compressors:
		defer func() { compressors <- compressor }()
		compress(compressor, html)
		r.Header().Set("Content-Encoding", "gzip")
	case <-patience.Done():
	}
}

// compress replaces the buffer's content. It ignores errors because a buffer takes every write.
func compress(compressor *gzip.Writer, content *bytes.Buffer) {
	packed := borrowBuffer()
	defer buffers.Put(packed)
	compressor.Reset(packed)
	_, _ = content.WriteTo(compressor)
	_ = compressor.Close()
	_, _ = packed.WriteTo(content)
}
