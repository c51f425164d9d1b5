package lang

import (
	"os"
	"path/filepath"
	"testing"
)

func TestAnUpdateBehindRustupRebuilds(t *testing.T) {
	dir := t.TempDir()
	rustup := script(t, dir, "rustup", "echo '"+dir+"/stable/rustc'")
	if err := os.Symlink(rustup, filepath.Join(dir, "rustc")); err != nil {
		t.Fatal(err)
	}
	b := builderWith(t, "[languages.rust]\ntools = ['"+dir+"/rustc']")
	path := write(t, dir, "d.rs", "fn main() {}")
	for _, version := range []string{"1.9", "1.10"} {
		script(t, dir, "stable/rustc", `printf '#!/bin/sh\necho `+version+`' > program; chmod +x program`)
		wantOutput(t, mustBuild(t, b, path, Options{}), version)
	}
}
