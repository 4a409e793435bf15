//go:build e2e && unix

package process

import (
	"bytes"
	"fmt"
	"net/url"
	"strconv"
)

// board is what a simulated player reads off a reply. It is found by plain search: parsing the
// page would cost the load's side of the machine more than the server spends.
type board struct {
	scene, game, turn string
	held              int
	version           uint64
}

func between(page []byte, before string, end byte) []byte {
	_, rest, _ := bytes.Cut(page, []byte(before))
	return rest[:max(0, bytes.IndexByte(rest, end))]
}

func readBoard(page []byte) board {
	_, drawn, _ := bytes.Cut(page, []byte(`id="map"`))
	drawn, _, _ = bytes.Cut(drawn, []byte("</pre>"))
	version, _ := strconv.ParseUint(string(between(page, `data-version="`, '"')), 10, 64)
	return board{
		scene: string(between(page, `data-scene="`, '"')), held: bytes.Count(drawn, []byte("O")), version: version,
		game: string(between(page, `name="game" value="`, '"')), turn: string(between(page, `name="turn" value="`, '"')),
	}
}

func (b board) form(field, value string) string {
	return url.Values{"game": {b.game}, "turn": {b.turn}, field: {value}}.Encode()
}

// racer keeps its own account of a race, against which every reply is checked.
type racer struct {
	board
	known          []byte // The sides that hold, as far as they have been found.
	unlucky, slips int
}

var otherSide = map[byte]byte{'U': 'D', 'D': 'U'}

// key is the next press of a perfect memory that guesses U.
func (r *racer) key() byte {
	switch {
	case r.scene == "fell":
		return 'R'
	case r.held < len(r.known):
		return r.known[r.held]
	}
	return 'U'
}

func (r *racer) post(key byte) string {
	if key == 'R' {
		return r.form("command", "R")
	}
	return r.form("move", string(key))
}

func (r *racer) racing() bool {
	return r.scene == "crossing" || r.scene == "fell"
}

// saw fails unless the board is the last one after that key, applied exactly once.
func (r *racer) saw(key byte, after board) error {
	before, fell := r.board, after.scene == "fell"
	r.board = after
	if key != 'R' && before.held == len(r.known) {
		r.discover(key, fell)
	} else if fell {
		r.slips++
	}
	want := board{scene: "crossing"}
	switch {
	case key == 'R':
	case key != r.known[before.held]:
		want = board{scene: "fell", held: before.held}
	case !r.racing():
		want = board{scene: after.scene, held: before.held + 1}
	default:
		want.held = before.held + 1
	}
	if after.scene != want.scene || after.held != want.held || r.racing() && after.turn == before.turn {
		return fmt.Errorf("%c on %+v gave %+v, want %s with %d held", key, before, after, want.scene, want.held)
	}
	return nil
}

func (r *racer) discover(key byte, fell bool) {
	if fell {
		key = otherSide[key]
		r.unlucky++
	}
	r.known = append(r.known, key)
}
