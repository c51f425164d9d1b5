// Package talk keeps a program running, to send it requests and read its replies. The program is an ordinary job of
// a launcher, so it is held to its limits, and dies with all its children when cfabs does.
package talk

import (
	"bufio"
	"context"
	"errors"
	"os"
	"time"

	"cfabs/internal/program/proc"
)

// Ending is how a wait for replies ended.
type Ending int

// The endings. A program is Killed for a limit, for want of patience, or because the wait was cancelled.
const (
	Replied Ending = iota
	Killed
	Gone
)

// Program is a running one. It serves one goroutine at a time.
type Program struct {
	// Requests is its standard input. A write fails only if it is gone, which Listen then tells.
	Requests *os.File
	replies  *bufio.Scanner
	kill     context.CancelFunc
	// ended is closed when all its processes are gone; killed says whether cfabs ended them.
	ended  chan struct{}
	killed bool
	files  []*os.File
}

// Start launches a job, which runs until it is closed or ctx ends. Its standard error is dropped.
func Start(ctx context.Context, job proc.Job) (*Program, error) {
	stdin, requests, inErr := os.Pipe()
	replies, stdout, outErr := os.Pipe()
	stderr, nullErr := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	p := &Program{
		Requests: requests, replies: bufio.NewScanner(replies), ended: make(chan struct{}),
		files: []*os.File{stdin, requests, replies, stdout, stderr},
	}
	if err := errors.Join(inErr, outErr, nullErr); err != nil {
		p.closeFiles()
		return nil, err
	}
	ctx, p.kill = context.WithCancel(ctx)
	go func() {
		defer stdin.Close()  // ends a wait to write
		defer stdout.Close() // ends a wait for a reply
		defer close(p.ended)
		var launcher proc.Launcher
		defer launcher.Close()
		outcome, _ := launcher.Run(ctx, job, proc.Streams{Stdin: stdin, Stdout: stdout, Stderr: stderr})
		p.killed = outcome.Killed != proc.NotKilled || ctx.Err() != nil
	}()
	return p, nil
}

// Listen passes on each line that the program prints, until isLast holds for one.
func (p *Program) Listen(ctx context.Context, patience time.Duration, isLast func(line string) bool) Ending {
	defer context.AfterFunc(ctx, p.kill)()
	defer time.AfterFunc(patience, p.kill).Stop()
	for p.replies.Scan() {
		if isLast(p.replies.Text()) {
			return Replied
		}
	}
	if p.replies.Err() != nil {
		return Gone
	}
	if <-p.ended; p.killed {
		return Killed
	}
	return Gone
}

// Close kills the program and waits for its end.
func (p *Program) Close() {
	p.kill()
	<-p.ended
	p.closeFiles()
}

func (p *Program) closeFiles() {
	for _, file := range p.files {
		_ = file.Close()
	}
}
