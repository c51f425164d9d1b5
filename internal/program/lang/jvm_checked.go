package lang

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"cfabs/internal/program/lang/classfile"
)

// withChecks puts copies of a JVM program's own classes that throw on an overflow ahead of them. No compiler runs.
func (j job) withChecks(program Program) (Program, error) {
	at := len(program.Args) - 2
	classPath := program.Args[at]
	dir, err := j.store.Build([]string{keyVersion, "checked", classPath}, func(dir string) error {
		classes := os.DirFS(classPath)
		if j.language.recipe == asKotlin {
			jar, err := zip.OpenReader(classPath)
			if err != nil {
				return err
			}
			defer func() { _ = jar.Close() }()
			classes = fs.FS(jar)
		}
		return classfile.Each(classes, func(file string, class []byte) error {
			checked, err := classfile.Checked(class)
			if err != nil {
				return err
			}
			return writeFile(dir, file, string(checked))
		})
	})
	program.Args[at] = dir + string(os.PathListSeparator) + filepath.Clean(classPath)
	program.Args = slices.Insert(program.Args, 1, "-Xverify:none")
	return program, err
}
