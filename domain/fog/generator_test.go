package fog_test

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"testing"
	"time"

	"bridge/domain"
	"bridge/domain/fog"
)

const (
	firstDay  = domain.Day(20454) // 2026-01-01
	fiveYears = 5*365 + 1
)

// audit is what the reference solver finds in a stop.
type audit struct {
	key                   string // The kind of its first key step.
	subtraction           bool
	pairSteps, misleading int
	cases                 int
}

func sidesOf(p fog.Puzzle) (b sides) {
	for c := 1; c <= int(p.Bridge().Length()); c++ {
		b[c] = int8(p.Bridge().Panels() >> (c - 1) & 1)
	}
	return b
}

func blanked(b sides, from, to int) sides {
	for c := from; c <= to; c++ {
		b[c] = blank
	}
	return b
}

func auditStop(t *testing.T, p fog.Puzzle, stop fog.Stop) (a audit) {
	truth, signs := sidesOf(p), []sign{}
	for _, s := range stop.Signs {
		signs = append(signs, readMark(s.String()))
	}
	if size := stop.To - stop.From + 1; size < 2 || size > 5 || len(signs) < 2 || len(signs) > 3 {
		t.Fatalf("%s: %v has too few or too many columns, or signs for three lanes", describe(p), stop)
	}
	unknown := blanked(truth, stop.From, stop.To)
	if !slices.Equal(fillings(unknown, signs...), []sides{truth}) {
		t.Fatalf("%s: %v does not decide its columns", describe(p), stop)
	}
	for i, s := range signs {
		if s.from < max(1, stop.From-3) || s.to > stop.To || len(fillings(unknown, slices.Concat(signs[:i], signs[i+1:])...)) == 1 {
			t.Fatalf("%s: %v reaches too far or is not needed", describe(p), stop.Signs[i])
		}
	}
	for c := stop.From; c <= stop.To; c++ {
		known, reason := blanked(truth, c, stop.To), p.Reason(c)
		if fault := faultIn(reason, known, stop.Signs); fault != "" || reason.Column != c || int8(reason.Supposed) == truth[c] {
			t.Fatalf("%s: the reason for column %d is untrue (%s): %+v", describe(p), c, fault, reason)
		}
		if len(reason.Cases) == 0 {
			continue
		}
		a.pairSteps, a.cases = a.pairSteps+1, max(a.cases, len(reason.Cases))
		two := []sign{readMark(reason.Followed.String()), readMark(reason.Broken.String())}
		a.subtraction = a.subtraction || bySingles(known, two)[c] == blank && bySubtraction(known, two)[c] != blank
		if bySingles(known, signs)[c] != blank {
			continue
		}
		if !leansRight(known, signs, c, truth[c]) {
			a.misleading++
		}
		if a.key == "" && bySubtraction(known, signs)[c] == blank {
			a.key = keyKind(two[0], two[1])
		}
	}
	return a
}

// faultIn checks a sentence word for word: it lists exactly the cases that there are, and exactly what the broken sign comes to.
func faultIn(r fog.Reason, known sides, shown []fog.Sign) string {
	known[r.Column] = int8(r.Supposed)
	broken, supposed := readMark(r.Broken.String()), []sides{known}
	if !slices.Contains(shown, r.Broken) || len(r.Cases) > 0 && !slices.Contains(shown, r.Followed) {
		return "a sign that is not shown"
	}
	if len(r.Cases) > 0 {
		supposed = nil
		for _, b := range fillings(known, readMark(r.Followed.String())) {
			one := known
			copy(one[r.From:r.To+1], b[r.From:])
			if !slices.Contains(supposed, one) {
				supposed = append(supposed, one)
			}
		}
	}
	var gets []int
	for _, one := range supposed {
		listed := func(c []domain.Side) bool {
			return slices.EqualFunc(c, one[r.From:r.To+1], func(a domain.Side, b int8) bool { return int8(a) == b })
		}
		if len(r.Cases) > 0 && (len(r.Cases) != len(supposed) || !slices.ContainsFunc(r.Cases, listed)) {
			return "other cases"
		}
		for _, b := range fillings(one) {
			gets = append(gets, broken.comesTo(&b))
		}
	}
	slices.Sort(gets)
	if !slices.Equal(slices.Compact(gets), r.Gets) || slices.Contains(r.Gets, broken.value) {
		return "the sign comes to something else"
	}
	return ""
}

// auditBridge holds a bridge to its grade.
func auditBridge(t *testing.T, p fog.Puzzle, grade fog.Grade) (stops []audit) {
	var all audit
	keys, paths := map[string]bool{}, map[string]bool{}
	for _, stop := range p.Stops() {
		a := auditStop(t, p, stop)
		stops, keys[a.key], paths[turnsIn(p, stop)] = append(stops, a), true, true
		all = audit{pairSteps: all.pairSteps + a.pairSteps, misleading: all.misleading + a.misleading, cases: max(all.cases, a.cases)}
	}
	length := p.Bridge().Length()
	finale := p.StopAt(int(length))
	allKeys := len(keys) == len(stops) && len(paths) == len(stops) && finale.To-finale.From >= 3 && !keys[""] && all.misleading >= 2 && all.cases <= 2
	fits := map[fog.Grade]bool{
		fog.Easy: length == 12 && len(stops) == 4 && all.cases == 1 && stops[0].pairSteps+stops[1].pairSteps == 0 &&
			stops[2].subtraction && stops[2].key == "" && stops[3].key != "",
		fog.Medium: length == 16 && len(stops) == 4 && allKeys,
		fog.Hard:   length == 20 && len(stops) == 5 && allKeys && all.pairSteps >= 8,
	}
	if columns, count := grade.Size(); p.Grade() != grade || !fits[grade] || columns != int(length) || count != len(stops) {
		t.Fatalf("%s is not %s: %+v", describe(p), grade, stops)
	}
	return stops
}

// turnsIn is a stop's path, whichever side that starts on.
func turnsIn(p fog.Puzzle, stop fog.Stop) (turns string) {
	for c, truth := stop.From+1, sidesOf(p); c <= stop.To; c++ {
		turns += fmt.Sprint(truth[c] ^ truth[c-1])
	}
	return turns
}

func describe(p fog.Puzzle) string {
	var stops []string
	for _, stop := range p.Stops() {
		path := ""
		for c := stop.From; c <= stop.To; c++ {
			path += p.Reason(c).Supposed.Other().String()
		}
		stops = append(stops, path+" "+strings.Trim(fmt.Sprint(stop.Signs), "[]"))
	}
	return strings.Join(stops, " / ")
}

// wherever writes a stop's signs without their place on the bridge.
func wherever(stop fog.Stop) string {
	var marks []string
	for _, s := range stop.Signs {
		s.From, s.To = s.From-stop.From+4, s.To-stop.From+4
		marks = append(marks, s.String())
	}
	slices.Sort(marks)
	return strings.Join(marks, " ")
}

func TestFiveYearsOfDays(t *testing.T) {
	t.Parallel()
	grades := map[time.Weekday]fog.Grade{time.Tuesday: fog.Medium, time.Wednesday: fog.Medium, time.Thursday: fog.Medium, time.Friday: fog.Hard, time.Saturday: fog.Hard, time.Sunday: fog.Hard}
	lastSeen, openings, digest := map[string]domain.Day{}, map[string]int{}, fnv.New64a()
	for day := firstDay; day < firstDay+fiveYears; day++ {
		p := fog.ID(day).Puzzle()
		_, _ = fmt.Fprint(digest, p.Pack())
		for i, a := range auditBridge(t, p, grades[time.Unix(int64(day)*24*60*60, 0).UTC().Weekday()]) {
			signs := wherever(p.Stops()[i])
			if a.key != "" && day-lastSeen[signs] <= 28 {
				t.Errorf("days %d and %d share the key stop %s", lastSeen[signs], day, signs)
			}
			lastSeen[signs] = day
		}
		if p.Grade() == fog.Easy {
			openings[wherever(p.Stops()[0])]++
		}
	}
	for opening, mondays := range openings {
		if len(openings) < 50 || mondays > fiveYears/7/8 {
			t.Errorf("%d Mondays open with %s, one of %d openings", mondays, opening, len(openings))
		}
	}
	if got := digest.Sum64(); got != 0x9c4d028cfa954233 {
		t.Errorf("the days' bridges have changed: their digest is %#x", got)
	}
}

func TestAThousandPracticeBridgesAGrade(t *testing.T) {
	t.Parallel()
	seen, digest := map[fog.Puzzle]bool{}, fnv.New64a()
	for _, grade := range []fog.Grade{fog.Easy, fog.Medium, fog.Hard} {
		for n := range uint64(1000) {
			p := fog.Practice(grade, n*0x9E3779B97F4A7C15).Puzzle()
			auditBridge(t, p, grade)
			_, _ = fmt.Fprint(digest, p.Pack())
			seen[p] = true
		}
	}
	if len(seen) < 2990 {
		t.Errorf("only %d of 3,000 differ", len(seen))
	}
	if got := digest.Sum64(); got != 0x3fea8b0ef46c0b87 {
		t.Errorf("the links' bridges have changed: their digest is %#x", got)
	}
}

// Players have played these days and shared these links. Never change a sample to suit a generator.
func TestPinnedBridges(t *testing.T) {
	t.Parallel()
	code := func(typed string) fog.ID { id, _ := fog.ParseCode(typed); return id }
	for id, want := range map[fog.ID]string{
		fog.FirstLesson:     "UUUD 1-3:3 3!4 / UU 3-5:2 5=6",
		fog.FirstLesson + 1: "UUDUU 1-2:2 2-4~2 3-5~1",
		fog.FirstLesson + 2: "UDU 1-3:2 1-3~2",
		20454:               "UUDD 1-3:2 2-4:1 3=4 / UDDD 3-7~2 3-8:1 5-8~1 / DUUD 6-11~1 8-12~2 9-11:2 / UDUU 10-15:4 13-15~2 14-16~1",
		20808:               "DDUU 1-2:0 1-3:1 1-4~1 / DD 4!5 3-6~1 / UUD 5-9~2 7=8 / DUU 8-12~2 8-12:3",
		20812:               "DDUD 1-4:1 2-4~2 / DUUD 4-8~2 3-7:3 6=7 / DDUU 6-11:3 10-12:2 11=12 / UDD 11-15~1 13-15:1 / UUDDU 14-18~2 16-19~1 17-20:2",
		20813:               "DUDD 1-4:1 1-4~2 3=4 / DUU 2-7~2 3-7:2 / UDDU 5-10~2 8-11~2 9-11:1 / DDUD 12=13 12-14:1 12-15~2 / UUDDD 14-18:3 17-20:1 18-20~0",
		code("o9megtfj"):    "UUD 1-2:2 2!3 / UU 3!4 4=5 / DDUD 4-7~1 6-9:1 7!8 / DUU 8-12~2 7-12:3",
		code("gjct1tue"):    "UUDD 1-3:2 2-4:1 3=4 / DUUD 4=5 2-8:3 6=7 / DUDD 6-11:3 9-11~2 11=12 / UDDD 11-15~2 13-16:1 13-16~1",
		code("ot3birtm"):    "DDUD 1-3~1 1-4:1 1-4~2 / DDUU 3-8~2 6-8:2 / DUDD 8!9 10-12:1 11=12 / UDDD 11-15~2 13-15:1 13-16~1 / UDUD 14-19:2 18-20:1 18-20~2",
	} {
		if got := describe(id.Puzzle()); got != want {
			t.Errorf("bridge %d is %s, want %s", id, got, want)
		}
	}
}

func TestTheLessonsAreSound(t *testing.T) {
	t.Parallel()
	for id := fog.FirstLesson; id.Lesson() > 0; id++ {
		for _, stop := range id.Puzzle().Stops() {
			auditStop(t, id.Puzzle(), stop)
		}
	}
}

// BenchmarkHard deals a day, which is the most work: it deals the earlier days of its week too.
func BenchmarkHard(b *testing.B) {
	for name, idOf := range map[string]func(int) fog.ID{
		"practice": func(n int) fog.ID { return fog.Practice(fog.Hard, uint64(n)) },
		"day":      func(n int) fog.ID { return fog.ID(int(firstDay) + 1 + n%3 + n/3%2000*7) },
	} {
		b.Run(name, func(b *testing.B) {
			var took []time.Duration
			for b.Loop() {
				start := time.Now()
				idOf(len(took)).Puzzle()
				took = append(took, time.Since(start))
			}
			slices.Sort(took)
			b.ReportMetric(float64(took[len(took)*99/100].Microseconds())/1000, "p99-ms")
		})
	}
}
