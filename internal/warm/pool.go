// Package warm runs programs on small inputs without paying for a start-up each time.
//
// A warm run only ever says "this passed". Whatever else happens is done again by an ordinary
// launch, and that is what counts, so a failure, a time or a memory figure is never a warm one.
// Where the two disagree, the program drops to a more careful way of running, and at last to
// ordinary launches. A few runs that passed are compared too.
package warm

import (
	"context"
	"slices"
	"sync"
	"time"

	"cfabs/internal/lang"
	"cfabs/internal/stress"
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
		var ways []way
		switch p.Runtime {
		case lang.Python:
			ways = pythonWays(p.Command)
		case lang.JVM:
			ways = []way{jvm.way(p.Command)}
		case lang.Forking:
			ways = []way{forkingWay(p.Command, lang.HasteVariable+"=1"), forkingWay(p.Command)}
		default:
			continue
		}
		pool.programs = append(pool.programs, &program{args: p.Args, ways: ways})
	}
	return pool
}

// Wrap gives an ordinary runner the means to run warm. Closing the result closes both.
func (p *Pool) Wrap(ordinary stress.Runner) stress.Runner {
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

// way makes the command of a server that exchanges its files in folder.
type way func(ctx context.Context, folder string) (judge.Command, error)

// program is how far one program is trusted to run warm.
type program struct {
	args []string
	// ways go from the fastest to the most careful.
	ways []way

	mu sync.Mutex
	// level is the way in use, which has had so many runs, of which so many were cut short.
	level, runs, cutShort int
}

// next returns the level for a run, or false if none is left. compare asks for an ordinary launch
// beside it: at first, and then ever more rarely.
func (p *program) next() (level int, compare, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.runs++
	return p.level, slices.Contains([]int{1, 2, 32, 512, 8192}, p.runs), p.level < len(p.ways)
}

// distrust gives up the way at a level, unless another runner has done so.
func (p *program) distrust(level int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.level == level {
		p.level, p.runs, p.cutShort = level+1, 0, 0
	}
}

// noteCutShort gives up on a program whose own work mostly outweighs its start-up.
func (p *program) noteCutShort() {
	const enough = 4
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cutShort++
	if p.cutShort >= enough && 2*p.cutShort > p.runs {
		p.level = len(p.ways)
	}
}
