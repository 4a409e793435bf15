package settings

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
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
	file := secretFile(s.SecretFile)
	if s.OnPlatform && (file.isAbsent() || s.SecretFile == defaultSecretFile()) {
		log.Warn(wipedDiskAdvice, "file", s.SecretFile)
	}
	s.Secrets, err = file.load(log)
	return s, err
}

const wipedDiskAdvice = "PORT is set and no secret was given. If this platform wipes its disk, each restart makes a new " +
	"secret and every player's games and records are lost: set BRIDGE_SECRET (openssl rand -hex 32), " +
	"or keep -data-dir on a disk that lasts"

type secretFile string

// load makes the file at first start. If it cannot, the secret lasts as long as the process.
func (f secretFile) load(log *slog.Logger) ([]string, error) {
	if !f.isAbsent() {
		return f.read()
	}
	secret := rand.Text() + rand.Text()
	if err := f.create(secret); err != nil && f.isAbsent() {
		log.Warn("cannot save the secret file, so a restart loses games; set BRIDGE_SECRET", "error", err)
		return []string{secret}, nil
	}
	return f.readBack(secret, log)
}

// isAbsent is false where that cannot be told, as in a folder that cannot be searched:
// running on another secret would hide every player's games.
func (f secretFile) isAbsent() bool {
	_, err := os.Lstat(string(f))
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// readBack logs the making of the file, unless another process made it first.
func (f secretFile) readBack(offered string, log *slog.Logger) ([]string, error) {
	secrets, err := f.read()
	if slices.Contains(secrets, offered) {
		log.Info("made a new secret; back it up, as games saved with any other do not open", "file", string(f))
	}
	return secrets, err
}

func (f secretFile) read() ([]string, error) {
	content, err := os.ReadFile(string(f))
	if err != nil {
		return nil, fmt.Errorf("-secret-file (BRIDGE_SECRET_FILE): %w; make it readable, or set BRIDGE_SECRET", err)
	}
	secrets, err := parseSecrets(string(content))
	if err != nil {
		return nil, fmt.Errorf("-secret-file %s is damaged (%w); restore it, or delete it to start anew", f, err)
	}
	return secrets, nil
}

// create links a finished draft into place. A link never replaces a file and never shows half
// of one, so of two processes starting together one wins and both read its secret.
func (f secretFile) create(secret string) error {
	draft, err := f.newDraft()
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.WriteString(secret + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Link(draft.Name(), string(f))
}

// newDraft returns an empty file of mode 0600 beside f.
func (f secretFile) newDraft() (*os.File, error) {
	if f == "" {
		return nil, errors.New("there is no config folder and no -secret-file")
	}
	folder := filepath.Dir(string(f))
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	return os.CreateTemp(folder, ".secret-*")
}
