package web

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"sync"
	"weak"

	"github.com/klauspost/compress/flate"
)

// A gzip stream (RFC 1952) is a header, deflate blocks, and a trailer after the last of them.
const (
	gzipHeader = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	lastBlock  = "\x03\x00"
)

// gzipStream sends a reply's events as one gzip stream, in which each refers back to the one before.
// A gzip.Writer would do the same, but hold a megabyte for every open stream, and work once for each.
type gzipStream struct {
	unsent   []byte // The header, until there is something to follow it.
	previous *Event
	checksum uint32
	size     uint32
}

func (g *gzipStream) next(event *Event) []byte {
	blocks := event.deflatedAfter(g.previous)
	g.previous = event
	g.checksum = crc32.Update(g.checksum, crc32.IEEETable, event.framed)
	g.size += uint32(len(event.framed))
	return g.afterHeader(blocks)
}

func (g *gzipStream) trailer() []byte {
	return g.afterHeader(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32([]byte(lastBlock), g.checksum), g.size))
}

func (g *gzipStream) afterHeader(blocks []byte) []byte {
	if g.unsent != nil {
		blocks, g.unsent = append(g.unsent, blocks...), nil
	}
	return blocks
}

// deflated is an event's blocks for the streams that sent one same event before it, as those that keep up have.
type deflated struct {
	mutex  sync.Mutex
	after  weak.Pointer[Event] // Weak, or the newest event would keep all the older ones.
	blocks []byte
}

func (e *Event) deflatedAfter(previous *Event) []byte {
	d, after := &e.deflated, weak.Make(previous)
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.blocks == nil || d.after != after {
		d.after, d.blocks = after, deflate(e.framed, previous.framed)
	}
	return d.blocks
}

// This flate, unlike the standard library's, can be reused with a new dictionary.
var deflaters = sync.Pool{New: func() any {
	deflater, _ := flate.NewWriter(nil, flate.BestSpeed) // Only an unknown level fails.
	return deflater
}}

// deflate ends on a flush, so that the reader can show all of it. A buffer takes every write.
func deflate(data, dictionary []byte) []byte {
	var blocks bytes.Buffer
	deflater := deflaters.Get().(*flate.Writer)
	defer deflaters.Put(deflater)
	deflater.ResetDict(&blocks, dictionary)
	_, _ = deflater.Write(data)
	_ = deflater.Flush()
	return blocks.Bytes()
}
