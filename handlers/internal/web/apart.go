package web

// Apart does work on a goroutine of its own, and waits for it. A connection's goroutine keeps the
// stack that it has once needed, and thousands of idle ones add up; this one's is soon reused.
func Apart[T any](work func() (T, error)) (value T, err error) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer recoverInto(&err)
		value, err = work()
	}()
	<-done
	return value, err
}
