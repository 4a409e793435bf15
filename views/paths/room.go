package paths

// What follows a room's page in the addresses that belong to it.
const (
	RoomScreen  = "/screen"
	RoomEvents  = "/events"
	RoomResults = "/results.csv"
)

// Room is the page of the room with that code.
func Room(code string) string {
	return Rooms + "/" + code
}
