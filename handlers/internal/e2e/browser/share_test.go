//go:build e2e

package browser

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
)

const (
	shareResult    = ".offer:has(#share) .share"
	shareChallenge = ".offer:has(#challenge) .share"
	shareStatus    = `[...document.querySelectorAll(".offer output")].map(status => status.textContent).join("").split(".")[0]`
	shareSelected  = `getSelection().toString() == $("#share").textContent`
	shareShown     = `$("#share").checkVisibility()`
)

func crossed(b *tab) *tab {
	return b.begin("3").keys("uuu").expectBoard("crossed", "UUU")
}

// pasted is the clipboard's text as a player would get it, which needs no permission.
func (b *tab) pasted() string {
	b.read(`(field => { document.body.append(field); field.focus(); })(document.createElement("textarea"))`)
	b.must(proto.InputDispatchKeyEvent{Type: "keyDown", Commands: []string{"paste"}}.Call(b))
	return b.expect(`document.activeElement.value != ""`, "true").read(`document.activeElement.value`)
}

func (b *tab) withTouchScreen() *tab {
	b.must(proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(b))
	return b
}

func TestOneButtonCopiesTheResultAndAnotherTheChallenge(t *testing.T) {
	b, _ := open(t, "U")
	b.must(proto.BrowserGrantPermissions{
		Permissions: []proto.BrowserPermissionType{"clipboardReadWrite", "clipboardSanitizedWrite"}, BrowserContextID: b.profile.BrowserContextID,
	}.Call(b.profile))
	crossed(b).click(shareResult).expect(shareStatus, "복사했어요").expect(shareShown, "false")
	b.expect(`await navigator.clipboard.readText()`, b.read(`$("#share").textContent`))
	b.click(shareChallenge).expect(`await navigator.clipboard.readText()`, b.read(`$("#challenge").href`))
}

func TestWithoutTheClipboardTheOlderCommandCopies(t *testing.T) {
	b, _ := open(t, "U")
	b.site = strings.Replace(b.site, "127.0.0.1", lanName, 1)
	crossed(b).expect(`"clipboard" in navigator`, "false")
	b.click(shareResult).expect(shareStatus, "복사했어요").expect(shareShown, "false")
	if got, want := b.pasted(), b.read(`$("#share").textContent`); got != want {
		t.Errorf("pasted %q, want %q", got, want)
	}
}

func TestAPhoneOpensItsShareSheetAndACancelCopiesNothing(t *testing.T) {
	b, _ := open(t, "U")
	b.MustEvalOnNewDocument(`navigator.share = async (data) => { window.offered = data; throw new DOMException("", "AbortError"); }`)
	crossed(b.withTouchScreen()).click(shareResult)
	b.expect(`window.offered?.text`, b.read(`$("#share").textContent`)).expect(shareStatus, "")
}

func TestWhenEveryWayIsRefusedTheTextIsSelectedInView(t *testing.T) {
	b, _ := open(t, "U")
	b.MustEvalOnNewDocument(`navigator.share = navigator.clipboard.writeText = async () => { throw new DOMException("", "NotAllowedError"); };
		document.execCommand = () => false`)
	crossed(b.withTouchScreen().resize(smallPhone)).click(shareResult)
	b.expect(shareStatus, "자동으로 복사하지 못했어요").expect(shareSelected, "true").expectWholeInView("#share")
}

func TestWithoutTheScriptTheButtonUnfoldsTheText(t *testing.T) {
	b, _ := open(t, "U")
	crossed(b).withoutScript().resize(phone).visit("/").expect(shareShown, "false").expect(`$(".share").checkVisibility()`, "false")
	b.tabTo(".offer summary").hit(input.Enter).expectWholeInView("#share", ".outcome", ".actions .primary")
}
