package check

import (
	"testing"

	"cfabs/internal/check/budget"
	"cfabs/internal/check/strategy"
	"cfabs/internal/dev/fake"
	"cfabs/internal/result"
	"cfabs/judge"
	"cfabs/problem"
)

func searching(helpers Helpers) Options {
	return Options{Helpers: helpers, Search: &Search{Seed: 1, Budget: budget.Budget{Cases: 3000}, Jobs: 2}}
}

func promiseMore(p *problem.Problem) {
	p.Statement.Input += "\nIt is guaranteed that no subset of the array adds up to a Catalan number."
}

func TestSearch(t *testing.T) {
	plain, withReference := searching(Helpers{}), searching(Helpers{References: []string{"ref"}})
	wrong := fake.SumUnless(holds(11), fake.Prints("0"))
	crash := fake.SumUnless(holds(11), fake.Ends(judge.RuntimeError))
	const smallest = "1\n1\n11\n"
	sceneTable{
		"a right solution": {
			scene{machine: fake.Machine{"a": fake.Sum, "ref": fake.Sum}, options: withReference},
			outcome{verdict: judge.Accepted, codes: codes("verified")},
		},
		"no reference": {
			scene{machine: fake.Machine{"a": fake.Sum}, options: plain},
			outcome{verdict: judge.Accepted, codes: codes("unverified")},
		},
		"a wrong answer is shrunk and saved": {
			scene{machine: fake.Machine{"a": wrong, "ref": fake.Sum}, options: withReference},
			outcome{
				verdict: judge.WrongAnswer, saved: map[string]string{"found-1.in": smallest, "found-1.ans": "11\n"},
			},
		},
		"a crash is saved with its answer": {
			scene{machine: fake.Machine{"a": crash, "ref": fake.Sum}, options: withReference},
			outcome{verdict: judge.RuntimeError, saved: map[string]string{"found-1.ans": "11\n"}},
		},
		"leaked state": {
			scene{machine: fake.Machine{"a": fake.SumWithLeak}, options: plain},
			outcome{verdict: judge.WrongAnswer, input: "2\n1\n7\n1\n0\n"},
		},
		"a partial spec proves nothing": {
			scene{machine: fake.Machine{"a": crash}, options: plain, edit: promiseMore},
			outcome{verdict: judge.Undecided, saved: map[string]string{"unsure/found-1.in": smallest}},
		},
		"a silent overflow": {
			scene{
				machine: fake.Machine{"a": fake.Sum, "a" + fake.Sanitized: fake.SumUnless(holds(11), fake.Overflows())},
				options: plain,
			},
			outcome{
				verdict: judge.Undecided, input: smallest, codes: codes("undefined-behaviour", "unverified"),
			},
		},
		"a brute force in the tests folder": {
			scene{
				machine: fake.Machine{
					"a": wrong, "brute": fake.Sum}, options: plain, files: map[string]string{"brute": ""},
			},
			outcome{verdict: judge.WrongAnswer, input: smallest},
		},
		"a negative sum needs no reference": {
			scene{
				machine: fake.Machine{"a": fake.SumUnless(holds(11), fake.Prints("-1"))}, options: plain,
				files: map[string]string{"output.spec": "sum 0..100*n\n"},
			},
			outcome{verdict: judge.WrongAnswer, input: smallest, message: "from 0 to 100"},
		},
		"a reference that fails a sample": {
			scene{
				machine: fake.Machine{"a": fake.Sum, "ref": fake.SumUnless(holds(5), fake.Prints("0"))},
				options: withReference,
			},
			outcome{err: "cannot be trusted"},
		},
		"a spec that does not parse": {
			scene{
				machine: fake.Machine{"a": fake.Sum}, options: plain, files: map[string]string{"input.spec": "n 1.."},
			},
			outcome{err: "input.spec: line 1"},
		},
		"a spec that is narrower than a sample": {
			scene{
				machine: fake.Machine{"a": fake.Sum, "ref": fake.Sum}, options: withReference,
				files: map[string]string{"input.spec": "cases t 1..9\n  n 1..9\n  a[n] 0..1\n"},
			},
			outcome{verdict: judge.Accepted, codes: codes("doubtful-spec", "verified")},
		},
	}.run(t)
}

func TestSanitizersLeaveOutSkippedKinds(t *testing.T) {
	skipping := func(kinds ...strategy.Name) scene {
		options := searching(Helpers{})
		options.Search.Skip = kinds
		return scene{
			machine: fake.Machine{"a": fake.Sum, "a" + fake.Sanitized: fake.SumUnless(holds(73519), fake.Overflows())},
			options: options, files: map[string]string{"input.spec": "cases t 1..9\n  n 1..9\n  a[n] 0..10000000\n"},
			edit: func(p *problem.Problem) { p.Statement.Story += "\nThe lucky number is 73519." },
		}
	}
	sceneTable{
		"none": {
			skipping(), outcome{verdict: judge.Undecided, codes: codes("undefined-behaviour", "unverified")},
		},
		"special": {skipping(strategy.Special), outcome{verdict: judge.Accepted, codes: codes("unverified")}},
	}.run(t)
}

func TestSearchWithAGenerator(t *testing.T) {
	options := searching(Helpers{Generator: "gen", References: []string{"ref"}})
	options.Search.Cases = 20
	with := func(generated judge.Result) scene {
		return scene{options: options, machine: fake.Machine{
			"a": fake.SumUnless(holds(11), fake.Prints("0")), "ref": fake.Sum,
			"gen": func(string) judge.Result { return generated },
		}}
	}
	sceneTable{
		"its input is shrunk": {
			with(fake.Prints("1\n3\n4 11 5\n")), outcome{verdict: judge.WrongAnswer, input: "1\n1\n11\n"},
		},
		"its input is illegal": {
			with(fake.Prints("1\n2\n11 500\n")), outcome{verdict: judge.Undecided, cause: result.GeneratedIllegal{}},
		},
		"it repeats itself": {
			with(fake.Prints("1\n1\n4\n")),
			outcome{verdict: judge.Accepted,
				codes: codes("doubtful-generator", "unverified", "verified")},
		},
		"it prints nothing": {with(fake.Prints("")), outcome{err: "printed nothing"}},
		"it crashes":        {with(fake.Ends(judge.RuntimeError)), outcome{err: "the generator gen failed"}},
	}.run(t)
}
