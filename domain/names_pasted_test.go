package domain_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"bridge/domain"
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
	"Ida Roe (Host, me)\nUli Fox":                                                   "Ida Roe|Uli Fox",
	"한별(호스트, 나)\n두리 (게스트)\n세찬 (나)":                                                  "한별|두리|세찬",
	"Ida (You)\nUli (Co-host)\nBo (Guest)":                                          "Ida|Uli|Bo",
	"To: Ida Roe; Uli Fox":                                                          "Ida Roe|Uli Fox",
	"받는 사람: 한별 <a@example.com>\n참조: 두리":                                             "한별|두리",
	"[Ida] [1:02 PM] me\n[Uli] [1:03 PM] in":                                        "Ida|Uli",
	"[2/3, 10:05] Ida: me, too\n[2/3, 10:06] Uli: in\nreally\n[2/3, 10:06] Ida: go": "Ida|Uli",
	"[민수] [오후 3:14] 가람\n[민수] [오후 3:15] 나래":                                          "가람|나래",
	"1. 한별\n2. 두리\n이어서 적어주세요":                                                       "한별|두리",
	"Coffee\n1. Ida\n2. Uli\nAdd your name below":                                   "Ida|Uli",
	"번호\t성명\n1\t한별\n2\t두리\n재적\t2명":                                                  "한별|두리",
	"번호\t성명\n1\t한별\n번호\t성명\n2\t두리":                                                  "한별|두리",
	"번호 성명\n1 한별\n2 두리":                                                             "한별|두리",
	"3반 명렬표\n번호  이름  성별\n1  한별  여\n3  두리  남\n재적 2명":                                 "한별|두리",
	"No. Name\n1 Ida Roe\n2 Uli Fox":                                                "Ida Roe|Uli Fox",
	"1번한별\n2번두리":                                                                    "한별|두리",
	"1 . 한별\n2 . 두리":                                                                "한별|두리",
	"한별\n두리\n```":                                                                   "한별|두리",
	"```text\nIda\nUli```":                                                          "Ida|Uli",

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
	"Ann: 1\nBob: 2":              "Ann: 1|Bob: 2",
	"1\n2\nAnn":                   "1|2|Ann",
	"1\n2\nAnn, Bob":              "1|2|Ann|Bob",
	"Ann, Bob\tCy":                "Ann|Bob|Cy",
}

func TestEachKindOfPastedListIsRead(t *testing.T) {
	for typed, want := range pastedLists {
		if got, err := domain.ParseNames(typed); err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestADoubtfulListHasAnotherReading(t *testing.T) {
	for typed, want := range map[string]string{
		"Ann,Lee\nBob,Kim":    "Ann Lee|Bob Kim",
		"Ann,Kim\nBob,Kim":    "Ann Kim|Bob Kim",
		"a\tb\tc\nd\te\tf":    "a b c|d e f",
		"Ann Bob Cy":          "Ann|Bob|Cy",
		"가람 / 나래\n다온 / 라온":    "가람|나래|다온|라온",
		"Ann\nTom and Jerry":  "Ann|Tom|Jerry",
		"Ann Lee\nBob Kim":    "",
		"Ann,Bob,Cy":          "",
		"Ann,Bob\nCy,Dee,Eli": "",
		"Ann Ann":             "",
		"":                    "",
	} {
		if got := strings.Join(domain.ReadNames(typed).Other(), "|"); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestAnyStoredNamesCanBeWrittenDown(t *testing.T) {
	for _, names := range [][]string{{"1. Ann", "2. Bob"}, {"Name", "Ann", "Bob"}, {`"a"`, `"b"`}, {"Ann", "and Bob"}, {"@a", "@b", "Team:"}} {
		if got, err := domain.ParseNames(domain.WriteNames(names)); err != nil || !slices.Equal(got, names) {
			t.Errorf("%q became %q, %v", names, got, err)
		}
	}
	if got := domain.WriteNames([]string{"Ann", "Bob"}); got != "Ann\nBob" {
		t.Errorf("got %q, want one a line", got)
	}
}

func TestCorrectedNamesAreTakenAsTheyAre(t *testing.T) {
	t.Parallel()
	got := domain.TakeNames([]string{" 1. Ann ", "", "2. Bob", "Lee,\nCy (Host)"}).Names
	if want := []string{"1. Ann", "2. Bob", "Lee Cy (Host)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFaultsNameEveryone(t *testing.T) {
	long, longer := strings.Repeat("a", 21), strings.Repeat("b", 22)
	got := domain.ReadNames(strings.Join([]string{long, "Kim", "KIM", "kim", longer, "Lee", "Lee", "Cy"}, "\n")).Faults()
	if want := (domain.Faults{Count: 8, TooLong: []string{long, longer}, Repeated: []string{"KIM", "Lee"}}); fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
