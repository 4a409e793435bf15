package text

import "strconv"

// Share is what a player sends to friends, and the ways to send it.
type Share struct {
	Title, Copy, Sheet string
	Copied, Selected   string
	Crossed, GaveUp    func(length, attempts int) string
}

var koreanShare = Share{
	Title:    "결과 공유",
	Copy:     "복사",
	Sheet:    "공유",
	Copied:   "복사했어요.",
	Selected: "이 브라우저에서는 안 되네요. 선택된 글을 직접 복사해주세요.",
	Crossed: func(length, attempts int) string {
		return strconv.Itoa(length) + "칸, " + strconv.Itoa(attempts) + "번 만에 성공"
	},
	GaveUp: func(length, attempts int) string {
		return strconv.Itoa(length) + "칸, " + strconv.Itoa(attempts) + "번 시도 끝에 실패"
	},
}

var englishShare = Share{
	Title:    "Share your result",
	Copy:     "Copy",
	Sheet:    "Share",
	Copied:   "Copied.",
	Selected: "This browser would not do it. The text is selected: copy it by hand.",
	Crossed: func(length, attempts int) string {
		return "Crossed " + strconv.Itoa(length) + " columns on attempt " + strconv.Itoa(attempts)
	},
	GaveUp: func(length, attempts int) string {
		return "Gave up on " + strconv.Itoa(length) + " columns after attempt " + strconv.Itoa(attempts)
	},
}
