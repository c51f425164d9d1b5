// Command release builds an archive for each system and processor, the VS Code extension, and their checksums.
// It runs from the repository's root:
//
//	go run ./internal/dev/release [-out dist]
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"cfabs/internal/base/version"
)

func main() {
	out := flag.String("out", "dist", "the folder for the archives")
	flag.Parse()
	if err := release(*out); err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func release(out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	var checksums []byte
	keep := func(name string, file []byte, err error) error {
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), file, 0o644)
		}
		if err == nil {
			checksums = fmt.Appendf(checksums, "%x  %s\n", sha256.Sum256(file), name)
			fmt.Println(filepath.Join(out, name))
		}
		return err
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, processor := range []string{"amd64", "arm64"} {
			if err := keep(pack(system, processor)); err != nil {
				return fmt.Errorf("%s/%s: %w", system, processor, err)
			}
		}
	}
	// The archives are of use without the extension, so they get their checksums either way.
	err := keep(packExtension(filepath.Join("editors", "vscode")))
	return errors.Join(err, os.WriteFile(filepath.Join(out, "SHA256SUMS"), checksums, 0o644))
}

func pack(system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "cfabs-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("cfabs-%s-%s-%s", version.Number, system, processor)
	folder := filepath.Join(stage, name)
	if err := copyManual(folder); err != nil {
		return "", nil, fmt.Errorf("%w; run this from the repository's root", err)
	}
	// The tag leaves out a Markdown library, whose set-up would slow every start.
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-tags=urfave_cli_no_docs",
		"-o", folder, "./cmd/cfabs")
	build.Env, build.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"), os.Stderr
	if err := build.Run(); err != nil {
		return "", nil, err
	}
	if system == "windows" {
		archive, err = zipped(os.DirFS(stage))
		return name + ".zip", archive, err
	}
	archive, err = tarred(os.DirFS(stage))
	return name + ".tar.gz", archive, err
}

func copyManual(folder string) error {
	if err := os.CopyFS(filepath.Join(folder, "docs"), os.DirFS("docs")); err != nil {
		return err
	}
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(folder, name), text, 0o644); err != nil {
			return err
		}
	}
	return nil
}
