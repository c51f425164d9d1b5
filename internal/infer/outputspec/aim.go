package outputspec

import (
	"slices"

	"cfabs/internal/spec/outputs"
	"cfabs/internal/statement"
	"cfabs/problem"
)

// Aim is what a statement asks of an answer, beyond being valid.
type Aim struct {
	// Directions are those in which a score is said to be better; both where the words do not tell.
	Directions []outputs.Direction
	// MayOptimize is false only where nothing at all speaks of a best answer.
	MayOptimize bool
	// HasOtherRefusal says that a word such as -1 may mean something other than "there is none".
	HasOtherRefusal bool
}

const (
	lowest = ` ( minim-/smallest/lowest/shortest/fewest/cheapest/earliest/closest | the least
		| as small/few/little/low/short/early/soon/quickly/fast/close ...5 as ) `
	highest = ` ( maxim-/largest/greatest/biggest/highest/longest/latest | the most
		| as large/big/many/much/high/long/great ...5 as ) `
	waived = `( not | no need ) @word? @word? @word?
		( minimiz-/minimis-/maximiz-/maximis- | be the? minim-/maxim-/shortest/optimal/smallest )
		| not necessar- be/the/a/to/of/with* minim-/maxim-/optimal/shortest/smallest/least
		| at most twice | absolute or relative | relative or absolute`
)

// AimOf reads the Output section, or the story where that says nothing of a best answer.
func AimOf(p problem.Problem) Aim {
	if p.Statement == nil {
		return Aim{MayOptimize: true}
	}
	output, story := statement.PassageOf(p.Statement.Output), statement.PassageOf(p.Statement.Story)
	all := slices.Concat(output, story)
	aim := Aim{
		MayOptimize: all.Has(lowest + `|` + highest + `| optim-/best/better/lexicograph-`),
		HasOtherRefusal: output.Has(`infinite-/infinity/arbitrarily/unbounded/unlimited/ambig-/uniquely | not unique
			| more than one ...12 print/output "? -1`),
	}
	// A count that need not be the least is no score, and neither is one that is paid by how good it is.
	if all.Has(waived) || output.Has(`score-`) && all.Has(`your @word? score`) {
		return aim
	}
	for _, passage := range []statement.Passage{output, story} {
		if passage.Has(lowest) {
			aim.Directions = append(aim.Directions, outputs.Lower)
		}
		if passage.Has(highest) {
			aim.Directions = append(aim.Directions, outputs.Higher)
		}
		if aim.Directions != nil {
			break
		}
	}
	return aim
}
