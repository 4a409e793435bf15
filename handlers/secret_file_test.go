package handlers_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"

	"bridge/handlers/internal/e2e/playtest"
	"bridge/handlers/settings"
)

const byteOrderMark = "\uFEFF"

func secretsInFile(t *testing.T, content string) []string {
	path := filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	chosen, err := settings.Settings{SecretFile: path}.WithSecrets(slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	return chosen.Secrets
}

func TestASecretFileThatGainsOrLosesAByteOrderMarkOpensEverything(t *testing.T) {
	t.Parallel()
	before, challenge, code := veteran(t)
	for _, mark := range []string{byteOrderMark, ""} {
		secrets := secretsInFile(t, mark+playtest.Secret+"\r\n")
		equal(t, secrets[0], mark+playtest.Secret) // The release seals with the mark.
		after := carry(t, before, secrets...)
		for _, path := range []string{"/", "/daily", challenge, "/party"} {
			equal(t, after.Get(path).Expect(200).Map(), before.Get(path).Map())
		}
		equal(t, totals(after), "2 1 0 0")
		other := playtest.NewPlayer(t, after.Site.String())
		other.Get("/stats").SubmitForm("#import", "code", code)
		equal(t, totals(other), "2 1 0 0")

		begin(after, "3").Press("U")
		before, code = after, after.Get("/stats").Read("#my-code")
	}
}
