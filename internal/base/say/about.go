package say

import "reflect"

// A public package promises strings, and cannot hand out a Message, which is internal. So it defines its messages here.

var definitions = map[reflect.Type]any{}

// Define says what [About] returns for a type. Call it from init.
func Define[T, Topic any](describe func(T, Topic) Message) {
	definitions[reflect.TypeOf(describe)] = describe
}

// About returns a message that a public package has defined for a value and a topic.
func About[T, Topic any](value T, topic Topic) Message {
	return definitions[reflect.TypeFor[func(T, Topic) Message]()].(func(T, Topic) Message)(value, topic)
}

// Name is the topic of what a value is called.
type Name struct{}

// Description is the topic of what a value is.
type Description struct{}
