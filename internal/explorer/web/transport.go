package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"sync"

	"github.com/coder/websocket"

	"example.com/conway/internal/base/say"
	"example.com/conway/internal/explorer/languages"
	"example.com/conway/internal/explorer/service"
	"example.com/conway/internal/explorer/web/api"
)

// inLanguage gives a request the language that its address names. Without one, programs get English.
func inLanguage(r *http.Request) context.Context {
	if language := languages.Find(r.URL.Query().Get("lang")); language != say.English {
		return say.WithLanguage(r.Context(), language)
	}
	return r.Context()
}

func serveLanguageIndex(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(languages.Index()) // fails only if the page has gone
}

func (s *Server) serveBoard(w http.ResponseWriter, r *http.Request) {
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }()
	select {
	case s.open <- struct{}{}:
		defer func() { <-s.open }()
	default:
		// The page takes the number and words it anew, since a reason has room for only 123 bytes.
		_ = conn.Close(websocket.StatusTryAgainLater, fmt.Sprintf("The server already has %d boards open. Close a tab.", cap(s.open)))
		return
	}
	conn.SetReadLimit(service.MaxUpload + 1<<20)
	link := newLink(conn)
	ctx, stop := context.WithCancel(inLanguage(r))
	var watching sync.WaitGroup
	defer watching.Wait()
	defer stop()
	watching.Go(func() {
		link.watch(ctx)
		stop()
	})
	s.service.ServeBoard(ctx, link)
}

func (s *Server) serveRoute(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(io.LimitReader(r.Body, api.MaxBody+1))
	if err != nil {
		http.Error(w, "The request was cut short.", http.StatusBadRequest)
		return
	}
	result, refusal := s.service.Call(inLanguage(r), r.PathValue("name"), body)
	status := statusOf(refusal)
	reply, err := api.Reply(result, refusal)
	if err != nil {
		status = http.StatusInternalServerError
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(reply) // fails only if the page has gone
}

// statusOf gives 200 to an error that is an answer for the user, which leaves the browser's console clean.
func statusOf(refusal error) int {
	switch {
	case errors.Is(refusal, api.ErrUnknown):
		return http.StatusNotFound
	case errors.Is(refusal, api.ErrTooLong):
		return http.StatusRequestEntityTooLarge
	case errors.Is(refusal, api.ErrMalformed):
		return http.StatusBadRequest
	}
	return http.StatusOK
}
