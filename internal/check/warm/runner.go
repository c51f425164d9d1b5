package warm

import (
	"bytes"
	"context"
	"sync"
	"time"

	"cfabs/internal/check/trial"
	"cfabs/problem"
)

// request is one run of a program.
type request struct {
	program *program
	args    []string
	stdin   []byte
	// files are a checker's input, output and answer, whose paths follow args.
	files    [][]byte
	memory   problem.Size
	patience time.Duration
}

// attempt is a warm run, which an ordinary launch may yet contradict.
type attempt struct {
	request
	outcome outcome
	output  []byte
	// unproven says that an ordinary launch must follow even if it passed.
	unproven     bool
	contradicted bool
}

// compare makes the program run cold if an ordinary launch went otherwise.
func (a *attempt) compare(endedWell bool, output []byte) {
	if a.outcome == failed && endedWell || a.outcome == passed && (!endedWell || !bytes.Equal(a.output, output)) {
		a.contradicted = true
		a.program.distrust()
	}
}

// runner is an ordinary one with a server for each program.
type runner struct {
	trial.Runner
	pool    *Pool
	servers map[*program]*server
}

func (r *runner) Close() {
	var closing sync.WaitGroup
	for _, s := range r.servers {
		closing.Go(s.close)
	}
	r.Runner.Close()
	closing.Wait()
	clear(r.servers)
}

// try makes a warm run, if the program is still trusted with one.
func (r *runner) try(ctx context.Context, req request) (a *attempt, err error) {
	compare, trusted := req.program.next()
	a = &attempt{request: req, outcome: refused, unproven: compare}
	if trusted {
		a.output, a.outcome, err = r.serve(ctx, req)
	}
	if a.outcome == cutShort || a.outcome == refused {
		r.drop(req.program)
	}
	switch {
	case ctx.Err() != nil:
	case a.outcome == cutShort:
		req.program.noteCutShort()
	case a.outcome == refused:
		req.program.distrust()
	}
	return a, err
}

func (r *runner) serve(ctx context.Context, req request) ([]byte, outcome, error) {
	if r.servers[req.program] == nil {
		s, err := startServer(ctx, req.program.start, req.memory)
		if err != nil {
			return nil, refused, nil
		}
		r.servers[req.program] = s
	}
	s := r.servers[req.program]
	defer func(before time.Duration) { r.Charge(s.cpu - before) }(s.cpu)
	return s.run(ctx, req)
}

// repeats reports that new servers do just what the attempt did. Where launches do otherwise, that is then the
// doing of the warm run, and not of chance.
func (r *runner) repeats(ctx context.Context, a *attempt) bool {
	const servers = 3
	req := a.request
	req.patience = startPatience
	defer r.drop(a.program)
	for range servers {
		r.drop(a.program)
		if output, outcome, _ := r.serve(ctx, req); outcome != a.outcome || !bytes.Equal(output, a.output) {
			return false
		}
	}
	return true
}

func (r *runner) drop(p *program) {
	if s := r.servers[p]; s != nil {
		s.close()
		delete(r.servers, p)
	}
}
