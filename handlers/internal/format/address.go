package format

// Address stores which of a laptop's addresses its host chose for the QR code. It is text, laid out as a nickname is.
var Address = Nickname
