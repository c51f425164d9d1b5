package lang

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"cfabs/cache"
)

func TestTheArchiveIsWrittenOnceAndNeverFailsABuild(t *testing.T) {
	wrongSource := &toolFailure{"javac", "Main.java:1: error"}
	badJVM := &toolFailure{"javac", "Unrecognized VM option"}
	crash := &toolFailure{"javac", "Main.java:1: warning: unused\nInternal error in file:///Main.java"}
	type build struct {
		// outcome is that of the quick way, and ways are those that should be taken.
		outcome error
		ways    string
	}
	for name, builds := range map[string][]build{
		"a JVM with archives":     {{nil, "write"}, {nil, "read"}, {wrongSource, "read"}},
		"a wrong first source":    {{wrongSource, "write"}, {nil, "write"}, {nil, "read"}},
		"a JVM without archives":  {{badJVM, "write plain"}, {nil, "plain"}},
		"a compiler that crashes": {{nil, "write"}, {crash, "read plain"}},
		"an archive that kills":   {{nil, "write"}, {badJVM, "read plain"}},
	} {
		j := job{Builder: NewBuilder(nil, cache.New(t.TempDir()), nil), source: source{copyName: "Main.java"}}
		for i, b := range builds {
			var ways []string
			quick := func(flags ...string) error {
				flag, archive, _ := strings.Cut(flags[len(flags)-1], "=")
				if flag == "-XX:SharedArchiveFile" && exists(archive) {
					ways = append(ways, "read")
				} else if os.WriteFile(archive, nil, 0o444) == nil {
					ways = append(ways, "write")
				}
				return b.outcome
			}
			err := j.withArchive("javac", quick, func() error {
				ways = append(ways, "plain")
				return nil
			})
			if !slices.Equal(ways, strings.Fields(b.ways)) || (err != nil) != errors.Is(b.outcome, wrongSource) {
				t.Errorf("%s, build %d: took the ways %q with the error %v, want %q", name, i+1, ways, err, b.ways)
			}
		}
	}
}
