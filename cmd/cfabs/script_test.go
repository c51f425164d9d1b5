package main

import (
	"errors"
	"fmt"
	"html"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"

	"cfabs/internal/dev/fake"
	"cfabs/internal/dev/testenv"
)

// TestTranscripts drives the real binary through testdata/script. Each script has a site of its
// own, which serves its folder site/, challenges any other request and lists all in $WORK/requests.
func TestTranscripts(t *testing.T) {
	goCache, err := exec.Command("go", "env", "GOCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			t := env.T().(testing.TB)
			api, routes := new(fake.API), http.NewServeMux()
			routes.Handle("/", siteOf(env.WorkDir))
			routes.Handle("/api/", api)
			site := httptest.NewServer(routes)
			env.Defer(site.Close)
			reports := &recording{
				paths: strings.NewReplacer(env.WorkDir, "$WORK", site.Listener.Addr().String(), "$SITE"),
			}
			env.Values[testKey{}], env.Values[recordingKey{}], env.Values[apiKey{}] = t, reports, api
			t.Cleanup(func() {
				if !t.Failed() && !t.Skipped() {
					reports.compare(t, path.Base(t.Name()))
				}
			})
			env.Setenv("PATH", pathWithCfabs())
			env.Setenv("CFABS_HOST", site.URL)
			env.Setenv("CFABS_CACHE", shareBuilds(t, filepath.Join(env.WorkDir, ".cache")))
			env.Setenv("CFABS_CONFIG", touch(t, filepath.Join(env.WorkDir, "config.toml")))
			env.Setenv("FREE_PORT", freePort(t))
			env.Setenv("GOCACHE", strings.TrimSpace(string(goCache)))
			// Tools installed for one user find themselves through HOME.
			for _, name := range []string{"HOME", "GORACE", "GOCOVERDIR"} {
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"needs": needs, "use": use, "exits": exits, "varies": varies, "page": page, "problem": problem,
			"fill": fill, "await": await, "verdict": verdict,
		},
	})
}

func freePort(t testing.TB) string {
	socket, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	return strconv.Itoa(socket.Addr().(*net.TCPAddr).Port)
}

func siteOf(work string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		log, err := os.OpenFile(filepath.Join(work, "requests"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644)
		if err == nil {
			fmt.Fprintln(log, r.URL.Path)
			log.Close()
		}
		name := strings.ReplaceAll(strings.Trim(r.URL.Path, "/"), "/", "-")
		content, err := os.ReadFile(filepath.Join(work, "site", name))
		if err != nil {
			w.Header().Set("cf-mitigated", "challenge")
			w.WriteHeader(http.StatusForbidden)
			content = []byte("<title>Just a moment...</title>")
		}
		_, _ = w.Write(content)
	}
}

// needs PROGRAM... skips the script unless the programs work. Reports show whether GCC has its sanitizers.
func needs(ts *testscript.TestScript, _ bool, programs []string) {
	for _, name := range programs {
		if t := ts.Value(testKey{}).(testing.TB); name == "g++" || name == "gcc" {
			testenv.Program(t, name, testenv.Sanitizers)
		} else {
			testenv.Program(t, name)
		}
	}
}

// await FILE waits until the browser's stand-in has written the file.
func await(ts *testscript.TestScript, _ bool, args []string) {
	awaitLineIn(ts.Value(testKey{}).(testing.TB), ts.MkAbs(args[0]))
}

// use NAME writes the files of testdata/fixtures/NAME.txtar, which several scripts need.
func use(ts *testscript.TestScript, _ bool, args []string) {
	archive, err := txtar.ParseFile(filepath.Join("testdata", "fixtures", args[0]+".txtar"))
	ts.Check(err)
	ts.Check(txtar.Write(archive, ts.MkAbs(".")))
}

type (
	testKey      struct{}
	recordingKey struct{}
)

// exits CODE ARGS... runs cfabs, and wants that exit code and the report in testdata/reports.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	varies(ts, false, args)
	ts.Value(recordingKey{}).(*recording).add(args[1:], args[0], ts.ReadFile("stdout"), ts.ReadFile("stderr"))
}

// varies CODE ARGS... is exits for a report that depends on the machine's speed or its compilers.
func varies(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec("cfabs", args[1:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit code %d, want %s", got, args[0])
	}
	if fault := overflow(args[1:], got, ts.ReadFile("stdout")); fault != "" {
		ts.Fatalf("%s", fault)
	}
}

// page OUT STATEMENT... writes a page in the site's markup.
func page(ts *testscript.TestScript, _ bool, args []string) {
	var text strings.Builder
	for _, name := range args[1:] {
		text.WriteString(pageOf(ts.ReadFile(name)))
	}
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[0])), 0o755))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text.String()), 0o644))
}

// pageOf takes a title, an Input section, an Output section, and each sample's input and output, parted by
// lines of "==".
func pageOf(statement string) string {
	const markup = `<div class="problemindexholder" problemindex="%.1s"><div class="problem-statement">
<div class="header"><div class="title">%[1]s</div>
<div class="time-limit"><div class="property-title">time limit per test</div>1 second</div>
<div class="memory-limit"><div class="property-title">memory limit per test</div>128 megabytes</div></div>
<div><p>Solve it.</p></div>
<div class="input-specification"><div class="section-title">Input</div><p>%s</p></div>
<div class="output-specification"><div class="section-title">Output</div><p>%s</p></div>
<div class="sample-tests"><div class="sample-test">
%s</div></div></div></div>`
	parts, samples := strings.Split(html.EscapeString(statement), "\n==\n"), ""
	for pair := range slices.Chunk(parts[3:], 2) {
		samples += fmt.Sprintf(`<div class="input"><pre>%s</pre></div><div class="output"><pre>%s</pre></div>`,
			pair[0], pair[1])
	}
	paragraphs := strings.NewReplacer("\n", "</p><p>")
	return fmt.Sprintf(markup, parts[0], paragraphs.Replace(parts[1]), paragraphs.Replace(parts[2]), samples)
}

// problem ID STATEMENT puts a statement into the cache.
func problem(ts *testscript.TestScript, _ bool, args []string) {
	page(ts, false, []string{".page.html", args[1]})
	varies(ts, false, []string{"0", "fetch", ".page.html", "--as", args[0]})
}

// fill FILE LINES... puts each file of lines in the place of the helper's next todo(), as a user would.
func fill(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	for _, name := range args[1:] {
		at := regexp.MustCompile(`(?m)^( +)todo\(\).*\n`).FindStringSubmatchIndex(text)
		if at == nil {
			ts.Fatalf("%s has no place for %s", args[0], name)
		}
		indented := ""
		for line := range strings.Lines(ts.ReadFile(name)) {
			indented += text[at[2]:at[3]] + line
		}
		text = text[:at[0]] + indented + text[at[1]:]
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}
