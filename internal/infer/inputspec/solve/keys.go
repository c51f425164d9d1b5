package solve

import (
	"slices"

	"cfabs/internal/infer/inputspec/draft"
	"cfabs/internal/infer/inputspec/fact"
	"cfabs/internal/infer/inputspec/layout"
)

// settleKey has the rows of a block differ in some of its columns, taken together.
func settleKey(d *draft.Draft, c fact.Claim, key []*layout.Field) draft.Verdict {
	rows := key[0].Rows()
	switch {
	case slices.ContainsFunc(key, func(f *layout.Field) bool { return implies(d, f, fact.Distinct) }):
		return draft.Holds
	case len(key) == 1:
		return d.Try(c.Source, fact.Trait(key[0], fact.Distinct))
	case d.BlockHas(rows, "tree graph"):
		if slices.Contains(key, rows.OnlyLine().Fields[0]) && slices.Contains(key, rows.OnlyLine().Fields[1]) &&
			!d.BlockHas(rows, fact.Multi) {
			return draft.Holds
		}
		return draft.Inexpressible
	}
	distinct := fact.BlockTrait(rows, fact.Distinct)
	if line := rows.OnlyLine(); line == nil || len(key) < len(line.Fields) {
		distinct.Key = slices.SortedFunc(slices.Values(key), func(a, b *layout.Field) int { return a.Order - b.Order })
	}
	return d.Try(c.Source, distinct)
}
