package playtest

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
)

// Events is an open reply of server-sent events.
type Events struct {
	Response *http.Response
	lines    *bufio.Reader
}

// Event is one of them.
type Event struct {
	Name, ID, Data string
	Size           int // As sent.
}

// Listen asks for the events at path, until ctx is done.
func (p *Player) Listen(ctx context.Context, path string) (*Events, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, p.Site.String()+path, nil)
	p.must(err)
	request.Header = p.Header.Clone()
	response, err := p.Client.Do(request) //nolint:bodyclose // It is closed when ctx is done.
	if err != nil {
		return nil, err
	}
	return ReadEvents(response), nil
}

// ReadEvents takes a reply as a stream.
func ReadEvents(response *http.Response) *Events {
	return &Events{Response: response, lines: bufio.NewReader(response.Body)}
}

// Next waits for an event. It fails once the stream has ended.
func (e *Events) Next() (event Event, _ error) {
	for {
		line, err := e.lines.ReadString('\n')
		if event.Size += len(line); err != nil || line == "\n" {
			return event, err
		}
		event.add(strings.Cut(strings.TrimSuffix(line, "\n"), ": "))
	}
}

// NextChange passes over heartbeats.
func (e *Events) NextChange() (Event, error) {
	for {
		if event, err := e.Next(); err != nil || event.Name != "beat" {
			return event, err
		}
	}
}

// Ended waits for the stream's end, and returns what went wrong if it was cut.
func (e *Events) Ended() error {
	_, err := io.Copy(io.Discard, e.lines)
	return err
}

func (e *Event) add(field, value string, _ bool) {
	switch field {
	case "event":
		e.Name = value
	case "id":
		e.ID = value
	case "data":
		e.Data += value
	}
}
