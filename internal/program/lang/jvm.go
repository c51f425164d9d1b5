package lang

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/program/lang/classfile"
	"cfabs/internal/program/lex"
	"cfabs/problem"
)

const (
	codeforcesJava = 21
	classesFolder  = "classes"
	// mainClassFile keeps the name of the class to start.
	mainClassFile = "main-class"
)

func (j job) buildJava(ctx context.Context) (Program, error) {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return Program{}, err
	}
	// Another java on PATH may be too old for this compiler's classes.
	runners := []string{"java"}
	if path, err := filepath.EvalSymlinks(compiler.path); err == nil {
		runners = []string{filepath.Join(filepath.Dir(path), "java"), "java"}
	}
	class := publicClass(j.source.text)
	j.source.copyName = class + ".java"
	ownFlags := append(forJVM(quickJVM()), "-J-Duser.language=en", "-cp", ".")
	version, err := j.majorVersion(ctx, compiler, `javac (?:1\.)?(\d+)`)
	if err != nil {
		return Program{}, err
	}
	isRelease := func(flag string) bool { return containsAny(flag, "-release", "-source", "-target", "-preview") }
	if version > codeforcesJava && !j.options.Helper && !slices.ContainsFunc(j.language.flags(), isRelease) {
		ownFlags = append(ownFlags, "--release", strconv.Itoa(codeforcesJava))
	}
	args := slices.Concat(ownFlags, j.language.flags(), []string{"-d", classesFolder, j.source.copyName})
	dir, err := j.cached(compiler, args, func(dir string) error {
		classes := filepath.Join(dir, classesFolder)
		if err := os.Mkdir(classes, 0o777); err != nil {
			return err
		}
		compile := func(jvmFlags ...string) error {
			_, err := compiler.run(ctx, dir, append(forJVM(jvmFlags), args...)...)
			return err
		}
		if err := j.withArchive(compiler.identity, compile, func() error { return compile() }); err != nil {
			return j.excuse(err, dir, javaShortcomings(cmp.Or(version, codeforcesJava)))
		}
		return j.noteMainClass(dir, os.DirFS(classes), class, "`public static void main(String[] args)`")
	})
	if err == nil && j.options.ForSite {
		err = checkJavaForm(j.source)
	}
	if err != nil {
		return j.program(""), err
	}
	return j.jvmProgram(dir, classesFolder, runners)
}

// forJVM makes javac pass the flags on.
func forJVM(flags []string) []string {
	return lists.Map(flags, func(flag string) string { return "-J" + flag })
}

// majorVersion asks a compiler once. It is zero if the answer does not have the pattern.
func (j job) majorVersion(ctx context.Context, compiler tool, pattern string) (version int, err error) {
	key := []string{keyVersion, "version", compiler.identity, os.Getenv("JAVA_HOME")}
	said, err := j.store.Memo(key, func(dir string) ([]byte, error) {
		said, err := compiler.run(ctx, dir, "-version")
		if isRefusal(err) {
			err = nil // the build will tell what is wrong
		}
		return []byte(said), err
	})
	if match := regexp.MustCompile(pattern).FindSubmatch(said); match != nil {
		return strconv.Atoi(string(match[1]))
	}
	return 0, err
}

func (j job) noteMainClass(dir string, classes fs.FS, preferred, declaration string) error {
	class, err := classfile.FindMain(classes, preferred)
	if err != nil {
		return fmt.Errorf("cannot read the classes of %s: %w; "+
			"define the language by compile and run in the config file", j.source.name, err)
	}
	if class == "" {
		return &CompileError{
			Output: fmt.Sprintf("%s: error: there is nothing to start; declare %s\n", j.source.name, declaration),
		}
	}
	return writeFile(dir, mainClassFile, class)
}

func (j job) jvmProgram(dir, classPath string, runners []string) (Program, error) {
	java, err := j.findTool(runners...)
	if err != nil {
		return Program{}, err
	}
	if strings.ContainsRune(dir, os.PathListSeparator) {
		return Program{}, fmt.Errorf("a JVM cannot load classes from a path with %q in it; "+
			"choose another folder with --cache-dir", os.PathListSeparator)
	}
	class, err := os.ReadFile(filepath.Join(dir, mainClassFile))
	if err != nil {
		return Program{}, fmt.Errorf("the build has just been removed: %w; try again", err)
	}
	args := []string{java.path}
	// Only on the command line does -Xss reach the main thread.
	if j.language.StackMB > 0 {
		args = append(args, fmt.Sprintf("-Xss%dM", j.language.StackMB))
	}
	if limit := j.options.MemoryLimit; limit > 0 {
		const leastHeap = 8 * problem.MB // with less, the JVM does not start
		args = append(args, fmt.Sprintf("-Xmx%dM", max(limit, leastHeap)/problem.MB))
	}
	args = append(args, j.language.JVMFlags...)
	program := j.program(dir, append(args, "-cp", filepath.Join(dir, classPath), string(class))...)
	program.Env = append([]string{utf8Locale}, program.Env...)
	program.Stack, program.Runtime = 0, JVM
	if j.options.Sanitize {
		return j.withChecks(program)
	}
	return program, nil
}

// publicClass returns the name that javac demands of the file: that of its public top-level
// type. Where there is none, any name will do.
func publicClass(text string) string {
	depth, public, named := 0, false, false
	for t := range lex.All(text, lex.Braces) {
		switch token := t.Text; {
		case token == "{":
			depth++
		case token == "}":
			depth--
		case depth > 0 || t.Kind != lex.Name:
		case named:
			return token
		case token == "public":
			public = true
		case token == "class" || token == "interface" || token == "enum" || token == "record":
			named = public
		}
	}
	return copyStem
}

// checkJavaForm holds a source to the pattern of Codeforces' submit form, which knows nothing of comments.
func checkJavaForm(src source) error {
	class := regexp.MustCompile(`public\s+(?:final)?\s*class\s+\w`).FindStringIndex(src.text)
	brace := strings.IndexAny(src.text, "{}")
	if class != nil && class[0] < brace {
		return nil
	}
	// A public class of another name is a nested one.
	main := regexp.MustCompile(`public\s+(?:final)?\s*class\s+` + regexp.QuoteMeta(publicClass(src.text)) + `\b`)
	if at := main.FindStringIndex(src.text); at != nil {
		return src.refuse(src.lineAt(brace), "Codeforces takes no brace above the public class; "+
			"move this below the class of line %d", src.lineAt(at[0]))
	}
	return src.refuse(src.lineAt(max(brace, 0)), "Codeforces needs a public class with a Latin name, above all "+
		"others; write the one with main first, as `public class Main`")
}
