package puzzle

// Lessons is the number of bridges in the tutorial.
const Lessons = 6

// lessons teach counts and pairs, the zigzag, a key, the beam, the truss and the scale. Paths read from right to left.
var lessons = [Lessons]Puzzle{
	lesson(0b110111, []int{4, 6}, Sign{Count, 1, 3, 3}, Sign{Pair, 3, 4, 1}, Sign{Count, 3, 5, 2}, Sign{Pair, 5, 6, 0}),
	lesson(0b11011, []int{5}, Sign{Count, 1, 2, 2}, Sign{Zigzag, 2, 4, 2}, Sign{Zigzag, 3, 5, 1}),
	lesson(0b101, []int{3}, Sign{Count, 1, 3, 2}, Sign{Zigzag, 1, 3, 2}),
	lesson(0b11100_01100, []int{5, 10}, Sign{Count, 1, 2, 0}, Sign{Beam, 1, 5, 2}, Sign{Pair, 4, 5, 1},
		Sign{Beam, 6, 9, 2}, Sign{Count, 6, 10, 3}, Sign{Pair, 9, 10, 0}),
	lesson(0b00100_10011, []int{5, 10}, Sign{Count, 1, 2, 2}, Sign{Truss, 1, 5, 0}, Sign{Pair, 3, 4, 0},
		Sign{Count, 6, 10, 1}, Sign{Truss, 6, 10, 0}),
	lesson(0b0001_11011, []int{5, 9}, Sign{Count, 1, 2, 2}, Sign{Pair, 2, 3, 1}, Sign{Scale, 2, 5, 0},
		Sign{Count, 6, 9, 1}, Sign{Scale, 6, 9, 1}, Sign{Pair, 7, 8, 0}),
}

func lesson(path Columns, ends []int, signs ...Sign) Puzzle {
	return Packed{Path: path}.withStops(ends, signs)
}

// withStops gives each stop one mark.
func (p Packed) withStops(ends []int, signs []Sign) Puzzle {
	var parts []Columns
	for _, end := range ends {
		parts, p.Ends = append(parts, Between(p.Ends.Last()+1, end)), p.Ends|Only(end)
	}
	return p.with(signs, parts)
}
