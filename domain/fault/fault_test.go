package fault_test

import (
	"errors"
	"fmt"
	"testing"

	"bridge/domain/fault"
)

func TestAnErrorKeepsItsKindHoweverItIsWrapped(t *testing.T) {
	locked := fault.New(fault.Forbidden, "locked")
	for err, want := range map[error]fault.Kind{
		locked:                                  fault.Forbidden,
		fmt.Errorf("joining: %w", locked):       fault.Forbidden,
		errors.Join(errors.New("disk"), locked): fault.Forbidden,
		errors.New("locked"):                    fault.Internal,
	} {
		if got := fault.KindOf(err); got != want {
			t.Errorf("%v is of kind %d, want %d", err, got, want)
		}
	}
}
