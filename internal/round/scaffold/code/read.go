package code

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"cfabs/internal/spec/model"
)

// Mode says where a form's values come from, and so what is done about their limits.
type Mode uint8

// The modes.
const (
	// Trusted values are read as they come.
	Trusted Mode = iota
	// Checked values are read and held to the spec.
	Checked
	// Drawn values are made at random to fit the spec.
	Drawn
)

// Source is the object that hands out values in the generated file.
type Source struct {
	Name string
	Mode Mode
}

// filler writes the lines that give a form's variables their values.
type filler struct {
	*Block
	Source
	declared map[*Variable]bool
	// inChoice says that the current row's variables have a default value already.
	inChoice bool
	unmet    []string
}

// Fill adds the lines that declare a form's variables, but for those given, and set them from a
// source. It returns the conditions of the spec that the lines neither check nor ensure.
func (b *Block) Fill(f Form, source Source, given ...*Variable) (unmet []string) {
	w := newFiller(b, source)
	for _, v := range given {
		w.declared[v] = b.Language == CPP
	}
	w.steps(f.steps)
	return w.unmet
}

func newFiller(b *Block, source Source) *filler {
	return &filler{Block: b, Source: source, declared: map[*Variable]bool{}}
}

func (w *filler) steps(steps []step) {
	for _, s := range steps {
		switch s := s.(type) {
		case *line:
			for _, f := range s.fields {
				w.field(f)
			}
		case *loop:
			w.loop(s)
		case *choice:
			w.choice(s)
		case condition:
			w.require(s)
		}
	}
}

func (w *filler) require(conditions ...condition) {
	for _, c := range conditions {
		switch {
		case w.Mode == Checked && c.code != "":
			w.Assert(c.code, "it must hold that "+c.text)
		case w.Mode != Trusted && !slices.Contains(w.unmet, c.text): // the links of a chain share their text
			w.unmet = append(w.unmet, c.text)
		}
	}
}

// set gives a variable its value in the current row.
func (w *filler) set(v *Variable, value string) {
	switch {
	case len(v.loops) > 0 && !w.inChoice:
		w.push(v.within(len(v.loops)-1), cmp.Or(value, w.pick("[]", "{}")))
	case len(v.loops) > 0 || w.declared[v]:
		if value != "" {
			w.Do("%s = %s", v.here(), value)
		}
	default:
		w.declare(v, value)
		w.declared[v] = true
	}
}

func (w *filler) declareAll(steps []step) {
	for _, v := range (Form{steps: steps}).Variables() {
		if !w.declared[v] {
			w.declare(v, "")
			w.declared[v] = true
		}
	}
}

func (w *filler) field(f *field) {
	switch {
	case f.v == nil && w.Mode == Drawn:
		return
	case f.v == nil:
		w.Do("%s", w.token(text, domain{among: []string{f.word}}))
		return
	case !f.v.isArray:
		w.set(f.v, w.token(f.v.kind, f.domain))
	case f.v.kind == integer && (w.Mode == Trusted || f.among == nil && !f.byIndex):
		method := w.pick("ints", "nums")
		if f.distinct && w.Mode == Drawn {
			method = "distinct"
			if strings.Trim(f.hi, "0123456789*") != "" && !strings.Contains(f.hi, f.length) {
				w.unmet = append(w.unmet, "there are "+f.length+" distinct values up to "+f.hi)
			}
		}
		w.set(f.v, w.call(method, append([]string{f.length}, w.bounds(f.domain)...)...))
	case w.Language == Python && !f.byIndex:
		w.set(f.v, "["+w.token(f.v.kind, f.domain)+" for _ in range("+f.length+")]")
	default:
		w.set(f.v, "")
		w.repeat(f.index, f.length, func() { w.push(f.v.here(), w.token(f.v.kind, f.domain)) })
	}
	if f.v.isArray {
		w.sequence(f, f.v.here(), f.among == nil && !f.byIndex)
	}
	w.require(f.conditions...)
}

// sequence sees to the order and the distinctness of an array or a column.
func (w *filler) sequence(f *field, list string, drawnDistinct bool) {
	if f.distinct && (w.Mode != Drawn || !drawnDistinct) {
		w.require(condition{
			code: w.sprintf("len(set(%[1]s)) == len(%[1]s)", "set(%[1]s.begin(), %[1]s.end()).size() == %[1]s.size()",
				list),
			text: "the values of " + f.v.Name + " are distinct",
		})
	}
	reverse, r, order := "", "", "ascending"
	if f.order == model.Descending {
		reverse, r, order = "reverse=True", "r", "descending"
	}
	switch {
	case f.order == model.AnyOrder:
	case w.Mode == Drawn:
		w.Do(w.pick("%[1]s.sort(%[2]s)", "sort(%[1]s.%[3]sbegin(), %[1]s.%[3]send())"), list, reverse, r)
	default:
		w.require(condition{
			code: w.sprintf("%[1]s == sorted(%[2]s)", "is_sorted(%[1]s.%[3]sbegin(), %[1]s.%[3]send())",
				list, strings.TrimSuffix(list+", "+reverse, ", "), r),
			text: f.v.Name + " is " + order,
		})
	}
}

func (w *filler) call(method string, args ...string) string {
	return w.Name + "." + method + "(" + strings.Join(args, ", ") + ")"
}

// bounds leaves out what is not limited.
func (w *filler) bounds(d domain) []string {
	switch {
	case w.Mode == Drawn && (d.lo == "" || d.hi == ""):
		w.unmet = append(w.unmet, "a bound that could not be written here")
		return []string{cmp.Or(d.lo, "1"), cmp.Or(d.hi, "9")}
	case w.Mode == Trusted || d.lo == "" && d.hi == "":
		return nil
	case d.hi == "":
		return []string{d.lo}
	}
	return []string{cmp.Or(d.lo, w.pick("None", "LLONG_MIN")), d.hi}
}

// token is the expression for one value.
func (w *filler) token(k kind, d domain) string {
	switch {
	case d.among != nil && w.Mode != Trusted && k == integer:
		return w.pick("int(", "stoll(") + w.token(text, d) + ")"
	case d.among != nil && w.Mode != Trusted:
		return w.call("word", w.pick(w.quoteAll(d.among), w.Words(d.among)))
	case k == integer:
		return w.call(w.pick("int", "num"), w.bounds(d)...)
	case k == fraction:
		return w.call("real", w.bounds(d)...)
	case k == edge && w.Mode == Drawn:
		return w.call("edge", d.hi, d.edges)
	case k == edge:
		return w.sprintf("(%[1]s, %[1]s)", "{%[1]s, %[1]s}", w.token(integer, d))
	case w.Mode == Trusted || d.letters == "" && d.hi == "":
		return w.call("word")
	}
	return w.call("text", append([]string{cmp.Or(d.letters, `""`)}, w.bounds(d)...)...)
}

func (w *filler) loop(l *loop) {
	if f := l.onlyField(); f != nil && w.Language == Python && w.Mode == Trusted && len(f.v.loops) == 1 &&
		!f.v.isArray {
		w.Do("%s = [%s for _ in range(%s)]", f.v.Name, w.token(f.v.kind, f.domain), l.count)
		w.declared[f.v] = true
		return
	}
	w.declareAll(l.body)
	outer := w.inChoice
	w.inChoice = false
	w.repeat(l.index, l.count, func() {
		w.openRow(l)
		w.steps(l.body)
	})
	w.inChoice = outer
	for _, f := range directFields(l.body) {
		if f.v != nil && !f.v.isArray {
			w.sequence(f, f.v.within(len(f.v.loops)-1), false)
		}
	}
	w.require(l.after...)
}

// openRow adds an element to the lists that a nested loop fills, or that only some branches set.
func (w *filler) openRow(l *loop) {
	nested := slices.DeleteFunc(slices.Clone(l.body), func(s step) bool { _, isLine := s.(*line); return isLine })
	for _, v := range (Form{steps: nested}).Variables() {
		depth := slices.Index(v.loops, l)
		w.push(v.within(depth), w.pick(v.zero(v.rank()-depth-1), "{}"))
	}
}

func directFields(steps []step) (fields []*field) {
	for _, s := range steps {
		if l, ok := s.(*line); ok {
			fields = append(fields, l.fields...)
		}
	}
	return fields
}

// onlyField is nil unless a row is one variable.
func (l *loop) onlyField() *field {
	if fields := directFields(l.body); len(l.body) == 1 && len(fields) == 1 && fields[0].v != nil {
		return fields[0]
	}
	return nil
}

func (w *filler) choice(c *choice) {
	w.declareAll([]step{c})
	outer := w.inChoice
	w.inChoice = true
	defer func() { w.inChoice = outer }()
	conditions := c.conditions(w.Language)
	switch {
	case c.byWord:
		var words []string
		for _, b := range c.branches {
			words = append(words, b.tokens...)
		}
		w.set(c.kind, w.token(c.kind.kind, domain{among: words}))
	case w.Mode == Drawn:
		w.set(c.kind, w.token(integer, domain{lo: "1", hi: strconv.Itoa(len(c.branches))}))
	default:
		for i, b := range c.branches {
			conditions[i] = w.sees(b.tokens)
		}
	}
	w.Switch(conditions, func(i int) {
		b := c.branches[i]
		if !c.byWord && w.Mode != Drawn {
			w.set(c.kind, strconv.Itoa(b.number))
		}
		if c.byWord {
			w.steps(b.rest())
		} else {
			w.steps(b.body)
		}
	})
}

// sees is the condition that the next token is one of these.
func (w *filler) sees(tokens []string) string {
	return w.call("sees", w.pick(w.quoteAll(tokens), w.Words(tokens)))
}

// conditions tell the branches by the choice's kind.
func (c *choice) conditions(language Language) (conditions []string) {
	for _, b := range c.branches {
		value := strconv.Itoa(b.number)
		if c.byWord {
			value = b.tokens[0]
		}
		if c.kind.kind == text {
			value = language.Quote(value)
		}
		conditions = append(conditions, c.kind.here()+" == "+value)
	}
	return conditions
}

// rest is the branch after its first field.
func (b branch) rest() []step {
	return append([]step{&line{b.body[0].(*line).fields[1:]}}, b.body[1:]...)
}
