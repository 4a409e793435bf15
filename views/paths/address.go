package paths

// RoomAddress follows a room's page, and takes the choice of which address its QR code holds.
const RoomAddress = "/address"

// RoomAdding follows a room's page, and is the host's form for people with no phone.
const RoomAdding = "/add"
