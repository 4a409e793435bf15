package roster_test

import (
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"
)

var pastedLists = map[string]string{
	// Numbering and bullets
	"1.가람\n2.나래\n3.\n4.":                   "가람|나래",
	"(1) Ann\r\n(2) Bob\r\nCy":             "Ann|Bob|Cy",
	"① 가람 ② 나래":                            "가람|나래",
	"1. 가람 2. 나래 3. 다온":                    "가람|나래|다온",
	"1. Ann, 2. Bob":                       "Ann|Bob",
	"１．가람\n２．나래":                           "가람|나래",
	"1번 가람\n2번 나래":                         "가람|나래",
	"10101 가람\n10102 나래\n10104 다온":         "가람|나래|다온",
	"1\ufe0f\u20e3 Ann\n2\ufe0f\u20e3 Bob": "Ann|Bob",
	"a) Ann\nb) Bob":                       "Ann|Bob",
	"커피 내기\n* Ann\n* Bob":                  "Ann|Bob",
	"- [ ] Ann\n- [x] Bob":                 "Ann|Bob",
	"-가람\n-나래":                             "가람|나래",
	"\t◦ Ann\n\t◦ Bob":                     "Ann|Bob",
	"•\tAnn Lee\n•\tBob":                   "Ann Lee|Bob",
	"\ufeff1.\u00a0Ann\n\u200e2. Bob":      "Ann|Bob",

	// Header rows and columns
	"이름\n가람\n나래":                                                "가람|나래",
	norm.NFD.String("3반 명단\n\n성명\n가람\n나래"):                      "가람|나래",
	"Name\tAnn\tBob":                                            "Ann|Bob",
	"참가자\n가람, 나래":                                               "가람|나래",
	"Class 3\n\nNo,Name,Team\n1,Ann,Red\n2,Bob,Red\nTotal,2,":   "Ann|Bob",
	"Email;Last name;First name\na@b.c;Lee;Ann\nb@b.c;Kim;Bob":  "Lee Ann|Kim Bob",
	"Name,Surname,City\nAnn,Lee,Seoul\nBob,Kim,Busan":           "Ann Lee|Bob Kim",
	"별명\t이름\t부서\n곰\t가람\t개발\n\t나래\t영업":                           "가람|나래",
	"번호\t이름\t번호\t이름\n1\t가람\t3\t다온\n2\t나래\t4\t":                  "가람|다온|나래",
	"Seat\tWho\n1\tAnn\n2\tBob":                                 "Ann|Bob",
	"3학년 2반\t1\t가람\t여\t010-1234-5678\n3학년 2반\t2\t나래\t남\t":       "가람|나래",
	"Ann\t\nBob\t5\nCy\t6\nDee\tabsent":                         "Ann|Bob|Cy|Dee",
	"2026. 12. 25 오후 3:14:00\t가람\n2026. 12. 25 오후 3:15:10\t나래":  "가람|나래",
	"Lee, Ann\t5\nKim, Bob\t7":                                  "Lee Ann|Kim Bob",
	"Ann\tKim\t\nCher\t\t\nBob\tLee\t":                          "Ann Kim|Cher|Bob Lee",
	"| # | Name |\n|---|:---|\n| 1 | Ann |\n| 2 | Bob |":        "Ann|Bob",
	"sep=;\nAnn;1,5\nBob;2,5":                                   "Ann|Bob",
	"Ann Lee <ann@example.com>; \"Kim, Bob\" <bob@example.com>": "Ann Lee|Kim Bob",

	// Quoting
	`"Ann", "Bob"`:                           "Ann|Bob",
	"“가람”\n“나래”":                             "가람|나래",
	`['Ann', 'Bob']`:                         "Ann|Bob",
	"\"Name\"\n\"Ann\"\n\"Bob\"":             "Ann|Bob",
	"\"Lee, Ann\"\nBob":                      "Lee Ann|Bob",
	"\"Ann \"\"A\"\" Lee\",Bob":              `Ann "A" Lee|Bob`,
	"\"Ann\nBob\nCy\"":                       "Ann|Bob|Cy",
	"\"1\",\"Ann\",\"\"\n\"2\",\"Bob\",\"\"": "Ann|Bob",

	// Labels and "and"
	"참가자(3명):가람, 나래 그리고 다온":             "가람|나래|다온",
	"Who pays today:\nAnn\nBob\nand Cy": "Ann|Bob|Cy",
	"Red: Ann, Bob\nBlue: Cy, Dee":      "Ann|Bob|Cy|Dee",
	"[민수] [오후 3:14] 가람, 나래":             "가람|나래",
	"[2/3, 10:05] Me: Ann & Bob.":       "Ann|Bob",
	"가람과 나래":                            "가람|나래",
	"가람/나래 | 다온":                        "가람|나래|다온",
	"@Ann Lee @Bob\n@Cy":                "Ann Lee|Bob|Cy",

	// Meetings, mail, chats and class rolls
	"Ida Roe (Host, me)\nUli Fox":                                                            "Ida Roe|Uli Fox",
	"한별(호스트, 나)\n두리 (게스트)\n세찬 (나)":                                                           "한별|두리|세찬",
	"Ida (You)\nUli (Co-host)\nBo (Guest)":                                                   "Ida|Uli|Bo",
	"To: Ida Roe; Uli Fox":                                                                   "Ida Roe|Uli Fox",
	"받는 사람: 한별 <a@example.com>\n참조: 두리":                                                      "한별|두리",
	"[Ida] [1:02 PM] me\n[Uli] [1:03 PM] in":                                                 "Ida|Uli",
	"[2/3, 10:05] Ida: me, too\n[2/3, 10:06] Uli: in\nreally\n[2/3, 10:06] Ida: go":          "Ida|Uli",
	"[민수] [오후 3:14] 가람\n[민수] [오후 3:15] 나래":                                                   "가람|나래",
	"12/31/26, 3:10 PM - Ida Roe: me\n12/31/26, 3:11 PM - Uli: in":                           "Ida Roe|Uli",
	"Ida Roe  3:10 PM\nme\nuli — Today at 3:11 PM\nin":                                       "Ida Roe|uli",
	"15:10:22 From Ida Roe to Everyone:\n\tme\n15:11:02 From Uli to Everyone:\n\tin":         "Ida Roe|Uli",
	"12:01 ida_9: !join\n12:01 4uli: hi\n12:02 ida_9: lol":                                   "ida_9|4uli",
	"한별: 저요\n두리: 참여합니다\n한별: ㅋㅋ":                                                              "한별|두리",
	"Date,User,Message\n2026-12-31 15:10:00,\"한별\",\"저요\"\n2026-12-31 15:11:00,\"두리\",\"네\"": "한별|두리",
	"Roe, Ida; Fox, Uli":                            "Roe Ida|Fox Uli",
	"1. 한별\n2. 두리\n이어서 적어주세요":                       "한별|두리",
	"Coffee\n1. Ida\n2. Uli\nAdd your name below":   "Ida|Uli",
	"번호\t성명\n1\t한별\n2\t두리\n재적\t2명":                  "한별|두리",
	"번호\t성명\n1\t한별\n번호\t성명\n2\t두리":                  "한별|두리",
	"번호 성명\n1 한별\n2 두리":                             "한별|두리",
	"3반 명렬표\n번호  이름  성별\n1  한별  여\n3  두리  남\n재적 2명": "한별|두리",
	"No. Name\n1 Ida Roe\n2 Uli Fox":                "Ida Roe|Uli Fox",
	"1번한별\n2번두리":                                    "한별|두리",
	"1 . 한별\n2 . 두리":                                "한별|두리",
	"한별\n두리\n```":                                   "한별|두리",
	"```text\nIda\nUli```":                          "Ida|Uli",

	// What only looks like any of these
	"Ann, Bob Jr.":                "Ann|Bob Jr.",
	"Ann\nTom and Jerry":          "Ann|Tom and Jerry",
	"민수(가)\n민수(나)":                "민수(가)|민수(나)",
	"Ann (HR)\nAnn (IT)":          "Ann (HR)|Ann (IT)",
	"1. Ann\n2. Bob\nMary Jo Lee": "Ann|Bob|Mary Jo Lee",
	"1번\n2번":                      "1번|2번",
	"No Name\nAnn\nBob":           "No Name|Ann|Bob",
	"Sandy, Andy":                 "Sandy|Andy",
	"AC/DC, Re:Zero":              "AC/DC|Re:Zero",
	"50 Cent\n2Pac":               "50 Cent|2Pac",
	"3 Musketeers\n7 Dwarfs":      "3 Musketeers|7 Dwarfs",
	"1반 민수\n2반 민수":                "1반 민수|2반 민수",
	"1조\n2조":                      "1조|2조",
	"1.\n2.":                      "1.|2.",
	"1.5\n2.5":                    "1.5|2.5",
	"1,2\n3,4":                    "1|2|3|4",
	"A. Kim\nB. Lee":              "A. Kim|B. Lee",
	"-_-\n*Ann*\n@bob":            "-_-|*Ann*|@bob",
	"O'Neil, D'Arcy":              "O'Neil|D'Arcy",
	"\"Ann\nBob":                  `"Ann|Bob`,
	"Player\nBob":                 "Player|Bob",
	"Player 1\nPlayer 2\nPlayer":  "Player 1|Player 2|Player",
	"발표: 김한별\n청소: 이두리":            "발표: 김한별|청소: 이두리",
	"1\n2\nAnn":                   "1|2|Ann",
	"1\n2\nAnn, Bob":              "1|2|Ann|Bob",
	"Ann, Bob\tCy":                "Ann|Bob|Cy",

	// Separators and what cannot be seen
	"a\nb\r\nc\rd":                                  "a|b|c|d",
	"a,b，c;d；e\tf、g":                                "a|b|c|d|e|f|g",
	"\ufeff a ,, \u3000Kim \u00a0 Min ,\n\n":        "a|Kim Min",
	"a,\u200b,\u3164,\u200d\ufe0f,b":                "a|b",
	"\u202ea\x00,b":                                 "a|b",
	"👨\u200d👩\u200d👧,❤️,محمد":                       "👨\u200d👩\u200d👧|❤️|محمد",
	"<b>,\"x\"":                                     "<b>|x",
	norm.NFD.String("한글,é"):                         "한글|é",
	norm.NFD.String(strings.Repeat("한", 20)) + ",b": strings.Repeat("한", 20) + "|b",
	"a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,":              "a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p",
}

func TestEachKindOfPastedListIsRead(t *testing.T) {
	t.Parallel()
	for typed, want := range pastedLists {
		if got := labels(read(t, typed).People()); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
