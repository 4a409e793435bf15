package handlers_test

import (
	"strings"
	"testing"
)

func TestTheResultSplitsLuckFromMemory(t *testing.T) {
	// An unlucky guess at column 2, a slip there, a slip at column 1, then an unlucky guess at column 4.
	result := begin(newPlayer(t, "UDDU"), "4").Press("UURUURDRUDDDRUDDU")
	result.Expect(200, "총 시도한 횟수: 5", "운은 딱 평균이었어요", "3번 만에 건넜을", "확률은 31%")
	equal(t, result.Read("#unlucky")+" "+result.Read("#slips"), "2 2")
	equal(t, result.Read(".histogram [data-marked] text"), "3")
	var heights []string
	for _, bar := range result.Find(".histogram rect").EachIter() {
		heights = append(heights, bar.AttrOr("height", ""))
	}
	equal(t, strings.Join(heights, " "), "9.67% 38.67% 58.00% 38.67% 9.67%") // 1 : 4 : 6 : 4 : 1
}

func TestAQuitHasCountsButNoOdds(t *testing.T) {
	result := begin(newPlayer(t, "UDD"), "3").Press("DRDQ")
	equal(t, result.Read("#unlucky")+" "+result.Read("#slips"), "1 1")
	result.Lacks(".histogram")
}

func TestRareLuckIsNotRoundedToCertainty(t *testing.T) {
	begin(newPlayer(t, "U"), "20").Press(strings.Repeat("U", 20)).Expect(200, "운이 좋았어요", "확률은 99.99990%")
}
