package party

import (
	"slices"
	"strconv"
	"strings"

	"bridge/domain/fault"
)

// Rules are how a party plays. The zero value is from memory: each fall hands the mended bridge on.
type Rules struct {
	File  bool // In single file: one life each, and the holes stay open.
	Clock int  // Seconds for the whole file, or 0.
}

// The names of the rules.
const (
	MemoryRule = "memory"
	FileRule   = "file"
)

// Clocks are the seconds that a file can be given.
var Clocks = []int{0, 30, 60, 120, 300}

// The reasons for which rules are refused.
var (
	ErrRule  = fault.New(fault.Invalid, "the rule must be memory or file")
	ErrClock = fault.New(fault.Invalid, "the clock must be 0, 30, 60, 120 or 300 seconds")
)

// ParseRules takes a blank for the default. Only a file has a clock, since a form sends one with either rule.
func ParseRules(rule, clock string) (Rules, error) {
	rule, clock = strings.ToLower(strings.TrimSpace(rule)), strings.TrimSpace(clock)
	if rule == "" || rule == MemoryRule {
		return Rules{}, nil
	}
	if rule != FileRule {
		return Rules{}, ErrRule
	}
	return timedFile(clock)
}

func timedFile(clock string) (Rules, error) {
	seconds, err := strconv.Atoi("0" + clock)
	if err != nil || !slices.Contains(Clocks, seconds) {
		return Rules{File: true}, ErrClock
	}
	return Rules{File: true, Clock: seconds}, nil
}

// Rule is the name that ParseRules reads.
func (r Rules) Rule() string {
	if r.File {
		return FileRule
	}
	return MemoryRule
}
