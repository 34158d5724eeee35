//go:build js

package main

import (
	"context"
	"syscall/js"

	"example.com/conway/internal/base/say"
)

// A port is a MessagePort as a [service.Link]. Each message is bytes, or null when the page has done with the port.
type port struct {
	js.Value
	// ctx ends when the page has done with the port.
	ctx      context.Context
	listener js.Func
	// A listener must not block, so messages wait here. There is one thread, and it is never preempted.
	waiting [][]byte
	arrived chan struct{}
}

func newPort(language *say.Language, value js.Value) *port {
	ctx, end := context.WithCancel(say.WithLanguage(context.Background(), language))
	p := &port{Value: value, ctx: ctx, arrived: make(chan struct{}, 1)}
	p.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		data := args[0].Get("data")
		if data.IsNull() {
			end()
			return nil
		}
		p.waiting = append(p.waiting, bytesOf(data))
		select {
		case p.arrived <- struct{}{}:
		default:
		}
		return nil
	})
	p.Set("onmessage", p.listener)
	return p
}

func (p *port) Receive(ctx context.Context) ([]byte, error) {
	for len(p.waiting) == 0 {
		select {
		case <-p.arrived:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	message := p.waiting[0]
	p.waiting[0] = nil
	p.waiting = p.waiting[1:]
	return message, nil
}

func (p *port) Send(_ context.Context, message []byte) error {
	array := js.Global().Get("Uint8Array").New(len(message))
	js.CopyBytesToJS(array, message)
	p.Call("postMessage", array, []any{array.Get("buffer")})
	return nil
}

func (p *port) close() {
	p.Set("onmessage", nil)
	p.listener.Release()
}

func bytesOf(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}
