// Package api turns functions into the explorer's JSON routes.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"example.com/conway/internal/base/say"
)

// MaxBody is the most bytes in a request.
const MaxBody = 1 << 20

// These are faults of the request. Any other error from a route is an answer to show to the user.
var (
	ErrUnknown   = errors.New("unknown request")
	ErrTooLong   = say.Errorf("a request may have at most %d bytes", MaxBody)
	ErrMalformed = errors.New("the request is malformed")
)

// A Route answers the page's call api(Name, input). The context ends when the page gives up on the call.
type Route struct {
	Name   string
	Answer func(ctx context.Context, body []byte) (result any, err error)
}

// JSON returns a route that decodes the request's body into In.
func JSON[In, Out any](name string, answer func(context.Context, In) (Out, error)) Route {
	return Route{name, func(ctx context.Context, body []byte) (any, error) {
		if len(body) > MaxBody {
			return nil, ErrTooLong
		}
		var in In
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&in); err != nil {
			return nil, fmt.Errorf("%w: %w", ErrMalformed, err)
		}
		return answer(ctx, in)
	}}
}

// Reply writes a route's answer as {"result": …} or {"error": "text"}.
// If the result cannot be written, it returns that error, and a reply that tells of it.
func Reply(result any, refusal error) ([]byte, error) {
	if refusal != nil {
		return json.Marshal(map[string]string{"error": refusal.Error()})
	}
	reply, err := json.Marshal(map[string]any{"result": result})
	if err != nil {
		reply, _ = Reply(nil, err) // text always encodes
	}
	return reply, err
}
