package source

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"example.com/conway/internal/base/say"
)

// inGo finds the calls of say.Text, say.Error and say.Errorf.
func inGo(file, text string) (found []Message, faults error) {
	if !strings.Contains(text, "say.") {
		return nil, nil
	}
	places := token.NewFileSet()
	tree, err := parser.ParseFile(places, file, text, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	for node := range ast.Preorder(tree) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || !slices.Contains([]string{"say.Text", "say.Error", "say.Errorf"}, types.ExprString(call.Fun)) {
			continue
		}
		key, isLiteral := literal(call.Args[0])
		m := newMessage(Engine, key, file, places.Position(call.Pos()).Line)
		switch {
		case !isLiteral:
			err = errors.New("the key is not a literal")
		case types.ExprString(call.Fun) == "say.Text":
			err = checkValues(m, call)
		case types.ExprString(call.Fun) == "say.Error":
			m.Note, err = "an error", checkValues(m, call)
		case !say.HasWords(key):
			continue
		default:
			err = describeError(&m, call.Args[1:])
		}
		if err != nil {
			faults = errors.Join(faults, fmt.Errorf("%s: %w", m.place(), err))
		} else {
			found = append(found, m)
		}
	}
	return found, faults
}

// literal reads a string, or a sum of them.
func literal(e ast.Expr) (text string, ok bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

func checkValues(m Message, call *ast.CallExpr) error {
	if call.Ellipsis.IsValid() {
		return nil
	}
	given := map[string]bool{}
	for i := 1; i+1 < len(call.Args); i += 2 {
		name, _ := literal(call.Args[i])
		given[name] = true
	}
	for name := range placeholders(m.English) {
		if !given[name] {
			return fmt.Errorf("no value is given for {%s}", name)
		}
	}
	return nil
}

// describeError numbers the verbs of an error's format, and notes what each stands for.
func describeError(m *Message, args []ast.Expr) error {
	texts, verbs := say.SplitFormat(m.Key)
	if len(verbs) != len(args) || slices.Contains(verbs, "%[") || slices.Contains(verbs, "%*") {
		return errors.New("the format must use each argument once, in order")
	}
	m.English, m.Note = texts[0], "an error"
	for i, verb := range verbs {
		m.English += fmt.Sprintf("{%d}%s", i+1, texts[i+1])
		m.Note += fmt.Sprintf("; {%d} is %s of %.40s", i+1, verb, types.ExprString(args[i]))
	}
	return nil
}
