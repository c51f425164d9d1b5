package lang

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/base/stamp"
)

const jarFile = "program.jar"

func (j job) buildKotlin(ctx context.Context) (Program, error) {
	compiler, err := j.findTool(j.language.Tools...)
	if err != nil {
		return Program{}, err
	}
	// The compiler's script starts the same java.
	runners := []string{"java"}
	if home := os.Getenv("JAVA_HOME"); home != "" {
		runners = []string{filepath.Join(home, "bin", "java"), "java"}
	}
	// Unlike a -J flag, the variable gets through kotlinc.bat whole.
	compiler.env = []string{"JAVA_OPTS=" + strings.Join(kotlinJVM(), " ")}
	home := findKotlinHome(compiler.path)
	compiler.identity += stamp.Of(home.jar("kotlin-compiler"))
	version, err := j.majorVersion(ctx, compiler, `kotlinc-jvm (\d+)`)
	if err != nil {
		return Program{}, err
	} else if version > 1 {
		j.language.Name += " " + strconv.Itoa(version) // Codeforces has a compiler for each
	}
	args := slices.Concat(j.language.flags(), []string{"-include-runtime", "-d", jarFile, j.source.copyName})
	dir, err := j.cached(compiler, args, func(dir string) error {
		byScript := func() error {
			_, err := compiler.run(ctx, dir, args...)
			return err
		}
		if err := j.compileKotlin(ctx, home, runners, dir, byScript); err != nil {
			return err
		}
		jar, err := zip.OpenReader(filepath.Join(dir, jarFile))
		if err != nil {
			return fmt.Errorf("cannot read what kotlinc wrote: %w; check its flags in the config file", err)
		}
		defer func() { _ = jar.Close() }()
		return j.noteMainClass(dir, jar, strings.ToUpper(copyStem[:1])+copyStem[1:]+"Kt", "`fun main()`")
	})
	if err != nil {
		return j.program(""), err
	}
	return j.jvmProgram(dir, jarFile, runners)
}

func kotlinJVM() []string { return append(quickJVM(), "-Xmx1G") }

// compileKotlin starts the compiler's JVM itself if it can: no archive holds the classes that the script loads.
func (j job) compileKotlin(
	ctx context.Context, home kotlinHome, runners []string, dir string, byScript func() error,
) error {
	java, err := j.findTool(runners...)
	isForScript := func(flag string) bool { return hasAnyPrefix(flag, "-J", "-D") }
	if err != nil || home == "" || slices.ContainsFunc(j.language.flags(), isForScript) {
		return byScript()
	}
	// The compiler's manifest names these too, but the JVM looks for them beside the target of Debian's link.
	names := []string{
		"kotlin-compiler", "annotations-13.0", "kotlin-stdlib", "kotlin-reflect", "kotlin-script-runtime", "trove4j",
	}
	classPath := strings.Join(lists.Filter(lists.Map(names, home.jar), exists), string(os.PathListSeparator))
	directly := func(jvmFlags ...string) error {
		_, err := java.run(ctx, dir, slices.Concat(kotlinJVM(), jvmFlags,
			[]string{"-cp", classPath, "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler", "-kotlin-home", string(home)},
			j.language.flags(), []string{"-d", classesFolder, j.source.copyName})...)
		if err != nil {
			return err
		}
		return home.pack(dir)
	}
	return j.withArchive(java.identity+classPath+stamp.Of(home.jar("kotlin-compiler")), directly, byScript)
}

// kotlinHome is the folder that Kotlin was unpacked to; empty if it is not known.
type kotlinHome string

// findKotlinHome also looks behind the wrappers of Homebrew and conda.
func findKotlinHome(script string) kotlinHome {
	script, _ = filepath.EvalSymlinks(script)
	for _, place := range []string{".", "libexec", "libexec/kotlin"} {
		home := kotlinHome(filepath.Join(script, "..", "..", place))
		if exists(home.jar("kotlin-compiler")) && exists(home.jar("kotlin-stdlib")) {
			return home
		}
	}
	return ""
}

func (h kotlinHome) jar(name string) string { return filepath.Join(string(h), "lib", name+".jar") }

// pack makes the jar in dir as -include-runtime would, but without compressing the library anew.
func (h kotlinHome) pack(dir string) error {
	library, err := zip.OpenReader(h.jar("kotlin-stdlib"))
	if err != nil {
		return err
	}
	defer func() { _ = library.Close() }()
	classes := filepath.Join(dir, classesFolder)
	file, err := os.Create(filepath.Join(dir, jarFile))
	if err != nil {
		return err
	}
	jar := zip.NewWriter(file)
	// A source with no code leaves no folder.
	err = errors.Join(os.MkdirAll(classes, 0o777), jar.AddFS(os.DirFS(classes)))
	for _, entry := range library.File {
		if err == nil && !strings.HasPrefix(entry.Name, "META-INF/") && !entry.FileInfo().IsDir() {
			err = jar.Copy(entry)
		}
	}
	return errors.Join(err, jar.Close(), file.Close(), os.RemoveAll(classes))
}
