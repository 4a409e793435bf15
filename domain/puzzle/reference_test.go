package puzzle_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// This file solves a stop by trying every path. It reads the signs' marks, and shares no code with the generator.

// A path is a letter for each column, from 0, so that column 1 is path[1].
type path = string

type sign struct {
	mark     string
	kind     byte // One of : ~ = ! # x < >
	from, to int
	numbers  []int
}

var digits = regexp.MustCompile(`\d+`)

func readMark(mark string) sign {
	s := sign{mark: mark, kind: mark[strings.IndexAny(mark, ":~=!#x<>")]}
	for _, number := range digits.FindAllString(mark, -1) {
		n, _ := strconv.Atoi(number)
		s.numbers = append(s.numbers, n)
	}
	s.from, s.to = s.numbers[0], s.numbers[1]
	if s.kind == '<' || s.kind == '>' {
		s.to = s.numbers[3]
	}
	return s
}

func ups(p string) int     { return strings.Count(p, "U") }
func changes(p string) int { return strings.Count(p, "UD") + strings.Count(p, "DU") }

func (s sign) holds(p path) bool {
	own, n := p[s.from:s.to+1], s.numbers
	switch s.kind {
	case ':':
		return ups(own) == n[2]
	case '~':
		return changes(own) == n[2]
	case '=':
		return own[0] == own[1]
	case '!':
		return own[0] != own[1]
	case '#':
		return ups(own) == n[2] && !strings.Contains(strings.Trim(own, "D"), "D")
	case 'x':
		return !strings.Contains(own, "UUU") && !strings.Contains(own, "DDD")
	case '>':
		return ups(p[n[0]:n[1]+1]) > ups(p[n[2]:n[3]+1])
	}
	return ups(p[n[0]:n[1]+1]) < ups(p[n[2]:n[3]+1])
}

func (s sign) isPlain() bool { return s.kind == ':' || s.kind == '=' || s.kind == '!' }

// family names a sign's kind by one letter.
func (s sign) family() byte {
	return strings.NewReplacer("!", "=", "<", ">").Replace(string(s.kind))[0]
}

// fillings lists every path that is the true one but in some columns.
func fillings(truth path, open []int) []path {
	all := []path{truth}
	for _, column := range open {
		for _, p := range all {
			flipped := []byte(p)
			flipped[column] ^= 'U' ^ 'D'
			all = append(all, string(flipped))
		}
	}
	return all
}

func where(paths []path, holds func(path) bool) []path {
	return slices.DeleteFunc(slices.Clone(paths), func(p path) bool { return !holds(p) })
}

func allowed(paths []path, signs ...sign) []path {
	return where(paths, func(p path) bool { return !slices.ContainsFunc(signs, func(s sign) bool { return !s.holds(p) }) })
}

// agreed lists those of some columns in which all the paths are alike.
func agreed(paths []path, columns []int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(c int) bool {
		return slices.ContainsFunc(paths, func(p path) bool { return p[c] != paths[0][c] })
	})
}

func without(columns, some []int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(c int) bool { return slices.Contains(some, c) })
}

// under lists the open columns between some signs' ends.
func under(open []int, signs ...sign) []int {
	return slices.DeleteFunc(slices.Clone(open), func(c int) bool {
		return !slices.ContainsFunc(signs, func(s sign) bool { return s.from <= c && c <= s.to })
	})
}

// decided lists the open columns that some signs, taken together, leave one side.
func decided(truth path, open []int, signs ...sign) []int {
	own := under(open, signs...)
	return agreed(allowed(fillings(truth, own), signs...), own)
}

// oneByOne returns the columns that are still open once no single sign decides another.
func oneByOne(truth path, open []int, signs []sign) []int {
	for _, s := range signs {
		if found := decided(truth, open, s); len(found) > 0 {
			return oneByOne(truth, without(open, found), signs)
		}
	}
	return open
}

// guesses counts the columns that a walker must guess who reads one sign at a time.
func guesses(truth path, open []int, signs []sign) int {
	if open = oneByOne(truth, open, signs); len(open) == 0 {
		return 0
	}
	return 1 + guesses(truth, open[1:], signs)
}

// depth is the most signs over one column, which is how many rows they need.
func depth(signs []sign) (most int) {
	for _, a := range signs {
		over := slices.DeleteFunc(slices.Clone(signs), func(b sign) bool { return b.from > a.from || b.to < a.from })
		most = max(most, len(over))
	}
	return most
}
