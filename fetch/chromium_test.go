package fetch

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"cfabs/internal/dev/testenv"
)

// chromium drives one headless tab through the DevTools protocol, over a pair of pipes.
type chromium struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	lastID   int
	session  string
}

// devtoolsResult has the fields that the tests read from any method's result.
type devtoolsResult struct {
	TargetID  string
	SessionID string
	Result    struct{ Value string }
}

func startChromium(t *testing.T, flags ...string) *chromium {
	t.Helper()
	if runtime.GOOS == "windows" {
		testenv.Skip(t, "Windows cannot hand Chromium the DevTools pipes")
	}
	program := testenv.Program(t, "chromium")
	// Not t.TempDir: Chromium's helpers may write here for a moment after it ends.
	profile, err := os.MkdirTemp("", "cfabs-chromium")
	if err != nil {
		t.Fatal(err)
	}
	flags = append(flags,
		"--headless", "--remote-debugging-pipe", "--user-data-dir="+profile, "--no-first-run", "--disable-gpu",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--no-proxy-server",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
	if os.Geteuid() == 0 {
		flags = append(flags, "--no-sandbox")
	}
	theirCommands, commands := newPipe(t)
	replies, theirReplies := newPipe(t)
	process := exec.Command(program, flags...)
	process.ExtraFiles = []*os.File{theirCommands, theirReplies}
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	_, _ = theirCommands.Close(), theirReplies.Close()
	watchdog := time.AfterFunc(3*time.Minute, func() { _ = process.Process.Kill() })
	t.Cleanup(func() {
		// Chromium ends when its pipe closes.
		_, _ = commands.Close(), replies.Close()
		_ = process.Wait()
		watchdog.Stop()
		_ = os.RemoveAll(profile)
	})
	c := &chromium{t: t, commands: commands, replies: bufio.NewReader(replies)}
	target := c.call("Target.createTarget", `{"url": "about:blank"}`).TargetID
	c.session = c.call("Target.attachToTarget", fmt.Sprintf(`{"targetId": %q, "flatten": true}`, target)).SessionID
	return c
}

func newPipe(t *testing.T) (r, w *os.File) {
	t.Helper()
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	return r, w
}

func (c *chromium) call(method, params string) devtoolsResult {
	c.t.Helper()
	result, failure := c.try(method, params)
	if failure != "" {
		c.t.Fatalf("%s: %s", method, failure)
	}
	return result
}

func (c *chromium) try(method, params string) (result devtoolsResult, failure string) {
	c.t.Helper()
	c.lastID++
	fmt.Fprintf(c.commands,
		`{"id": %d, "sessionId": %q, "method": %q, "params": %s}`+"\x00", c.lastID, c.session, method, params)
	for {
		message, err := c.replies.ReadBytes(0)
		if err != nil {
			c.t.Fatalf("Chromium ended during %s: %v", method, err)
		}
		var reply struct {
			ID     int
			Result devtoolsResult
			Error  struct{ Message string }
		}
		if err := json.Unmarshal(message[:len(message)-1], &reply); err != nil {
			c.t.Fatal(err)
		}
		if reply.ID == c.lastID {
			return reply.Result, reply.Error.Message
		}
	}
}

// navigate is what a click on a bookmark does, also for a javascript: address.
func (c *chromium) navigate(address string) {
	c.t.Helper()
	c.call("Page.navigate", fmt.Sprintf(`{"url": %q}`, address))
}

func (c *chromium) open(address string) {
	c.t.Helper()
	c.navigate(address)
	c.await(fmt.Sprintf(`location.href === %q && document.readyState === "complete" ? "loaded" : ""`, address))
}

// await evaluates an expression until it gives a string that is not empty.
func (c *chromium) await(expression string) string {
	c.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		// It fails while one page gives way to the next.
		if result, _ := c.try("Runtime.evaluate",
			fmt.Sprintf(`{"expression": %q}`, expression)); result.Result.Value != "" {
			return result.Result.Value
		}
	}
	c.t.Fatalf("the page never gave a value for %s", expression)
	return ""
}
