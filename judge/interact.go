package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"cfabs/internal/proc"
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
const lastWord = 500 * time.Millisecond

// party is one side of an interaction.
type party struct {
	// stdin and stdout are the process's pipe ends; feed and drain are their far ends.
	stdin, stdout, feed, drain *os.File
	stop                       context.CancelFunc
	ended                      chan struct{}
	facts                      facts
	err                        error
}

func newParty() (*party, error) {
	p := &party{ended: make(chan struct{})}
	var inErr, outErr error
	p.stdin, p.feed, inErr = os.Pipe()
	p.drain, p.stdout, outErr = os.Pipe()
	return p, errors.Join(inErr, outErr)
}

func (p *party) start(ctx context.Context, b *booth, job proc.Job) {
	ctx, p.stop = context.WithCancel(ctx)
	go func() {
		defer close(p.ended)
		defer p.stop()
		p.facts, p.err = b.launch(ctx, job, p.stdin, p.stdout)
	}()
}

// leave lets the other side see that this one has ended.
func (p *party) leave() {
	_ = p.stdin.Close()
	_ = p.stdout.Close()
}

func (p *party) close() {
	p.leave()
	_ = p.feed.Close()
	_ = p.drain.Close()
}

func (p *party) endsWithin(wait time.Duration) bool {
	select {
	case <-p.ended:
		return true
	case <-time.After(wait):
		return false
	}
}

func (r *Runner) interact(ctx context.Context, program Command, rules Rules, test Test) (Result, error) {
	files := [][]byte{test.Input, nil}
	if test.HasAnswer {
		files = append(files, test.Answer)
	}
	juryJob, err := r.juryJob(*rules.Interactor, files...)
	if err = errors.Join(err, r.solution.reset()); err != nil {
		return Result{}, err
	}
	// The interactor waits for as long as the solution thinks, and the solution's limits end that.
	juryJob.Limits.Idle, juryJob.Limits.Wall = 0, juryJob.Limits.Wall+rules.forProcess().Wall
	solution, solutionErr := newParty()
	interactor, interactorErr := newParty()
	defer solution.close()
	defer interactor.close()
	if err := errors.Join(solutionErr, interactorErr); err != nil {
		return Result{}, fmt.Errorf("cannot make a pipe: %w", err)
	}

	talk := record(solution, interactor, rules.output())
	solution.start(ctx, &r.solution, r.solution.job(program, rules.Limits))
	interactor.start(ctx, &r.jury, juryJob)
	talk.relay()
	interactorDecides := awaitBoth(solution, interactor)
	solution.facts.outputSize = talk.wait()
	if err := errors.Join(ctx.Err(), unlessStopped(solution.err), unlessStopped(interactor.err)); err != nil {
		return Result{}, err
	}

	result := solution.facts.result(rules.Limits)
	result.Transcript = talk.messages
	if result.Verdict == IdleLimit && !interactorDecides {
		result.Message, err = explainSilence(talk.messages, solution.facts, interactor.facts)
		return result, err
	}
	if result.Verdict != Accepted && (!interactorDecides || result.Verdict == OutputLimit) {
		return result, nil
	}
	if result.Verdict, result.Message, err = interactor.facts.ruling("interactor"); err != nil {
		return result, err
	}
	if result.Verdict != Accepted || rules.Checker == nil {
		return result, nil
	}
	if result.Output, err = os.ReadFile(r.jury.path("output")); err != nil {
		return result, fmt.Errorf("cannot read the interactor's output file: %w", err)
	}
	return r.Assess(ctx, result, rules, test)
}

// awaitBoth ends the interaction and reports whether the interactor rejected or failed first.
func awaitBoth(solution, interactor *party) (interactorDecides bool) {
	defer solution.leave()
	defer interactor.leave()
	select {
	case <-interactor.ended:
		if interactor.facts.Succeeded() {
			interactor.leave()
		} else {
			solution.stop()
		}
		<-solution.ended
		return !interactor.facts.Succeeded()
	case <-solution.ended:
	}
	if solution.facts.Succeeded() {
		solution.leave()
		if !interactor.endsWithin(juryLimits().Time) {
			interactor.stop()
		}
		<-interactor.ended
		return false
	}
	if solution.facts.Killed == proc.NotKilled && interactor.endsWithin(lastWord) {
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

// explainSilence names the likely cause of a solution's idleness.
func explainSilence(transcript []Message, solution, interactor facts) (string, error) {
	if interactor.Killed == proc.Cancelled && interactor.Idle < solution.Idle/2 {
		return "", fmt.Errorf("the interactor kept the solution waiting with %s of its own work, so the solution was not judged; fix it and run again", milliseconds(interactor.CPU))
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
