package static

// DrawSprite holds what a draw adds to a room's: a worried face, the stakes, and a sample of each tint for the canvas.
var DrawSprite = unindent.Replace(read("img/draw.svg"))
