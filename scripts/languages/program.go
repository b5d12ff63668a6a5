package main

import (
	"cmp"
	"errors"
	"go/ast"
	"go/constant"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"

	"breakout/internal/lang"
)

const (
	langPath    = "breakout/internal/lang"
	messageType = langPath + ".Message"
	countedType = langPath + ".Counted"
)

// addProgram adds every constant of the program that has the type lang.Message or lang.Counted.
func (t *template) addProgram() error {
	mode := packages.NeedName | packages.NeedSyntax | packages.NeedTypes | packages.NeedTypesInfo
	all, err := packages.Load(&packages.Config{Mode: mode}, "./internal/...", "./cmd/...")
	if err != nil {
		return err
	}
	if packages.PrintErrors(all) > 0 {
		return errors.New("the program does not build")
	}
	slices.SortFunc(all, func(a, b *packages.Package) int { return cmp.Compare(a.PkgPath, b.PkgPath) })
	for _, p := range all {
		for _, file := range p.Syntax {
			name := filepath.Base(p.Fset.Position(file.Package).Filename)
			place := path.Join(strings.TrimPrefix(p.PkgPath, "breakout/"), name)
			ast.Inspect(file, func(node ast.Node) bool {
				err = errors.Join(err, checkValues(p, node))
				return !t.addConstant(p, node, place)
			})
		}
	}
	return err
}

// addConstant adds a node if it is a message, and reports whether it is a constant of any type.
func (t *template) addConstant(p *packages.Package, node ast.Node, place string) bool {
	expression, _ := node.(ast.Expr)
	typed := p.TypesInfo.Types[expression]
	if typed.Value == nil {
		return false
	}
	switch typed.Type.String() {
	case messageType:
		t.add(constant.StringVal(typed.Value), "", place)
	case countedType:
		one, other, _ := strings.Cut(constant.StringVal(typed.Value), lang.FormMark)
		t.add(one, cmp.Or(other, one), place)
	}
	return true
}
