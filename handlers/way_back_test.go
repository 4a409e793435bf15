package handlers_test

import "testing"

func TestTheWayBackResumesASoloGameInProgress(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	const button = `main a.primary[href="/"]`
	equal(t, player.Get("/help?lang=en").Read(button), "Play solo")
	begin(player, "3").Press("UUU")
	game := begin(player, "3").Press("U")
	for _, page := range []string{"/help", "/stats", "/nowhere"} {
		equal(t, player.Get(page).Read(button), "Resume your solo game")
	}
	code := codeOf(player)
	player.Header.Set("HX-Request", "true")
	equal(t, importCode(player, code).Read(button), "Resume your solo game")
	game.Press("UU")
	equal(t, player.Get("/help").Read(button), "Play solo")
}

func TestTheMenuLeadsToTheChallengesThatItHasNoRoomFor(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "UDD")
	all := links(stranger(t, player), 5)
	for i, link := range all {
		player.Get(link).Press("U")
		equal(t, player.Get("/help").Has(`#modes a[href$="#challenges"]`), i >= 3)
	}
	more := player.Get("/help?lang=en").Find(`#modes a[href$="#challenges"]`)
	contains(t, more.Text(), "2 more challenges")
	listed := player.Get(more.AttrOr("href", "")).Lacks("#modes .here").Find(`#challenges + ul a`)
	equal(t, listed.Length(), 5)
	equal(t, player.Site.String()+listed.Last().AttrOr("href", ""), all[0])
}
