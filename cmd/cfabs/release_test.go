package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/internal/dev/testenv"
)

var record = flag.String("record", "",
	"the binary of a release, from which to write promises.txt for a folder of testdata/releases that has none")

// TestReleasesKeepTheirPromises holds today's cfabs to each folder of testdata/releases. There
// stored.txtar is a user's folder with commands to run in it, and promises.txt lists what that
// release offered, a fact to a line. Facts may be added, but none may go.
func TestReleasesKeepTheirPromises(t *testing.T) {
	releases, err := filepath.Glob("testdata/releases/*")
	if err != nil || len(releases) == 0 {
		t.Fatalf("no releases: %v", err)
	}
	for _, dir := range releases {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			t.Parallel()
			path := filepath.Join(dir, "promises.txt")
			if _, err := os.Stat(path); *record != "" && err != nil {
				promises := strings.Join(offeredBy(t, *record, dir), "\n") + "\n"
				if err := os.WriteFile(path, []byte(promises), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			offered := offeredBy(t, os.Getenv(binaryVariable), dir)
			for promise := range strings.Lines(readFile(t, path)) {
				if !slices.Contains(offered, strings.TrimSuffix(promise, "\n")) {
					t.Errorf("no longer holds: %s", promise)
				}
			}
		})
	}
}

func offeredBy(t *testing.T, binary, dir string) []string {
	s := newSandbox(t)
	s.launch = []string{binary}
	return slices.Concat(commandLine(s), storedFolder(s, dir))
}

// commandLine lists the commands, and their flags with the variables that stand for them.
func commandLine(s *sandbox) (facts []string) {
	flagLine := regexp.MustCompile(`(?m)^ +(--[a-z-]+)( [A-Z]+)?(?:.*\[(\$\w+)\])?`)
	for _, command := range s.commands() {
		for _, flag := range flagLine.FindAllStringSubmatch(s.mustRun(command, "--help").stdout, -1) {
			if flag[2] != "" {
				flag[2] = " VALUE"
			}
			facts = append(facts, strings.TrimSpace("flag "+command+" "+flag[1]+flag[2]+" "+flag[3]))
		}
	}
	for _, line := range []string{
		"--version", "help check", "solution",
		"completion bash", "completion zsh", "completion fish", "completion powershell",
	} {
		facts = append(facts, fmt.Sprintf("cfabs %s: exit %d", line, s.run(strings.Fields(line)...).exit))
	}
	return facts
}

// storedFolder runs a release's commands on its files, and lists their exit codes, their JSON and the files
// that they leave as they were.
func storedFolder(s *sandbox, dir string) (facts []string) {
	archive := txtar.Parse([]byte(readFile(s.t, filepath.Join(dir, "stored.txtar"))))
	for _, file := range archive.Files {
		s.write(file.Name, string(file.Data))
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/contest/9102/problems" {
			http.ServeFile(w, r, filepath.Join(s.dir, "page.html"))
		}
	}))
	defer site.Close()
	s.env = append(s.env, "CFABS_HOST="+site.URL, "CFABS_CACHE=cache", "CFABS_CONFIG=config.toml")
	for line := range strings.Lines(string(archive.Comment)) {
		if program, needed := strings.CutPrefix(line, "# needs "); needed {
			testenv.Program(s.t, strings.TrimSpace(program))
		}
		if strings.HasPrefix(line, "#") {
			continue
		}
		args := strings.Fields(line)
		run := s.run(append(args, "--json")...)
		var document any
		if err := json.Unmarshal([]byte(run.stdout), &document); err != nil {
			s.t.Errorf("cfabs %v printed no JSON: %v", args, run)
		}
		found := append(fieldsOf(args[0], document), fmt.Sprint("exit ", run.exit))
		slices.Sort(found)
		for _, fact := range slices.Compact(found) {
			facts = append(facts, "cfabs "+strings.Join(args, " ")+": "+fact)
		}
	}
	for _, file := range archive.Files {
		if now, _ := os.ReadFile(filepath.Join(s.dir, file.Name)); bytes.Equal(now, file.Data) {
			facts = append(facts, "unchanged "+file.Name)
		}
	}
	return facts
}

// keptValues are the fields whose values are promised too. Of the others, only the type is.
var keptValues = regexp.MustCompile(`^fetch\.problems|^(test|check)\.(problem|verdict)$|^spec\.(problem|status)$|` +
	`^test\.tests\[\]\.(name|verdict)$|^check\.counterexample\.(input|expected|output)$|` +
	`^show\.|^new\.files|^add\.tests|^validate\.verdict$|^spec\.output_status$|\.diagnostics\[\]\.code$`)

func fieldsOf(path string, value any) (fields []string) {
	switch value := value.(type) {
	case map[string]any:
		for name, field := range value {
			fields = append(fields, fieldsOf(path+"."+name, field)...)
		}
		return fields
	case []any:
		for _, item := range value {
			// A list of messages may become empty.
			if _, message := item.(string); !message {
				fields = append(fields, fieldsOf(path+"[]", item)...)
			}
		}
		return append(fields, path+" is a list")
	}
	if keptValues.MatchString(path) {
		return []string{fmt.Sprintf("%s = %#v", path, value)}
	}
	return []string{fmt.Sprintf("%s is a %T", path, value)}
}
