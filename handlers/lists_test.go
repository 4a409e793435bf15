package handlers_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/korean"

	"bridge/handlers/internal/e2e/playtest"
)

func asRead(page *playtest.Page) string {
	return strings.Join(marked(page, "data-read"), "|")
}

// review asks for the reading, which a plain list would not show.
func review(player *playtest.Player, typed string) *playtest.Page {
	return player.Post("/draw", url.Values{"players": {strings.ReplaceAll(typed, "\n", "\r\n")}, "review": {""}})
}

// listForm is what a browser would send of the list's form, with the button that is pressed.
func listForm(page *playtest.Page, button, value string) url.Values {
	form := url.Values{button: {value}}
	for _, input := range page.Find("#list input[name]").Not("[disabled] *, template *, [type=file], [type=checkbox]:not([checked]), [type=radio]:not([checked])").EachIter() {
		form.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for _, option := range page.Find("#list option[selected]").EachIter() {
		form.Add("column", option.AttrOr("value", ""))
	}
	form.Set("players", page.Find("#players").Text())
	return form
}

func resend(player *playtest.Player, page *playtest.Page, form url.Values) *playtest.Page {
	return player.Upload(page.Find("#list").AttrOr("action", ""), form, playtest.File{})
}

func TestEveryPastedListHasItsReading(t *testing.T) {
	t.Parallel()
	player, pasted := newPlayer(t, "U"), readPasted(t)
	for _, list := range slices.Concat(pasted.Players, pasted.Rosters, pasted.Lists) {
		if list.Error != "" {
			continue
		}
		page := review(player, list.Typed).Expect(200)
		equal(t, sorted(marked(page, "data-read")), sorted(list.Names))
		for i, chances := range list.Entries {
			equal(t, marked(page, "data-chances")[i], fmt.Sprint(chances))
		}
		for _, line := range list.LeftOut {
			form := listForm(page, "review", "")
			form.Add("keep", page.Shows(`[data-left-out="`+line+`"] input`).Find(`[data-left-out="`+line+`"] input`).AttrOr("value", ""))
			back := marked(resend(player, page, form), "data-read")
			equal(t, len(back), len(list.Names)+1)
			equal(t, slices.Contains(back, line), true)
		}
	}
}

func TestEveryFileThatExcelSavesHasTheSameReading(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	files, _ := filepath.Glob("testdata/lists/*")
	equal(t, len(files), 4)
	for _, name := range files {
		data, _ := os.ReadFile(name)
		page := player.Upload("/draw", nil, playtest.File{Name: filepath.Base(name), Data: data}).Expect(200, "표에서 4명을 읽었어요", filepath.Base(name), "같은 이름이 있어")
		equal(t, asRead(page), strings.Join(readPasted(t).Files, "|"))
		equal(t, page.Read("[data-role=name] b")+" "+page.Read("[data-role=tag] b"), "성명 부서")
		equal(t, marked(page, "data-left-out")[0], "송년회 참석자")
		equal(t, asRead(resend(player, page, listForm(page, "review", ""))), asRead(page))
	}
}

func TestTextKeepsItsRareCharacters(t *testing.T) {
	t.Parallel()
	const class = "이름\r\n강나래\r\n김서율\r\n노건우\r\n박태오\r\n정혜린\r\n최보라\r\n김믜래\r\n"
	cp949, _ := korean.EUCKR.NewEncoder().String(class)
	player := newPlayer(t, "U")
	for data, last := range map[string]string{cp949: "|김믜래", class + "Zoë 😀": "|김믜래|Zoë 😀"} {
		matches(t, asRead(player.Upload("/draw", nil, playtest.File{Name: "a.csv", Data: []byte(data)})), "^강나래.*"+strings.ReplaceAll(last, "|", `\|`)+"$")
	}
}

func TestAReadingTakesAnotherColumnAbsenteesAndLatecomers(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	page := player.Post("/draw", url.Values{"players": {"이름\t별명\n한별\t곰\n두리\t여우\n세찬\t토끼"}}).Expect(200)
	form := listForm(page, "confirm", "1")
	form["column"] = []string{"unused", "name"}
	page = resend(player, page, form).Expect(200) // What was confirmed is not what the page showed.
	equal(t, asRead(page), "곰|여우|토끼")
	form = listForm(page, "confirm", "1")
	form["keep"], form["more"] = []string{"곰", "토끼"}, []string{"다람쥐, 곰돌이"}
	page = resend(player, page, form).Expect(200, "4명을 읽었어요").Shows(`[data-left-out="여우"]`)
	equal(t, asRead(page), "곰|토끼|다람쥐|곰돌이")
}

// workbook has a sheet for each title, with the rows that follow it.
func workbook(t testing.TB, titlesAndRows ...string) playtest.File {
	book := excelize.NewFile()
	for sheet := range slices.Chunk(titlesAndRows, 2) {
		_, err := book.NewSheet(sheet[0])
		equal(t, err, nil)
		for i, row := range strings.Split(sheet[1], "\n") {
			cells := strings.Split(row, "\t")
			equal(t, book.SetSheetRow(sheet[0], fmt.Sprint("A", i+1), &cells), nil)
		}
	}
	equal(t, book.SetSheetVisible("숨김", false), nil)
	data, err := book.WriteToBuffer()
	equal(t, err, nil)
	return playtest.File{Name: "명단.xlsx", Data: data.Bytes()}
}

func TestAWorkbookOpensAtItsFirstSheetWithNames(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	book := workbook(t, "안내", "행사 안내\n오후 3시까지 오세요", "숨김", "가람\n나래", "1반", "Lee, Ann\nKim, Bob", "2반", "번호\t이름\n1\t한별\n2\t두리")
	page := player.Upload("/draw", nil, book).Expect(200)
	equal(t, page.Read("#sheets")+" "+page.Read("#sheets [aria-pressed=true]")+" "+asRead(page), "안내 1반 2반 1반 Lee Ann|Kim Bob")
	page = resend(player, page, listForm(page, "sheet", "2반")).Expect(200, "명단.xlsx")
	equal(t, page.Read("#sheets [aria-pressed=true]")+" "+asRead(page), "2반 한별|두리")
}

func zipped(t *testing.T, name string, content []byte) []byte {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, _ := archive.Create(name)
	_, _ = part.Write(content)
	equal(t, archive.Close(), nil)
	return file.Bytes()
}

func TestAFileThatCannotBeReadSaysWhatToDoAndLosesNoPaste(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for _, c := range []struct {
		data     string
		status   int
		sentence string
	}{
		{"%PDF-1.7\n", 422, ".xlsx나 CSV로 저장"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", 422, ".xlsx나 CSV로 저장"},
		{`{\rtf1 Ann\par Bob}`, 422, ".xlsx나 CSV로 저장"},
		{string(zipped(t, "word/document.xml", []byte("<a/>"))), 422, ".xlsx나 CSV로 저장"},
		{"Jos\xe9\nM\xfcller", 422, "CSV UTF-8"},
		{"", 422, "비어 있습니다"},
		{string(workbook(t).Data), 422, "비어 있습니다"},
		{string(zipped(t, "xl/worksheets/sheet1.xml", make([]byte, 8<<20+1))), 413, "든 내용이 너무 많습니다"},
	} {
		page := player.Upload("/draw", url.Values{"players": {"하람, 도윤"}}, playtest.File{Name: "list", Data: []byte(c.data)}).Expect(c.status, "[ERROR]", c.sentence)
		equal(t, page.Find("#players").Text(), "하람, 도윤")
	}
}

func TestALongTextThatManyCellsShareIsNotCopied(t *testing.T) {
	t.Parallel()
	essay := strings.Repeat("\t"+strings.Repeat("x", 30_000), 50)
	page := newPlayer(t, "U").Upload("/draw", nil, workbook(t, "a", "이름"+essay+"\n한별"+essay+"\n두리"+essay)).Expect(200)
	equal(t, asRead(page), "한별|두리")
}

func TestAListPastALimitIsRefusedAndKept(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	for typed, sentence := range map[string]string{
		"하람":                             "2명 이상",
		"":                               "2명 이상",
		"하람*999\n도윤*2":                   "1000명까지 넣을 수 있는데 1001명",
		strings.Repeat("하람\n", 3001):     "3,000줄까지",
		"도윤\n" + strings.Repeat("가", 21): "너무 긴 이름: “" + strings.Repeat("가", 21) + "”",
	} {
		equal(t, player.Post("/draw", url.Values{"players": {typed}}).Expect(422, "[ERROR]", sentence).Find("#players").Text(), typed)
	}
}

func TestOnlyAFormWithAListMayBeLarge(t *testing.T) {
	t.Parallel()
	player := newPlayer(t, "U")
	path := "/room/" + newRoomCode(player)
	padded := func(field string, size int) url.Values {
		return url.Values{field: {"이름\n하람\n도윤" + strings.Repeat("\n", size)}}
	}
	equal(t, asRead(player.Upload("/draw", padded("players", 2<<20-1000), playtest.File{}).Expect(200)), "하람|도윤")
	player.Upload("/draw", padded("players", 2<<20), playtest.File{}).Expect(413, "[ERROR]", "2 MB")
	player.Post(path, padded("name", 6000)).Expect(413, "16 KB")
	player.Post("/name", padded("name", 6000)).Expect(413, "16 KB")
	player.Upload("/name", padded("name", 0), playtest.File{}).Expect(400)
	player.Upload("/party", padded("players", 2<<20), playtest.File{}).Expect(413, "[ERROR]", "2 MB")
}
