package format

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"

	"bridge/domain/room"
	"bridge/domain/room/kinds"
)

// A kind of round keeps values of its own types in a round, a score and a result. These read them back as those types.

type storedRound room.Round

func (r *storedRound) UnmarshalJSON(data []byte) (err error) {
	var stored roundJSON
	if err = fromJSON(data, &stored); err != nil {
		return err
	}
	*r = storedRound(stored.Round)
	if r.Kind, err = kinds.Named(stored.Kind); err != nil {
		return err
	}
	return fillLike(&r.Setup, r.Kind.Setup, stored.Setup)
}

type roundJSON struct {
	room.Round
	Kind  string          `json:"kind"`
	Setup json.RawMessage `json:"setup"`
}

type storedResult struct{ result room.Result }

func (r *storedResult) UnmarshalJSON(data []byte) error {
	var stored resultJSON
	if err := fromJSON(data, &stored); err != nil || stored.Round.Kind == nil {
		return ErrLayout
	}
	r.result = room.Result{Round: room.Round(stored.Round), Ending: stored.Ending, At: stored.At}
	return cmp.Or(r.fillScores(stored.Scores), fillLike(&r.result.Record, r.result.Kind.Record, stored.Record))
}

func (r *storedResult) fillScores(scores []scoreJSON) (err error) {
	for _, stored := range scores {
		err = cmp.Or(err, fillLike(&stored.Score.Detail, r.result.Kind.Detail, stored.Detail))
		r.result.Scores = append(r.result.Scores, stored.Score)
	}
	return err
}

type resultJSON struct {
	Round  storedRound     `json:"round"`
	Scores []scoreJSON     `json:"scores"`
	Ending room.Ending     `json:"ending"`
	At     room.Instant    `json:"at"`
	Record json.RawMessage `json:"record"`
}

type scoreJSON struct {
	room.Score
	Detail json.RawMessage `json:"detail"`
}

// fillLike reads into an interface a value of the sample's type, if one was stored.
func fillLike[I any](into *I, sample I, data json.RawMessage) error {
	if data == nil || any(sample) == nil {
		return nil
	}
	value := reflect.New(reflect.TypeOf(sample))
	err := fromJSON(data, value.Interface())
	*into = value.Elem().Interface().(I)
	return err
}

func toJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only a type that JSON cannot hold gets here.
	}
	return data
}

func fromJSON(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}
