package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"cfabs/internal/base/version"
)

var errNoNode = errors.New("the VS Code extension was not packed, as that needs Node.js and npm; " +
	"install them and run this again")

// packExtension packs the extension in a folder, with the program's version.
func packExtension(folder string) (name string, vsix []byte, err error) {
	if _, err := exec.LookPath("npm"); err != nil {
		return "", nil, errNoNode
	}
	stage, err := os.MkdirTemp("", "cfabs-release-")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = "cfabs-" + version.Number + ".vsix"
	steps := [][]string{{"run", "package", "--", version.Number, "--out", filepath.Join(stage, name)}}
	if _, err := os.Stat(filepath.Join(folder, "node_modules")); err != nil {
		steps = append([][]string{{"ci", "--ignore-scripts"}}, steps...)
	}
	for _, args := range steps {
		npm := exec.Command("npm", args...)
		npm.Dir = folder
		if said, err := npm.CombinedOutput(); err != nil {
			return "", nil, fmt.Errorf("npm %s in %s: %w\n%s", args[0], folder, err, said)
		}
	}
	vsix, err = os.ReadFile(filepath.Join(stage, name))
	return name, vsix, err
}
