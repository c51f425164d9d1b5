//go:build linux || darwin

package proc

import (
	"errors"
	"io"
	"os"
	"strings"
	"syscall"
)

// helperName, as the only argument, turns any executable that links this package into the helper.
const helperName = "cfabs-launcher"

// helperSettings keep the helper small, since its size is the least memory that a program
// can be charged. They collect garbage at about 0.6 MB, and are not passed on.
func helperSettings() []string {
	return []string{"GOGC=15", "GOMAXPROCS=1"}
}

// Taking over in init spares the helper the start-up time and memory of the other packages.
// That holds for as long as this package imports only the most basic ones, which Go sets up first.
func init() {
	if len(os.Args) == 1 && os.Args[0] == helperName {
		prepareForChildren()
		serve(os.Stdin)
		syscall.Exit(0)
	}
}

// prepareForChildren sets what the helper's children inherit.
func prepareForChildren() {
	adoptOrphans()
	for _, setting := range helperSettings() {
		name, _, _ := strings.Cut(setting, "=")
		_ = os.Unsetenv(name)
	}
	liftSoftLimits()
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
}

// serve runs jobs until cfabs hangs up.
func serve(socket *os.File) {
	requests := &requestReader{socket: int(socket.Fd())}
	for {
		var job Job
		awaitReadable(requests.socket, pollInterval)
		if decode(requests, job.fields) != nil || len(requests.files) != 3 {
			return
		}
		files := requests.files
		requests.files = nil
		outcome, err := supervise(job, Streams{files[0], files[1], files[2]}, requests.hungUp)
		for _, file := range files {
			_ = file.Close()
		}
		answer := reply{Outcome: outcome}
		if err != nil {
			answer.err = err.Error()
		}
		if _, err := socket.Write(encode(answer.fields)); err != nil {
			return
		}
	}
}

func (r *requestReader) hungUp() bool {
	n, _, err := syscall.Recvfrom(r.socket, make([]byte, 1), syscall.MSG_PEEK|syscall.MSG_DONTWAIT)
	return (n == 0 && err == nil) || errors.Is(err, syscall.ECONNRESET)
}

// requestReader reads the socket and keeps the files that come with the bytes.
type requestReader struct {
	socket  int
	files   []*os.File
	control [64]byte
}

func (r *requestReader) Read(p []byte) (int, error) {
	n, controlLength, _, _, err := syscall.Recvmsg(r.socket, p, r.control[:], 0)
	switch {
	case errors.Is(err, syscall.EINTR):
		return r.Read(p)
	case err != nil:
		return 0, err
	case n == 0:
		return 0, io.EOF
	}
	messages, err := syscall.ParseSocketControlMessage(r.control[:controlLength])
	for _, message := range messages {
		descriptors, _ := syscall.ParseUnixRights(&message)
		for _, fd := range descriptors {
			syscall.CloseOnExec(fd)
			r.files = append(r.files, os.NewFile(uintptr(fd), "stream"))
		}
	}
	return n, err
}
