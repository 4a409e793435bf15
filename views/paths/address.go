package paths

// RoomAddress follows a room's page, and takes the choice of which address its QR code holds.
const RoomAddress = "/address"
