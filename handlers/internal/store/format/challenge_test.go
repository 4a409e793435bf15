package format

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain/challenge"
)

func drawDuel(t *rapid.T) challenge.Duel {
	origin := challenge.OriginOf(drawMatch(t))
	duel := (challenge.Duel{Link: origin.Link(), Game: drawPlay(t, origin.Start()).Game})
	duel.Link.Founder, duel.Role = challenge.Signature(rapid.Uint32().Draw(t, "founder")), challenge.Role(rapid.IntRange(0, 2).Draw(t, "role"))
	signature, name := challenge.Signature(rapid.Uint32().Draw(t, "sender")), rapid.StringN(0, 12, -1).Draw(t, "name")
	if reply, ready := (challenge.Duel{Link: origin.Link(), Game: drawPlay(t, origin.Start()).Game}).Reply(signature, name); ready {
		duel.Link.Sender = reply.Sender
	}
	return duel
}

func TestLinksAndDuelsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		duels := rapid.SliceOfN(rapid.Custom(drawDuel), 1, 3).Draw(t, "duels")
		roundTrip(t, Link, duels[0].Link)
		roundTrip(t, Reply, challenge.Reply{Link: duels[0].Link, Rival: duels[0].Link.Sender})
		roundTrip(t, Duels, duels)
	})
}

func seedDuel() challenge.Duel {
	duel := challenge.Duel{Link: challenge.OriginOf(seedMatch()).Link(), Game: seedMatch().Game}
	duel.Link.Sender.Name = "민수"
	return duel
}

func TestALinkKeepsAnyNumberOfSlips(t *testing.T) {
	link := seedDuel().Link
	link.Origin.Falls.Slips, link.Sender.Falls.Slips = 300, 70000
	if got, err := Link.Decode(Link.Encode(link)); err != nil || !reflect.DeepEqual(got, link) {
		t.Errorf("%+v came back as %+v, %v", link, got, err)
	}
}

func FuzzLink(f *testing.F) {
	fuzz(f, Link, seedDuel().Link, func(link challenge.Link) {
		playOn(challenge.History{Signature: link.Sender.Signature}.Open(challenge.Reply{Link: link}).Match())
	})
}

func FuzzDuels(f *testing.F) {
	fuzz(f, Duels, []challenge.Duel{seedDuel(), seedDuel()}, func(duels []challenge.Duel) {
		for _, duel := range duels {
			playOn(challenge.History{Duels: duels}.Open(challenge.Reply{Link: duel.Link}).Match())
		}
	})
}

func FuzzSignature(f *testing.F) {
	fuzz(f, Signature, 7, func(challenge.Signature) {})
}
