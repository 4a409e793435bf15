package handlers

import (
	"bridge/domain"
	"bridge/handlers/internal/seal"
	"bridge/views"
)

const dailyPath = "/daily"

func dailyTable(v *visit) (*table, error) {
	kept, today := v.store.Daily.Load(v.r), v.today()
	t := &table{cookie: v.store.Daily, match: kept, kept: kept, path: dailyPath, look: dailyLook}
	if !resumes(kept, today, v.in.Query("day")) {
		t.match = domain.NewDailyMatch(today, v.dailyBridge(today))
	}
	if t.match.Day() < today || t.replaces() {
		t.path = datedPath(t.match.Day())
	}
	return t, nil
}

// resumes says whether the page is about the kept match and not a fresh one: it is today's,
// or the address names its day, or midnight caught the player on the bridge.
func resumes(kept domain.Match, today domain.Day, askedDate string) bool {
	interrupted := askedDate == "" && kept.InProgress() && kept.Day() == today-1
	return kept.Exists() && (kept.Day() >= today || askedDate == isoDate(kept.Day()) || interrupted)
}

// datedPath chooses between the kept match and today's. No other date can be played.
func datedPath(day domain.Day) string {
	return dailyPath + "?day=" + isoDate(day)
}

// dailyBridge comes from the last secret, so that a new one in front leaves it as it is.
func (a *app) dailyBridge(day domain.Day) domain.Bridge {
	numbers := keyBits(seal.Key(a.Secrets[len(a.Secrets)-1], "daily/"+isoDate(day)))
	return domain.NewBridgeMaker(&numbers).MakeBridge(domain.DailyLength)
}

// keyBits draws the lowest bit of each byte of a key in turn.
type keyBits []byte

func (k *keyBits) Generate() int {
	next := (*k)[0]
	*k = (*k)[1:]
	return int(next & 1)
}

func dailyLook(v *visit, t *table) views.Mode {
	look := views.Daily{Date: dateOf(t.match.Day()), UntilNext: v.untilTomorrow()}
	if today := v.today(); t.match.Day() < today {
		look.Today = datedPath(today)
	}
	if t.replaces() {
		look.Replaces = datedPath(t.kept.Day())
	}
	return look
}
