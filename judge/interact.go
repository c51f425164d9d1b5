package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"cfabs/internal/program/proc"
)

// How an interaction is judged.
//
// Both directions pass through cfabs, which records them. cfabs also holds every pipe
// end until it has seen a process exit, so neither side meets the end of its input before
// the other's exit is known, and "who ended first" has one answer:
//
//   - An interactor that rejects first decides, whatever the solution does next.
//   - A solution that fails first decides, whatever the interactor makes of the silence.
//     One exception: an interactor often prints -1 and then rejects, and the solution
//     may die of that -1 sooner. So the interactor gets a moment to end unprompted.
const interactorGrace = 500 * time.Millisecond

// process is one side of an interaction.
type process struct {
	// stdin and stdout are the process's pipe ends; toStdin and fromStdout are their far ends.
	stdin, stdout, toStdin, fromStdout *os.File
	stop                               context.CancelFunc
	ended                              chan struct{}
	facts                              facts
	err                                error
}

func newProcess() (*process, error) {
	p := &process{ended: make(chan struct{})}
	var inErr, outErr error
	p.stdin, p.toStdin, inErr = os.Pipe()
	p.fromStdout, p.stdout, outErr = os.Pipe()
	return p, errors.Join(inErr, outErr)
}

func (p *process) start(ctx context.Context, dir *workdir, job proc.Job) {
	ctx, p.stop = context.WithCancel(ctx)
	go func() {
		defer close(p.ended)
		defer p.stop()
		p.facts, p.err = dir.launch(ctx, job, p.stdin, p.stdout)
	}()
}

// closeStreams lets the other side see that this one has ended.
func (p *process) closeStreams() {
	_ = p.stdin.Close()
	_ = p.stdout.Close()
}

func (p *process) close() {
	p.closeStreams()
	_ = p.toStdin.Close()
	_ = p.fromStdout.Close()
}

func (p *process) endsWithin(wait time.Duration) bool {
	select {
	case <-p.ended:
		return true
	case <-time.After(wait):
		return false
	}
}

// interact leaves the interactor's output file in the Output of a result that it accepts.
func (r *Runner) interact(ctx context.Context, program Command, rules Rules, test Test) (Result, error) {
	files := [][]byte{test.Input, nil}
	if test.HasAnswer {
		files = append(files, test.Answer)
	}
	helperJob, err := r.helperJob(*rules.Interactor, helperLimits(), files...)
	if err = errors.Join(err, r.solution.reset()); err != nil {
		return Result{}, err
	}
	job := r.solution.job(program, rules.Limits)
	job.WaitedPath = r.helper.path("waited")
	if err := os.WriteFile(job.WaitedPath, nil, 0o600); err != nil {
		return Result{}, fmt.Errorf("cannot write a scratch file: %w", err)
	}
	// The interactor waits for as long as the solution thinks, and the solution's limits end that.
	helperJob.Limits.Idle, helperJob.Limits.Wall = 0, helperJob.Limits.Wall+rules.forProcess().Wall
	solution, solutionErr := newProcess()
	interactor, interactorErr := newProcess()
	defer solution.close()
	defer interactor.close()
	if err := errors.Join(solutionErr, interactorErr); err != nil {
		return Result{}, fmt.Errorf("cannot make a pipe: %w", err)
	}

	exchange := record(solution, interactor, rules, job.WaitedPath)
	solution.start(ctx, &r.solution, job)
	interactor.start(ctx, &r.helper, helperJob)
	exchange.relay()
	interactorDecides := awaitBoth(solution, interactor)
	solution.facts.outputSize = exchange.wait()
	if err := errors.Join(ctx.Err(), unlessStopped(solution.err), unlessStopped(interactor.err)); err != nil {
		return Result{}, err
	}

	result := solution.facts.result(rules.Limits)
	result.Transcript = exchange.messages
	// While lines still flow, nobody has forgotten to flush.
	fellSilent := time.Since(exchange.lastWord) > solution.facts.Idle/2
	if result.Verdict == IdleLimit && !interactorDecides && fellSilent {
		result.Message, err = explainIdleness(exchange.messages, solution.facts, interactor.facts)
		return result, err
	}
	if result.Verdict != Accepted && (!interactorDecides || result.Verdict == OutputLimit) {
		return result, nil
	}
	if result.Verdict, result.Message, err = interactor.facts.helperVerdict("interactor"); err != nil {
		return result, err
	}
	if result.Verdict != Accepted {
		return result, nil
	}
	result.Queries = interactor.facts.queries()
	if result.Output, err = os.ReadFile(r.helper.path("output")); err != nil {
		return result, fmt.Errorf("cannot read the interactor's output file: %w", err)
	}
	return result, proc.CheckRoom(r.helper.dir.Path)
}

// awaitBoth ends the interaction and reports whether the interactor rejected or failed first.
func awaitBoth(solution, interactor *process) (interactorDecides bool) {
	defer solution.closeStreams()
	defer interactor.closeStreams()
	select {
	case <-interactor.ended:
		if interactor.facts.Succeeded() {
			interactor.closeStreams()
		} else {
			solution.stop()
		}
		<-solution.ended
		return !interactor.facts.Succeeded()
	case <-solution.ended:
	}
	if solution.facts.Succeeded() {
		solution.closeStreams()
		if !interactor.endsWithin(HelperTime) {
			interactor.stop()
		}
		<-interactor.ended
		return false
	}
	if solution.facts.Killed == proc.NotKilled && interactor.endsWithin(interactorGrace) {
		return !interactor.facts.Succeeded()
	}
	interactor.stop()
	<-interactor.ended
	return false
}

func unlessStopped(err error) error {
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// explainIdleness names the likely cause of a solution's idleness.
func explainIdleness(transcript []Message, solution, interactor facts) (string, error) {
	if interactor.Killed == proc.Cancelled && interactor.Idle < solution.Idle/2 {
		return "", slowHelper{fmt.Errorf("the interactor kept the solution waiting with %s of its own work, "+
			"so the solution was not judged; fix it and run again", milliseconds(interactor.CPU))}
	}
	if interactor.Succeeded() {
		return "the interactor accepted and ended, but the solution kept waiting; end it after the last answer", nil
	}
	message := "both sides waited for the other: the solution probably did not flush its output. " +
		"Flush after every line (endl, fflush(stdout), print(..., flush=True), System.out.flush())"
	if len(transcript) == 0 || transcript[len(transcript)-1].FromSolution {
		message += "; if it does, the interactor is missing a flush"
	}
	return message, nil
}
