package handlers_test

import (
	"strconv"
	"strings"
	"testing"
)

func TestAListFarTooLongGetsASmallReplyAndIsKept(t *testing.T) {
	t.Parallel()
	var twice []string
	for i := range 1800 {
		twice = append(twice, "a"+strconv.Itoa(i/2))
	}
	for list, count := range map[string]string{strings.Repeat("a,", 3000): "3000", strings.Join(twice, ","): "1800"} {
		form := newPlayer(t, "U").Get("/party/new")
		refused := form.Submit("players", list, "length", "5").Expect(422, "16명까지", count+"명")
		equal(t, refused.Read("#players"), list)
		if grown := len(refused.HTML) - len(form.HTML) - len(list); grown > 1000 {
			t.Errorf("the refusal of %s names adds %d bytes to the form and the list", count, grown)
		}
	}
}
