package handlers_test

import (
	"strconv"
	"strings"
	"testing"
)

func TestTheResultSplitsLuckFromMemory(t *testing.T) {
	t.Parallel()
	// An unlucky guess at column 2, a slip there, a slip at column 1, then an unlucky guess at column 4.
	result := begin(newPlayer(t, "UDDU"), "4").Press("UURUURDRUDDDRUDDU")
	result.Expect(200, "총 시도한 횟수: 5", "3번 만에 건넜을").Lacks("#headline")
	equal(t, result.Read("#unlucky")+" "+result.Read("#slips"), "2 2")
	equal(t, result.Read(".histogram [data-marked] text"), "3")
	var heights []string
	for _, bar := range result.Find(".histogram rect").EachIter() {
		heights = append(heights, bar.AttrOr("height", ""))
	}
	equal(t, strings.Join(heights, " "), "9.67% 38.67% 58.00% 38.67% 9.67%") // 1 : 4 : 6 : 4 : 1
}

func TestAQuitHasCountsButNoOdds(t *testing.T) {
	t.Parallel()
	result := begin(newPlayer(t, "UDD"), "3").Press("DRDQ")
	equal(t, result.Read("#unlucky")+" "+result.Read("#slips"), "1 1")
	result.Lacks(".histogram")
}

func TestTheVerdictAgreesWithItsFigure(t *testing.T) {
	t.Parallel()
	for bridge, want := range map[string]string{
		"UUU":                   "운이 좋았어요 100명 중 87명보다 운이 좋았어요.",
		"UUD":                   "운은 보통이었어요 100명 중 50명보다 운이 좋았어요.",
		"UDD":                   "운이 따르지 않았어요 100명 중 12명보다 운이 좋았어요.",
		"DDD":                   "운이 따르지 않았어요 이보다 운이 나쁜 사람은 100명 중 1명도 안 돼요.",
		"UUDD":                  "운은 보통이었어요 100명 중 31명보다 운이 좋았고, 31명보다는 나빴어요.",
		"UUUUUUDDDD":            "운이 좋았어요 100명 중 62명보다 운이 좋았어요.",
		strings.Repeat("U", 20): "운이 좋았어요 100명 중 99명보다 운이 좋았어요.",
	} {
		result, _ := begin(newPlayer(t, bridge), strconv.Itoa(len(bridge))).Cross()
		equal(t, result.Read(".odds figcaption"), want)
	}
}

func TestOnlyACrossingWithNoSlipIsPraised(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	equal(t, begin(player, "3").Press("UURUDD").Read("#headline"), "완벽한 기억! 한 번도 깜빡하지 않았어요.")
	begin(player, "3").Press("UURDRUDD").Lacks("#headline").Shows("[data-slipped] #slips", "[data-slipped] .swirl")
	begin(player, "3").Press("UUQ").Lacks("#headline", "[data-slipped]")
}
