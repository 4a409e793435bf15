package domain

import "errors"

// ErrImpossible refuses stored state that no play could have led to.
var ErrImpossible = errors.New("impossible state")

// Bridge says which panel holds in each column.
type Bridge struct {
	length Length
	panels uint32
}

// RestoreBridge rebuilds a bridge from its Length and Panels.
func RestoreBridge(length Length, panels uint32) (Bridge, error) {
	if !length.valid() || panels>>length != 0 {
		return Bridge{}, ErrImpossible
	}
	return Bridge{length: length, panels: panels}, nil
}

// Length returns the number of columns.
func (b Bridge) Length() Length {
	return b.length
}

// Panels has bit i set when the upper panel holds in column i, counted from 0.
func (b Bridge) Panels() uint32 {
	return b.panels
}

func (b Bridge) holding(column int) Side {
	return Side(b.panels >> column & 1)
}
