package format

import "bridge/domain"

var (
	// Records is the content of a record code.
	Records = fixedWidth(flattenRecords)
	// Ledger stores a device's records.
	Ledger = fixedWidth(flattenLedger)
)

type recordsV1 struct {
	Games, Crossings, Unlucky, Slips uint32
	Best                             [18]uint32
	Spread                           [12]uint32
	LastDay, Run, Longest            uint32
}

func flattenRecords(r domain.Records) recordsV1 {
	fields := recordsV1{
		Games: uint32(r.Games), Crossings: uint32(r.Crossings),
		Unlucky: uint32(r.Falls.Unlucky), Slips: uint32(r.Falls.Slips),
		LastDay: uint32(r.Streak.LastDay), Run: uint32(r.Streak.Run), Longest: uint32(r.Streak.Longest),
	}
	convert(fields.Best[:], r.Best[:])
	convert(fields.Spread[:], r.Spread[:])
	return fields
}

func (f recordsV1) restore() (domain.Records, error) {
	records := domain.Records{
		Games: int(f.Games), Crossings: int(f.Crossings),
		Falls:  domain.Falls{Unlucky: int(f.Unlucky), Slips: int(f.Slips)},
		Streak: domain.Streak{LastDay: domain.Day(f.LastDay), Run: int(f.Run), Longest: int(f.Longest)},
	}
	convert(records.Best[:], f.Best[:])
	convert(records.Spread[:], f.Spread[:])
	return records, nil
}

type ledgerV1 struct {
	Records recordsV1
	Counted [32]uint64
}

func flattenLedger(ledger domain.Ledger) ledgerV1 {
	fields := ledgerV1{Records: flattenRecords(ledger.Records)}
	convert(fields.Counted[:], ledger.Counted[:])
	return fields
}

func (f ledgerV1) restore() (ledger domain.Ledger, err error) {
	ledger.Records, err = f.Records.restore()
	convert(ledger.Counted[:], f.Counted[:])
	return ledger, err
}

func convert[To, From ~int | ~uint32 | ~uint64](to []To, from []From) {
	for i, number := range from {
		to[i] = To(number)
	}
}

// RecordsChange stores what has just been done to the records, for the next page to say so.
var RecordsChange = fixedWidth(func(change uint8) changeV1 { return changeV1(change) })

type changeV1 uint8

func (c changeV1) restore() (uint8, error) {
	return uint8(c), nil
}
