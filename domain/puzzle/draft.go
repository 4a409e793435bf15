package puzzle

import "slices"

// draft is a stop whose signs decide some of its columns.
type draft struct {
	solver
	plan  *plan
	chain Chain
	keys  Chain
	known Columns
}

// offer adds a new sign to a hand, if it could have a part in a plain step, or else in a key.
func (d *draft) offer(hand []ways, c *clue, plain bool) []ways {
	held := func(w ways) bool { return w.clue == c }
	if c.covers&^d.known == 0 || c.Kind == Pair && !d.wantsAPair(plain) || slices.ContainsFunc(hand, held) {
		return hand
	}
	if left := d.left(c, d.known); (left.settles(d.known) != 0) == plain && d.admits(c) {
		return append(hand, left)
	}
	return hand
}

// wantsAPair keeps a pair out of a Hard way in, since the eye goes straight to one.
func (d *draft) wantsAPair(plain bool) bool {
	return d.plan.idlePairs || !plain && d.keys.using(Pair) < d.plan.mostPairKeys() && (len(d.keys) > 0 || d.plan.grade != Hard)
}

// admits reports that a new sign has room, and opens no way round an earlier key.
func (d *draft) admits(c *clue) bool {
	return d.crowded()&Between(c.From, c.To) == 0 && !slices.ContainsFunc(d.keys, func(key Step) bool { return d.opens(c, key.Known) })
}

// crowded is the columns that have a sign in every row.
func (d *draft) crowded() Columns {
	var rows [mostRows + 1]Columns
	for _, c := range d.clues {
		for row, over := 0, Between(c.From, c.To); over != 0; row++ {
			rows[row], over = rows[row]|over, rows[row]&over
		}
	}
	return rows[d.plan.mostRows-1]
}

// opens reports whether a sign would decide a column, alone or with one that is hung, even if only by listing cases.
func (d *draft) opens(c *clue, known Columns) bool {
	return d.left(c, known).settles(known) != 0 || d.settlesWith(c, d.clues, known)
}

func (d *draft) settlesWith(c *clue, others []*clue, known Columns) bool {
	return slices.ContainsFunc(others, func(other *clue) bool {
		return c != other && (d.maySettle(known, c, other) || d.maySettle(known, other, c))
	})
}

func (d *draft) maySettle(known Columns, giver, taker *clue) bool {
	shared := giver.covers & taker.covers &^ known
	return giver.speaksTo(taker, known) && d.left(taker, known).beside(d.left(giver, known), shared).settles(known) != 0
}

// extended is the draft with the step that a line takes, and all that follows from that. It is nil if it breaks a rule.
func (d *draft) extended(l line) *draft {
	if !d.plan.wants(d.after(l)) {
		return nil
	}
	step, next := d.stepOf(d.known, l.clues()...), d.with(l.clues()...)
	if step.Columns == 0 || !next.fits() || !next.taking(step).keepsRules() || len(next.keys) > 1 && !next.solved().keepsRules() {
		return nil
	}
	return next
}

func (d *draft) with(clues ...*clue) *draft {
	next := *d
	next.clues = slices.Concat(d.clues, clues)
	slices.SortFunc(next.clues, func(a, b *clue) int { return leftToRight(a.Sign, b.Sign) })
	next.clues = slices.Compact(next.clues)
	return &next
}

func (d *draft) signs() []Sign {
	signs := make([]Sign, len(d.clues))
	for i, c := range d.clues {
		signs[i] = c.Sign
	}
	return signs
}

func (d *draft) fits() bool {
	return len(d.clues) <= d.plan.mostSigns && slices.Max(Rows(d.signs())) <= d.plan.mostRows
}

func (d *draft) taking(step Step) *draft {
	return d.along(slices.Concat(d.chain, Chain{step}, d.cascade(d.known|step.Columns)))
}

// solved has the chain that a hint will give, which need not be the one that the draft grew along.
func (d *draft) solved() *draft {
	return d.along(d.solver.chain(0))
}

func (d *draft) along(chain Chain) *draft {
	d.chain, d.keys, d.known = chain, chain.keys(), chain.decides()
	return d
}

func (d *draft) ifAcceptable() *draft {
	if d.solved().known == d.columns && d.hasAllKeys() && len(d.clues) >= d.plan.fewestSigns && d.keepsRules() {
		return d
	}
	return nil
}

func (d *draft) hasSignsOf(other *draft) bool {
	return slices.Equal(d.clues, other.clues)
}

func (d *draft) keepsRules() bool {
	return !slices.ContainsFunc(d.plan.rules, func(holds rule) bool { return !holds(d) })
}
