package format

import (
	"errors"

	"bridge/domain"
)

var (
	// Supplement stores what a device's records hold besides the Ledger.
	Supplement = fixedWidth(flattenSupplement)
	// Run stores History.Earlier.
	Run = fixedWidth(func(run domain.Streak) runV1 { return runV1{LastDay: uint32(run.LastDay), Days: uint32(run.Run)} })
	// RecordCode is a record code's content: Records, the feats, and the earlier run if there is one. Older codes end after Records.
	RecordCode = Format[domain.History]{Encode: encodeRecordCode, Decode: decodeRecordCode}
	// RecordCodeSizes are the numbers of bytes that a record code can hold.
	RecordCodeSizes = []int{featsEnd, featsEnd + len(Run.Encode(domain.Streak{})), recordsSize}

	codeFeats   = fixedWidth(flattenFeats)
	recordsSize = len(Records.Encode(domain.Records{}))
	featsEnd    = recordsSize + len(codeFeats.Encode(domain.Feats{}))
)

func encodeRecordCode(history domain.History) []byte {
	data := append(Records.Encode(history.Ledger.Records), codeFeats.Encode(history.Feats)...)
	if history.Earlier.Run > 0 {
		return append(data, Run.Encode(history.Earlier)...)
	}
	return data
}

func decodeRecordCode(data []byte) (history domain.History, err error) {
	var featsErr, runErr error
	if len(data) > recordsSize {
		history.Feats, featsErr = codeFeats.Decode(data[recordsSize:min(len(data), featsEnd)])
	}
	if len(data) > featsEnd {
		history.Earlier, runErr = Run.Decode(data[featsEnd:])
	}
	history.Ledger.Records, err = Records.Decode(data[:min(len(data), recordsSize)])
	return history, errors.Join(err, featsErr, runErr)
}

type runV1 struct {
	LastDay, Days uint32
}

func (r runV1) restore() (domain.Streak, error) {
	if r.Days == 0 || r.Days > r.LastDay {
		return domain.Streak{}, domain.ErrImpossible
	}
	return domain.Streak{LastDay: domain.Day(r.LastDay), Run: int(r.Days)}, nil
}

type supplementV1 struct {
	Feats  featsV1
	Games  uint32
	Newest uint64
}

func flattenSupplement(s domain.Supplement) supplementV1 {
	return supplementV1{Feats: flattenFeats(s.Feats), Games: uint32(s.Games), Newest: uint64(s.Newest)}
}

func (s supplementV1) restore() (domain.Supplement, error) {
	feats, err := s.Feats.restore()
	return domain.Supplement{Feats: feats, Games: int(s.Games), Newest: domain.MatchID(s.Newest)}, err
}

type featsV1 struct {
	PerfectMemory uint32
	DailySpread   [6]uint32
	Latest        [7]dailyResultV1
}

func flattenFeats(feats domain.Feats) featsV1 {
	fields := featsV1{PerfectMemory: uint32(feats.PerfectMemory)}
	convert(fields.DailySpread[:], feats.DailySpread[:])
	for i, result := range feats.Latest {
		fields.Latest[i] = dailyResultV1{Day: uint32(result.Day), Crossed: result.Ending == domain.Crossed, Falls: flattenFalls(result.Falls)}
	}
	return fields
}

func (f featsV1) restore() (domain.Feats, error) {
	feats := domain.Feats{PerfectMemory: int(f.PerfectMemory)}
	convert(feats.DailySpread[:], f.DailySpread[:])
	for i, result := range f.Latest {
		feats.Latest[i] = result.result()
	}
	return feats, nil
}

// dailyResultV1 is an empty place when its day is 0.
type dailyResultV1 struct {
	Day     uint32
	Crossed bool
	Falls   fallsV1
}

func (r dailyResultV1) result() domain.DailyResult {
	if r.Day == 0 {
		return domain.DailyResult{}
	}
	result := domain.DailyResult{Day: domain.Day(r.Day), Ending: domain.GaveUp, Scored: true, Falls: r.Falls.falls()}
	if r.Crossed {
		result.Ending = domain.Crossed
	}
	return result
}
