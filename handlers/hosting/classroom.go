package hosting

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/cli/browser"
	"github.com/gofrs/flock"

	"bridge/handlers"
	"bridge/views/paths"
)

const (
	portsTried = 200 // Windows reserves ports by the hundred.
	startTime  = 10 * time.Second
)

// runClassroom is what a double click does. If the game is running already, it leads there.
func runClassroom(config handlers.Config) error {
	claim := claimClassroom(config.RoomsDir)
	if claim.taken {
		return claim.leadToHolder()
	}
	defer claim.release()
	return serveClassroom(config, claim)
}

func serveClassroom(config handlers.Config, claim classroomClaim) error {
	game, err := firstFreePort(config.Addr)
	if err != nil {
		return err
	}
	config.Addr = game.Addr().String()
	claim.publish(browsable(game))
	return (&program{Config: config, game: game, ready: func() { welcome(game, config.BaseURL) }}).run()
}

func firstFreePort(addr string) (listener net.Listener, err error) {
	host, digits, _ := net.SplitHostPort(addr)
	first, _ := strconv.Atoi(digits)
	for port := first; port < first+portsTried; port++ {
		if listener, err = listenAlone(host, strconv.Itoa(port)); err == nil {
			return listener, nil
		}
	}
	return nil, fmt.Errorf("none of %d ports from %s is free: %w", portsTried, addr, err)
}

// listenAlone passes over a port that is taken on localhost alone. Windows and macOS would
// grant it on every interface, and the teacher's browser would then open the other program.
func listenAlone(host, port string) (net.Listener, error) {
	if other, err := net.DialTimeout("tcp", "localhost:"+port, 300*time.Millisecond); err == nil {
		return nil, errors.Join(errors.New("another program answers on port "+port), other.Close())
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

func welcome(game net.Listener, baseURL string) {
	fmt.Printf(startedText, browsable(game), wayIn(game, baseURL))
	go openBrowser(browsable(game))
}

// wayIn tells phones where to come, or why they cannot.
func wayIn(game net.Listener, baseURL string) string {
	switch {
	case baseURL != "":
		return fmt.Sprintf(phonesText, baseURL)
	case game.Addr().(*net.TCPAddr).IP.IsLoopback():
		return loopbackText
	}
	return fmt.Sprintf(phonesText, cmp.Or(strings.Join(fromOtherDevices(game), "\n  "), noNetworkText))
}

// openBrowser returns, on some systems, only when the browser is closed.
func openBrowser(origin string) {
	if browser.OpenURL(origin+paths.Rooms) != nil {
		fmt.Printf(noBrowserText, origin+paths.Rooms)
	}
}

// holdWindow keeps a double click's window from closing before it has been read.
func holdWindow() {
	fmt.Fprint(os.Stderr, failureText)
	bufio.NewScanner(os.Stdin).Scan()
}

// classroomClaim is a lock beside the rooms, and a note of where its holder listens.
// The system drops the lock when the holder ends, however it ends.
type classroomClaim struct {
	lock  *flock.Flock
	note  string
	taken bool // By another program.
}

// claimClassroom goes without a lock where it cannot write. A second double click then starts a second game.
func claimClassroom(folder string) classroomClaim {
	if os.MkdirAll(folder, 0o700) != nil {
		return classroomClaim{lock: flock.New("")}
	}
	lock := flock.New(filepath.Join(folder, "classroom.lock"))
	ours, err := lock.TryLock()
	return classroomClaim{lock: lock, note: filepath.Join(folder, "classroom.url"), taken: !ours && err == nil}
}

func (c classroomClaim) publish(origin string) {
	_ = os.WriteFile(c.note, []byte(origin), 0o600) // Without it, a second double click says to close the first.
}

func (c classroomClaim) release() {
	_ = os.Remove(c.note)
	_ = c.lock.Unlock()
}

// leadToHolder waits for one that is still starting.
func (c classroomClaim) leadToHolder() error {
	for giveUp := time.Now().Add(startTime); time.Now().Before(giveUp); time.Sleep(100 * time.Millisecond) {
		if origin, err := os.ReadFile(c.note); err == nil && checkHealth(string(origin)) == nil {
			fmt.Printf(runningText, origin)
			openBrowser(string(origin))
			return nil
		}
	}
	return errors.New("the game is running in another window, and does not answer")
}
