package format

import (
	"bridge/domain"
	"bridge/domain/fog"
	"bridge/domain/room"
)

// appendixV2 begins what a checkpoint has gained since the first rules. Each alias follows with its
// name, then a memberV2 for each member, then each result's options and ending with a scoreV2 for each score.
type appendixV2 struct {
	Rules      uint8
	NamesGiven bool
	Aliases    uint16
}

type aliasV2 struct {
	Seat, Namesake uint16
	Given, Struck  bool
	NameSize       uint8
}

type memberV2 struct {
	Namesake              uint16
	Away, Silent, Offered bool
}

// scoreV2 has its name as an alias's index, so that the scores of a hundred full rounds fit in one message.
type scoreV2 struct {
	Alias                uint16
	Guessed              uint8
	Fell                 [3]uint8
	Column, Reason, Side uint8
	Fallen, Hinted       uint8
}

func checkpointVersion(rules room.Rules) byte {
	if rules == room.FirstRules {
		return version1
	}
	return roomVersion2
}

func withAppendix(data []byte, c room.Checkpoint) []byte {
	if data[0] = checkpointVersion(c.Rules); data[0] == version1 {
		return data
	}
	data = appendFields(data, appendixV2{Rules: uint8(c.Rules), NamesGiven: c.NamesGiven, Aliases: uint16(len(c.Aliases))})
	return extendResults(extendMembers(appendAliases(data, c.Aliases), c.Members), c)
}

func appendAliases(data []byte, aliases []room.Alias) []byte {
	for _, a := range aliases {
		fields := aliasV2{Seat: uint16(a.Seat), Namesake: uint16(a.Namesake), Given: a.Given, Struck: a.Struck, NameSize: uint8(len(a.Name))}
		data = append(appendFields(data, fields), a.Name...)
	}
	return data
}

func extendMembers(data []byte, members []room.Member) []byte {
	for _, m := range members {
		data = appendFields(data, memberV2{Namesake: uint16(m.Namesake), Away: m.Away, Silent: m.Silent, Offered: m.Offered})
	}
	return data
}

func extendResults(data []byte, c room.Checkpoint) []byte {
	indexes := map[room.Player]uint16{}
	for i, alias := range c.Aliases {
		indexes[alias.Player] = uint16(i)
	}
	for _, result := range c.Results {
		data = append(appendOptions(data, result.Options), byte(result.Ending))
		data = appendFields(data, flattenScores(result.Scores, indexes))
	}
	return data
}

func flattenScores(scores []room.Score, aliases map[room.Player]uint16) (flat []scoreV2) {
	for _, s := range scores {
		fell := s.Guesses.Fell
		flat = append(flat, scoreV2{
			Alias: aliases[s.Player], Guessed: uint8(s.Guesses.Count), Fell: [3]uint8{uint8(fell >> 16), uint8(fell >> 8), uint8(fell)},
			Column: uint8(s.Column), Reason: uint8(s.Reason), Side: uint8(s.Side), Fallen: uint8(s.Stops.Fallen), Hinted: uint8(s.Stops.Hinted),
		})
	}
	return flat
}

func readAppendix(in *reader, c *room.Checkpoint) {
	head := read[appendixV2](in)
	c.Rules, c.NamesGiven, c.Aliases = room.Rules(head.Rules), head.NamesGiven, readList(in, head.Aliases, readAlias)
	for i := range c.Members {
		m, fields := &c.Members[i], read[memberV2](in)
		m.Namesake, m.Away, m.Silent, m.Offered = int(fields.Namesake), fields.Away, fields.Silent, fields.Offered
	}
	for i := range c.Results {
		readResultAppendix(in, &c.Results[i], c.Aliases)
	}
}

func readAlias(in *reader, _ int) room.Alias {
	a := read[aliasV2](in)
	player := room.Player{Seat: room.Seat(a.Seat), Name: readName(in, int(a.NameSize)), Namesake: int(a.Namesake)}
	return room.Alias{Player: player, Given: a.Given, Struck: a.Struck}
}

func readResultAppendix(in *reader, result *room.Result, aliases []room.Alias) {
	result.Options, result.Ending = readOptions(in), read[room.Ending](in)
	for i, score := range result.Scores {
		fields := read[scoreV2](in)
		if int(fields.Alias) >= len(aliases) || aliases[fields.Alias].Seat != score.Seat {
			in.failed = true
			return
		}
		result.Scores[i] = fields.extend(score, aliases[fields.Alias].Player)
	}
}

func (v scoreV2) extend(s room.Score, player room.Player) room.Score {
	s.Player, s.Column, s.Reason, s.Side = player, int(v.Column), room.Reason(v.Reason), domain.Side(v.Side)
	s.Guesses = room.Guesses{Count: int(v.Guessed), Fell: uint32(v.Fell[0])<<16 | uint32(v.Fell[1])<<8 | uint32(v.Fell[2])}
	s.Stops = fog.Score{Fallen: int(v.Fallen), Hinted: int(v.Hinted)}
	return s
}
