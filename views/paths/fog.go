package paths

// The puzzle's page of past days and practice, and its lessons.
const (
	Fog      = "/fog"
	FogLearn = Fog + "/learn"
)

// The parameters that choose the daily's date, the calendar's month and the column that a result explains, and that bring a friend's result.
const (
	Day       = "day"
	From      = "from"
	FogMonth  = "month"
	FogColumn = "column"
)
