package say

import "reflect"

// Translate returns a reply for JSON with every [Message] in it put into the language.
// It copies what it changes, since replies may be shared. Like JSON, it sees only exported fields.
func (l *Language) Translate(reply any) any {
	if l == English || reply == nil {
		return reply
	}
	return l.translate(reflect.ValueOf(reply)).Interface()
}

// TranslateError returns an error that wraps another, and says the same in the language. Nil stays nil.
func (l *Language) TranslateError(err error) error {
	if err == nil {
		return nil
	}
	return &translatedError{l.Say(Of(err)), err}
}

type translatedError struct {
	text     string
	original error
}

func (e *translatedError) Error() string { return e.text }
func (e *translatedError) Unwrap() error { return e.original }

func (l *Language) translate(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	l.translateInPlace(copied)
	return copied
}

// translateInPlace changes v itself, but nothing that it points to.
func (l *Language) translateInPlace(v reflect.Value) {
	if !mayHoldMessages(v.Type()) || v.IsZero() {
		return
	}
	switch v.Kind() {
	case reflect.Interface:
		v.Set(l.translate(v.Elem()))
	case reflect.Pointer:
		v.Set(l.translate(v.Elem()).Addr())
	case reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		fallthrough
	case reflect.Array:
		for i := range v.Len() {
			l.translateInPlace(v.Index(i))
		}
	case reflect.Map:
		copied := reflect.MakeMapWithSize(v.Type(), v.Len())
		for entry := v.MapRange(); entry.Next(); {
			copied.SetMapIndex(entry.Key(), l.translate(entry.Value()))
		}
		v.Set(copied)
	case reflect.Struct:
		l.translateStruct(v)
	}
}

func (l *Language) translateStruct(v reflect.Value) {
	if v.Type() == reflect.TypeFor[Message]() {
		v.Set(reflect.ValueOf(Verbatim(l.Say(v.Interface().(Message)))))
		return
	}
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if field.IsExported() && field.Tag.Get("json") != "-" || field.Anonymous && field.Type.Kind() == reflect.Struct {
			l.translateInPlace(v.Field(i))
		}
	}
}

// mayHoldMessages saves copying long lists of numbers.
func mayHoldMessages(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Interface, reflect.Struct:
		return true
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return mayHoldMessages(t.Elem())
	}
	return false
}
