package broker

import (
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"

	"bridge/domain/fault"
)

// The ways in which a call fails.
var (
	ErrUnreachable = fault.New(fault.Unavailable, "the broker cannot be reached")
	ErrFull        = fault.New(fault.Unavailable, "the broker has no space left")
	ErrBrokenRead  = fmt.Errorf("%w: a read of one log broke off", ErrUnreachable) // The server itself answers.
	ErrExists      = errors.New("that log has begun already")
)

// JetStream's codes for a stream at its MaxBytes or a failed write, and for an account or a server at its limit.
const (
	codeStoreFailed           jetstream.ErrorCode = 10077
	codeAccountExceeded       jetstream.ErrorCode = 10002
	codeInsufficientResources jetstream.ErrorCode = 10023
	codeStorageExceeded       jetstream.ErrorCode = 10047
)

var refusals = map[jetstream.ErrorCode]error{
	codeStoreFailed: ErrFull, codeAccountExceeded: ErrFull, codeInsufficientResources: ErrFull, codeStorageExceeded: ErrFull,
	jetstream.JSErrCodeStreamWrongLastSequence: ErrExists,
}

func classify(err error) error {
	if err == nil {
		return nil
	}
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusals[refusal.ErrorCode] != nil {
		return fmt.Errorf("%w: %w", refusals[refusal.ErrorCode], err)
	}
	return fmt.Errorf("%w: %w", ErrUnreachable, err)
}
