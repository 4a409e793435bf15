package site

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"bridge/handlers/internal/store"
)

// slowSite has a solo game and rooms, where a post with the field "slow" takes half a second.
type slowSite struct {
	http.Handler
	worked atomic.Int64
	log    bytes.Buffer
}

func newSlowSite() *slowSite {
	slow := &slowSite{}
	answer := func(v *Visit) error {
		if v.In.Sent("slow") {
			slow.worked.Add(1)
			time.Sleep(500 * time.Millisecond)
		}
		return v.Reply.Redirect("/")
	}
	s := &Site{Log: slog.New(slog.NewTextHandler(&slow.log, nil)), Store: store.NewStore(store.Settings{Secrets: []string{strings.Repeat("s", 32)}})}
	s.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	s.Features = []Feature{
		{Routes: []Route{{Path: "/solo", Get: answer, Post: answer}}, SetupFields: []string{"begin"}},
		{Routes: []Route{{Path: "/room", Get: answer, Post: answer}}, Urgent: func(in *InputView) bool { return !in.Sent("start") }},
	}
	slow.Handler = s.Router()
	return slow
}

func (s *slowSite) post(ctx context.Context, path, form string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequestWithContext(ctx, http.MethodPost, path, strings.NewReader(form)), httptest.NewRecorder()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	s.ServeHTTP(reply, request)
	return reply
}

func TestWorkTakesTurnsIsDroppedWhenAbandonedAndHoldsUpNoMove(t *testing.T) {
	long := "&list=" + strings.Repeat("a", smallBody)
	for _, loop := range [][2]string{
		{"/solo", "slow=1"}, {"/solo", "slow=1&move=U&begin=1"}, {"/solo", "slow=1&move=U" + long},
		{"/room", "slow=1&start=fog"}, {"/room", "slow=1" + long},
	} {
		synctest.Test(t, func(t *testing.T) {
			s, began, turns := newSlowSite(), time.Now(), max(1, runtime.GOMAXPROCS(0)/2)
			staying, leave := context.WithCancel(t.Context())
			for range 64 + turns {
				go s.post(staying, loop[0], loop[1])
			}
			synctest.Wait()
			for _, path := range []string{"/solo", "/room"} {
				if reply := s.post(t.Context(), path, "move=U"); reply.Code != http.StatusSeeOther || time.Since(began) > 0 {
					t.Errorf("%.30q: a move at %s got %d after %v", loop, path, reply.Code, time.Since(began))
				}
			}
			leave()
			time.Sleep(time.Minute)
			if worked := s.worked.Load(); worked != int64(turns) {
				t.Errorf("%.30q: %d were worked on, want %d", loop, worked, turns)
			}
		})
	}
}

func TestAPostThatIsTurnedAwayIsNotReloaded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newSlowSite()
		for range 16 * runtime.GOMAXPROCS(0) {
			go s.post(t.Context(), "/solo", "slow=1")
		}
		synctest.Wait()
		reply := s.post(t.Context(), "/solo", "name=a")
		if reply.Code != http.StatusServiceUnavailable || !strings.HasPrefix(reply.Body.String(), "[ERROR] ") || reply.Header().Get("Refresh") != "" {
			t.Errorf("got %d, %v, %q", reply.Code, reply.Header(), reply.Body)
		}
		time.Sleep(time.Minute)
	})
}

func TestAProxyThatIsNotTrustedIsLoggedOnce(t *testing.T) {
	s := newSlowSite()
	for _, visit := range []struct {
		peer, says string
		lines      int
	}{{"127.0.0.1:1", "192.0.2.7", 0}, {"10.0.0.1:1", "", 0}, {"10.0.0.1:1", "192.0.2.7", 1}, {"10.0.0.2:1", "192.0.2.7", 1}} {
		request := httptest.NewRequest(http.MethodGet, "/solo", nil)
		request.RemoteAddr, request.Header["X-Forwarded-For"] = visit.peer, []string{visit.says}
		s.ServeHTTP(httptest.NewRecorder(), request)
		if logged := s.log.String(); strings.Count(logged, "-trusted-proxies") != visit.lines || strings.Contains(logged, "192.0.2.7") {
			t.Errorf("after %+v the log is %q", visit, logged)
		}
	}
}
