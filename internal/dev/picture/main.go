// Command picture runs a failing check of the files in demo/ and draws its output as the
// README's picture. It needs g++ and Python, and runs from the repository's root:
//
//	go run ./internal/dev/picture > docs/check.svg
package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const shown = "check A.cpp --ref brute.py"

func main() {
	output, err := failingCheck()
	if err != nil {
		fmt.Fprintln(os.Stderr, "picture:", err)
		os.Exit(1)
	}
	fmt.Print(draw("\x1b[2m$\x1b[0m cfabs " + shown + "\n" + output))
}

func failingCheck() (string, error) {
	dir, err := os.MkdirTemp("", "cfabs-picture-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	if err := os.CopyFS(dir, os.DirFS("internal/dev/picture/demo")); err != nil {
		return "", err
	}
	if output, err := exec.Command("go", "build", "-o", dir, "./cmd/cfabs").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, output)
	}
	site := httptest.NewServer(http.NotFoundHandler())
	defer site.Close()
	cfabs := func(args string) *exec.Cmd {
		command := exec.Command(filepath.Join(dir, "cfabs"), strings.Fields(args)...)
		command.Dir, command.Stderr = dir, os.Stderr
		command.Env = append(os.Environ(), "CFABS_HOST="+site.URL, "CFABS_CACHE="+filepath.Join(dir, "cache"))
		return command
	}
	if err := cfabs("fetch page.html --as 9000A").Run(); err != nil {
		return "", err
	}
	check := cfabs(shown + " --color always --seed 1")
	output, err := check.Output()
	if check.ProcessState.ExitCode() != 1 {
		return "", fmt.Errorf("the check should fail with exit code 1: %w", err)
	}
	return string(output), nil
}
