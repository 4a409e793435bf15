package format

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"bridge/domain"
)

func drawDuel(t *rapid.T) domain.Duel {
	origin, _ := drawMatch(t).Challenge()
	duel := drawPlay(t, origin.Start()).Duel()
	duel.Link.Founder, duel.Role = domain.Signature(rapid.Uint32().Draw(t, "founder")), domain.Role(rapid.IntRange(0, 2).Draw(t, "role"))
	signature, name := domain.Signature(rapid.Uint32().Draw(t, "sender")), rapid.StringN(0, 12, -1).Draw(t, "name")
	if reply, ready := drawPlay(t, origin.Start()).Duel().Reply(signature, name); ready {
		duel.Link.Sender = reply.Sender
	}
	return duel
}

func TestLinksAndDuelsRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		duels := rapid.SliceOfN(rapid.Custom(drawDuel), 1, 3).Draw(t, "duels")
		roundTrip(t, Link, duels[0].Link)
		roundTrip(t, Duels, duels)
	})
}

func seedDuel() domain.Duel {
	duel := seedMatch().Duel()
	duel.Link.Sender.Name = "민수"
	return duel
}

func TestALinkKeepsAnyNumberOfSlips(t *testing.T) {
	link := seedDuel().Link
	link.Origin.Rival.Falls.Slips, link.Sender.Falls.Slips = 300, 70000
	if got, err := Link.Decode(Link.Encode(link)); err != nil || !reflect.DeepEqual(got, link) {
		t.Errorf("%+v came back as %+v, %v", link, got, err)
	}
}

func FuzzLink(f *testing.F) {
	fuzz(f, Link, seedDuel().Link, func(link domain.Link) {
		playOn(domain.ChallengeHistory{Signature: link.Sender.Signature}.Open(link).Match())
	})
}

func FuzzDuels(f *testing.F) {
	fuzz(f, Duels, []domain.Duel{seedDuel(), seedDuel()}, func(duels []domain.Duel) {
		for _, duel := range duels {
			playOn(domain.ChallengeHistory{Duels: duels}.Open(duel.Link).Match())
		}
	})
}

func FuzzSignature(f *testing.F) {
	fuzz(f, Signature, 7, func(domain.Signature) {})
}
