package paths

// The fog bridge's front page and its tutorial.
const (
	Fog      = "/fog"
	FogLearn = Fog + "/learn"
)

// The parameters that choose the calendar's month, and the column that a result explains.
const (
	FogMonth  = "month"
	FogColumn = "column"
)
