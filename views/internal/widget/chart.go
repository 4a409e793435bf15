package widget

import (
	"slices"
	"strconv"
)

// Chart is a histogram of attempts, whose first bar is one attempt. Its geometry is in
// SVG attributes, as percentages, because the page allows no inline style.
type Chart struct {
	Counts      []int
	Description string
	Marked      int    // The attempts to highlight, or 0.
	MarkLabel   string // Shown beside the persimmon on the marked bar.
	ShowCounts  bool
	LastSuffix  string // "+" where the last bar also holds all beyond it.
}

type bar struct {
	left, width, middle, top, height string
	label                            string
	marked                           bool
}

// Percentages of the chart's height, which leave room for the labels below and the persimmon above.
const baseline, tallestBar, shortestBar = 84.0, 58.0, 1.5

// mostLabels is how many figures fit under a chart on a small phone.
const mostLabels = 13

func (c Chart) bars() []bar {
	bars := make([]bar, len(c.Counts))
	for i := range bars {
		bars[i] = c.Bar(i)
	}
	bars[len(bars)-1].label += c.LastSuffix
	return bars
}

func (c Chart) Bar(i int) bar {
	slot := 100 / float64(len(c.Counts))
	middle := slot * (float64(i) + 0.5)
	height := max(shortestBar, tallestBar*float64(c.Counts[i])/float64(max(1, slices.Max(c.Counts))))
	return bar{
		left: percent(middle - slot*0.42), width: percent(slot * 0.84), middle: percent(middle),
		top: percent(baseline - height), height: percent(height),
		label: c.label(i + 1), marked: i+1 == c.Marked,
	}
}

// label names every other bar of a crowded chart, the marked one among them.
func (c Chart) label(attempts int) string {
	if len(c.Counts) > mostLabels && (attempts-c.Marked)%2 != 0 {
		return ""
	}
	return strconv.Itoa(attempts)
}

// markSide puts the mark's label on the side that is free of taller bars, unless that is the chart's edge.
func (c Chart) markSide() string {
	place := float64(c.Marked) / float64(len(c.Counts)+1)
	if place > 0.8 || place < 0.5 && place > 0.2 {
		return "left"
	}
	return "right"
}

func percent(value float64) string {
	return strconv.FormatFloat(value, 'f', 2, 64) + "%"
}
