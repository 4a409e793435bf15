package roster

import (
	"regexp"
	"strings"
)

const (
	clockTime = `(?:오[전후] )?\d\d?:\d\d(?::\d\d)?(?: ?[APap][Mm])?`
	moment    = `(?:\d[\d년월일./, -]{2,20})?` + clockTime
)

// stamp is a message's sender and time, which chats copy and export in either order.
var stamp = regexp.MustCompile(`^ *(?:` + strings.Join([]string{
	`\[([^\]]*)\] *\[` + moment + `\] *`, // [민수] [오후 3:14]
	`([^\d\s:,][^:,\t]{0,30}?) +(?:— )?\[?(?:\w+day at |오늘 |어제 )?` + moment + `\]? *$`,           // Ann — Today at 3:14 PM
	`\[?` + moment + `\]?[ ,-]+(?:From (.+) [tT]o [^:]+|([^\d:,\t][^:,\t]{0,30}|\d\w*)):(?: |$)`, // [2/3, 10:05] Ann:
	`\[` + moment + `\] *`,
}, "|") + `)`)

// bareStamp is a sender with no time. It is also how a role is given to a name, so it needs a whole list of its kind.
var bareStamp = regexp.MustCompile(`^ *([^:,\t]{1,30}): `)

// spoke marks the sender of a message, in place of the message. No list has it, since evened takes it out.
const spoke = "\u200b"

type message struct {
	sender, text string
}

func messageOf(line string, by *regexp.Regexp) message {
	if found := by.FindStringSubmatch(clipped(line)); found != nil {
		return message{strings.TrimSpace(strings.Join(found[1:], "")), line[len(found[0]):]}
	}
	return message{text: line}
}

func stampOf(lines []string) *regexp.Regexp {
	isRemark := func(line string) bool {
		m := messageOf(line, bareStamp)
		return m.sender != "" && !stamp.MatchString(clipped(line)) && !label.MatchString(line) && lookOf(m.sender) >= max(word, lookOf(clipped(m.text)))
	}
	if sample := lines[:min(len(lines), sampleRows)]; 2*count(sample, isRemark) > len(sample) {
		return bareStamp
	}
	return stamp
}

// withoutChat keeps the messages of one sender, who has sent a list. Of several, who have answered a call, it keeps who they are.
func withoutChat(lines []string) []string {
	by, senders := stampOf(lines), map[string]bool{"": true}
	for _, line := range lines {
		senders[messageOf(line, by).sender] = true
	}
	for i, line := range lines {
		lines[i] = messageOf(line, by).kept(len(senders) > 2)
	}
	return lines
}

// kept has the message too where that starts a numbered list.
func (m message) kept(several bool) string {
	switch {
	case !several || m.sender == "":
		return m.text
	case mark.MatchString(clipped(m.text)):
		return spoke + m.sender + "\n" + m.text
	}
	return spoke + m.sender
}

func isSender(item string) bool {
	return strings.HasPrefix(item, spoke)
}
