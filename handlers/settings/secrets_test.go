package settings

import (
	"bytes"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

var quiet = slog.New(slog.DiscardHandler)

func TestStartsTogetherAgreeOnOnePrivateFile(t *testing.T) {
	file := secretFile(filepath.Join(t.TempDir(), "new", "secret"))
	loaded := make([]string, 16)
	var starts sync.WaitGroup
	for i := range loaded {
		starts.Go(func() {
			secrets, err := file.load(quiet)
			if err != nil {
				t.Error(err)
			}
			loaded[i] = strings.Join(secrets, ",")
		})
	}
	starts.Wait()
	if distinct := slices.Compact(loaded); len(distinct) != 1 || !isSecret(distinct[0]) {
		t.Errorf("secrets: %q", distinct)
	}
	left, _ := filepath.Glob(filepath.Join(filepath.Dir(string(file)), "*"))
	if info, err := os.Stat(string(file)); err != nil || info.Mode().Perm() != 0o600 || len(left) != 1 {
		t.Errorf("file: %v, %v; folder: %q", info, err, left)
	}
}

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestADamagedFileIsReportedAndLeftAlone(t *testing.T) {
	for _, content := range []string{"", "short\n", strings.Repeat("\x00", 53), strings.Repeat("\xff", 53)} {
		path := filepath.Join(t.TempDir(), "secret")
		writeFile(t, path, content)
		var err error
		synctest.Test(t, func(*testing.T) { _, err = secretFile(path).load(quiet) })
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), path) || string(after) != content {
			t.Errorf("%q: error %v, file now %q", content, err, after)
		}
	}
}

func TestASecretThatCannotBeSavedStopsTheStart(t *testing.T) {
	for _, path := range []string{"", filepath.Join(os.DevNull, "secret")} {
		secrets, err := secretFile(path).load(quiet)
		if err == nil || !regexp.MustCompile(`^.*-data-dir.*BRIDGE_SECRET$`).MatchString(err.Error()) {
			t.Errorf("%q: %d secrets, and %v; want one line that names both remedies", path, len(secrets), err)
		}
	}
}

func TestAFileThatAnotherStartIsFillingIsWaitedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, secret := filepath.Join(t.TempDir(), "secret"), strings.Repeat("s", 32)
		writeFile(t, path, "")
		time.AfterFunc(time.Second, func() { writeFile(t, path, secret) })
		if got, err := secretFile(path).load(quiet); !slices.Equal(got, []string{secret}) || err != nil {
			t.Errorf("got %q, %v", got, err)
		}
	})
}

func TestNoSecretIsMadeOnADiskThatIsKnownToBeWiped(t *testing.T) {
	data := t.TempDir()
	for _, c := range []struct {
		line   string
		starts bool
	}{
		{"K_SERVICE=game", false}, {"RENDER=true", false}, {"DYNO=web.1", false}, {"RENDER=true BRIDGE_SECRET=" + strings.Repeat("s", 32), true},
		{"RENDER=true -secret-file " + filepath.Join(data, "secret"), true}, {"RENDER=true", true}, // By now the disk has lasted.
	} {
		s, _ := parse(c.line + " -data-dir " + data)
		if _, err := s.WithSecrets(quiet); (err == nil) != c.starts {
			t.Errorf("%q: %v", c.line, err)
		}
	}
}

func TestTheVariableLeavesTheFileUnmade(t *testing.T) {
	path, secret := filepath.Join(t.TempDir(), "secret"), strings.Repeat("s", 32)
	chosen, err := Settings{Secrets: []string{secret}, SecretFile: path}.WithSecrets(quiet)
	if err != nil || !slices.Equal(chosen.Secrets, []string{secret}) || !secretFile(path).isAbsent() {
		t.Errorf("%+v, %v", chosen, err)
	}
}

func TestMakingASecretIsLoggedOnceAndWithoutTheSecret(t *testing.T) {
	var log bytes.Buffer
	file := secretFile(filepath.Join(t.TempDir(), "secret"))
	for start := range 2 {
		secrets, err := file.load(slog.New(slog.NewTextHandler(&log, nil)))
		if err != nil {
			t.Fatal(err)
		}
		if got := log.String(); strings.Count(got, "made a new secret") != 1 || !strings.Contains(got, "file=") || strings.Contains(got, secrets[0]) {
			t.Errorf("after start %d the log is %q; want one line with the file and no secret", start+1, got)
		}
	}
}
