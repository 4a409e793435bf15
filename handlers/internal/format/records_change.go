package format

// RecordsChange stores what has just been done to the records, for the next page to say so.
var RecordsChange = fixedWidth(func(change uint8) changeV1 { return changeV1{Change: change} })

type changeV1 struct {
	Change uint8
}

func (c changeV1) restore() (uint8, error) {
	return c.Change, nil
}
