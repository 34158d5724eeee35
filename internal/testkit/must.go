// Package testkit holds what tests and benchmarks share: Golly as a peer, zip archives, and a short way past errors that cannot happen.
package testkit

// Must returns value, and panics if there is an error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
