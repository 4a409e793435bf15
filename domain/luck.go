package domain

import "cmp"

// Luck is how a crossing's first guesses went. Each column is one fair guess, so a player with
// perfect memory needs 1 + Binomial(Length, ½) attempts.
type Luck struct {
	Length  Length
	Unlucky int
}

// PerfectAttempts is what this crossing would have taken without a slip.
func (l Luck) PerfectAttempts() int {
	return 1 + l.Unlucky
}

// Ways counts, for each number of unlucky guesses from 0 to Length, the bridges that give it.
func (l Luck) Ways() []int {
	ways := []int{1}
	for k := 1; k <= int(l.Length); k++ {
		ways = append(ways, ways[k-1]*(int(l.Length)-k+1)/k)
	}
	return ways
}

// ChanceOfWorse is the probability of more unlucky guesses than these.
func (l Luck) ChanceOfWorse() float64 {
	worse := 0
	for _, ways := range l.Ways()[l.Unlucky+1:] {
		worse += ways
	}
	return float64(worse) / float64(int(1)<<l.Length)
}

// Fortune is 1 where most players have worse luck, 0 where half do or as many have better, and otherwise -1.
func (l Luck) Fortune() int {
	return cmp.Compare(int(l.Length)/2, l.Unlucky)
}
