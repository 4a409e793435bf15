//go:build e2e && unix

package process

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

// wire is one connection that speaks HTTP with no client in between, so that 6,000 of them leave the server its share of the machine.
type wire struct {
	net.Conn
	reader   *bufio.Reader
	body     bytes.Buffer
	received atomic.Int64
}

func (w *wire) Read(into []byte) (int, error) {
	size, err := w.Conn.Read(into)
	w.received.Add(int64(size))
	return size, err
}

func connect(addr string) (*wire, error) {
	conn, err := net.Dial("tcp", addr)
	w := &wire{Conn: conn}
	w.reader = bufio.NewReaderSize(w, 8<<10)
	return w, err
}

// phone is a browser in a room, as its script behaves.
type phone struct {
	racer
	path, cookie string
	posts        *wire
	acceptsGzip  bool
}

const phoneHeaders = "HTTP/1.1\r\nHost: bridge.example\r\nHx-Request: true\r\nSec-Fetch-Site: same-origin\r\n" +
	"Accept-Language: ko-KR,ko;q=0.9,en-US;q=0.8,en;q=0.7\r\n"

func (p *phone) ask(over *wire, target, form string) (*http.Response, error) {
	headers := phoneHeaders
	if p.acceptsGzip {
		headers += "Accept-Encoding: gzip, deflate, br, zstd\r\n"
	}
	request := "GET " + target + " " + headers + "Cookie: " + p.cookie + "\r\n\r\n"
	if form != "" {
		request = fmt.Sprintf("POST %s %sCookie: %s\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s",
			target, headers, p.cookie, len(form), form)
	}
	if _, err := io.WriteString(over, request); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(over.reader, nil)
	if err == nil && response.Header.Get("Content-Encoding") == "gzip" {
		response.Body, err = gzip.NewReader(response.Body)
	}
	return response, err
}

// exchange posts a form, or with none asks for the page. The page is good until the next exchange.
func (p *phone) exchange(form string) (http.Header, []byte, error) {
	response, err := p.ask(p.posts, p.path, form)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	p.posts.body.Reset()
	if _, err = p.posts.body.ReadFrom(response.Body); err == nil && response.StatusCode != http.StatusOK {
		err = fmt.Errorf("status %d for %q", response.StatusCode, form)
	}
	for _, cookie := range response.Cookies() {
		p.cookie = cookie.Name + "=" + cookie.Value + "; " + p.cookie
	}
	return response.Header, p.posts.body.Bytes(), err
}

func (p *phone) look() error {
	_, page, err := p.exchange("")
	p.board = readBoard(page)
	return err
}

// traffic counts events or replies.
type traffic struct{ count, bytes atomic.Int64 }

func (t *traffic) add(size int) {
	t.count.Add(1)
	t.bytes.Add(int64(size))
}

// listen tells of each event of a stream, with its id or 0, until the connection closes.
func (p *phone) listen(over *wire, query string, heard func(id uint64, size int)) error {
	response, err := p.ask(over, p.path+"/events"+query, "") //nolint:bodyclose // The caller closes the connection.
	if err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("no stream: %v, %w", response, err)
	}
	go func() {
		lines := bufio.NewScanner(response.Body)
		for id, size := uint64(0), 0; lines.Scan(); {
			size += len(lines.Bytes()) + 1
			if number, is := bytes.CutPrefix(lines.Bytes(), []byte("id: ")); is {
				id, _ = strconv.ParseUint(string(number), 10, 64)
			} else if len(lines.Bytes()) == 0 {
				heard(id, size)
				id, size = 0, 0
			}
		}
	}()
	return nil
}

// sighting is when something was done, or seen, at a version of its room.
type sighting struct {
	version uint64
	at      time.Time
}
