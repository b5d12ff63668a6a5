package main

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"breakout/internal/lang"
)

// valueTypes are those that lang can put in a placeholder. Any other stops the program.
var valueTypes = []string{"string", "int", messageType, langPath + ".Phrase", langPath + ".List"}

// checkValues does for a message what `go vet` does for Printf. If a node calls a function that takes a message and
// then its values, it checks their number and their types.
func checkValues(p *packages.Package, node ast.Node) error {
	call, isCall := node.(*ast.CallExpr)
	if !isCall || call.Ellipsis.IsValid() {
		return nil
	}
	at := messageParameter(p.TypesInfo.TypeOf(call.Fun))
	if at < 0 {
		return nil
	}
	place := p.Fset.Position(call.Pos())
	values := call.Args[at+1:]
	message := p.TypesInfo.Types[call.Args[at]].Value
	if message != nil && placeholderCount(message) != len(values) {
		return fmt.Errorf("%s: %s does not take %d values", place, message, len(values))
	}
	for _, value := range values {
		valueType := p.TypesInfo.TypeOf(value).String()
		if !slices.Contains(valueTypes, valueType) {
			return fmt.Errorf("%s: a message cannot take a value of the type %s", place, valueType)
		}
	}
	return nil
}

func placeholderCount(message constant.Value) int {
	english, _, _ := strings.Cut(constant.StringVal(message), lang.NoteMark)
	return len(lang.Placeholders(english))
}

// messageParameter returns where the message is among the parameters of a function that ends with a message and
// its values. For anything else it is -1.
func messageParameter(function types.Type) int {
	signature, isFunction := function.(*types.Signature)
	if !isFunction || !signature.Variadic() {
		return -1
	}
	parameters := signature.Params()
	at := parameters.Len() - 2
	if at < 0 || parameters.At(at).Type().String() != messageType || parameters.At(at+1).Type().String() != "[]any" {
		return -1
	}
	return at
}
