//go:build ignore

// Run in a release's folder, this prints a package that uses every exported name, field and method at its
// released type. .ci/compat compiles it against this checkout.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"strings"
)

var imports = map[string]string{}
var body strings.Builder

func main() {
	listed, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./...").Output()
	if err != nil {
		panic(err)
	}
	exports, public := map[string]string{}, []string{}
	for line := range strings.Lines(string(listed)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
		if strings.HasPrefix(path, "bridge/") && !strings.Contains(path, "/internal") {
			public = append(public, path)
		}
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	for _, path := range public {
		pkg, err := loader.Import(path)
		if err != nil {
			panic(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				use(object)
			}
		}
	}
	fmt.Println("package client")
	for path, name := range imports {
		fmt.Printf("import %s %q\n", name, path)
	}
	fmt.Print(body.String())
}

func alias(pkg *types.Package) string {
	if imports[pkg.Path()] == "" {
		imports[pkg.Path()] = fmt.Sprint(pkg.Name(), len(imports))
	}
	return imports[pkg.Path()]
}

// spell gives "any" for a type that an outside program cannot name.
func spell(t types.Type) string {
	marked := types.TypeString(t, func(p *types.Package) string { return "§" + p.Path() + "§" })
	parts := strings.Split(marked, "§")
	for i := 1; i < len(parts); i += 2 {
		if strings.Contains(parts[i], "/internal") || !token.IsExported(parts[i+1][1:2]) {
			return "any"
		}
	}
	return strings.ReplaceAll(types.TypeString(t, alias), "#", "") // The compiler names an inlined result #rv1.
}

func use(object types.Object) {
	if generic, ok := object.Type().(interface{ TypeParams() *types.TypeParamList }); ok && generic.TypeParams().Len() > 0 {
		return
	}
	name := alias(object.Pkg()) + "." + object.Name()
	if _, isType := object.(*types.TypeName); !isType {
		fmt.Fprintf(&body, "var _ %s = %s\n", spell(types.Default(object.Type())), name)
		return
	}
	fmt.Fprintf(&body, "var _ %s\n", name)
	if types.Comparable(object.Type()) {
		fmt.Fprintf(&body, "var _ map[%s]bool\n", name)
	}
	var members []types.Object
	for _, receiver := range []types.Type{object.Type(), types.NewPointer(object.Type())} {
		for method := range types.NewMethodSet(receiver).Methods() {
			members = append(members, method.Obj())
		}
	}
	if fields, ok := object.Type().Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			members = append(members, field)
		}
	}
	for _, member := range members {
		if member.Exported() {
			fmt.Fprintf(&body, "var _ = func(x %s) %s { return x.%s }\n", name, spell(member.Type()), member.Name())
		}
	}
}
