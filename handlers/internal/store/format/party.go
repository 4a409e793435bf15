package format

import "bridge/domain/party"

// Party stores a party. The names and tallies are on the page anyway, so their length gives nothing away.
var Party = coded(2, walkParty).upgrading(upgradeParty, "bridge_seating")

func walkParty(c *coder, p *party.Party) {
	nested(c, Match, &p.Match)
	list(c, &p.Players, walkPlayer)
	numbers(c, &p.RowWidth)
	list(c, &p.LeftOut, (*coder).text)
	c.flags(&p.Shuffled, &p.File)
	numbers(c, &p.Clock)
	numbers(c, &p.Deadline)
	c.check(p.Check())
}

func walkPlayer(c *coder, p *party.Player) {
	c.text(&p.Name)
	numbers(c, &p.Typed, &p.Steps, &p.Falls, &p.Slips)
}
