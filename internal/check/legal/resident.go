package legal

// A validator that cfabs wrote stays running if it is given --each. A request is a line with the length of an input,
// and then the input. The reply is a line with "cfabs: judged", whether it is legal as 1 or 0, and the microseconds of
// CPU time used so far. So a whole check pays for one start, and a JIT compiler keeps what it has learnt.

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"cfabs/internal/check/budget"
	"cfabs/internal/program/proc"
	"cfabs/internal/program/proc/talk"
	"cfabs/judge"
)

const replyMark = "cfabs: judged "

// replies are to the first of some inputs, or to all of them.
type replies struct {
	standings []Standing
	cpu       time.Duration
	// outOfTime says that the rest are not worth asking about again.
	outOfTime bool
}

// askSeveral is a way to ask about many inputs at little cost for each.
type askSeveral func(ctx context.Context, texts [][]byte) replies

// residents keeps one for long texts, so that short ones need not wait. Each starts on first need, and ends with life.
func residents(life context.Context, command judge.Command) askSeveral {
	const long = 256 << 10
	command.Args = append(slices.Clip(command.Args), "--each")
	job := proc.Job{Command: command, Dir: os.TempDir(), Limits: proc.Limits{Memory: memory}}
	start := func() (*talk.Program, error) { return talk.Start(life, job) }
	forShort, forLong := &resident{start: start}, &resident{start: start}
	context.AfterFunc(life, func() {
		forShort.close()
		forLong.close()
	})
	return func(ctx context.Context, texts [][]byte) replies {
		var request []byte
		for _, text := range texts {
			request = append(fmt.Appendf(request, "%d\n", len(text)), text...)
		}
		r := forShort
		if len(request) > long {
			r = forLong
		}
		return r.ask(ctx, request, len(texts))
	}
}

type resident struct {
	start func() (*talk.Program, error)

	mu sync.Mutex
	// program is nil while none runs, and cpu is what it has used.
	program *talk.Program
	cpu     time.Duration
}

func (r *resident) ask(ctx context.Context, request []byte, inputs int) (got replies) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if ctx.Err() != nil {
		return got
	}
	if r.program == nil {
		program, err := r.start()
		if err != nil {
			return got // a launch then tells why
		}
		r.program, r.cpu = program, 0
	}
	var writing sync.WaitGroup
	defer writing.Wait()
	requests, before := r.program.Requests, r.cpu
	writing.Go(func() { _, _ = requests.Write(request) })
	// The user's function may print too.
	ending := r.program.Listen(ctx, budget.Validator, func(line string) bool {
		var isLegal bool
		var micro time.Duration
		_, reply, _ := strings.Cut(line, replyMark)
		if _, err := fmt.Sscan(reply, &isLegal, &micro); err == nil {
			r.cpu, got.standings = micro*time.Microsecond, append(got.standings, standingOf(isLegal))
		}
		return len(got.standings) == inputs
	})
	got.cpu, got.outOfTime = r.cpu-before, ending == talk.Killed
	if ending != talk.Replied {
		r.stop()
	}
	return got
}

func (r *resident) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stop()
}

// stop needs the lock.
func (r *resident) stop() {
	if r.program != nil {
		r.program.Close()
		r.program = nil
	}
}
