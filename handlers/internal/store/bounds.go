package store

import "slices"

// A stock nginx refuses a Cookie header of over 8,192 bytes, and answers 502 to over 4,096 bytes of a reply's headers.
const (
	// MostHeld bounds all sealed cookies together, whether or not they open.
	MostHeld = 8150
	// mostRenewed bounds a reply's cookies, as far as they can wait for a later reply.
	mostRenewed = 2800
	// attributes is what Set-Cookie adds to a name and a value, at most.
	attributes = 120
	// mostPlaces bounds the work that a request can ask for. MostHeld has no room for so many.
	mostPlaces = 128
)

func sizeOf(name string, sealed int) int {
	return len(name) + len("=; ") + sealed
}

// replyHasRoom reports whether what is in those places can be written again now. A reply's first cookie always can.
func (j *Jar) replyHasRoom(places []*place) bool {
	sent, size := j.w.Header()["Set-Cookie"], 0
	for _, line := range sent {
		size += len(line)
	}
	return size == 0 || size+totalSize(places)+attributes*len(places) <= mostRenewed
}

func totalSize(places []*place) (size int) {
	for _, place := range places {
		size += place.size
	}
	return size
}

// makeRoom gives up cookies of other secrets only where a proxy would otherwise shut the browser out of
// every server. Their games go first, and their records, seats and names last.
func (j *Jar) makeRoom() {
	if totalSize(j.places) > MostHeld {
		j.giveUp(false)
		j.giveUp(true)
	}
}

// giveUp drops the largest first, and of equals the newest, which browsers send last.
func (j *Jar) giveUp(lasts bool) {
	bySize := slices.SortedStableFunc(slices.Values(j.places), func(a, b *place) int { return a.size - b.size })
	for _, place := range slices.Backward(bySize) {
		if totalSize(j.places) > MostHeld && lasting[ownerOf(place.name)] == lasts && !place.opens() {
			j.drop(place)
		}
	}
}
