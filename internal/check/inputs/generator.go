package inputs

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/search"
	"cfabs/internal/check/strategy"
	"cfabs/internal/check/trial"
	"cfabs/internal/check/warm"
	"cfabs/internal/infer/inputspec"
	"cfabs/internal/program/lang"
	"cfabs/internal/result"
	"cfabs/internal/spec"
	"cfabs/internal/spec/shrink"
	"cfabs/judge"
	"cfabs/problem"
)

const (
	generatorMemory = 1024 * problem.MB
	// So many of a generator's first inputs are watched for repeats.
	watchedInputs = 200
)

// Generator is the source that runs the user's generator, and keeps an eye on what it makes.
type Generator struct {
	AllLegal
	program lang.Program
	path    string
	args    []string
	model   Model

	mu sync.Mutex
	// made is by seed, since the sanitizers' run asks for some seeds again.
	made    map[uint64][sha256.Size]byte
	illegal result.GeneratorBreaksSpec
}

// NewGenerator takes the program built from path, its own arguments, and the model that its
// inputs should keep to.
func NewGenerator(program lang.Program, path string, args []string, model Model) *Generator {
	return &Generator{program: program, path: path, args: args, model: model, made: map[uint64][sha256.Size]byte{}}
}

// withSeed puts the seed in the place of each {seed}, or else before the arguments.
func withSeed(args []string, seed uint64) (all []string) {
	const place = "{seed}"
	if !slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, place) }) {
		args = append([]string{place}, args...)
	}
	for _, arg := range args {
		all = append(all, strings.ReplaceAll(arg, place, strconv.FormatUint(seed, 10)))
	}
	return all
}

// Run returns what the generator prints for a seed.
func (g *Generator) Run(ctx context.Context, runner trial.Runner, seed uint64) ([]byte, error) {
	command := g.program.Command
	command.Args = slices.Concat(command.Args, withSeed(g.args, seed))
	rules := judge.Rules{Limits: judge.Limits{Time: budget.Generator, Memory: generatorMemory}}
	run, err := runner.Run(ctx, command, rules, nil)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the generator: %w", err)
	case run.Verdict != judge.Accepted:
		return nil, fmt.Errorf("the generator %s failed with the seed %d; fix it and run again\n%s: %s\n%s",
			g.path, seed, run.Verdict.Words(), run.Message, result.Excerpt(g.program.Tidy(run.Stderr)))
	case len(bytes.TrimSpace(run.Output)) == 0:
		return nil, fmt.Errorf("the generator %s printed nothing with the seed %d; "+
			"it must print one input on standard output", g.path, seed)
	}
	return run.Output, nil
}

// Plan runs the generator once whatever the budget's kind, and then for as long as that lasts.
func (g *Generator) Plan(strategy.Options) strategy.Plan {
	step := search.Step{
		Phase: GeneratedPhase, Traits: trial.Traits{Size: spec.Size{Cases: 1}, Unsized: true}, Make: g.make,
	}
	return strategy.Plan{Notes: g.notes, Stages: search.Plan{
		search.StageOf(budget.Ladder, search.List(step)), search.StageOf(budget.Loop, search.Cycle(step)),
	}}
}

func (g *Generator) make(ctx context.Context, runner trial.Runner, seed uint64, _ spec.Size) (shrink.Input, error) {
	text, err := g.Run(ctx, warm.Quick(runner), seed)
	if err != nil {
		return nil, err
	}
	input, illegal := g.read(text)
	if illegal != nil && g.model.Basis == Coded {
		return nil, fmt.Errorf("with the seed %d the generator %s printed no valid input (%w); %s, or drop --gen",
			seed, g.path, illegal, g.model.recipe)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if illegal != nil && g.illegal.Fault == nil {
		g.illegal = result.GeneratorBreaksSpec{Seed: seed, Fault: illegal}
	}
	if len(g.made) < watchedInputs {
		g.made[seed] = sha256.Sum256(text)
	}
	return input, nil
}

// read returns an input even for an illegal text.
func (g *Generator) read(text []byte) (input shrink.Input, illegal error) {
	// Shrinking by a partial spec could turn a legal input into an illegal one.
	if g.model.Status != inputspec.Exact && g.model.Basis != Coded {
		return trial.Opaque(text, 1), nil
	}
	input, illegal = g.model.Read(text)
	if illegal != nil {
		return trial.Opaque(text, 1), illegal
	}
	return input, nil
}

// Doubts holds the input to the statement.
func (g *Generator) Doubts(input shrink.Input) []string {
	if illegal := g.model.Breach(input.Text()); illegal != nil {
		return []string{"The generator's input breaks the statement's spec: " + illegal.Error()}
	}
	return nil
}

// notes warn of repeats and of illegal inputs.
func (g *Generator) notes(search.Summary) (found []result.Diagnostic) {
	g.mu.Lock()
	defer g.mu.Unlock()
	distinct := map[[sha256.Size]byte]bool{}
	for _, hash := range g.made {
		distinct[hash] = true
	}
	if len(g.made) >= 2 && len(distinct) <= len(g.made)/2 {
		repeats := result.GeneratorRepeats{Inputs: len(g.made), Repeats: len(g.made) - len(distinct)}
		found = append(found, result.Tell(repeats).At(g.path, 0))
	}
	if g.illegal.Fault != nil {
		found = append(found, result.Tell(g.illegal).At(g.path, 0))
	}
	return found
}
