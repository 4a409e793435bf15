package handlers_test

import (
	"image"
	"image/draw"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"bridge/handlers"
	"bridge/handlers/internal/e2e/playtest"
	"bridge/handlers/internal/live/lan"
)

// scan paints the page's QR code from its SVG path, and reads it with another library than the one that made it.
func scan(t *testing.T, page *playtest.Page) string {
	const scale = 4
	box := strings.Fields(page.Mark("#qr", "viewBox"))
	origin, _ := strconv.Atoi(box[0])
	side, _ := strconv.Atoi(box[2])
	picture := image.NewGray(image.Rect(0, 0, side*scale, side*scale))
	draw.Draw(picture, picture.Bounds(), image.White, image.Point{}, draw.Src)
	var x, y int
	for _, step := range regexp.MustCompile(`(M0 |m|h)(\d+)`).FindAllStringSubmatch(page.Mark("#qr path", "d"), -1) {
		n, _ := strconv.Atoi(step[2])
		switch step[1] {
		case "M0 ":
			x, y = -origin, n-origin
			continue
		case "h":
			draw.Draw(picture, image.Rect(x*scale, y*scale, (x+n)*scale, (y+1)*scale), image.Black, image.Point{}, draw.Src)
		}
		x += n
	}
	bitmap, _ := gozxing.NewBinaryBitmapFromImage(picture)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

// asHost sends requests under another name for the same server.
type asHost string

func (host asHost) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Host = string(host)
	return http.DefaultTransport.RoundTrip(request)
}

func TestTheQRCodeHoldsAnAddressThatPhonesReach(t *testing.T) {
	t.Parallel()
	likeliest := "localhost"
	if addresses := lan.Addresses(); len(addresses) > 0 {
		likeliest = addresses[0].IP.String()
	}
	for _, c := range []struct{ baseURL, listening, host, origin, advice string }{
		{"http://bridge.example", "localhost:8080", "localhost:8080", "http://bridge.example", ""},
		{"http://localhost:8080", "localhost:8080", "localhost:8080", "http://localhost:8080", ""},
		{"", ":8080", "192.168.0.12:8080", "http://192.168.0.12:8080", ""},
		{"", ":8080", "localhost:8080", "http://" + likeliest + ":8080", ""},
		{"", "localhost:9000", "localhost:9000", "http://localhost:9000", "-addr :9000"},
	} {
		room := newClassroom(t, "present", func(config *handlers.Config) { config.BaseURL, config.Addr = c.baseURL, c.listening })
		room.host.Client.Transport = asHost(c.host)
		lobby := room.host.Get(room.path)
		equal(t, scan(t, lobby), c.origin+room.path)
		equal(t, lobby.Mark("#room-link", "href"), c.origin+room.path)
		equal(t, lobby.Read("#loopback code"), c.advice)
	}
}
