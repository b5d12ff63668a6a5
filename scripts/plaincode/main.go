// Command plaincode checks that Go files do one thing on each line. It refuses an action in the
// header of an if or a switch, and a line that sets three or more things.
//
//	go run ./scripts/plaincode -- FILE...
package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"strings"
)

func main() {
	status := 0
	flag.Parse()
	for _, path := range flag.Args() {
		faults, err := check(path, nil)
		if err != nil {
			faults = []string{err.Error()}
		}
		for _, fault := range faults {
			fmt.Fprintln(os.Stderr, fault)
			status = 1
		}
	}
	os.Exit(status)
}

// check returns the faults in a file. With no source given, it reads the file.
func check(path string, source any) ([]string, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, 0)
	if err != nil {
		return nil, err
	}
	isTest := strings.HasSuffix(path, "_test.go")
	var faults []string
	for node := range ast.Preorder(file) {
		fault := faultOf(node, isTest)
		if fault != "" {
			faults = append(faults, fmt.Sprintf("%s: %s", files.Position(node.Pos()), fault))
		}
	}
	return faults, nil
}

func faultOf(node ast.Node, isTest bool) string {
	var header ast.Stmt
	switch node := node.(type) {
	case *ast.IfStmt:
		header = node.Init
	case *ast.SwitchStmt:
		header = node.Init
	case *ast.AssignStmt:
		if len(node.Rhs) >= 3 {
			return "this line sets three or more things; give each its own"
		}
	}
	if header != nil && hidesAction(header, isTest) {
		return "this header hides an action; give that its own line"
	}
	return ""
}

// hidesAction allows a header only to name a value. A test may also name the result of a call there,
// as in "if got := f(); got != want".
func hidesAction(header ast.Stmt, isTest bool) bool {
	assignment, assigns := header.(*ast.AssignStmt)
	if !assigns || assignment.Tok != token.DEFINE {
		return true
	}
	for node := range ast.Preorder(assignment) {
		_, calls := node.(*ast.CallExpr)
		if calls && !isTest {
			return true
		}
	}
	return false
}
