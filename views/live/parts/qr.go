package parts

import (
	"fmt"
	"image"
	"strings"

	"github.com/boombuler/barcode/qr"
)

// quietZone is the white margin that a scanner needs, in modules.
const quietZone = 4

// qrDrawing is a QR code as one stroked SVG path. The zero value is a link too long to have one.
type qrDrawing struct {
	viewBox, path string
}

func drawQR(link string) qrDrawing {
	code, err := qr.Encode(link, qr.M, qr.Auto)
	if err != nil {
		return qrDrawing{}
	}
	side := code.Bounds().Dx() + 2*quietZone
	return qrDrawing{viewBox: fmt.Sprintf("%d %[1]d %d %[2]d", -quietZone, side), path: darkRows(code)}
}

func darkRows(code image.Image) string {
	var path strings.Builder
	for y := range code.Bounds().Dy() {
		fmt.Fprintf(&path, "M0 %d.5", y)
		for x := 0; x < code.Bounds().Dx(); x += runLength(code, x, y) {
			fmt.Fprintf(&path, strokeOf[code.At(x, y) == code.At(0, 0)], runLength(code, x, y))
		}
	}
	return path.String()
}

// strokeOf draws a dark run, and skips a light one. A code's corner is always dark.
var strokeOf = map[bool]string{true: "h%d", false: "m%d 0"}

func runLength(code image.Image, x, y int) (length int) {
	for x+length < code.Bounds().Dx() && code.At(x+length, y) == code.At(x, y) {
		length++
	}
	return length
}
