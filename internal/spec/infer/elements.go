package infer

// elementRules understand what is said in words of particular elements of a string or an array.
func elementRules() []phraseRule {
	const noun = `character/letter/digit/element/number/integer/value`
	return []phraseRule{
		{"an end is fixed", `end=first/last ( and end=last )? ` + noun + ` of input/given/this? string/array/sequence? @list? is always? ( equal to )?
			value=( @literal | @expr )`, (*reading).fixedEnd},
		{"neighbours differ", `no two adjacent/consecutive ( equal/identical ` + noun + ` | ` + noun + ` ( of/in @word? @list? )? is equal/same/identical )
			| adjacent/consecutive ` + noun + ` ( of/in @word? @list? )? is distinct`, (*reading).neighboursDiffer},
		{"not all equal", `not all ` + noun + `? of? @list? is equal/same | at least two distinct element/number/value/integer`, (*reading).notAllEqual},
	}
}

// onlyList gives the string or array that a sentence of its own speaks of, or nil if that is not plain.
func (r *reading) onlyList() *field {
	isList := func(f *field) bool { return f.isText() != f.isArray }
	lists := filter(r.scope.fieldsIn(r.tokens), isList)
	if len(lists) == 0 {
		lists = filter(r.draft.fields, isList)
	}
	if r.descriptive || len(lists) != 1 || lists[0].rows() != nil {
		return nil
	}
	return lists[0]
}

func elementAt(f *field, index *expr) *expr {
	return &expr{op: opField, field: f, args: []*expr{index}}
}

func (r *reading) fixedEnd(m match) bool {
	f, value := r.onlyList(), m.expr("value")
	switch {
	case f == nil:
		return false
	case f.isText() && r.letterNamed(m.get("value")) != "":
		value = &expr{op: opLiteral, name: r.letterNamed(m.get("value"))}
	case f.isText() || value == nil || value.op != opNumber || f.first != 1:
		return false
	}
	if hasWord(m.get("end"), "first") {
		r.add(require(elementAt(f, number(1)), "==", value))
	}
	if hasWord(m.get("end"), "last") {
		r.add(require(elementAt(f, call("len", f.ref())), "==", value))
	}
	return true
}

func (r *reading) neighboursDiffer(match) bool {
	f, index := r.onlyList(), &expr{op: opIndex}
	if f != nil {
		r.add(require(elementAt(f, index), "!=", elementAt(f, index.plus(1))))
	}
	return f != nil
}

func (r *reading) notAllEqual(match) bool {
	f := r.onlyList()
	if f == nil || f.isText() {
		return false
	}
	extreme := func(name string) *expr { return &expr{op: opTotal, name: name, args: []*expr{f.ref()}} }
	r.add(require(extreme("min"), "<", extreme("max")))
	return true
}
