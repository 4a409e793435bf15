package seal

import (
	"bytes"
	"regexp"
	"testing"
)

var shortBox = NewBox([]string{"a secret"}, "link")

func FuzzShortValuesOpenAsSealedAndNoOtherWay(f *testing.F) {
	for _, plain := range []string{"", "\x00\x00", "a link"} {
		f.Add([]byte(plain), "0")
		f.Add([]byte(plain), "+")
	}
	letters := regexp.MustCompile(`^[[:alnum:]]+$`)
	f.Fuzz(func(t *testing.T, plain []byte, extra string) {
		plain = plain[:min(len(plain), 200)]
		sealed := shortBox.SealShort(plain)
		if opened, err := shortBox.OpenShort(sealed); err != nil || !bytes.Equal(opened.Plain, plain) || !letters.MatchString(sealed) {
			t.Fatalf("%x was sealed as %s and opened as %x, %v", plain, sealed, opened.Plain, err)
		}
		for _, altered := range []string{extra + sealed, sealed + extra, sealed[1:], extra} {
			if _, err := shortBox.OpenShort(altered); err == nil && altered != sealed {
				t.Fatalf("%q opened", altered)
			}
		}
	})
}

func TestAShortValueOpensWithAnOlderSecretAndNoOtherPurpose(t *testing.T) {
	sealed := shortBox.SealShort([]byte("a link"))
	if opened, err := NewBox([]string{"a newer secret", "a secret"}, "link").OpenShort(sealed); err != nil || !opened.Stale {
		t.Errorf("with the older secret: got %+v, %v", opened, err)
	}
	if opened, err := NewBox([]string{"a secret"}, "other").OpenShort(sealed); err == nil {
		t.Errorf("for another purpose: got %+v, want an error", opened)
	}
}
