package lesson

import (
	"context"
	"fmt"
	"strings"

	"example.com/conway/games/heap"
	"example.com/conway/games/partizan"
)

// typeset gives a value the signs of a textbook, which also mean nothing to Markdown or YAML.
var typeset = strings.NewReplacer("*", "∗", "-", "−", "^", "↑", "v", "↓")

// gameFact returns a function that evaluates an expression of conway value.
func gameFact(fact func(partizan.Value) string) func(string) (string, error) {
	return func(expression string) (string, error) {
		sum, err := partizan.Parse(expression, nil)
		if err != nil {
			return "", err
		}
		ctx, cancel := context.WithTimeout(context.Background(), runTime)
		defer cancel()
		value, err := partizan.NewCalculator(partizan.Options{}).Evaluate(ctx, sum...)
		if err != nil {
			return "", err
		}
		return fact(value), nil
	}
}

// nimbers returns the values of a heap game's heaps, from 0 to last.
func nimbers(name string, last int) ([]int, error) {
	const largest = 1000
	if last < 0 || last > largest {
		return nil, fmt.Errorf("the last heap is at most %d", largest)
	}
	game, err := heap.Parse(name)
	if err != nil {
		return nil, err
	}
	sequence, err := game.Sequence(context.Background(), last, heap.SequenceOptions{})
	if err != nil {
		return nil, err
	}
	values := make([]int, last+1)
	for size := range values {
		values[size], _ = sequence.Value(size) // none is past the last
	}
	return values, nil
}
