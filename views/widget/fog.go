package widget

import (
	"strconv"

	"bridge/domain"
	"bridge/domain/puzzle"
	"bridge/views/paths"
	"bridge/views/text"
)

// FogPath is the page of a puzzle. The lessons share one.
func FogPath(id puzzle.ID) string {
	switch {
	case id.Day() > 0:
		return paths.Fog + "/" + id.Day().String()
	case id.Lesson() > 0:
		return paths.FogLearn
	}
	return paths.Fog + "/" + id.Code()
}

// Stopwatch writes seconds as 2:41, or as 1:02:41.
func Stopwatch(seconds int) string {
	const hour = 60 * 60
	if seconds < hour {
		return Minutes(seconds)
	}
	return strconv.Itoa(seconds/hour) + ":" + twoDigits(seconds%hour/60) + ":" + twoDigits(seconds%60)
}

// Minutes writes seconds as 2:41, or as 62:41.
func Minutes(seconds int) string {
	return strconv.Itoa(seconds/60) + ":" + twoDigits(seconds%60)
}

func twoDigits(number int) string {
	return strconv.Itoa(number/10) + strconv.Itoa(number%10)
}

// MatchPath is the page of a match. An adopted one is not at its day's address, which has another bridge.
func MatchPath(m puzzle.Match) string {
	if m.Adopted {
		return paths.Daily + "?" + paths.Day + "=" + m.ID.Day().String()
	}
	return FogPath(m.ID)
}

// DailyName is a day's puzzle with its number.
func DailyName(t *text.Daily, day domain.Day) string {
	return t.Title + " #" + strconv.Itoa(day.Number())
}

// DailySymbols are kept out of the sprite, which every first visit pays for.
const DailySymbols = `<svg class="sprite" aria-hidden="true">` +
	`<symbol id="icon-upper" viewBox="0 0 24 24"><path fill="currentColor" d="M12 5l8.5 14h-17z"/></symbol>` +
	`<symbol id="icon-lower" viewBox="0 0 24 24"><path d="M12 19 3.5 5h17z"/></symbol>` +
	`<symbol id="icon-same" viewBox="0 0 24 24"><path d="M4 8.5h16m-16 7h16"/></symbol>` +
	`<symbol id="icon-differ" viewBox="0 0 24 24"><path d="M4 8.5h16m-16 7h16M16 2.5l-8 19"/></symbol>` +
	`<symbol id="icon-pencil" viewBox="0 0 24 24"><path d="M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"/></symbol>` +
	`<symbol id="icon-met" viewBox="0 0 24 24"><path d="M5 13l5 5 9-11"/></symbol>` +
	`<symbol id="icon-broken" viewBox="0 0 24 24"><path d="M12 4v9m0 7v.1"/></symbol>` +
	`<symbol id="icon-star" viewBox="0 0 24 24"><path fill="currentColor" d="M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z"/></symbol>` +
	`</svg>`
