package settings

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"
	"unicode"
	"unicode/utf8"
)

const minSecretLength = 32

func parseSecretVariable(typed string) ([]string, error) {
	if typed == "" {
		return nil, nil
	}
	secrets, err := parseSecrets(typed)
	if err != nil {
		return nil, fmt.Errorf("BRIDGE_SECRET: %w", err)
	}
	return secrets, nil
}

// parseSecrets names a bad secret by its place, since the message is logged.
func parseSecrets(list string) ([]string, error) {
	secrets := strings.Split(list, ",")
	for i := range secrets {
		secrets[i] = strings.TrimSpace(secrets[i])
		if !isSecret(secrets[i]) {
			return nil, fmt.Errorf("secret %d must be %d or more printable characters", i+1, minSecretLength)
		}
	}
	return secrets, nil
}

func isSecret(text string) bool {
	return isPrintable(text) && utf8.RuneCountInString(text) >= minSecretLength
}

func isPrintable(text string) bool {
	return utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
}

// parsePassword never quotes it. Spaces around it are dropped, as they are from what a host types.
func parsePassword(typed string) (string, error) {
	password := strings.TrimSpace(typed)
	if typed != "" && (password == "" || !isPrintable(password)) {
		return "", errors.New("BRIDGE_HOST_PASSWORD: it must be one line of UTF-8 text, and not blank")
	}
	return password, nil
}

// WithSecrets fills in Secrets from the secret file, unless BRIDGE_SECRET gave them.
func (s Settings) WithSecrets(log *slog.Logger) (_ Settings, err error) {
	if len(s.Secrets) > 0 {
		return s, nil
	}
	if err := s.checkDiskLasts(log); err != nil {
		return s, err
	}
	s.Secrets, err = secretFile(s.SecretFile).load(log)
	return s, err
}

// checkDiskLasts takes a secret file that is already there for proof.
func (s Settings) checkDiskLasts(log *slog.Logger) error {
	absent := secretFile(s.SecretFile).isAbsent()
	if absent && s.DiskIsWiped {
		return errors.New("this platform wipes its disk, and with it a new secret and every player's records: set BRIDGE_SECRET " +
			"(openssl rand -hex 32), or if -data-dir is a disk that lasts, name a file on it in -secret-file")
	}
	if s.OnPlatform && (absent || s.SecretFile == defaultSecretFile()) {
		log.Warn(wipedDiskAdvice, "file", s.SecretFile)
	}
	return nil
}

const wipedDiskAdvice = "PORT is set and no secret was given. If this platform wipes its disk, each restart makes a new " +
	"secret and every player's games and records are lost: set BRIDGE_SECRET (openssl rand -hex 32), " +
	"or keep -data-dir on a disk that lasts"

type secretFile string

// load makes the file at first start. Of two processes that start together, one makes it and both read it.
func (f secretFile) load(log *slog.Logger) ([]string, error) {
	if f.isAbsent() {
		switch err := f.create(); {
		case err == nil:
			log.Info("made a new secret; back it up, as games saved with any other do not open", "file", string(f))
		case f.isAbsent():
			return nil, fmt.Errorf("the secret cannot be saved (%w); set -data-dir to a folder that can be written, or set BRIDGE_SECRET", err)
		}
	}
	return f.read()
}

// isAbsent is false where that cannot be told, as in a folder that cannot be searched:
// running on another secret would hide every player's games.
func (f secretFile) isAbsent() bool {
	_, err := os.Lstat(string(f))
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func (f secretFile) read() ([]string, error) {
	content, err := f.awaitContent()
	if err != nil {
		return nil, fmt.Errorf("-secret-file (BRIDGE_SECRET_FILE): %w; make it readable, or set BRIDGE_SECRET", err)
	}
	secrets, err := parseSecrets(string(content))
	if err != nil {
		return nil, fmt.Errorf("-secret-file %s is damaged (%w); restore it, or delete it to start anew", f, err)
	}
	return secrets, nil
}

// awaitContent gives a process that has just made the file two seconds to fill it.
func (f secretFile) awaitContent() ([]byte, error) {
	content, err := os.ReadFile(string(f))
	for tries := 0; err == nil && len(content) == 0 && tries < 100; tries++ {
		time.Sleep(20 * time.Millisecond)
		content, err = os.ReadFile(string(f))
	}
	return content, err
}

// create never replaces a file, and needs no hard link, which FAT, SMB and bucket mounts lack.
func (f secretFile) create() error {
	file, err := f.openNew()
	if err != nil {
		return err
	}
	_, err = file.WriteString(rand.Text() + rand.Text() + "\n")
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(string(f)) // Left there, it is reported as damaged.
	}
	return err
}

func (f secretFile) openNew() (*os.File, error) {
	if f == "" {
		return nil, errors.New("there is no config folder")
	}
	if err := os.MkdirAll(filepath.Dir(string(f)), 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(string(f), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
}
