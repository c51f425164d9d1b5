package proc

import (
	"fmt"
	"os"
)

// tie has a process killed if cfabs is. macOS has no signal for that, so a shell waits on a pipe that closes with
// cfabs. If that cannot be had, the program still runs.
func tie(process *os.Process) (release func()) {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return func() {}
	}
	defer theirs.Close()
	args := []string{"/bin/sh", "-c", fmt.Sprint("read ended || kill -KILL ", process.Pid)}
	shell, err := os.StartProcess(args[0], args, &os.ProcAttr{Files: []*os.File{theirs, nil, nil}, Sys: detached()})
	return func() {
		_, _ = ours.WriteString("\n")
		_ = ours.Close()
		if err == nil {
			_, _ = shell.Wait()
		}
	}
}
