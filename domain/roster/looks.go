package roster

import (
	"regexp"
	"strings"
)

// look is what a cell seems to be. The greater is more like a name.
type look int

const (
	datum    look = iota // A number, an address, a mark.
	group                // A department, a rank, a class, or a sentence.
	word                 // Anything else.
	fullName             // A family name and a given one.
)

func whole(patterns ...string) *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join(patterns, "|") + `)$`)
}

const (
	bullets    = `•◦‣⁃∙·・ㆍ●○■□▪▫◆◇▶▷►→※☐☑✓✔✅\x{f0b7}`
	phone      = `(?:\+\d{1,3}[ .-]?|\b)\(?\d{2,4}\)?[ .-]\d{3,4}[ .-]\d{4}\b|\b01\d{8,9}\b|\+\d{9,14}`
	mail       = `[^\s@(]+@[^\s@]+\.\pL{2,}`
	absentWord = `불참|결석|미참석|(?i:absent)`
	yes        = `[OoYyVv○◯⭕✓✔✅]|(?i:yes|true|present)|참석|출석|참가|참여|예|네`
	no         = `[XxNn×✕✗❌]|(?i:no|false)|아니[오요]|` + absentWord
	surnames   = `김이박최정강조윤장임한오서신권황안송전홍유류고문양손배백허남심노하곽성차주우구민나진지엄채원천방공현함변염여추도소석선설마길연위표명기반왕금옥육인맹제모탁국어은편용`
)

var (
	contact = regexp.MustCompile(` ?[(<\[/:-]? ?(?:` + phone + `|` + mail + `)[)>\]]?|\(\d{4,}\)$`)
	// private may be a phone number, a staff number or an address, and so is never a tag.
	private = regexp.MustCompile(`\d{4}|@`)
	absent  = whole(absentWord)
	number  = whole(`\d{1,6}`)

	// asksAttendance is a form's question, in whatever words.
	asksAttendance = regexp.MustCompile(`(?i)참[석가여]|attend|coming`)

	saysYesOrNo = whole(yes, no)
	saysNo      = whole(no)

	isDatum = whole(
		`[\pN\pP\p{Sc} +=]+`, `[A-Z]{0,3}-?\d{3,}[\d-]*`, `\d+(?:번|명)`, `[`+bullets+`]|[a-z][.)]`, mail, `https?://\S+`,
		`\d[\d./ :T-]{7,} ?(?:(?i:[ap]m)|오[전후])?[\d :]*(?:Z|GMT.*)?`, // A form's time stamp.
		yes, no, `[MF]|(?i:male|female)|[남여][자성]?`,
	)
	isGroup = whole(
		`(?:\d+\p{Hangul}{1,2} ?)+`, `.+(?:팀|본부|센터|학과|학부|학교|사업부|연구소|지점|모둠)`, `.{2,}[부과실반]장|[부과차팀실사회]장`,
		`(?:인사|영업|개발|총무|기획|재무|회계|마케팅|디자인|홍보|생산|구매|연구|품질|경영|관리|지원|운영|법무)(?:지원|관리)?[부과실]?`,
		`사원|대리|주임|선임|책임|수석|이사|상무|전무|대표|매니저|인턴|교사|교수|학생|선생님|님`,
		`(?i:sales|marketing|engineering|finance|hr|it|ops|operations|design|legal|support|product|admin)`,
		`(?i:(?:\S+ )?(?:manager|director|engineer|designer|analyst|intern|lead|team|department)|team \S+)`,
		`(?:\S+ ){4}.*`, sentenceEnd,
	)
	koreanName  = whole(`[` + surnames + `]\p{Hangul}{2}`)
	westernName = whole(`\p{Lu}\S*(?: \S+){0,2} \p{Lu}\S*`)
	hangulWord  = whole(`\p{Hangul}{2,4}(?:\*\d+)?`)
)

// sentenceEnd is how a Korean remark ends, and no name does.
const sentenceEnd = `.* .*(?:[어아해에예]요|니다)[.~^!?]*|.*세요\PL*`

func lookOf(cell string) look {
	switch {
	case isDatum.MatchString(cell):
		return datum
	case isGroup.MatchString(cell):
		return group
	case koreanName.MatchString(cell) || westernName.MatchString(cell):
		return fullName
	}
	return word
}

// standsAlone reports whether a line could be a name though the others' pattern does not vouch for it.
func standsAlone(text string) bool {
	return lookOf(text) >= word && !isHeading(text) && (!strings.Contains(text, " ") || westernName.MatchString(text) && strings.Count(text, " ") < 3)
}

func withoutContacts(text string) string {
	if !strings.ContainsAny(text, "@0123456789") {
		return text
	}
	return strings.TrimSpace(contact.ReplaceAllString(text, ""))
}

const (
	ownNames = `(?:(?:full|display|student|player|employee|attendee|participant|member|guest|staff|your)[ _]?)?names?|` +
		`(?:(?:학생|참가자|참석자|직원|회원) ?)?(?:이 ?름|성 ?명|성함)|(?:학생|참가자|참석자|직원|사원|회원)명`
	ordinals   = `no\.?|#|번호|순번|연번`
	otherNames = `nicknames?|user ?names?|players?|students?|participants?|attendees?|members?|employees?|people|roster|` +
		`(?:참가자|참석자|참여자|선수|멤버)(?: ?(?:명단|목록))?|학생 ?(?:명단|목록)|명단|닉네임|별명`
)

// The headings that are known.
var (
	ownName    = heading(ownNames)
	otherName  = heading(otherNames)
	namePart   = heading(`(?:first|middle|last|given|family)(?:[ _]?name)?|surname|성`)
	attendance = heading(`(?:참석|출석|참가|참여)(?: ?여부)?|출결|attend(?:ing|ance|ed)|present|rsvp|coming`)
	weight     = heading(`가중치|응모권(?: ?수)?|weights?|chances|entries|tickets`)
	belonging  = heading(`부서명?|소속|팀명?|학과|학급|반|department|dept\.?|team|class|company`)
	ordinal    = heading(ordinals)
	anyOther   = heading(ordinals + `|id|학번|사번|학년|성별|직급|직위|연락처|전화(?:번호)?|비고|e-?mail|phone|title`)
	total      = heading(`total|sum|average|합 ?계|총계|소계|계|평균|재적|총원|인원`)
)

func heading(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:` + words + `) *(?:\(.*\)|[*?:])?$`)
}

func headsNames(cell string) bool {
	return ownName.MatchString(cell) || otherName.MatchString(cell) || namePart.MatchString(cell)
}

func isHeading(cell string) bool {
	return headsNames(cell) || attendance.MatchString(cell) || belonging.MatchString(cell) || anyOther.MatchString(cell) || total.MatchString(cell)
}
