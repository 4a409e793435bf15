package fog_test

import (
	"regexp"
	"slices"
	"strconv"
)

// This file solves a stop by trying every filling. It reads the signs' marks, and shares no code with the generator.

// sides has 1 for up and 0 for down, at the index of each column counted from 1.
type sides [21]int8

type sign struct {
	joint           byte // One of : ~ = !
	from, to, value int
}

var markPattern = regexp.MustCompile(`^(\d+)(?:-(\d+)([:~])(\d)|([=!])(\d+))$`)

func readMark(mark string) sign {
	m := markPattern.FindStringSubmatch(mark)
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	if m[5] != "" {
		return sign{joint: m[5][0], from: number(m[1]), to: number(m[6]), value: map[string]int{"!": 1}[m[5]]}
	}
	return sign{joint: m[3][0], from: number(m[1]), to: number(m[2]), value: number(m[4])}
}

func (s sign) comesTo(b *sides) (n int) {
	for c := s.from; c <= s.to; c++ {
		if s.joint == ':' && b[c] == 1 || s.joint != ':' && c > s.from && b[c] != b[c-1] {
			n++
		}
	}
	return n
}

// blank is a column that is not known.
const blank = -1

// fillings lists every way to fill the blanks that keeps the signs.
func fillings(known sides, signs ...sign) (all []sides) {
	if c := slices.Index(known[:], blank); c >= 0 {
		known[c] = 0
		all = fillings(known, signs...)
		known[c] = 1
		return append(all, fillings(known, signs...)...)
	}
	for _, s := range signs {
		if s.comesTo(&known) != s.value {
			return nil
		}
	}
	return []sides{known}
}

// settled fills in the blanks on which all fillings agree.
func settled(known sides, signs ...sign) sides {
	all := fillings(known, signs...)
	for c := range known {
		if known[c] == blank && !slices.ContainsFunc(all, func(b sides) bool { return b[c] != all[0][c] }) {
			known[c] = all[0][c]
		}
	}
	return known
}

// bySingles takes one sign at a time until nothing more follows.
func bySingles(known sides, signs []sign) sides {
	next := known
	for _, s := range signs {
		next = settled(next, s)
	}
	if next == known {
		return known
	}
	return bySingles(next, signs)
}

// bySubtraction also takes two signs together where one lies within the other.
func bySubtraction(known sides, signs []sign) sides {
	next := bySingles(known, signs)
	for i, a := range signs {
		for _, b := range signs[i+1:] {
			if within(a, b, next) || within(b, a, next) {
				next = settled(next, a, b)
			}
		}
	}
	if next == known {
		return known
	}
	return bySubtraction(next, signs)
}

func (s sign) isCount() bool { return s.joint == ':' || s.joint == '!' }

func within(inner, outer sign, known sides) bool {
	counts, turns := inner.isCount() && outer.isCount(), inner.joint != ':' && outer.joint != ':'
	for c := inner.from; c <= inner.to; c++ {
		if counts && known[c] == blank && (c < outer.from || c > outer.to) {
			return false
		}
		if seam := c > inner.from && (known[c] == blank || known[c-1] == blank); !counts && seam && (c <= outer.from || c > outer.to) {
			return false
		}
	}
	return counts || turns
}

// leansRight reports whether going the way that the signs lean, one by one, finds the side that holds.
func leansRight(known sides, signs []sign, column int, holds int8) bool {
	ways := [2]int{1, 1}
	for _, s := range signs {
		for side := range ways {
			known[column] = int8(side)
			ways[side] *= len(fillings(known, s))
		}
	}
	return ways[holds] > ways[1-holds]
}

func keyKind(followed, broken sign) string {
	switch joints := string([]byte{followed.joint, broken.joint}); {
	case followed.isCount() && broken.isCount():
		return "two counts"
	case joints == ":=" || joints == "=:":
		return "a count and ="
	case joints == "~:":
		return "a zigzag breaks a count"
	case joints == ":~":
		return "a count breaks a zigzag"
	}
	return "two zigzags"
}
