package format

import (
	"encoding/hex"
	"reflect"
	"slices"
	"testing"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/domain/records"
)

// expectPinned holds a format to the bytes that players have.
func expectPinned[T any](t *testing.T, format Format[T], value T, pinned string) {
	t.Helper()
	if got := hex.EncodeToString(format.Encode(value)); got != pinned {
		t.Errorf("the value is stored as %s, want %s", got, pinned)
	}
	if got, err := format.Decode(unhex(pinned)); !reflect.DeepEqual(got, value) || err != nil {
		t.Errorf("the sample reads as %+v, %v, want %+v", got, err, value)
	}
}

func unhex(text string) []byte {
	data, _ := hex.DecodeString(text)
	return data
}

// varied has a different figure in every field.
func varied() records.History {
	share := records.Share{Device: 1 << 31, Witnesses: []records.Key{5, 70000}}
	for i, figure := range share.Figures() {
		*figure = 100 + 3*i
	}
	h := records.History{
		Shares: records.Shares{share}, Best: [18]int{2, 17: 300}, Matches: records.Recent{{Key: 9, Order: 1331969}, {Key: 8, Order: 1331968}},
		Signatures: []uint32{77}, Times: [3]int{61, 0, 400}, EarlyTimes: [3]int{5, 6, 7}, Short: records.Puzzles{Begun: 3, Crossed: 4, Solved: 1}, Learned: 2, Practised: records.Recent{{Key: 4, Order: 1}},
		Calendar: records.Calendar{Quit: 20800, Past: records.Span{Puzzles: records.Puzzles{Begun: 13, Crossed: 12, Solved: 11}, Run: 1, Longest: 9}},
	}
	for i := range 9 {
		h.Calendar.Note(domain.Day(20812-i), records.Mark{Outcome: puzzle.Outcome(i % 4), Kept: i%3 == 0})
	}
	return h
}

const pinnedHistory = "01808080800864676a6d707376797c7f8201850188018b018e019101940197019a019d010205f0a204" +
	"0200000000000000000000000000000000ac02020981a6510801014dcca201c0a2010d0c0b0009038c8e783d00900305060702030401010401"

func TestTheRecordsFormatsArePinned(t *testing.T) {
	own := varied()
	own.Device = 7
	expectPinned(t, History, own, "0207"+pinnedHistory)
	expectPinned(t, RecordCode, Carried{History: varied(), Name: "a"}, "020068"+pinnedHistory+"000161")
	expectPinned(t, RecordsChange, 2, "0102")
}

func TestACodeSaysHowLongItIs(t *testing.T) {
	data := RecordCode.Encode(Carried{History: varied()})
	if got := RecordCode.Sizes([3]byte(data)); !slices.Equal(got, []int{len(data)}) {
		t.Errorf("%d bytes say %v", len(data), got)
	}
}

func TestAnyNumberOfSlipsIsStored(t *testing.T) {
	bridge, _ := domain.RestoreBridge(3, 0)
	game, err := domain.Snapshot{Bridge: bridge, Phase: domain.Fell, Known: 1, Falls: domain.Falls{Unlucky: 1, Slips: 1 << 30}}.Restore()
	got, decodeErr := Match.Decode(Match.Encode(domain.Match{ID: 1, Game: game}))
	if err != nil || decodeErr != nil || got.Game != game {
		t.Errorf("%+v came back as %+v, %v, %v", game, got.Game, err, decodeErr)
	}
}

func FuzzHistory(f *testing.F) {
	fuzz(f, History, varied(), countOn)
}

func FuzzRecordCode(f *testing.F) {
	f.Add(unhex(releasedRecords + releasedFeats))
	fuzz(f, RecordCode, Carried{History: varied()}, func(code Carried) { countOn(code.History) })
}
