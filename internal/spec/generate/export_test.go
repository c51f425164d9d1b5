package generate

import (
	"context"

	"cfabs/internal/spec/model"
	"cfabs/internal/spec/plan"
)

// Quickly gives up early, for specs that may have no input.
func Quickly(p *plan.Plan, seed uint64, size Size) (*model.Input, error) {
	g := newGenerator(context.Background(), p, seed, Options{Size: size})
	g.WasteLimit = 20_000
	return g.input()
}
