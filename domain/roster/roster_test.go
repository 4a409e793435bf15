package roster_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"bridge/domain"
	"bridge/domain/roster"
)

func read(t *testing.T, typed string, roles ...roster.Role) roster.Reading {
	t.Helper()
	reading, err := roster.Read(typed, roster.Choice{Roles: roles})
	if err != nil {
		t.Fatalf("%q: %v", typed, err)
	}
	return reading
}

func labels(people []roster.Person) string {
	return strings.Join(roster.Labels(people), "|")
}

// told is the whole reading: who is in, "-" before what is left out, and "?" at the end if it is shown first.
func told(r roster.Reading) string {
	var parts []string
	for _, entry := range r.Entries {
		part := map[bool]string{true: "-"}[entry.Out] + entry.Label()
		if entry.Chances > 1 {
			part += fmt.Sprint("*", entry.Chances)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, "|") + map[bool]string{false: "?"}[r.Plain()]
}

var readings = map[string]string{
	// Plain lists go straight through.
	"하람\n도윤\n소담\n재하":          "하람|도윤|소담|재하",
	"하람, 도윤\n소담, 재하, 가온":      "하람|도윤|소담|재하|가온",
	"1. Ida Roe\n2. Uli Fox":  "Ida Roe|Uli Fox",
	"1 김한별\n2 이두리":            "김한별|이두리",
	"1\n김한별\n2\n이두리":          "김한별|이두리",
	"민수 지영 철수 영희":             "민수|지영|철수|영희",
	"용감한 호랑이\n졸린 판다":          "용감한 호랑이|졸린 판다",
	"Ida Roe":                 "Ida Roe",
	"3학년 2반 15번 김한별\nBob\nCy": "3학년 2반 15번 김한별|Bob|Cy",
	"영업팀\n개발팀\n인사팀":           "영업팀|개발팀|인사팀",
	"1~3, 7":                  "1|2|3|7",
	"8번~10번":                  "8번|9번|10번",
	"한별 * 3\n두리 (영업)×2\n세찬":   "한별*3|두리 (영업)*2|세찬",

	// Nothing vanishes unseen.
	"한별*0\n두리\n세찬 (불참)":                               "-한별|두리|-세찬?",
	"이름\n가람\n나래":                                      "-이름|가람|나래?",
	"3반 명단\n가람\n나래\n총 2명":                             "-3반 명단|가람|나래|-총 2명?",
	"Who pays:\nAnn\nBob":                             "-Who pays:|Ann|Bob?",
	"1. Ann\n2. Bob\nCy":                              "Ann|Bob|Cy?",
	"1. 한별\n2. 두리\n마감 금요일":                            "한별|두리|-마감 금요일?",
	"김한별 이두리\n박세찬 최나래":                                "김한별|이두리|박세찬|최나래?",
	"번호\t성명\n1\t한별\n2\t\n3\t두리\n재적\t2명":               "-성명|한별|-2|두리|-2명?",
	"[가] [3:14] 저요\n[나] [3:15] 저도\n진짜로\n[가] [3:16] 네": "가|나|-진짜로?",
	"Name,RSVP\nAnn,yes\nBob,no\nCy,":                 "-Name|Ann|-Bob|Cy?",
	"이름\t식사\n한별\tO\n두리\tX":                            "-이름|한별|두리?",
	"이름\t응모권\n한별\t3\n두리\t0\n세찬\t":                     "-이름|한별*3|-두리|세찬?",
	"김한별 대리\n이두리 과장\n박세찬":                             "김한별|이두리|박세찬?",
	"성\t이름\n김\t한별\n이\t두리":                             "-성이름|김한별|이두리?",
	"Ida Roe\tBerlin\nUli Fox\tOslo":                  "Ida Roe|Uli Fox?",

	"Ann: Bob, Cy\nDee":                             "-Ann:|Bob|Cy|Dee?",
	"오늘 당번: 하람 도윤 소담":                               "-오늘 당번:|하람|도윤|소담?",
	"오늘 당번: 하람 / 도윤":                                "-오늘 당번:|하람|도윤?",
	"[가] [3:14] 저요\n[나] [3:15] 네\n[다] [3:16] 1. 저도": "가|나|다|-저도?",
	"ann\nbo bo\n@cy\n@dee\neli\nfay":               "ann|bo bo|cy|dee|eli|fay?",
	"영업팀\t5\n개발팀\t3\n인사팀\t4":                        "영업팀|개발팀|인사팀?",
	"Name\tWill you attend?\nAnn\tYes\nBob\tNo":     "-Name|Ann|-Bob?",

	// What the reader cannot explain is shown.
	"Ida - Front desk\nUli - Warehouse": "Ida - Front desk|Uli - Warehouse?",
	"1조 김한별 이두리\n2조 박세찬 최나래":            "1조 김한별 이두리|2조 박세찬 최나래?",
	"김한별 2041\n이두리\n박세찬":                "김한별 2041|이두리|박세찬?",

	"사번,부서,성명":   "-사번|-부서|-성명?",
	"7\t인사\t강나래": "7|인사|강나래?",

	// Namesakes
	"Kim\nKIM\nLee":     "Kim (1)|KIM (2)|Lee",
	"Kim\nKim\nKim (2)": "Kim (1)|Kim (2)|Kim (2 2)",
	"이름\t반\n민수\t1\n민수\t2\n민수\t2\n지영\t1":          "-이름|민수 (1)|민수 (2 1)|민수 (2 2)|지영?",
	"이름\t부서\t참석\n민수\t영업\tO\n민수\t개발\tX":           "-이름|민수 (영업)|-민수 (개발)?",
	"1. 한별\n2. 두리\n[한별] [3:14] 네\n[세찬] [3:15] 네": "한별|두리|-한별 (2)|-세찬?",

	"번호\t이름\n7\t민수\n21\t민수": "-이름|민수 (7)|민수 (21)?",

	// No phone number, staff number or address is kept.
	"사번\t이름\t연락처\n204\t민수\t010-0000-0001\n210\t민수\t010-0000-0002": "-이름|민수 (1)|민수 (2)?",
	"김한별(010-0000-0001)\n이두리\n박세찬":                                "김한별|이두리|박세찬",
	"김한별 (20417)\n이두리(20533)\n박세찬":                                "김한별|이두리|박세찬",
	"김한별 20417\n이두리 20533":                                        "김한별|이두리?",
	"Ann +1 555 010 0001\nBob bob@example.com":                    "Ann|Bob?",
	"한별, 01000000001, 두리":                                         "한별|-01000000001|두리?",
}

func TestAReadingAccountsForEveryLine(t *testing.T) {
	t.Parallel()
	for typed, want := range readings {
		if got := told(read(t, typed)); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestALoneLineIsCutWhereSeveralAreNeeded(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{"Ann Bob Cy": "Ann|Bob|Cy?", "하람.도윤.Jay": "하람|도윤|Jay?", "1-3": "1|2|3?", "Ida Roe": "Ida Roe", `"Ann Bob Cy"`: "Ann Bob Cy"} {
		if got, _ := roster.Read(typed, roster.Choice{Several: true}); told(got) != want {
			t.Errorf("%q: got %q, want %q", typed, told(got), want)
		}
	}
}

// A viewer may be called anything, and that must cost no one else their place.
func TestNoNicknameTakesAnotherOffAList(t *testing.T) {
	t.Parallel()
	odd := strings.Split("@at|-minus|1. one|no|O|sales|total|1234|안녕하세요|[clan]|re: zero|3:16|a@b.co|kim 1999|영업팀|3학년 2반|> quote|(1)|ㅋㅋ", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var lines []string
		for i := range 12 {
			lines = slices.Insert(append(lines, fmt.Sprint("viewer_", i)), random.IntN(i+2), odd[random.IntN(len(odd))])
		}
		got := read(t, strings.Join(lines, "\n"))
		if in := strings.Count(labels(got.People()), "viewer_"); got.Plain() && len(got.People()) != len(lines) || in != 12 {
			t.Fatalf("%q became %q", lines, told(got))
		}
	}
}

func TestNamesThatRunOnPastTheColumnsAreAllRead(t *testing.T) {
	t.Parallel()
	line := strings.Repeat("김한별\t", roster.MaxColumns+20) + "\n"
	if got := len(read(t, line+line).People()); got != 2*(roster.MaxColumns+20) {
		t.Errorf("got %d people", got)
	}
}

func TestAnotherColumnCanBeChosen(t *testing.T) {
	t.Parallel()
	const table = "사번\t별명\t이름\t부서\n2041\t곰\t민수\t영업\n2107\t여우\t민수\t개발"
	for want, roles := range map[string][]roster.Role{
		"민수 (영업)|민수 (개발)": nil,
		"곰|여우":            {roster.Unused, roster.Name, roster.Unused, roster.Unused},
		"민수 (곰)|민수 (여우)":  {roster.Unused, roster.Tag, roster.Name, roster.Unused},
		"민수 (1)|민수 (2)":   {roster.Tag, roster.Unused, roster.Name, roster.Unused},
		"곰 민수|여우 민수":      {roster.Unused, roster.Name, roster.RestOfName, roster.Unused},
		"":                {roster.Unused, roster.Unused, roster.Unused, roster.Unused},
	} {
		if got := labels(read(t, table, roles...).People()); got != want {
			t.Errorf("%v: got %q, want %q", roles, got, want)
		}
	}
}

func TestFaultsNameAllThatIsWrong(t *testing.T) {
	t.Parallel()
	long, size := strings.Repeat("가", 21), roster.Size{Least: 2, Most: 5}
	faults, _ := errors.AsType[roster.Faults](size.Check(read(t, long+"\nAnn*5").People()))
	if faults.People != 2 || faults.Entries != 6 || !slices.Equal(faults.TooLong, []string{long}) {
		t.Errorf("got %#v", faults)
	}
	cut, _ := roster.Read(long+"\n"+long+"나", roster.Choice{Shorten: true})
	if short := strings.Repeat("가", 19) + "…"; labels(cut.People()) != short+" (1)|"+short+" (2)" || size.Check(cut.People()) != nil {
		t.Errorf("got %q", labels(cut.People()))
	}
}

func TestAListPastItsRowsIsRefused(t *testing.T) {
	t.Parallel()
	for _, typed := range []string{strings.Repeat("a\n", roster.MaxRows+1), strings.Repeat("a,", roster.MaxRows+1), "1~999999", strings.Repeat("a", 1<<20), strings.Repeat("1~3000,", 500)} {
		if _, err := roster.Read(typed, roster.Choice{}); !errors.Is(err, roster.ErrTooLong) {
			t.Errorf("%.20q: got %v", typed, err)
		}
	}
	if got := labels(read(t, "Name\tNotes\nAnn\t"+strings.Repeat("a", 1<<20)+"\nBob\t").People()); got != "Ann|Bob" {
		t.Errorf("a table's other columns count: %q", got)
	}
	if got := labels(read(t, "a\nb"+strings.Repeat("\n,,,", 2*roster.MaxRows)).People()); got != "a|b" {
		t.Errorf("blank rows count: %q", got)
	}
}

func TestAnyPeopleCanBeWrittenDown(t *testing.T) {
	t.Parallel()
	for _, names := range [][]string{{"1. Ann", "2. Bob"}, {"Name", "Ann", "Bob"}, {`"a"`, `"b"`}, {"Ann", "and Bob"}, {"@a", "@b", "Team:"}, {"1~5"}, {"a*2*1", "b*3"}} {
		people := roster.Exactly(names).People()
		if got := read(t, roster.Write(people)); !got.Plain() || !slices.Equal(got.People(), people) || len(people) != len(names) {
			t.Errorf("%q became %q", names, told(got))
		}
	}
	if got := roster.Write(read(t, "Ann*2, Bob").People()); got != "Ann*2\nBob" {
		t.Errorf("got %q, want one a line", got)
	}
}

func TestADoubtfulListHasAnotherReading(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		"Ann,Lee\nBob,Kim":    "Ann Lee|Bob Kim",
		"a\tb\tc\nd\te\tf":    "a b c|d e f",
		"Ann Bob Cy":          "Ann|Bob|Cy",
		"가람 / 나래\n다온 / 라온":    "가람|나래|다온|라온",
		"Ann\nTom and Jerry":  "Ann|Tom|Jerry",
		"Ann Lee\nBob Kim":    "Ann Lee|Bob Kim",
		"Ann,Bob\nCy,Dee,Eli": "Ann|Bob|Cy|Dee|Eli",
	} {
		r := read(t, typed)
		if got := strings.Join(roster.Other(roster.Labels(r.People()), r.RowWidth()), "|"); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

// Whatever is put back, everyone can be told apart and stored, and reads back as written.
func FuzzRead(f *testing.F) {
	for _, lists := range []map[string]string{pastedLists, readings} {
		for typed := range lists {
			f.Add(typed)
		}
	}
	f.Fuzz(func(t *testing.T, typed string) {
		reading, _ := roster.Read(typed, roster.Choice{Shorten: true, Several: true})
		people, seen := append(reading.People(), reading.LeftOut()...), map[string]bool{"": true}
		for _, label := range roster.Labels(people) {
			if seen[domain.NameKey(label)] || !utf8.ValidString(label) || strings.ContainsAny(label, ",\t\n") {
				t.Fatalf("%q has %q", typed, label)
			}
			seen[domain.NameKey(label)] = true
		}
		if (roster.Size{Most: roster.MaxEntries}).Check(people) != nil {
			return
		}
		if again := read(t, roster.Write(people)).People(); labels(again) != labels(people) {
			t.Fatalf("%q became %q", labels(people), labels(again))
		}
	})
}
