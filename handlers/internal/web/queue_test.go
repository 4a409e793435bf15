package web

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

const drawing = 20 * time.Millisecond

func work(ctx context.Context, q *Queue, client, page string) error {
	end, err := q.Await(ctx, client, page)
	if err == nil {
		time.Sleep(drawing)
		end()
	}
	return err
}

func TestACrowdIsTurnedAwayAndDelaysNoOneElse(t *testing.T) {
	const crowd = int(2 * queuePatience / drawing)
	for name, c := range map[string]struct {
		client func(int) string
		other  string
	}{
		"many on one page": {strconv.Itoa, "/other"},
		"one, many times":  {func(int) string { return "one" }, "/crowded"},
	} {
		synctest.Test(t, func(t *testing.T) {
			q := newQueue(1, time.Second)
			for q.lane("me"+c.other) == q.lane("one/crowded") || q.lane("/other") == q.lane("/crowded") {
				q = newQueue(1, time.Second)
			}
			var asking sync.WaitGroup
			var turnedAway atomic.Int64
			for i := range crowd {
				client := c.client(i)
				for q.lane(client+"/crowded") == q.lane("me"+c.other) {
					client += "!"
				}
				asking.Go(func() {
					if errors.Is(work(t.Context(), q, client, "/crowded"), ErrBusy) {
						turnedAway.Add(1)
					}
				})
			}
			synctest.Wait()
			began := time.Now()
			if err := work(t.Context(), q, "me", c.other); err != nil || time.Since(began) > 2*drawing {
				t.Errorf("%s: another took %v, with %v", name, time.Since(began), err)
			}
			asking.Wait()
			if share := int(turnedAway.Load()) * 100 / crowd; share < 45 || share > 55 {
				t.Errorf("%s: %d%% were turned away; want the half that does not fit in %v", name, share, queuePatience)
			}
		})
	}
}

func TestARequestWhoseClientLeavesGivesUpItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, began := newQueue(1, time.Second), time.Now()
		end, _ := q.Await(t.Context(), "first", "/")
		leaving, cancel := context.WithTimeout(t.Context(), drawing)
		defer cancel()
		if err := work(leaving, q, "gone", "/"); err == nil || time.Since(began) != drawing {
			t.Errorf("got %v after %v", err, time.Since(began))
		}
		end()
		if err := work(t.Context(), q, "gone", "/"); err != nil || time.Since(began) != 2*drawing {
			t.Errorf("the next took until %v, with %v", time.Since(began), err)
		}
	})
}

func TestAWaitForTheBrokerDoesNotKeepItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, began := NewPageQueue(), time.Now()
		for range cap(q.working) + 1 {
			if _, err := q.Await(t.Context(), "me", "/"); err != nil {
				t.Fatal(err)
			}
		}
		if waited := time.Since(began); waited != q.longestTurn {
			t.Errorf("waited %v, want %v", waited, q.longestTurn)
		}
	})
}

func TestAnOnlyCPURestsAsLongAsItHasWorked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, began := newQueue(1, time.Second), time.Now()
		q.rests = true
		err := errors.Join(work(t.Context(), q, "me", "/"), work(t.Context(), q, "me", "/"))
		if took := time.Since(began); took != 3*drawing || err != nil {
			t.Errorf("two turns took %v, with %v; want %v", took, err, 3*drawing)
		}
	})
}

func TestShortTurnsAddUpToARest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q, began := newQueue(1, time.Second), time.Now()
		q.rests = true
		for range 7 {
			end, err := q.Await(t.Context(), "me", "/")
			if err != nil {
				t.Fatal(err)
			}
			time.Sleep(400 * time.Microsecond)
			end()
		}
		if took, want := time.Since(began), (7+6)*400*time.Microsecond; took != want {
			t.Errorf("seven turns took %v; want %v, with a rest after every third", took, want)
		}
	})
}
