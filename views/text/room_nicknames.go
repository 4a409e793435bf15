package text

import "strings"

// Nicknames are the two words of a generated name. Together they are at most four syllables
// or eight letters and a space, so that they fit a lane of the big screen.
type Nicknames struct {
	First, Second []string
}

var koreanNicknames = Nicknames{
	First: strings.Fields("날쌘 멋진 졸린 웃는 힘센 착한 밝은 맑은 빠른 고운 작은 둥근 푸른 붉은 노란 하얀 " +
		"신난 듬직 상큼 달콤 새콤 튼튼 씩씩 반짝"),
	Second: strings.Fields("홍시 단감 곶감 땡감 사과 자두 앵두 살구 포도 딸기 수박 참외 유자 매실 대추 알밤 " +
		"호두 석류 망고 레몬"),
}

var englishNicknames = Nicknames{
	First:  strings.Fields("Bold Calm Cool Cozy Deft Epic Fair Fast Glad Gold Keen Kind Neat Pink Ripe Shy Sly Snug Spry Tiny Warm Wild Wise Zany"),
	Second: strings.Fields("Bean Cub Elk Fig Fox Frog Hare Jay Kaki Kiwi Lark Lime Mole Newt Owl Pear Plum Seal Wren Yuzu"),
}

// nicknameStride has no factor in common with the number of names, and changes both words at each step.
const nicknameStride = 169

// Nth goes through every name before it repeats one.
func (n Nicknames) Nth(turn int) string {
	names := len(n.First) * len(n.Second)
	index := turn % names * nicknameStride % names
	return n.First[index%len(n.First)] + " " + n.Second[index/len(n.First)]
}
