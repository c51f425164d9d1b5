package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"testing"

	"cfabs/internal/base/version"
	"cfabs/internal/dev/testenv"
)

const extensionFolder = "../../../editors/vscode"

func TestTheExtensionHasTheProgramsVersion(t *testing.T) {
	testenv.Slow(t)
	testenv.Program(t, "npm")
	if _, err := os.Stat(extensionFolder + "/node_modules"); err != nil {
		testenv.Skip(t, "`npm ci` has not been run in editors/vscode")
	}
	_, vsix, err := packExtension(extensionFolder)
	if err != nil {
		t.Fatal(err)
	}
	files, err := zip.NewReader(bytes.NewReader(vsix), int64(len(vsix)))
	if err != nil {
		t.Fatal(err)
	}
	var manifest struct{ Version, Main string }
	text, _ := fs.ReadFile(files, "extension/package.json")
	if err := json.Unmarshal(text, &manifest); err != nil || manifest.Version != version.Number {
		t.Errorf("the version is %q: %v", manifest.Version, err)
	}
	if _, err := fs.Stat(files, "extension/"+manifest.Main); err != nil {
		t.Error(err)
	}
}

func TestWithoutNodeItSaysSo(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if _, _, err := packExtension(extensionFolder); !errors.Is(err, errNoNode) {
		t.Errorf("got %v", err)
	}
}
