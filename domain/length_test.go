package domain_test

import (
	"errors"
	"testing"

	"bridge/domain"
)

var (
	goodLengths = map[string]domain.Length{
		"3": 3, "20": 20, " 7\t\r\n": 7, "007": 7, "010": 10, "１２": 12, "1２": 12,
		"\u30005\u00a0": 5, "\ufeff5\u200b": 5,
	}
	badLengths = []string{
		"", " ", "2", "21", "0", "-5", "+5", "5.0", "5칸", "1 0", "1e1", "0x5", "1_0", "259", "⑤", "\xff",
		"12345678901234567890",
	}
)

func TestParseLengthReadsWhatPeopleType(t *testing.T) {
	for typed, want := range goodLengths {
		if got, err := domain.ParseLength(typed); got != want || err != nil {
			t.Errorf("ParseLength(%q) = %d, %v; want %d", typed, got, err, want)
		}
	}
}

func TestParseLengthRefusesTheRest(t *testing.T) {
	for _, typed := range badLengths {
		if got, err := domain.ParseLength(typed); !errors.Is(err, domain.ErrLength) {
			t.Errorf("ParseLength(%q) = %d, %v; want ErrLength", typed, got, err)
		}
	}
}
