package settings

import (
	"flag"
	"os"
	"path/filepath"
)

// typedFiles is where the host wants things stored.
type typedFiles struct {
	dataDir              string
	secretFile, roomsDir optional
}

func filesFromEnvironment(getenv func(string) string) typedFiles {
	return typedFiles{
		dataDir:    getenv("BRIDGE_DATA_DIR"),
		secretFile: variable(getenv("BRIDGE_SECRET_FILE")),
		roomsDir:   variable(getenv("BRIDGE_ROOMS_DIR")),
	}
}

func (t *typedFiles) addFlags(flags *flag.FlagSet) {
	flags.StringVar(&t.dataDir, "data-dir", t.dataDir, "")
	flags.Var(&t.secretFile, "secret-file", "")
	flags.Var(&t.roomsDir, "rooms-dir", "")
}

func (t *typedFiles) addTo(s *Settings) {
	s.SecretFile = t.secretFile.or(t.place("secret", os.UserConfigDir))
	s.RoomsDir = t.roomsDir.or(t.place("rooms", os.UserCacheDir))
	if s.Domain.Name != "" {
		s.Domain.Dir = t.place("certificates", os.UserConfigDir)
	}
}

// place is in the data folder, or else in one of the user's. It is empty for a user with no home.
func (t *typedFiles) place(name string, userFolder func() (string, error)) string {
	if t.dataDir != "" {
		return filepath.Join(t.dataDir, name)
	}
	folder, err := userFolder()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "bridge", name)
}

func defaultSecretFile() string {
	return new(typedFiles).place("secret", os.UserConfigDir)
}
