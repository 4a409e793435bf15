package parts

// Invitation is how other people get in.
type Invitation struct {
	Origin string // The scheme and host that their phones can reach.
	// Restart is the flag to start the server with, if it listens only on this machine.
	Restart string
	// Proxied is set where a proxy or a container hides the address that phones should use.
	Proxied bool
	// Laptop is nil unless the browser is on the machine that runs the game, and Origin is one of its addresses.
	Laptop *Laptop
}

// Laptop is the machine that runs the game.
type Laptop struct {
	Addresses []LaptopAddress // The likeliest first.
}

// LaptopAddress is where the laptop is on one network.
type LaptopAddress struct {
	IP, Adapter string
	Chosen      bool
}

// Offline reports a laptop that is on no network.
func (i Invitation) Offline() bool {
	return i.Laptop != nil && len(i.Laptop.Addresses) == 0
}

// HasChoice reports a laptop with several addresses.
func (i Invitation) HasChoice() bool {
	return i.Laptop != nil && len(i.Laptop.Addresses) > 1
}
