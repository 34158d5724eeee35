//go:build !js

package lesson

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"text/template"
	"text/template/parse"
)

const maxTemplateSteps = 100_000

// fillIn works out what stands between {{ and }}. It also returns those calls, for comparing a translation's.
func fillIn(body string, head header) (text []byte, calls []string, err error) {
	functions := facts(head.Patterns, newFactWriter(languageOfFacts(head.Lang)))
	withFacts, err := template.New("line").Funcs(functions).Option("missingkey=error").Parse(body)
	if err != nil {
		return nil, nil, err
	}
	for _, t := range withFacts.Templates() {
		for _, list := range lists(t.Root) {
			calls = append(calls, callsIn(list)...)
			meter(list)
		}
	}
	var filled limitedBuffer
	err = withFacts.Execute(&filled, nil)
	return filled.Bytes(), calls, err
}

func branchOf(node parse.Node) (branch parse.BranchNode) {
	switch node := node.(type) {
	case *parse.IfNode:
		return node.BranchNode
	case *parse.RangeNode:
		return node.BranchNode
	case *parse.WithNode:
		return node.BranchNode
	}
	return branch
}

// lists returns a list of nodes, and those of all branches within it.
func lists(list *parse.ListNode) []*parse.ListNode {
	if list == nil {
		return nil
	}
	all := []*parse.ListNode{list}
	for _, node := range list.Nodes {
		branch := branchOf(node)
		all = append(all, slices.Concat(lists(branch.List), lists(branch.ElseList))...)
	}
	return all
}

// callsIn counts a claim as the fact that it tests, so that a translation may write a word in its own grammatical form.
func callsIn(list *parse.ListNode) (calls []string) {
	for _, node := range list.Nodes {
		pipe := branchOf(node).Pipe
		if action, is := node.(*parse.ActionNode); is {
			pipe = action.Pipe
		}
		if pipe == nil {
			continue
		}
		if args := pipe.Cmds[0].Args; len(args) == 3 && args[0].String() == "claim" && args[1].Type() != parse.NodePipe {
			if found, is := args[2].(*parse.PipeNode); is {
				pipe = found
			}
		}
		calls = append(calls, "{{"+strings.TrimSuffix(pipe.String(), " | english")+"}}")
	}
	return calls
}

// meter starts a branch with an empty text, since only a failed write can stop a template.
func meter(list *parse.ListNode) {
	list.Nodes = append([]parse.Node{&parse.TextNode{NodeType: parse.NodeText}}, list.Nodes...)
}

// A limitedBuffer stops a loop in a lesson from filling memory or running for ever.
type limitedBuffer struct {
	bytes.Buffer
	writes int
}

func (b *limitedBuffer) Write(p []byte) (int, error) {
	b.writes++
	switch {
	case b.writes > maxTemplateSteps:
		return 0, fmt.Errorf("the lesson's loops take more than %d steps", maxTemplateSteps)
	case b.Len()+len(p) > maxFileBytes:
		return 0, fmt.Errorf("the lesson is longer than %d bytes", maxFileBytes)
	}
	return b.Buffer.Write(p)
}
