package puzzle

import (
	"math/bits"

	"bridge/domain"
)

// Columns is a set of a bridge's columns, with column 1 in the lowest bit.
// A path is the set of its upper panels, as in domain.Bridge.Panels.
type Columns uint32

// Between is the columns from one to another, counted from 1.
func Between(from, to int) Columns {
	return (1<<max(0, to-from+1) - 1) << (from - 1)
}

// Only is one column.
func Only(column int) Columns { return 1 << (column - 1) }

// Has reports whether a column is in the set.
func (c Columns) Has(column int) bool { return c&Only(column) != 0 }

// Count is the size of the set.
func (c Columns) Count() int { return bits.OnesCount32(uint32(c)) }

// First is the lowest column of a set that has any.
func (c Columns) First() int { return bits.TrailingZeros32(uint32(c)) + 1 }

// Last is the highest column, or 0.
func (c Columns) Last() int { return bits.Len32(uint32(c)) }

// All yields the columns from left to right.
func (c Columns) All(yield func(column int) bool) {
	for c != 0 && yield(c.First()) {
		c &= c - 1
	}
}

// Side is where a path lies in a column.
func (c Columns) Side(column int) domain.Side { return domain.Side(c >> (column - 1) & 1) }

func (c Columns) unbroken() bool { return c&(c+c&-c) == 0 }

// changes holds each column of a run in which the path has just changed sides.
func (c Columns) changes(run Columns) Columns { return (c ^ c<<1) & run & (run << 1) }

// threes holds each column of a run that is the path's third in a row on one side.
func (c Columns) threes(run Columns) Columns {
	stays := (run & (run << 1)) &^ c.changes(run)
	return stays & (stays << 1)
}

// hasLongRun looks for five columns on one side, which a key held down would cross.
func (c Columns) hasLongRun(run Columns) bool {
	threes := c.threes(run)
	return threes&(threes<<2) != 0
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
