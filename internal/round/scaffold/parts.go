package scaffold

import (
	"strings"

	"cfabs/internal/round/scaffold/code"
	"cfabs/problem"
)

// parts are what a template puts together.
type parts struct {
	// Parameters and Arguments are one case's variables, each followed by a comma and a space.
	Parameters, Arguments string
	// Body is that of the user's function, and Main the lines that call it for each case.
	Body, Main string
	// Plain says that there is no input spec, so the function gets a reader.
	Plain bool
	// Guessed says that the variables' names and ranges are not the statement's.
	Guessed bool
	Yes, No string
	// Twice says that the solution runs twice.
	Twice bool
	// Games says that the hidden input begins with their number, though there is no spec of it.
	Games bool
	// Hidden says that the input is an interactor's.
	Hidden bool
	// Derived are the values that the function gets beside the input's own.
	Derived []code.Derived
	Words   words
	// Quotes are comments with the sentences in doubt.
	Quotes string
}

// writer has what all kinds of helper need.
type writer struct {
	Request
	scope   *code.Scope
	in      code.Input
	derived []code.Derived
}

func (w writer) block() *code.Block { return &code.Block{Language: w.Language} }

func (w writer) pick(python, cpp string) string {
	return map[code.Language]string{code.Python: python, code.CPP: cpp}[w.Language]
}

func partsOf(r Request) (p parts, err error) {
	w := writer{Request: r}
	if w.scope, err = code.NewScope(r.Language, r.Input); err != nil {
		return p, err
	}
	if w.in, err = w.scope.Input(r.Guessed); err != nil {
		return p, err
	}
	p.Plain, p.Guessed = r.Input == nil, r.Input != nil && r.Guessed
	p.Yes, p.No = verdictWords(r.Problem.Samples)
	parameters, arguments := r.Language.Parameters(w.in.Variables(), ""), code.Names(w.in.Variables())
	if r.Kind != Generator {
		var shapes code.Shapes
		w.derived, shapes = w.scope.Derived(w.in)
		p.Derived, p.Words = w.derived, w.words(shapes)
	}
	for _, d := range w.derived {
		parameters, arguments = append(parameters, d.Parameter(r.Language)), append(arguments, d.Name)
	}
	if p.Plain {
		parameters, arguments = []string{w.pick("inp", "Reader& inp")}, []string{"inp"}
	}
	p.Parameters, p.Arguments = listed(parameters), listed(arguments)
	call := strings.Join(arguments, ", ")
	switch r.Kind {
	case Brute:
		p.Parameters = strings.Join(parameters, ", ")
		p.Main = w.eachCase(func(b *code.Block) { b.Do("say(solve(%s))", call) })
	case Checker:
		p.Main = w.eachCase(func(b *code.Block) {
			b.Do(w.pick("results.append(check(%sout))", "results.push_back(check(%sout))"), p.Arguments)
		})
		p.Body, err = w.checking()
	case Generator:
		p.Body, p.Main = w.generating()
		p.Parameters = listed(w.generatorParameters())
	case Interactor:
		w.interacting(&p)
	case Validator:
		w.validating(&p, parameters, call)
	}
	return p, err
}

func listed(items []string) (list string) {
	for _, item := range items {
		list += item + ", "
	}
	return list
}

// verdictWords are spelled as the samples spell them.
func verdictWords(samples []problem.Sample) (yes, no string) {
	for _, sample := range samples {
		for word := range strings.FieldsSeq(sample.Output) {
			switch word {
			case "Yes", "No":
				return "Yes", "No"
			case "yes", "no":
				return "yes", "no"
			}
		}
	}
	return "YES", "NO"
}

// eachCase reads the input, and has body write what is done with each case.
func (w writer) eachCase(body func(*code.Block), first ...func(*code.Block)) string {
	b, inp := w.block(), code.Source{Name: "inp"}
	b.Fill(w.in.Before, inp)
	for _, write := range first {
		write(b)
	}
	b.Cases(w.in, func() {
		b.Fill(w.in.Case, inp)
		b.Derive(w.derived, w.derivesLater())
		body(b)
	})
	b.Fill(w.in.After, inp)
	return b.String()
}

func todo(b *code.Block, task string, unmet []string) {
	for _, condition := range unmet {
		b.Comment("Not seen to yet: " + condition)
	}
	b.Do("todo()")
	b.Remark(task)
}

func (w writer) checking() (string, error) {
	b := w.block()
	const task = "replace this with your asserts"
	if w.Output == nil {
		todo(b, "replace this: read the output from out, and assert", nil)
		b.Return()
		return b.String(), nil
	}
	form, err := w.scope.Output(w.Output)
	if err == nil {
		b.Answer(form, "out", func(_ []*code.Variable, unmet []string) { todo(b, task, unmet) })
	}
	return b.String(), err
}

// generatorParameters are the values before the cases, and in C++ the case's own as references to fill.
func (w writer) generatorParameters() []string {
	parameters := w.Language.Parameters(w.in.Shared(), "")
	if w.Language == code.CPP {
		parameters = append(parameters, w.Language.Parameters(w.in.Case.Variables(), "&")...)
	}
	return parameters
}

func (w writer) generating() (body, main string) {
	b, m, rnd := w.block(), w.block(), code.Source{Name: "tiny", Mode: code.Drawn}
	if w.Input == nil {
		todo(b, "replace this: print one input, as in say(rnd."+w.pick("int", "num")+"(1, 9))", nil)
		m.Do("generate(rnd)")
		return b.String(), m.String()
	}
	own, every := w.in.Case.Variables(), func(*code.Variable) bool { return true }
	draw := func(in *code.Block, form code.Form, given ...*code.Variable) {
		for _, condition := range in.Fill(form, rnd, given...) {
			in.Comment("Not seen to yet: " + condition)
		}
	}
	draw(b, w.in.Case, own...)
	draw(m, w.in.Before)
	m.Print(w.in.Before, "say", every)
	m.Cases(w.in, func() {
		shared, names := listed(code.Names(w.in.Shared())), strings.Join(code.Names(own), ", ")
		if w.Language == code.Python {
			b.Return(names)
			m.Do("%s = generate(%srnd)", names, shared)
		} else {
			m.Declare(own)
			m.Do("generate(%s%s, rnd)", shared, names)
		}
		m.Print(w.in.Case, "say", every)
	})
	draw(m, w.in.After)
	m.Print(w.in.After, "say", every)
	return b.String(), m.String()
}
