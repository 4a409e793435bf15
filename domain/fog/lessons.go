package fog

// Lessons is the number of bridges in the tutorial.
const Lessons = 3

// lessons teach that crossed columns count, the zigzag, and supposing a side. Panels read from right to left.
var lessons = [Lessons]Puzzle{
	handMade(0b110111,
		Stop{From: 1, To: 4, Signs: []Sign{{Kind: Count, From: 1, To: 3}, {Kind: Pair, From: 3, To: 4}}},
		Stop{From: 5, To: 6, Signs: []Sign{{Kind: Count, From: 3, To: 5}, {Kind: Pair, From: 5, To: 6}}}),
	handMade(0b11011,
		Stop{From: 1, To: 5, Signs: []Sign{{Kind: Count, From: 1, To: 2}, {Kind: Zigzag, From: 2, To: 4}, {Kind: Zigzag, From: 3, To: 5}}}),
	handMade(0b101,
		Stop{From: 1, To: 3, Signs: []Sign{{Kind: Count, From: 1, To: 3}, {Kind: Zigzag, From: 1, To: 3}}}),
}

func handMade(uppers uint32, stops ...Stop) Puzzle {
	packed := Packed{Panels: uppers}
	for index, stop := range stops {
		packed.Stops[index].Columns = uint8(stop.To - stop.From + 1)
		for i, sign := range stop.Signs {
			packed.Stops[index].Signs[i] = packSign(sign, stop.From)
		}
	}
	return Puzzle{packed: packed}
}
