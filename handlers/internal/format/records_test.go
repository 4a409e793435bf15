package format

import (
	"encoding/hex"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain"
)

// large has a different figure in every field, most of them beyond 16 bits.
func large() (history domain.History) {
	history.Ledger.Records = domain.Records{
		Games: 70001, Crossings: 70002, Falls: domain.Falls{Unlucky: 70003, Slips: 70004},
		Best: [18]int{70005, 17: 70006}, Spread: [12]int{70007, 11: 70008}, Streak: domain.Streak{LastDay: 70009, Run: 70010, Longest: 70011},
	}
	history.Feats = domain.Feats{PerfectMemory: 70012, DailySpread: [6]int{70013, 5: 70014}, Latest: [7]domain.DailyResult{
		{Day: 70015, Ending: domain.Crossed, Scored: true, Falls: domain.Falls{Unlucky: 10, Slips: 70016}},
		{Day: 20812, Ending: domain.GaveUp, Scored: true, Falls: domain.Falls{Unlucky: 1}},
	}}
	return history
}

// expectPinned holds a format to the bytes that players have.
func expectPinned[T comparable](t *testing.T, format Format[T], value T, pinned string) {
	t.Helper()
	if got := hex.EncodeToString(format.Encode(value)); got != pinned {
		t.Errorf("%+v is stored as %s, want %s", value, got, pinned)
	}
	data, _ := hex.DecodeString(pinned)
	if got, err := format.Decode(data); got != value || err != nil {
		t.Errorf("the sample reads as %+v, %v, want %+v", got, err, value)
	}
}

const (
	pinnedRecords = "01000111710001117200011173000111740001117500000000000000000000000000000000000000000000000000000000000000000000" +
		"00000000000000000000000000000000000000000000000000000000000000011176000111770000000000000000000000000000000000" +
		"000000000000000000000000000000000000000000000000011178000111790001117a0001117b"
	pinnedFeats = "010001117c0001117d000000000000000000000000000000000001117e0001117f010a000111800000514c000100000000000000000000" +
		"0000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
)

func TestTheRecordsFormatsArePinned(t *testing.T) {
	expectPinned(t, Records, large().Ledger.Records, pinnedRecords)
	expectPinned(t, RecordCode, large(), pinnedRecords+pinnedFeats)
	expectPinned(t, Supplement, domain.Supplement{Feats: large().Feats, Games: 70001, Newest: 1<<63 | 5}, pinnedFeats+"00011171"+"8000000000000005")
	expectPinned(t, RecordsChange, 2, "0102")
}

func TestAnOlderCodeIsRecordsWithNoFeats(t *testing.T) {
	data := Records.Encode(large().Ledger.Records)
	if got, err := RecordCode.Decode(data); err != nil || got != (domain.History{Ledger: large().Ledger}) || !slices.Contains(RecordCodeSizes, len(data)) {
		t.Errorf("%d bytes, of sizes %v, read as %+v, %v", len(data), RecordCodeSizes, got, err)
	}
}

func TestACodeNamesNoMatch(t *testing.T) {
	history := large()
	history.Ledger.Counted[0] = 1<<63 | 5
	if got, want := RecordCode.Encode(history), RecordCode.Encode(large()); !slices.Equal(got, want) {
		t.Errorf("with a match counted the code is %x, want %x", got, want)
	}
}

func TestFeatsRoundTripAtOneWidth(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var history domain.History
		for day := range rapid.IntRange(0, 9).Draw(t, "days") {
			history = history.Count(drawPlay(t, domain.NewDailyMatch(domain.Day(20000+day), drawBridge(t))))
		}
		cookie := roundTrip(t, Supplement, history.Supplement())
		if code := roundTrip(t, RecordCode, domain.History{Ledger: domain.Ledger{Records: history.Ledger.Records}, Feats: history.Feats}); code != 248 || cookie != 111 {
			t.Fatalf("%d and %d bytes, want 248 and 111", code, cookie)
		}
	})
}

func TestAnyNumberOfSlipsIsStored(t *testing.T) {
	bridge, _ := domain.RestoreBridge(3, 0)
	game, err := domain.Snapshot{Bridge: bridge, Phase: domain.Fell, Known: 1, Falls: domain.Falls{Unlucky: 1, Slips: 1 << 30}}.Restore()
	got, decodeErr := Match.Decode(Match.Encode(domain.Match{ID: 1, Game: game}))
	if err != nil || decodeErr != nil || got.Game != game {
		t.Errorf("%+v came back as %+v, %v, %v", game, got.Game, err, decodeErr)
	}
}

func FuzzSupplement(f *testing.F) {
	fuzz(f, Supplement, large().Supplement(), func(supplement domain.Supplement) {
		domain.RestoreHistory([]domain.Ledger{large().Ledger}, []domain.Supplement{supplement}).Week(20812)
	})
}

func FuzzRecordCode(f *testing.F) {
	fuzz(f, RecordCode, large(), func(code domain.History) { countOn(domain.History{}.Import(code).Ledger) })
}

func FuzzRecordsChange(f *testing.F) {
	fuzz(f, RecordsChange, 1, func(uint8) {})
}

func TestACodeCarriesTheEarlierRunAfterItsFeats(t *testing.T) {
	t.Parallel()
	const pinnedRun = "01" + "00005000" + "0000000c"
	history := large()
	history.Earlier = domain.Streak{LastDay: 0x5000, Run: 12}
	expectPinned(t, Run, history.Earlier, pinnedRun)
	expectPinned(t, RecordCode, history, pinnedRecords+pinnedFeats+pinnedRun)
}
