package format

import (
	"encoding/binary"
	"errors"
	"math"

	"bridge/domain"
	"bridge/domain/challenge"
)

// Reply is the content of a challenge link.
var Reply = coded(2, walkReply).orOlder(upgradeLink)

func walkReply(c *coder, r *challenge.Reply) {
	nested(c, Link, &r.Link)
	numbers(c, &r.Rival.Position, &r.Rival.Falls.Unlucky, &r.Rival.Falls.Slips)
	numbers(c, &r.Rival.Signature)
	c.text(&r.Rival.Name)
	answered, _ := r.Answered()
	_, err := challenge.RestoreLink(answered)
	c.check(err)
}

// Link is the part of it that a duel stores too. To keep links short, the founder's and the sender's
// slips follow the fixed-width part as varints. The sender's name takes the rest.
var Link = Format[challenge.Link]{Encode: encodeLink, Decode: decodeLink}

type linkV1 struct {
	Bridge                        bridgeV1
	Origin                        uint64
	Founder, Sender               uint32
	FounderUnlucky, SenderUnlucky uint8
	SenderPosition                uint8
}

func flattenLink(link challenge.Link) linkV1 {
	return linkV1{
		Bridge:         flattenBridge(link.Origin.Bridge),
		Origin:         uint64(link.Origin.Match),
		Founder:        uint32(link.Founder),
		Sender:         uint32(link.Sender.Signature),
		FounderUnlucky: uint8(link.Origin.Falls.Unlucky),
		SenderUnlucky:  uint8(link.Sender.Falls.Unlucky),
		SenderPosition: uint8(link.Sender.Position),
	}
}

func (l linkV1) link() (link challenge.Link, err error) {
	link.Origin.Bridge, err = l.Bridge.restore()
	link.Origin.Match, link.Origin.Falls.Unlucky = domain.MatchID(l.Origin), int(l.FounderUnlucky)
	link.Founder = challenge.Signature(l.Founder)
	link.Sender = challenge.Sender{
		Signature: challenge.Signature(l.Sender),
		Falls:     domain.Falls{Unlucky: int(l.SenderUnlucky)},
		Position:  int(l.SenderPosition),
	}
	return link, err
}

func encodeLink(link challenge.Link) []byte {
	data := pack(flattenLink(link))
	data = binary.AppendUvarint(data, uint64(link.Origin.Falls.Slips))
	data = binary.AppendUvarint(data, uint64(link.Sender.Falls.Slips))
	return append(data, link.Sender.Name...)
}

func decodeLink(data []byte) (challenge.Link, error) {
	fields, rest, layoutErr := unpack[linkV1](data)
	link, bridgeErr := fields.link()
	link.Origin.Falls.Slips, rest = cutCount(rest)
	link.Sender.Falls.Slips, rest = cutCount(rest)
	link.Sender.Name = string(rest)
	link, err := challenge.RestoreLink(link)
	return link, errors.Join(layoutErr, bridgeErr, err)
}

// cutCount reads a varint. Where there is none it gives -1, which the domain refuses as a count.
func cutCount(data []byte) (count int, rest []byte) {
	number, size := binary.Uvarint(data)
	if size <= 0 || number > math.MaxInt32 {
		return -1, nil
	}
	return int(number), data[size:]
}
