package views

import (
	"github.com/a-h/templ"

	"bridge/domain"
	"bridge/domain/room"
)

// Drawn keeps the costly parts of a big screen from one push to the next, in which few of them
// change. The zero value is ready for one goroutine.
type Drawn struct {
	lanes map[room.Seat]drawnLane
	link  string
	qr    qrDrawing
}

type drawnLane struct {
	racer  room.Racer
	length int
	markup templ.Component
}

func (d *Drawn) lane(racer room.Racer, length int) templ.Component {
	if racer.Phase != domain.Crossed {
		racer.Place = 0 // It shifts with every move of the others, and is not shown.
	}
	if kept := d.lanes[racer.Seat]; kept.racer != racer || kept.length != length {
		d.keep(drawnLane{racer: racer, length: length, markup: draw(lane(racer, length))})
	}
	return d.lanes[racer.Seat].markup
}

func (d *Drawn) keep(fresh drawnLane) {
	if d.lanes == nil {
		d.lanes = map[room.Seat]drawnLane{}
	}
	d.lanes[fresh.racer.Seat] = fresh
}

func (d *Drawn) qrOf(link string) qrDrawing {
	if d.link != link {
		d.link, d.qr = link, drawQR(link)
	}
	return d.qr
}
