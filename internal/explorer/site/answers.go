package site

import (
	"context"
	"encoding/json"
	"errors"

	"example.com/conway/internal/explorer/lesson"
	"example.com/conway/internal/explorer/service"
)

// An answer is that of a route which always gives the same.
type answer struct {
	Route  string            `json:"route"`
	Input  map[string]string `json:"input"`
	Result any               `json:"result"`
}

// prepareAnswers asks the service for the lessons and the catalogue, which the page can then show before its engine has come.
func prepareAnswers(ctx context.Context, options Options) (file []byte, lessons []*lesson.Lesson, err error) {
	s := service.New(service.Options{Patterns: service.Folder(options.Patterns), Lessons: service.Folder(options.Lessons)})
	var answers []answer
	var faults []error
	ask := func(route string, input map[string]string) any {
		body, _ := json.Marshal(input) // text always encodes
		result, err := s.Call(ctx, route, body)
		answers = append(answers, answer{route, input, result})
		faults = append(faults, err)
		return result
	}
	none := map[string]string{}
	ask("setup", none)
	summaries, _ := ask("lessons", none).([]lesson.Summary)
	for _, summary := range summaries {
		if summary.Problem != "" {
			return nil, nil, errors.New(summary.Problem)
		}
		read, _ := ask("lessons/read", map[string]string{"lesson": summary.ID}).(*lesson.Lesson)
		lessons = append(lessons, read)
	}
	if err := errors.Join(faults...); err != nil {
		return nil, nil, err
	}
	file, err = json.Marshal(answers)
	return file, lessons, err
}
