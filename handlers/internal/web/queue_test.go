package web

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/labstack/echo/v4"
)

func load(handle echo.HandlerFunc, path string) error {
	return handle(echo.New().NewContext(httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()))
}

func TestACrowdOnOnePageIsTurnedAwayAndDelaysNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const drawing = 20 * time.Millisecond
		q := NewQueue()
		page := q.Admit(func(echo.Context) error { time.Sleep(drawing); return nil })
		var crowd sync.WaitGroup
		var turnedAway atomic.Int64
		for range 100 * cap(q.working) {
			crowd.Go(func() {
				if errors.Is(load(page, "/crowded"), ErrBusy) {
					turnedAway.Add(1)
				}
			})
		}
		synctest.Wait()
		other, began := "/other", time.Now()
		for q.laneOf(other) == q.laneOf("/crowded") {
			other += "!"
		}
		if err := load(page, other); err != nil || time.Since(began) > 2*drawing {
			t.Errorf("another page took %v, with %v", time.Since(began), err)
		}
		crowd.Wait()
		if share := turnedAway.Load() / int64(cap(q.working)); share < 45 || share > 55 || time.Since(began) > queuePatience+2*drawing {
			t.Errorf("%d%% were turned away by %v; want the half that does not fit in %v", share, time.Since(began), queuePatience)
		}
	})
}

func TestNeitherAStreamNorAWaitForTheBrokerKeepsItsTurn(t *testing.T) {
	for name, wait := range map[string]time.Duration{"/stream": 0, "/broker": turnTime} {
		synctest.Test(t, func(t *testing.T) {
			q, began := NewQueue(), time.Now()
			slow := q.Admit(func(c echo.Context) error {
				if name == "/stream" {
					c.Response().WriteHeader(http.StatusOK)
				}
				<-t.Context().Done()
				return nil
			})
			for range cap(q.working) {
				go func() { _ = load(slow, name) }()
			}
			synctest.Wait()
			if err := load(q.Admit(func(echo.Context) error { return nil }), name); err != nil || time.Since(began) != wait {
				t.Errorf("behind %s, a page took %v, with %v; want %v", name, time.Since(began), err, wait)
			}
		})
	}
}
