package views

import "bridge/views/internal/live/parts"

//revive:disable:exported Each is described where it is declared.
type (
	Laptop        = parts.Laptop
	LaptopAddress = parts.LaptopAddress
)
