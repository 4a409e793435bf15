package settings

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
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

func TestADamagedFileIsReportedAndLeftAlone(t *testing.T) {
	for _, content := range []string{"", "short\n", strings.Repeat("\x00", 53), strings.Repeat("\xff", 53)} {
		path := filepath.Join(t.TempDir(), "secret")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		_, err := secretFile(path).load(quiet)
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), path) || string(after) != content {
			t.Errorf("%q: error %v, file now %q", content, err, after)
		}
	}
}

func TestAnUnsavableSecretWarnsAndRuns(t *testing.T) {
	for _, path := range []string{"", filepath.Join(os.DevNull, "secret")} {
		var log bytes.Buffer
		secrets, err := secretFile(path).load(slog.New(slog.NewTextHandler(&log, nil)))
		if err != nil || len(secrets) != 1 || !strings.Contains(log.String(), "WARN") || strings.Contains(log.String(), secrets[0]) {
			t.Errorf("%q: %q, %v, log %s", path, secrets, err, &log)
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
