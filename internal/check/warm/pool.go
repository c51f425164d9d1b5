// Package warm runs programs on small inputs without paying for a start-up each time.
//
// Each server first shows that its runs of this program are like launches, and refuses it otherwise. Beyond
// that, a few runs are compared with launches, and any difference makes the program run cold from then on.
// A verdict of failure, a time and a memory figure always come from a launch, but a failure that no launch
// repeats is not forgotten: see Oracle.
package warm

import (
	"slices"
	"sync"
	"time"

	"cfabs/internal/check/trial"
	"cfabs/internal/program/lang"
	"cfabs/judge"
)

// Pool holds what the runners of one trial have learned about its programs.
type Pool struct {
	programs []*program
	// patience ends a warm run, since one that takes longer has little to gain from a warm start.
	patience time.Duration
}

// NewPool takes the programs of a trial, and keeps those that can run warm. A native one must read its
// standard input and take no arguments.
func NewPool(builder Builder, programs ...lang.Program) *Pool {
	pool, jvm := &Pool{patience: 300 * time.Millisecond}, &jvmServer{builder: builder}
	for _, p := range programs {
		var start way
		switch p.Runtime {
		case lang.Python:
			start = pythonWay(p.Command)
		case lang.JVM:
			start = jvm.way(p.Command)
		case lang.Forking:
			start = forkingWay(p.Command)
		default:
			continue
		}
		pool.programs = append(pool.programs, &program{args: p.Args, start: start})
	}
	return pool
}

// Wrap gives an ordinary runner the means to run warm. Closing the result closes both.
func (p *Pool) Wrap(ordinary trial.Runner) trial.Runner {
	if len(p.programs) == 0 {
		return ordinary
	}
	return &runner{Runner: ordinary, pool: p, servers: map[*program]*server{}}
}

// find returns the program that a command starts, if it is one of the pool's, and its arguments.
func (p *Pool) find(command judge.Command) (*program, []string) {
	for _, candidate := range p.programs {
		if n := len(candidate.args); len(command.Args) >= n && slices.Equal(command.Args[:n], candidate.args) {
			return candidate, command.Args[n:]
		}
	}
	return nil, nil
}

// program is how far one program is trusted to run warm.
type program struct {
	args  []string
	start way

	mu   sync.Mutex
	cold bool
	// Of its runs, so many were cut short.
	runs, cutShort int
}

// next reports whether a run may be warm. compare asks for an ordinary launch beside it: at first, and
// then ever more rarely.
func (p *program) next() (compare, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.runs++
	return slices.Contains([]int{1, 2, 32, 512, 8192}, p.runs), !p.cold
}

func (p *program) distrust() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cold = true
}

// noteCutShort gives up on a program whose own work mostly outweighs its start-up.
func (p *program) noteCutShort() {
	const enough = 4
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cutShort++
	if p.cutShort >= enough && 2*p.cutShort > p.runs {
		p.cold = true
	}
}
