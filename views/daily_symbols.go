package views

// dailySymbols are kept out of the sprite, which every first visit pays for.
const dailySymbols = `<svg class="sprite" aria-hidden="true">` +
	`<symbol id="icon-upper" viewBox="0 0 24 24"><path fill="currentColor" d="M12 5l8.5 14h-17z"/></symbol>` +
	`<symbol id="icon-lower" viewBox="0 0 24 24"><path d="M12 19 3.5 5h17z"/></symbol>` +
	`<symbol id="icon-same" viewBox="0 0 24 24"><path d="M4 8.5h16m-16 7h16"/></symbol>` +
	`<symbol id="icon-differ" viewBox="0 0 24 24"><path d="M4 8.5h16m-16 7h16M16 2.5l-8 19"/></symbol>` +
	`<symbol id="icon-pencil" viewBox="0 0 24 24"><path d="M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4"/></symbol>` +
	`<symbol id="icon-met" viewBox="0 0 24 24"><path d="M5 13l5 5 9-11"/></symbol>` +
	`<symbol id="icon-broken" viewBox="0 0 24 24"><path d="M12 4v9m0 7v.1"/></symbol>` +
	`<symbol id="icon-telling" viewBox="0 0 24 24"><path d="M10 3.5a6.5 6.5 0 1 0 .01 0zM15 15l6 6"/></symbol>` +
	`<symbol id="icon-star" viewBox="0 0 24 24"><path fill="currentColor" d="M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z"/></symbol>` +
	`</svg>`
