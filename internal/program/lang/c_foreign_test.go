package lang

import (
	"runtime"
	"strings"
	"testing"
)

func TestWhatOnlyCodeforcesTakesBuildsHere(t *testing.T) {
	t.Parallel()
	if runtime.GOOS != "linux" {
		t.Skip("the names are those of Linux")
	}
	globals := "int " + strings.Join(strings.Fields(linuxNames), "[2], ") + "[2];\n"
	for tool, config := range map[string]string{"g++": "", "clang++": onlyClang} {
		b, dir := builderWith(t, config, tool), t.TempDir()
		path := write(t, dir, "a.cpp", bits+"#include <conio.h>\n#include <Windows.h>\n"+globals+
			`int main() { link[1] = 7; printf("link %d\n", link[1] + index[0]); }`)
		wantOutput(t, mustBuild(t, b, path, Options{}), "link 7")

		path = write(t, dir, "b.cpp", "#include <conio.h>\nint main() { getch(); }")
		_, err := b.Build(t.Context(), path, Options{})
		wantTrouble(t, err, "b.cpp includes <conio.h>, which only Windows has", "getch")

		path = write(t, dir, "c.cpp", "int link;\nvoid link();\nint main() {}")
		_, err = b.Build(t.Context(), path, Options{})
		wantCompileError(t, err, "c.cpp:2")
	}
}
