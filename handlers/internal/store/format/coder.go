package format

import (
	"encoding/binary"
	"math"
)

// coder writes or reads a layout of varints. One function walks a value for both, so the two cannot drift apart.
type coder struct {
	reader
	writing bool
	written []byte
}

// coded makes the format that has a version byte, and then what walk visits.
func coded[T any](version byte, walk func(*coder, *T)) Format[T] {
	encode := func(value T) []byte {
		c := &coder{writing: true, written: append(make([]byte, 0, 128), version)}
		walk(c, &value)
		return c.written
	}
	return Format[T]{Encode: encode, Decode: func(data []byte) (T, error) { return decodeWith(walk, version, data) }}
}

func decodeWith[T any](walk func(*coder, *T), version byte, data []byte) (value T, _ error) {
	c := &coder{reader: reader{rest: data}}
	if read[byte](&c.reader) != version {
		return value, ErrLayout
	}
	if walk(c, &value); c.failed || len(c.rest) > 0 {
		return *new(T), ErrLayout
	}
	return value, nil
}

type integer interface {
	~int | ~int64 | ~uint8 | ~uint16 | ~uint32
}

// numbers visits numbers from 0 to 2^32 - 1.
func numbers[N integer](c *coder, each ...*N) {
	for _, number := range each {
		*number = N(c.number(uint64(*number)))
	}
}

func (c *coder) number(written uint64) uint64 {
	if c.writing {
		c.written = binary.AppendUvarint(c.written, written)
		return written
	}
	number, size := binary.Uvarint(c.rest)
	c.take(max(size, 0))
	c.failed = c.failed || size <= 0 || number > math.MaxUint32
	return number
}

func array[N integer](c *coder, each []N) {
	for i := range each {
		numbers(c, &each[i])
	}
}

func (c *coder) flags(each ...*bool) {
	for _, flag := range each {
		*flag = c.number(uint64(bit(*flag))) == 1
	}
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

// list visits a count, and then the items.
func list[S ~[]T, T any](c *coder, items *S, each func(*coder, *T)) {
	count := int(c.number(uint64(len(*items))))
	for i := 0; i < count && !c.failed; i++ {
		if !c.writing {
			*items = append(*items, *new(T))
		}
		each(c, &(*items)[i])
	}
}

func single[N integer](c *coder, number *N) {
	numbers(c, number)
}

// bytes visits a length, and then so many bytes.
func (c *coder) bytes(written []byte) []byte {
	size := c.number(uint64(len(written)))
	if c.writing {
		c.written = append(c.written, written...)
		return written
	}
	return c.take(int(min(size, math.MaxInt32)))
}

func (c *coder) text(text *string) {
	*text = string(c.bytes([]byte(*text)))
}

// nested visits a value in a format of its own.
func nested[T any](c *coder, format Format[T], value *T) {
	if c.writing {
		c.bytes(format.Encode(*value))
		return
	}
	decoded, err := format.Decode(c.bytes(nil))
	*value = decoded
	c.check(err)
}

func (c *coder) check(err error) {
	c.failed = c.failed || err != nil
}
