package warm

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"time"

	"cfabs/internal/stress"
	"cfabs/judge"
	"cfabs/problem"
)

const (
	longestInput = 256 * problem.KB
	// A checker is not on trial, so it gets room to spare.
	checkerMemory = 1024 * problem.MB
	// One input costs up to a dozen runs, when each of its cases also runs alone.
	remembered = 16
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
	level   int
	outcome outcome
	output  []byte
	// stands says that no ordinary launch need follow.
	stands bool
}

// runner launches in the ordinary way, and sets each launch against the warm run of the same input.
type runner struct {
	stress.Runner
	pool    *Pool
	servers map[*program]*server
	recent  []attempt
}

// Quick returns a view of a runner from Pool.Wrap that runs warm where it can, for a program whose
// output is not judged, such as a generator. Any other runner is returned as it is.
func Quick(launcher stress.Runner) stress.Runner {
	if r, canRunWarm := launcher.(*runner); canRunWarm {
		return &quick{runner: r}
	}
	return launcher
}

func (r *runner) Run(
	ctx context.Context, command judge.Command, rules judge.Rules, input []byte,
) (judge.Result, error) {
	run, err := r.Runner.Run(ctx, command, rules, input)
	program, args := r.pool.find(command)
	for _, a := range r.recent {
		if err == nil && a.program == program && slices.Equal(a.args, args) && bytes.Equal(a.stdin, input) {
			a.compare(run.Verdict == judge.Accepted, run.Output)
		}
	}
	return run, err
}

// compare distrusts the way of running if an ordinary launch went otherwise.
func (a attempt) compare(endedWell bool, output []byte) {
	if a.outcome == failed && endedWell || a.outcome == passed && (!endedWell || !bytes.Equal(a.output, output)) {
		a.program.distrust(a.level)
	}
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
func (r *runner) try(ctx context.Context, req request) attempt {
	level, compare, trusted := req.program.next()
	a := attempt{request: req, level: level, outcome: cutShort}
	if s := r.servers[req.program]; s != nil && s.level != level {
		r.drop(req.program)
	}
	if !trusted {
		return a
	}
	if r.servers[req.program] == nil {
		s, err := startServer(ctx, req.program.ways[level], req.memory)
		if err != nil {
			if ctx.Err() == nil {
				req.program.distrust(level)
			}
			return a
		}
		s.level, r.servers[req.program] = level, s
	}
	a.output, a.outcome = r.servers[req.program].run(ctx, req)
	a.stands = a.outcome == passed && !compare
	if a.outcome == cutShort && ctx.Err() == nil {
		req.program.noteCutShort()
	}
	if r.servers[req.program].spent(a.outcome) {
		r.drop(req.program)
	}
	return a
}

func (r *runner) drop(p *program) {
	r.servers[p].close()
	delete(r.servers, p)
}

// quick is the view of a runner whose launches only look for suspects. A warm result has no figures.
type quick struct {
	*runner
	// usedWarm says that it has given a result that no ordinary launch backs.
	usedWarm bool
}

func (q *quick) Run(
	ctx context.Context, command judge.Command, rules judge.Rules, input []byte,
) (judge.Result, error) {
	program, args := q.pool.find(command)
	if program != nil && rules.InputFile == "" && rules.OutputFile == "" && problem.Size(len(input)) <= longestInput {
		// Half the limit, since a warm run is spared the start-up and the compiling.
		a := q.try(ctx, request{
			program: program, args: args, stdin: input,
			memory: rules.Memory, patience: min(q.pool.patience, rules.Time/2),
		})
		q.recent = append(q.recent[max(len(q.recent)+1-remembered, 0):], a)
		if a.stands {
			q.usedWarm = true
			return judge.Result{Verdict: judge.Accepted, Output: a.output}, nil
		}
	}
	return q.runner.Run(ctx, command, rules, input)
}

func (q *quick) Assess(
	ctx context.Context, run judge.Result, rules judge.Rules, test judge.Test,
) (judge.Result, error) {
	var program *program
	var args []string
	if rules.Checker != nil {
		program, args = q.pool.find(*rules.Checker)
	}
	if program == nil || len(run.Output) == 0 || problem.Size(len(test.Input)) > longestInput {
		return q.runner.Assess(ctx, run, rules, test)
	}
	answer := test.Answer
	if !test.HasAnswer {
		answer = run.Output // as the judge does
	}
	a := q.try(ctx, request{
		program: program, args: args, files: [][]byte{test.Input, run.Output, answer},
		memory: checkerMemory, patience: q.pool.patience,
	})
	if a.stands {
		q.usedWarm = true
		run.Verdict, run.Message, run.Mismatch = judge.Accepted, "", nil
		return run, nil
	}
	checked, err := q.runner.Assess(ctx, run, rules, test)
	if ctx.Err() == nil {
		a.compare(err == nil && checked.Verdict == judge.Accepted, a.output)
	}
	return checked, err
}
