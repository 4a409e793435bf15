//go:build e2e && unix

package process

import (
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
)

// The commits that both promises are made to. .ci/compat names them too.
const (
	firstRelease = "355f54dcd3afd4edeba4b0a173c5e668098e2385"
	roomsRelease = "bf912762322a7435cfe1be08745caf28debd6b87"
)

func withEachRelease(t *testing.T, test func(*testing.T, upgrade)) {
	for _, release := range []string{firstRelease, roomsRelease} {
		t.Run(release[:7], func(t *testing.T) { test(t, startUpgrade(t, release, playtest.Secret)) })
	}
}

// buildRelease makes a program that is named after its commit.
func buildRelease(t testing.TB, release string) {
	source := t.TempDir()
	archive := source + "/release.tar"
	if exec.Command(playtest.Program(t, "git"), "-C", moduleRoot, "archive", "-o", archive, release).Run() != nil {
		playtest.Missing(t, "the released commit")
	}
	must(t, exec.Command("tar", "-xf", archive, "-C", source).Run())
	build(release, source, ".")
}

// upgrade is one player between the released binary and this one. Cookies ignore the port.
type upgrade struct{ old, current *playtest.Player }

func startUpgrade(t *testing.T, release, secret string) upgrade {
	buildRelease(t, release)
	u := upgrade{
		old:     playtest.NewPlayer(t, startProgram(t, release, "BRIDGE_SECRET="+secret).url),
		current: playtest.NewPlayer(t, start(t, "BRIDGE_SECRET="+secret).url),
	}
	u.current.Client.Jar = u.old.Client.Jar
	return u
}

func challengePath(result *playtest.Page) string {
	link := result.Mark("#challenge", "href")
	return link[strings.Index(link, "/c/"):]
}

func TestCookiesPassBetweenEachReleaseAndThisBinary(t *testing.T) {
	withEachRelease(t, passCookies)
}

func passCookies(t *testing.T, u upgrade) {
	crossed, _ := playtest.NewPlayer(t, u.old.Site.String()).Get("/").Submit("length", "20").Cross()
	link := challengePath(crossed)
	for games, turn := range [][2]*playtest.Player{{u.old, u.current}, {u.current, u.old}, {u.old, u.current}} {
		writer, reader := turn[0], turn[1]
		writer.Get("/new").Submit("length", "5").Cross()
		writer.Get("/new").Submit("length", "20")
		writer.Get("/party/new").Submit("players", "가,나,Zoë", "length", "20")
		for _, path := range []string{"/", "/party", "/daily", link} {
			written := step(writer.Get(path))
			read := reader.Get(path).Expect(200).Shows("[name=move], [name=command]")
			equal(t, path+": the map", read.Map(), written.Map())
			equal(t, path+": the ticket", read.Ticket().Encode(), written.Ticket().Encode())
			equal(t, path+": whose turn", read.Read("#turn"), written.Read("#turn"))
		}
		const records = "#games, #crossings, #all-unlucky, #all-slips, #best-5"
		equal(t, "the records", reader.Get("/stats").Read(records), writer.Get("/stats").Read(records))
		equal(t, "the games", reader.Get("/stats").Read("#games"), strconv.Itoa(games+1))
	}
}

// step makes whichever press the page asks for.
func step(page *playtest.Page) *playtest.Page {
	if page.Has("[name=command]") {
		return page.Press("R")
	}
	return page.Press("U")
}

func TestARollbackDestroysNothingThatIsNew(t *testing.T) {
	u := startUpgrade(t, firstRelease, playtest.Secret)
	room := u.current.OpenRoom("play")
	u.current.Join(room, "지민")
	crossed, _ := playtest.NewPlayer(t, u.current.Site.String()).Get("/").Submit("length", "5").Cross()
	answered, _ := u.current.Get(challengePath(crossed)).Cross()
	perfect := u.current.Get("/stats").Read("#perfect")
	equal(t, "perfect memories", perfect, "1")

	u.old.Get(challengePath(crossed)).Expect(404, "[ERROR]")
	u.old.Get("/").Submit("length", "3").Cross()

	equal(t, "the seat", u.current.Get(room).Read("li:has(.you) bdi"), "지민")
	equal(t, "the challenge", u.current.Get(challengePath(crossed)).Read("#versus"), answered.Read("#versus"))
	equal(t, "the records", u.current.Get("/stats").Read("#games")+" "+u.current.Get("/stats").Read("#perfect"), "2 "+perfect)
}

func TestAReleasedCodeImports(t *testing.T) {
	withEachRelease(t, importCode)
}

func importCode(t *testing.T, u upgrade) {
	u.old.Get("/").Submit("length", "4").Cross()
	released := u.old.Get("/stats")
	imported := playtest.NewPlayer(t, u.current.Site.String()).Get("/stats").SubmitForm("#import", "code", released.Read("#my-code"))
	equal(t, "the records", imported.Read("#games, #best-4"), released.Read("#games, #best-4"))
}

// Whether today's bridge is redrawn depends on the secret, so this tries secrets until it is.
func TestTheFirstReleaseRefusesAFirstMoveOnARedrawnDaily(t *testing.T) {
	for secret := playtest.Secret; len(secret) < len(playtest.Secret)+40; secret += "." {
		u := startUpgrade(t, firstRelease, secret)
		_, oldPath := playtest.NewPlayer(t, u.old.Site.String()).Get("/daily").Cross()
		_, newPath := playtest.NewPlayer(t, u.current.Site.String()).Get("/daily").Cross()
		firstMove := u.old.Post("/daily", u.current.Get("/daily").Ticket("move", "U"))
		if oldPath != newPath {
			equal(t, "the map after the refusal", firstMove.Expect(409).Map(), "")
			return
		}
		firstMove.Expect(200)
	}
	t.Error("none of 40 secrets had today's bridge redrawn")
}
