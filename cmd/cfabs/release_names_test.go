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
	"testing"
)

// exportedNames lists what the top-level packages export, with types and the values of constants.
func exportedNames(t *testing.T) (facts []string) {
	packages := strings.Fields("cfabs/cache cfabs/cmd cfabs/fetch cfabs/judge cfabs/problem cfabs/solution")
	list := exec.Command("go", append([]string{"list", "-export", "-f", "{{.Export}}"}, packages...)...)
	listing, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, file := range strings.Split(strings.TrimSpace(string(listing)), "\n") {
		open := func(string) (io.ReadCloser, error) { return os.Open(file) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(packages[i])
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(name); object.Exported() {
				facts = append(facts, describeObject(pkg.Name()+"."+name, object)...)
			}
		}
	}
	return facts
}

func describeObject(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %s", name, typeText(object.Type()), object.Val().ExactString())}
	case *types.Func:
		return []string{"func " + name + typeText(object.Type())}
	case *types.TypeName:
		return describeType(name, object.Type())
	}
	return []string{"var " + name + " " + typeText(object.Type())}
}

// describeType looks through an alias, as its fields and methods are the user's to call.
func describeType(name string, of types.Type) (facts []string) {
	if fields, isStruct := of.Underlying().(*types.Struct); isStruct {
		facts = append(facts, "type "+name+" struct")
		for field := range fields.Fields() {
			if field.Exported() {
				facts = append(facts, "field "+name+"."+field.Name()+" "+typeText(field.Type()))
			}
		}
	} else {
		facts = append(facts, "type "+name+" "+typeText(of.Underlying()))
	}
	onValues := types.NewMethodSet(of)
	for method := range types.NewMethodSet(types.NewPointer(of)).Methods() {
		receiver := "(*" + name + ")"
		if onValues.Lookup(nil, method.Obj().Name()) != nil {
			receiver = name
		}
		if method.Obj().Exported() {
			facts = append(facts, "method "+receiver+"."+method.Obj().Name()+typeText(method.Type()))
		}
	}
	return facts
}

// typeText leaves out the names of a function's parameters, which no caller depends on.
func typeText(of types.Type) string {
	signature, isFunc := of.(*types.Signature)
	if !isFunc {
		return types.TypeString(of, (*types.Package).Name)
	}
	list := func(tuple *types.Tuple) string {
		var texts []string
		for variable := range tuple.Variables() {
			texts = append(texts, typeText(variable.Type()))
		}
		return strings.Join(texts, ", ")
	}
	parameters := list(signature.Params())
	if signature.Variadic() {
		parameters += "..."
	}
	return "(" + parameters + ") (" + list(signature.Results()) + ")"
}
