package widget

import (
	"strconv"
	"time"

	"bridge/domain/fog"
	"bridge/views/paths"
)

// FogPath is the page of a fog bridge. The lessons share one.
func FogPath(id fog.ID) string {
	switch {
	case id.Day() > 0:
		return paths.Fog + "/" + time.Unix(int64(id.Day())*SecondsADay, 0).UTC().Format(time.DateOnly)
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
