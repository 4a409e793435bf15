package settings

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
)

func (t typed) addFiles(s *Settings) {
	data := dataDir(t.text("data-dir"))
	s.SecretFile = t.or("secret-file", data.place("secret", os.UserConfigDir))
	s.RoomsDir = t.or("rooms-dir", data.place("rooms", userStateDir))
	s.FormerRoomsDir = t.or("rooms-dir", data.place("rooms", os.UserCacheDir))
	s.DiskIsWiped = t.onWipingPlatform() && t.text("secret-file") == ""
	if s.Domain.Name != "" {
		s.Domain.Dir = data.place("certificates", os.UserConfigDir)
	}
}

// onWipingPlatform knows Cloud Run, Render and Heroku.
func (t typed) onWipingPlatform() bool {
	return cmp.Or(t.getenv("K_SERVICE"), t.getenv("RENDER"), t.getenv("DYNO")) != ""
}

// dataDir is empty unless the host chose one.
type dataDir string

// place is in the data folder, or else in one of the user's. It is empty for a user with no home.
func (d dataDir) place(name string, userFolder func() (string, error)) string {
	if d != "" {
		return filepath.Join(string(d), name)
	}
	folder, err := userFolder()
	if err != nil {
		return ""
	}
	return filepath.Join(folder, "bridge", name)
}

// userStateDir is where no cleaner deletes, and from where no roaming profile copies pupils' names.
func userStateDir() (string, error) {
	switch runtime.GOOS {
	case "windows":
		return os.UserCacheDir() // %LocalAppData%, which is a cache only by Go's name for it.
	case "darwin":
		return os.UserConfigDir()
	}
	return xdgStateHome()
}

func xdgStateHome() (string, error) {
	if folder := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(folder) {
		return folder, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state"), err
}

func defaultSecretFile() string {
	return dataDir("").place("secret", os.UserConfigDir)
}
