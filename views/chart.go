package views

import (
	"slices"
	"strconv"
)

// chart is a histogram of attempts, whose first bar is one attempt. Its geometry is in
// SVG attributes, as percentages, because the page allows no inline style.
type chart struct {
	counts      []int
	description string
	marked      int    // The attempts to highlight, or 0.
	markLabel   string // Shown beside the persimmon on the marked bar.
	showCounts  bool
	lastSuffix  string // "+" where the last bar also holds all beyond it.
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

func (c chart) bars() []bar {
	bars := make([]bar, len(c.counts))
	for i := range bars {
		bars[i] = c.bar(i)
	}
	bars[len(bars)-1].label += c.lastSuffix
	return bars
}

func (c chart) bar(i int) bar {
	slot := 100 / float64(len(c.counts))
	middle := slot * (float64(i) + 0.5)
	height := max(shortestBar, tallestBar*float64(c.counts[i])/float64(max(1, slices.Max(c.counts))))
	return bar{
		left: percent(middle - slot*0.42), width: percent(slot * 0.84), middle: percent(middle),
		top: percent(baseline - height), height: percent(height),
		label: c.label(i + 1), marked: i+1 == c.marked,
	}
}

// label names every other bar of a crowded chart, the marked one among them.
func (c chart) label(attempts int) string {
	if len(c.counts) > mostLabels && (attempts-c.marked)%2 != 0 {
		return ""
	}
	return strconv.Itoa(attempts)
}

// markSide puts the mark's label on the side that is free of taller bars, unless that is the chart's edge.
func (c chart) markSide() string {
	place := float64(c.marked) / float64(len(c.counts)+1)
	if place > 0.8 || place < 0.5 && place > 0.2 {
		return "left"
	}
	return "right"
}

func percent(value float64) string {
	return strconv.FormatFloat(value, 'f', 2, 64) + "%"
}
