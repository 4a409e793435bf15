package text

import "testing"

func TestHowASignBreaks(t *testing.T) {
	for _, c := range []struct {
		breach          Breach
		korean, english string
	}{
		{Breach{Wants: 2, Gets: []int{3}}, "위가 3칸이라 {sign}에 어긋나요.", "then {sign} gets 3 up, not 2."},
		{Breach{Followed: true, Wants: 3, Gets: []int{0, 1, 2}}, "그러면 위가 2칸 이하라 {sign}에 어긋나요.", "so {sign} gets at most 2 up, not 3."},
		{Breach{Wants: 1, Gets: []int{0, 2}}, "위가 0칸 또는 2칸이라 {sign}에 어긋나요.", "then {sign} gets 0 or 2 up, not 1."},
		{Breach{Zigzag: true, Wants: 2, Gets: []int{1}}, "지그재그가 1회라 {sign}에 어긋나요.", "then {sign} gets 1 change, not 2."},
		{Breach{Zigzag: true, Gets: []int{1, 2}}, "지그재그가 1회 이상이라 {sign}에 어긋나요.", "then {sign} gets at least 1 change, not 0."},
		{Breach{Pair: true, From: 5, To: 6, Gets: []int{1}}, "5번과 6번이 다른 쪽이라 {sign}에 어긋나요.", "then 5 and 6 differ, which breaks {sign}."},
		{Breach{Pair: true, From: 5, To: 6, Wants: 1, Gets: []int{0}}, "5번과 6번이 같은 쪽이라 {sign}에 어긋나요.", "then 5 and 6 match, which breaks {sign}."},
	} {
		if korean, english := Korean.Stops.Breaks(c.breach), English.Stops.Breaks(c.breach); korean != c.korean || english != c.english {
			t.Errorf("%+v: got %q and %q", c.breach, korean, english)
		}
	}
}
