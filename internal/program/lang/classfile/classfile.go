// Package classfile finds where a compiled Java or Kotlin program starts, and adds checks to its arithmetic.
package classfile

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// FindMain returns the class to start, or "" if none has a main method. It reads the
// compiled classes, so no comment, package line or nesting in the source can mislead it.
func FindMain(classes fs.FS, preferred string) (string, error) {
	var found []string
	err := Each(classes, func(file string, class []byte) error {
		starts, err := hasMainMethod(class)
		if starts {
			found = append(found, strings.TrimSuffix(file, ".class"))
		}
		return err
	})
	if err != nil || len(found) == 0 {
		return "", err
	}
	rank := func(class string) int {
		names := []string{"Solution", "Main", preferred}
		return slices.Index(names, path.Base(class))*2 - min(strings.Count(class, "$"), 1)
	}
	best := slices.MaxFunc(found, func(a, b string) int { return cmp.Compare(rank(a), rank(b)) })
	return strings.ReplaceAll(best, "/", "."), nil
}

// Each visits the program's own classes.
func Each(classes fs.FS, visit func(file string, class []byte) error) error {
	return fs.WalkDir(classes, ".", func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && file == "META-INF" {
			return fs.SkipDir
		}
		if err != nil || path.Ext(file) != ".class" || isKotlinRuntime(classes, file) {
			return err
		}
		class, err := fs.ReadFile(classes, file)
		if err != nil {
			return err
		}
		return visit(file, class)
	})
}

// isKotlinRuntime spares reading a thousand classes: only the runtime may use the package kotlin.
func isKotlinRuntime(classes fs.FS, file string) bool {
	if !strings.HasPrefix(file, "kotlin/") {
		return false
	}
	_, err := fs.Stat(classes, "kotlin/Unit.class")
	return err == nil
}

// classReader walks a class file, as chapter 4 of the JVM specification lays it out.
type classReader struct {
	rest   []byte
	broken bool
}

func (r *classReader) take(n int) []byte {
	if n < 0 || n > len(r.rest) {
		r.rest, r.broken = nil, true
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

func (r *classReader) number(width int) (n int) {
	for _, b := range r.take(width) {
		n = n<<8 | int(b)
	}
	return n
}

// texts reads the constant pool and returns its strings by index.
func (r *classReader) texts() map[int]string {
	texts := map[int]string{}
	for i, count := 1, r.number(2); i < count && !r.broken; i++ {
		switch tag := r.number(1); tag {
		case 1: // text
			texts[i] = string(r.take(r.number(2)))
		case 7, 8, 16, 19, 20: // one index
			r.take(2)
		case 15: // method handle
			r.take(3)
		case 3, 4, 9, 10, 11, 12, 17, 18: // a 32-bit number or two indexes
			r.take(4)
		case 5, 6: // a 64-bit number, which fills two places
			r.take(8)
			i++
		default:
			r.broken = true
		}
	}
	return texts
}

// member reads a field or a method.
func (r *classReader) member() (access, name, signature int) {
	access, name, signature = r.number(2), r.number(2), r.number(2)
	for range r.number(2) {
		r.take(2)
		r.take(r.number(4))
	}
	return access, name, signature
}

func hasMainMethod(class []byte) (bool, error) {
	const publicStatic = 0x0001 | 0x0008
	// From Java 25, whose classes have this version, main needs neither modifiers nor arguments.
	const plainMainVersion = 69
	r := classReader{rest: class}
	r.take(6) // magic number and minor version
	version := r.number(2)
	texts := r.texts()
	r.take(6)               // access, class and superclass
	r.take(2 * r.number(2)) // interfaces
	for range r.number(2) {
		r.member()
	}
	for range r.number(2) {
		access, name, signature := r.member()
		if texts[name] != "main" {
			continue
		}
		takesArguments := texts[signature] == "([Ljava/lang/String;)V"
		if takesArguments && access&publicStatic == publicStatic ||
			version >= plainMainVersion && (takesArguments || texts[signature] == "()V") {
			return true, nil
		}
	}
	if r.broken {
		return false, fmt.Errorf("a class file of version %d has a form that cfabs does not know", version)
	}
	return false, nil
}
