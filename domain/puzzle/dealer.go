package puzzle

import (
	"math/rand/v2"
	"slices"
)

// chance is our own because PCG's numbers are fixed for ever, and what rand.Rand makes of them is not.
type chance struct{ *rand.PCG }

func (c chance) below(n int) int {
	return int(c.Uint64() >> 32 * uint64(n) >> 32)
}

func pick[T any](c chance, items []T) T {
	return items[c.below(len(items))]
}

// dealer grows a stop along its chain: it draws a path, and hangs the signs of one step after another.
// A change to its order of work, or to the solver's, is a change to a stored format.
type dealer struct {
	chance
	hands int // Drawn so far.
	held  [64]ways
}

func newDealer(seed uint64) *dealer {
	return &dealer{chance: chance{rand.NewPCG(seed, 0x7369676e73)}}
}

// The dealer's work is counted in hands, of this many signs drawn at random.
const (
	signsAHand      = 30
	handsAnApproach = 600  // Some tricks hardly fit into six columns.
	mostHands       = 2000 // The deck has only bridges that come within this.
	mostHeirs       = 8
)

// patience is how many hands a draft gets, by its keys. One that was hard to come by is not dropped at its first dead end.
var patience = [...]int{4, 4, 8, 16, 12}

func (d *dealer) bridge(p *plan) (Puzzle, bool) {
	for d.hands < mostHands {
		main := d.grow(blank(p))
		if approach := d.approach(main); approach != nil {
			return assemble(p.grade, approach, main), true
		}
	}
	return Puzzle{}, false
}

// assemble gives the approach one mark, and the main span one for each key.
func assemble(grade Grade, approach, main *draft) Puzzle {
	packed := Packed{Grade: grade, Path: approach.path | main.path, Ends: Only(approach.plan.to) | Only(main.plan.to)}
	return packed.with(append(approach.signs(), main.signs()...), append([]Columns{approach.columns}, main.chain.parts()...))
}

func (d *dealer) approach(main *draft) (made *draft) {
	for until := d.hands + handsAnApproach; main != nil && made == nil && d.hands < min(until, mostHands); {
		made = d.grow(d.opening(main))
	}
	return made
}

// opening is blank, but on Easy it has a sign that settles the first columns by itself.
func (d *dealer) opening(main *draft) *draft {
	if main.plan.grade != Easy {
		return blank(new(main.plan.approachTo(main.keys)))
	}
	made, free := blank(&easyApproach), Sign{Kind: Count, From: 1, To: 2 + oneIf(d.below(4) == 0)}
	made.path = free.Covers() * Columns(d.below(2))
	return made.with(read(free.on(made.path))).solved()
}

func blank(p *plan) *draft {
	return &draft{solver: solver{columns: Between(p.from, p.to)}, plan: p}
}

// grow returns an acceptable stop, or nil.
func (d *dealer) grow(made *draft) (done *draft) {
	if made.known == made.columns {
		return made.ifAcceptable()
	}
	var heirs []*draft
	for hand := 0; done == nil && hand < patience[len(made.keys)] && len(heirs) < mostHeirs && d.hands < mostHands; hand++ {
		if next := d.extend(d.rerouted(made)); next != nil && !slices.ContainsFunc(heirs, next.hasSignsOf) {
			done, heirs = d.grow(next), append(heirs, next)
		}
	}
	return done
}

// rerouted draws the open columns again, as far as the signs let it, so that other signs become true.
func (d *dealer) rerouted(made *draft) *draft {
	next, open := *made, made.columns&^made.known
	for range 2 * open.Count() {
		path := next.path ^ Columns(1+d.below(7))<<(open.First()-1+d.below(open.Last()-open.First()+2))>>1&open
		if !slices.ContainsFunc(made.clues, func(c *clue) bool { return (path^next.path)&c.covers != 0 && c.on(path) != c.Sign }) {
			next.path = path
		}
	}
	return &next
}

func (d *dealer) extend(made *draft) *draft {
	signs := d.signsOfNextStep(made)
	for l := range (search{hand: d.hand(made, signs == 1), known: made.known, signs: signs}).all {
		if next := made.extended(l); next != nil {
			return next
		}
	}
	return nil
}

// signsOfNextStep asks for a plain step once a draft has its keys, and now and then before.
func (d *dealer) signsOfNextStep(made *draft) int {
	if made.hasAllKeys() || len(made.keys) > oneIf(made.plan.grade == Hard) && d.below(6) == 0 {
		return 1
	}
	return 2 + oneIf(made.plan.relayAt == len(made.keys)+1)
}

// hand is what the next step may be made of: the signs that are hung, and some new ones that spoil nothing.
func (d *dealer) hand(made *draft, plain bool) []ways {
	d.hands++
	hand := made.hand(d.held[:0], made.known)
	for i := 0; i < signsAHand && len(made.clues) < made.plan.mostSigns; i++ {
		if s := d.anySign(made); s.isFair() {
			hand = made.offer(hand, read(s), plain)
		}
	}
	return hand
}

// spans are the narrowest and the widest that each kind is dealt.
var spans = [Kinds]struct{ least, most int }{Count: {3, 7}, Zigzag: {3, 6}, Pair: {2, 2}, Beam: {4, 8}, Truss: {4, 7}, Scale: {4, 7}}

func (d *dealer) anySign(made *draft) Sign {
	kind, columns := d.anyKind(made), made.columns.Count()
	span := spans[kind].least + d.below(min(spans[kind].most, columns)-spans[kind].least+1)
	from := made.plan.from + d.below(columns-span+1)
	return Sign{Kind: kind, From: from, To: from + span - 1}.on(made.path)
}

func (d *dealer) anyKind(made *draft) Kind {
	if len(made.plan.lessons) > 0 && len(made.keys) == 0 {
		return pick(d.chance, pick(d.chance, made.plan.lessons).Signs).Kind
	}
	return pick(d.chance, made.plan.kinds)
}

// isFair leaves out a sign that decides a column by itself, and one that is only pairs or a count in disguise.
func (s Sign) isFair() bool {
	least := [Kinds]int{Count: 1, Zigzag: 1, Beam: 2}
	most := [Kinds]int{Count: s.Span() - 1, Zigzag: s.Span() - 2, Pair: 1, Beam: s.Span() / 2, Scale: 1}
	return least[s.Kind] <= s.Value && s.Value <= most[s.Kind]
}
