package lang

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cfabs/internal/base/stamp"
	"cfabs/internal/program/proc"
)

// toolTimeout leaves room for kotlinc or a precompiled header on a busy laptop.
const toolTimeout = 5 * time.Minute

// tool is an installed compiler or interpreter.
type tool struct {
	path string
	// identity changes when the tool is replaced, and takes no launch to learn.
	identity string
	// env is added to the environment of its every launch.
	env []string
}

func lookTool(name string) (tool, bool) {
	path, err := exec.LookPath(expandHome(name))
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return tool{}, false
	}
	return tool{path: path, identity: path + " " + stamp.Of(path)}, true
}

// findTool returns the first of names that is installed.
func (j job) findTool(names ...string) (tool, error) {
	for _, name := range names {
		if t, found := lookTool(name); found {
			return t, nil
		}
	}
	return tool{}, j.missingTool(names)
}

func (j job) missingTool(names []string) error {
	return fmt.Errorf("%s needs %s, which cfabs cannot find; %s",
		j.source.name, strings.Join(names, " or "), j.language.Install)
}

// toolFailure is a tool's failure that is not known to be the source's fault.
type toolFailure struct {
	tool   string
	output string
}

func (f *toolFailure) Error() string {
	return fmt.Sprintf("%s failed for a reason outside the source; "+
		"check that it works and that its flags in the config file are right:\n%s",
		f.tool, strings.TrimSpace(f.output))
}

// run starts the tool in dir. The error is a *toolFailure if the tool refused the job and
// would again, and another if the machine got in the way.
func (t tool) run(ctx context.Context, dir string, args ...string) (string, error) {
	// English messages can be told apart, and a killed tool's temporary files go with dir.
	env := append([]string{utf8Locale, "LANGUAGE=", "TMPDIR=" + dir}, t.env...)
	raw, ok, err := proc.Capture(ctx, proc.Command{Args: append([]string{t.path}, args...), Env: env}, dir, toolTimeout)
	output, name := strings.ReplaceAll(string(raw), "\r\n", "\n"), filepath.Base(t.path)
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return "", fmt.Errorf("%s did not finish in %v; look for a huge initialised array or an endless template",
			name, toolTimeout)
	case err != nil:
		return "", fmt.Errorf("%s did not run to its end: %w; check that it works and has the memory it needs",
			t.path, err)
	case ok:
		return output, nil
	case strings.TrimSpace(output) == "":
		return "", fmt.Errorf("%s failed without a message, as if it were killed; free some memory and try again", name)
	}
	if line, found := findLine(output,
		"No space left on device", "no space left on device", "Disk quota exceeded", "not enough space on the disk",
		"signal terminated program", "terminated with signal", "signal: killed", "unable to execute command: ",
		"SIGKILL", "virtual memory exhausted", "out of memory allocating", "Cannot allocate memory",
		"java.lang.OutOfMemoryError: ", "Resource temporarily unavailable",
	); found {
		return "", fmt.Errorf("%s was stopped (%s); free some memory or disk space and try again", name, line)
	}
	return output, &toolFailure{name, output}
}

// utf8Locale also lets a JVM open paths with letters outside ASCII.
const utf8Locale = "LC_ALL=C.UTF-8"

func isRefusal(err error) bool {
	_, refused := errors.AsType[*toolFailure](err)
	return refused
}

// findLine returns the first line of a tool's output that has one of the phrases and is not
// a quotation from the source, which compilers indent or set behind a bar.
func findLine(output string, phrases ...string) (string, bool) {
	for line := range strings.Lines(output) {
		quoted := strings.HasPrefix(strings.TrimLeft(line, " 0123456789"), "|") ||
			strings.HasSuffix(strings.TrimSpace(line), ";")
		if !quoted && containsAny(line, phrases...) {
			return strings.TrimSpace(line), true
		}
	}
	return "", false
}

func containsAny(text string, phrases ...string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
