package handlers

import (
	"bytes"
	"compress/gzip"
)

// A compressor weighs about a megabyte, so there are few, and one is held only while it works.
var compressors = newCompressors(2)

func newCompressors(count int) chan *gzip.Writer {
	idle := make(chan *gzip.Writer, count)
	for range count {
		idle <- gzip.NewWriter(nil)
	}
	return idle
}

// sendHTML compresses whole pages only. A fragment fits in a few packets as it is, and
// compressing it would cost more than the rest of the move.
func (v *visit) sendHTML(status int, html []byte) {
	if v.in.WantsFragment() || !v.agreeOnGzip() {
		v.send(status, htmlType, html)
		return
	}
	packed := borrowBuffer()
	defer buffers.Put(packed)
	compress(packed, html)
	v.send(status, htmlType, packed.Bytes())
}

// compress ignores errors because a buffer takes every write.
func compress(packed *bytes.Buffer, plain []byte) {
	compressor := <-compressors
	defer func() { compressors <- compressor }()
	compressor.Reset(packed)
	_, _ = compressor.Write(plain)
	_ = compressor.Close()
}

// agreeOnGzip sets the headers for its answer.
func (v *visit) agreeOnGzip() bool {
	v.w.Header().Set("Vary", "Accept-Encoding")
	if !v.in.AcceptsGzip() {
		return false
	}
	v.w.Header().Set("Content-Encoding", "gzip")
	return true
}
