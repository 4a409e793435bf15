package race

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bridge/domain/room"
)

// The units of the chart of a room's luck, whose view box is 860 by 416.
const (
	spreadWidth, spreadBase, spreadTallest = 860.0, 372.0, 330.0
	spreadLabelled                         = 36.0 // A lower bar has no space for its count.
	spreadMostLabels                       = 14
)

// spreadColumn is one number of unlucky guesses: how many had it, and how many the distribution gives.
type spreadColumn struct {
	label                string
	count                int
	middle, width        float64
	height, expectedHigh float64
}

func luckColumns(luck room.Luck) (columns []spreadColumn) {
	expected, slot := luck.Expected(), spreadWidth/float64(len(luck.Counts))
	scale := spreadTallest / max(1, float64(slices.Max(luck.Counts)), slices.Max(expected))
	for unlucky, count := range luck.Counts {
		columns = append(columns, spreadColumn{
			label: spreadLabel(unlucky, len(luck.Counts)), count: count, middle: slot * (float64(unlucky) + 0.5),
			width: min(slot*0.7, 90), height: scale * float64(count), expectedHigh: scale * expected[unlucky],
		})
	}
	return columns
}

func spreadLabel(unlucky, columns int) string {
	if columns > spreadMostLabels && unlucky%2 == 1 {
		return ""
	}
	return strconv.Itoa(unlucky)
}

func spreadCurve(columns []spreadColumn) string {
	var points strings.Builder
	for _, column := range columns {
		fmt.Fprintf(&points, "%s,%s ", units(column.middle), units(spreadBase-column.expectedHigh))
	}
	return points.String()
}

// spreadInWords reads out the bars that are not empty.
func spreadInWords(luck room.Luck) string {
	var bars []string
	for unlucky, count := range luck.Counts {
		if count > 0 {
			bars = append(bars, fmt.Sprintf("%d ×%d", unlucky, count))
		}
	}
	return strings.Join(bars, ", ")
}

func units(value float64) string {
	return strconv.FormatFloat(value, 'f', 1, 64)
}
