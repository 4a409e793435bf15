package web

import (
	"strings"
	"testing"
)

func TestAPanicApartIsAnErrorAndNotACrash(t *testing.T) {
	_, err := Apart(func() (int, error) { panic("out of numbers") })
	if err == nil || !strings.Contains(err.Error(), "out of numbers") {
		t.Errorf("got %v, want the panic as an error", err)
	}
}
