package paths

import "strconv"

// What follows a room's page in the addresses of its draws and their winners.
const (
	RoomDraws   = "/draws/"
	RoomWinners = "/winners.xlsx"
	DrawFile    = ".txt"
)

// DrawCheck is the check page of one round of a room. With DrawFile after it, it is that draw's file.
func DrawCheck(code string, round int) string {
	return Room(code) + RoomDraws + strconv.Itoa(round)
}
