// Package coderules holds the whole module to the specification's code rules. It has only tests.
package coderules

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"
)

const maxLines, maxParameters, maxDepth = 10, 3, 2

// shapeBreaches names the rules that the functions under root break.
func shapeBreaches(files *token.FileSet, root ast.Node, countLines bool) (breaches []string) {
	ast.PreorderStack(root, nil, func(node ast.Node, outer []ast.Node) bool {
		report := func(broken bool, rule string) {
			if broken {
				breaches = append(breaches, rule+" at "+files.Position(node.Pos()).String())
			}
		}
		if body := bodyOf(node); body != nil && countLines {
			report(files.Position(body.Rbrace).Line-files.Position(body.Lbrace).Line-1 > maxLines, "length")
		}
		switch node := node.(type) {
		case *ast.FuncType:
			report(node.Params.NumFields() > maxParameters, "parameters")
		case *ast.IfStmt:
			report(node.Else != nil, "else")
		}
		report(isControlFlow(node) && depth(outer) >= maxDepth, "nesting")
		return true
	})
	return breaches
}

func bodyOf(node ast.Node) *ast.BlockStmt {
	switch node := node.(type) {
	case *ast.FuncDecl:
		return node.Body
	case *ast.FuncLit:
		return node.Body
	}
	return nil
}

func isControlFlow(node ast.Node) bool {
	switch node.(type) {
	case *ast.IfStmt, *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt, *ast.TypeSwitchStmt, *ast.SelectStmt:
		return true
	}
	return false
}

// depth counts through function literals, so that wrapping a loop in one gains nothing.
func depth(outer []ast.Node) (levels int) {
	for _, node := range outer {
		if isControlFlow(node) {
			levels++
		}
	}
	return levels
}

// mayImport lists, for each top-level folder, the others that it may import.
var mayImport = map[string][]string{
	".":        {"handlers", "domain"},
	"handlers": {"views", "domain", "static"},
	"views":    {"domain", "static"},
}

// keptTo confines a library to the folders that start with one of the prefixes.
var keptTo = map[string][]string{
	"github.com/gorilla/":  {"handlers/internal/store"},
	"github.com/nats-io/":  {"handlers/internal/live/broker"},
	"github.com/labstack/": {"handlers"},
	"github.com/a-h/templ": {"handlers", "views"},
	"net/http":             {".", "handlers"},
}

func importBreaches(name string, file *ast.File) (breaches []string) {
	folder := path.Dir(name)
	top, _, _ := strings.Cut(folder, "/")
	for _, spec := range file.Imports {
		imported := strings.Trim(spec.Path.Value, `"`)
		inner, ours := strings.CutPrefix(imported, "bridge/")
		target, _, _ := strings.Cut(inner, "/")
		broken := ours && target != top && !slices.Contains(mayImport[top], target)
		for library, homes := range keptTo {
			atHome := slices.ContainsFunc(homes, func(home string) bool { return strings.HasPrefix(folder, home) })
			broken = broken || strings.HasPrefix(imported, library) && !atHome
		}
		if broken || ours && crossesFeatures(folder, inner) || top == "domain" && (imported == "time" && name != "domain/day.go" || imported == "os") {
			breaches = append(breaches, "import of "+imported+" in "+name)
		}
	}
	return breaches
}

// formReaders may be called only by web.Request, which is the part of InputView that has no game in it.
var formReaders = []string{"FormValue", "FormParams", "PostFormValue", "ParseForm", "ParseQuery", "QueryParam", "QueryParams", "Param", "Bind"}

func inputBreaches(name string, file *ast.File) (breaches []string) {
	for node := range ast.Preorder(file) {
		selector, ok := node.(*ast.SelectorExpr)
		if ok && slices.Contains(formReaders, selector.Sel.Name) && name != "handlers/internal/web/request.go" {
			breaches = append(breaches, "input read outside InputView in "+name)
		}
	}
	return breaches
}
