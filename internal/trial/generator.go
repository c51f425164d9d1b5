package trial

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"time"

	"cfabs/internal/lang"
	"cfabs/internal/spec"
	"cfabs/internal/spec/infer"
	"cfabs/internal/spec/shrink"
	"cfabs/internal/stress"
	"cfabs/judge"
)

const (
	generatorPhase = "generated cases"
	generatorTime  = 10 * time.Second
	// So many of a generator's first inputs are watched for repeats.
	watchedInputs = 200
)

// userGenerator runs the user's generator, and keeps an eye on what it makes.
type userGenerator struct {
	program lang.Program
	path    string
	shape   Shape

	mu sync.Mutex
	// made is by seed, since the sanitizers' run asks for some seeds again.
	made    map[uint64][sha256.Size]byte
	illegal error
}

func (g *userGenerator) run(ctx context.Context, runner *judge.Runner, seed uint64) ([]byte, error) {
	command := g.program.Command
	command.Args = append(slices.Clone(command.Args), strconv.FormatUint(seed, 10))
	run, err := runner.Run(ctx, command, judge.Rules{Limits: judge.Limits{Time: generatorTime, Memory: helperMemory}}, nil)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the generator: %w", err)
	case run.Verdict != judge.Accepted:
		return nil, fmt.Errorf("the generator %s failed with the seed %d; fix it and run again\n%s: %s\n%s",
			g.path, seed, run.Verdict.Words(), run.Message, excerpt(g.program.Tidy(run.Stderr)))
	case len(bytes.TrimSpace(run.Output)) == 0:
		return nil, fmt.Errorf("the generator %s printed nothing with the seed %d; it must print one input on standard output", g.path, seed)
	}
	return run.Output, nil
}

func (g *userGenerator) plan() stress.Plan {
	step := stress.Step{Phase: generatorPhase, Shape: unknownShape(), Make: g.make}
	return stress.Plan{Once: []stress.Step{step}, Loop: []stress.Step{step}}
}

func (g *userGenerator) make(ctx context.Context, runner *judge.Runner, seed uint64, _ spec.Shape) (shrink.Input, error) {
	text, err := g.run(ctx, runner, seed)
	if err != nil {
		return nil, err
	}
	input, illegal := stress.Opaque(text, 1), error(nil)
	// Shrinking by a partial spec could turn a legal input into an illegal one.
	if g.shape.Status == infer.Exact || g.shape.BuiltIn {
		var parsed shrink.Input
		if parsed, illegal = g.shape.read(text); illegal == nil {
			input = parsed
		}
	}
	if illegal != nil && g.shape.BuiltIn {
		return nil, fmt.Errorf("with the seed %d the generator %s printed no valid input (%w); choose the array and compute f from it, or drop --gen", seed, g.path, illegal)
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if illegal != nil && g.illegal == nil {
		g.illegal = fmt.Errorf("with the seed %d, %w", seed, illegal)
	}
	if len(g.made) < watchedInputs {
		g.made[seed] = sha256.Sum256(text)
	}
	return input, nil
}

func (g *userGenerator) warnings() (warnings []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	distinct := map[[sha256.Size]byte]bool{}
	for _, hash := range g.made {
		distinct[hash] = true
	}
	if len(g.made) >= 2 && len(distinct) <= len(g.made)/2 {
		warnings = append(warnings, fmt.Sprintf("The generator repeats itself: of its first %d inputs, %d are repeats. Seed it from its first argument, or widen its ranges.",
			len(g.made), len(g.made)-len(distinct)))
	}
	if g.illegal != nil {
		warnings = append(warnings, fmt.Sprintf("An input from the generator breaks the spec (%v). Such inputs are run but not shrunk; compare the generator with `cfabs spec`.", g.illegal))
	}
	return warnings
}

func newUserGenerator(program lang.Program, path string, shape Shape) *userGenerator {
	return &userGenerator{program: program, path: path, shape: shape, made: map[uint64][sha256.Size]byte{}}
}
