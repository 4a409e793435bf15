package puzzle

import "slices"

// outlook is roughly what a draft would be after a line's step. Judging it turns most lines down
// before any work is spent on them, and steers the dealer to drafts that it can finish. The rules have the last word.
type outlook struct {
	*draft
	line        line
	keys, signs int
	settled     Columns
}

func (d *draft) after(l line) outlook {
	o := outlook{draft: d, line: l, keys: len(d.keys) + oneIf(l.length > 1), signs: len(d.clues), settled: l.last.settles(d.known)}
	for _, c := range l.clues() {
		o.signs += oneIf(!slices.Contains(d.clues, c))
	}
	return o
}

func (o outlook) hasRoom() bool {
	return o.signs <= o.plan.mostSigns
}

func (o outlook) suitsApproach() bool {
	return o.hasRoom() && (o.line.length == 1 || slices.ContainsFunc(o.plan.lessons, o.looksLike))
}

func (o outlook) looksLike(key Step) bool {
	return slices.EqualFunc(key.Signs, o.line.clues(), func(s Sign, c *clue) bool { return s.Kind == c.Kind })
}

func (o outlook) suitsMain() bool {
	misplaced := len(o.draft.keys) == 0 && o.thirdOf(o.settled) != o.plan.third
	if misplaced || !o.hasRoom() || slices.ContainsFunc(o.draft.keys, o.looksLike) || !o.isVaried() || o.hasShortcut() {
		return false
	}
	s := o.solver
	s.clues = append(append(make([]*clue, 0, 12), s.clues...), o.line.clues()...)
	return o.canGoOn(s.closure(o.known | o.settled))
}

// isVaried has a Hard span meet its featured kinds before the last key, for which there is least choice.
func (o outlook) isVaried() bool {
	used := o.draft.keys.kinds()
	for _, c := range o.line.clues() {
		used |= 1 << c.Kind
	}
	missing, toCome := (kindsOf(o.plan.featured...) &^ used).count(), o.plan.keys-o.keys
	return o.line.length == 1 || missing <= toCome-oneIf(o.plan.grade == Hard && toCome > 0) && used.count() >= o.keys+min(1, toCome)*oneIf(o.plan.grade == Hard)
}

// hasShortcut reports that two of a line's three signs would settle a column, or that on Hard its key need not wait for the last one.
func (o outlook) hasShortcut() bool {
	early := o.plan.grade == Hard && len(o.draft.keys) > 0
	return o.line.length == mostInAKey && o.twoSettle(o.known) || early && o.twoSettle(o.draft.keys[len(o.draft.keys)-1].Known)
}

func (o outlook) twoSettle(known Columns) bool {
	signs := o.line.clues()
	return o.settlesWith(signs[0], signs[1:], known) || len(signs) == mostInAKey && o.settlesWith(signs[1], signs[2:], known)
}

// canGoOn keeps a Hard span's early keys small, and has them share signs, or no room would be left for the rest.
func (o outlook) canGoOn(known Columns) bool {
	switch open := (o.columns &^ known).Count(); {
	case o.keys == 1 && o.plan.grade != Easy && known.Has(o.plan.from):
		return false
	case o.keys == o.plan.keys:
		return open == 0 || o.signs < o.plan.mostSigns && (o.plan.grade == Easy || open <= fewestOpen)
	}
	relayed := 0 < o.plan.relayAt && o.plan.relayAt <= o.keys
	return o.plan.grade != Hard || known.Count() <= 3*o.keys && o.signs <= o.keys+min(2, o.keys)+oneIf(relayed)
}
