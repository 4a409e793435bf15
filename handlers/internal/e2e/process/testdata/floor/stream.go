package main

import (
	"flag"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"time"
)

// pace is how often one kind of stream is pushed to, and with how many bytes.
type pace struct {
	every *time.Duration
	bytes *int
}

// paces are by the stream's view.
var paces = map[string]pace{
	"":       {flag.Duration("phone-every", time.Second, ""), flag.Int("phone-bytes", 100, "")},
	"screen": {flag.Duration("screen-every", time.Second, ""), flag.Int("screen-bytes", 100, "")},
}

// feed wakes all the streams of one address together, which is cheaper than a timer for each.
type feed struct {
	event []byte
	tick  *sync.Cond
	start sync.Once
}

var feeds sync.Map

func feedOf(request *http.Request) *feed {
	found, _ := feeds.LoadOrStore(request.RequestURI, &feed{tick: sync.NewCond(&sync.Mutex{})})
	f := found.(*feed)
	f.start.Do(func() { f.run(paces[request.URL.Query().Get("view")]) })
	return f
}

func (f *feed) run(at pace) {
	f.event = []byte("data: " + strings.Repeat("x", *at.bytes-len("data: \n\n")) + "\n\n")
	go func() {
		time.Sleep(rand.N(*at.every)) // Rooms are not in step.
		for range time.Tick(*at.every) {
			f.tick.Broadcast()
		}
	}()
}

func (f *feed) wait() {
	f.tick.L.Lock()
	defer f.tick.L.Unlock()
	f.tick.Wait()
}

func stream(w http.ResponseWriter, request *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for f := feedOf(request); request.Context().Err() == nil; f.wait() {
		_, _ = w.Write(f.event)
		w.(http.Flusher).Flush()
	}
}
