package scaffold

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/infer/protocol"
	"cfabs/internal/round/scaffold/code"
)

func (w writer) interacting(p *parts) {
	talk := protocol.Read(w.Problem)
	isShown := func(v *code.Variable) bool {
		return v == w.in.Count || slices.Contains(talk.Shown, v.Stated) || v.IsEdges() && talk.ShowsEdges
	}
	p.Twice, p.Hidden = talk.Runs != nil, true
	p.Games = talk.Games && p.Plain && !p.Twice
	call, opening := "interact("+p.Arguments+"sol)", func(b *code.Block) { b.Print(w.in.Before, "sol.say", isShown) }
	if p.Twice {
		call = "keep(interact(" + p.Arguments + "sol, recall()))"
	}
	game := func(b *code.Block) {
		if !talk.Limit.Total {
			b.Do("sol.queries = 0")
		}
		b.Do("%s", call)
	}
	if p.Games {
		w.in.Count = &code.Variable{Name: "games"}
		opening = func(b *code.Block) {
			b.Do("%s", w.pick("games = inp.int()", "ll games = inp.num()"))
			b.Do("sol.say(games)")
		}
	} else if talk.Games && !p.Twice && w.isOneGame() {
		opening = func(b *code.Block) {
			b.Do("sol.say(1)")
			b.Remark("the number of games: the hidden input has one")
		}
	}
	p.Main = w.eachCase(game, func(b *code.Block) {
		if p.Twice && talk.Runs[0] != "" {
			b.Do(w.pick("sol.say(%[2]q if second else %[1]q)", "sol.say(second ? %[2]q : %[1]q)"), talk.Runs[0],
				talk.Runs[1])
		}
		opening(b)
	})
	b := w.block()
	if p.Twice {
		w.twoRuns(b)
		p.Body = b.String()
		return
	}
	b.Comment("What the solution reads first. Correct it if the statement says otherwise.")
	b.Print(w.in.Case, "sol.say", isShown)
	w.limit(b, talk)
	w.conversation(b, talk)
	p.Body = b.String()
}

func (w writer) twoRuns(b *code.Block) {
	b.If(w.pick("message is None", "!message"), func() {
		b.Print(w.in.Case, "sol.say", func(*code.Variable) bool { return true })
		todo(b, "replace this: read and check the first run's output", nil)
		b.Return()
		b.Remark("what the second run needs")
	})
	todo(b, "replace this: read message, tell the solution, and check its answer", nil)
	b.Return()
}

// isOneGame holds for a hidden input with no number of games, in `cases` or otherwise.
func (w writer) isOneGame() bool {
	return w.in.Count == nil && !slices.ContainsFunc(w.in.Variables(), func(v *code.Variable) bool {
		return strings.EqualFold(v.Stated, "t") && !v.IsList()
	})
}

func (w writer) limit(b *code.Block, talk protocol.Protocol) {
	limit := talk.Limit
	if limit.Count != nil {
		if count := w.scope.Formula(limit.Count); count != "" {
			b.Do("sol.limit = %s", count)
			return
		}
	}
	for _, phrase := range limit.Stated {
		b.Comment("The statement says: " + phrase)
	}
	// Without its limit, an interactor would pass a solution that asks too much.
	if limit.Stated != nil || talk.Answer.Word != "" && talk.Queries != nil {
		todo(b, "replace this with sol.limit = the number of queries allowed", nil)
	}
}

func (w writer) conversation(b *code.Block, talk protocol.Protocol) {
	const anyQuery = "read a query from sol, count it with sol.query(), and reply with sol.say(...)"
	if talk.Answer.Word == "" {
		b.Comment("The form of the queries was not understood. For each: " + anyQuery + ".")
		todo(b, "replace this: answer the queries, and assert that the answer is right", nil)
		b.Return()
		return
	}
	read := func(m protocol.Message, task string) {
		if m.Known {
			if form, err := w.scope.Message(m.Rest); err == nil {
				todo(b, "replace this: "+task, b.Fill(form, code.Source{Name: "sol", Mode: code.Checked}))
				return
			}
		}
		todo(b, "replace this: read the rest from sol, and "+task, nil)
	}
	var words, conditions []string
	for _, query := range talk.Queries {
		words, conditions = append(words, b.Quote(query.Word)), append(conditions, "asked == "+b.Quote(query.Word))
	}
	b.While(w.pick("True", "true"), func() {
		b.If("sol.take("+b.Quote(talk.Answer.Word)+")", func() {
			read(talk.Answer, "assert that the answer is right")
			if talk.Praise != "" {
				b.Do("sol.say(%s)", b.Quote(talk.Praise))
			}
			b.Return()
		})
		if len(words) == 0 {
			todo(b, "replace this: "+anyQuery, nil)
			return
		}
		query := fmt.Sprintf(w.pick("sol.query(%s)", "sol.query({%s})"), strings.Join(words, ", "))
		if len(words) > 1 {
			query = w.pick("", "string ") + "asked = " + query
		}
		b.Do("%s", query)
		b.Switch(conditions, func(i int) { read(talk.Queries[i], "reply with sol.say(...)") })
	})
}
