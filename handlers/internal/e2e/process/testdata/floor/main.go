// Floor is the least that a Go server could do for a move: bare net/http that takes in the
// request and sends one recorded reply, which it reads from standard input. To a GET it streams
// events of the size and at the pace that its flags give.
package main

import (
	"bufio"
	"flag"
	"fmt"
	"io"
	"log"
	"maps"
	"net"
	"net/http"
	"os"
)

func main() {
	flag.Parse()
	reply := recordedReply()
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("http://localhost:%d\n", listener.Addr().(*net.TCPAddr).Port)
	log.Fatal(http.Serve(listener, reply))
}

func recordedReply() replay {
	recorded, err := http.ReadResponse(bufio.NewReader(os.Stdin), nil)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = recorded.Body.Close() }()
	return replay{header: recorded.Header, body: must(io.ReadAll(recorded.Body))}
}

type replay struct {
	header http.Header
	body   []byte
}

func (r replay) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	if request.Method == http.MethodGet {
		stream(w, request)
		return
	}
	_, _ = io.Copy(io.Discard, request.Body)
	maps.Copy(w.Header(), r.header)
	_, _ = w.Write(r.body)
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
