package lang

import (
	"fmt"
	"regexp"
	"strings"
)

// shortcoming is an error that this machine's compiler gives and Codeforces' does not.
type shortcoming struct {
	// applies says that the compiler at hand has it.
	applies bool
	// sign is a pattern for the error's text.
	sign, remedy string
}

func (t toolchain) shortcomings() []shortcoming {
	const gcc = "install GCC 14 or later (on macOS: `brew install gcc`) and name it in the config file, " +
		`as in [languages.cpp] tools = ["g++-15"]`
	lacks := func(headers, names string) string {
		headers, names = strings.ReplaceAll(headers, " ", "|"), strings.ReplaceAll(names, " ", "|")
		return `^fatal error: '?(?:` + headers + `)(?:: No such|' file not)|^error: (?:no \w+ named ['‘](?:` + names +
			`)['’] in (?:namespace )?'std|['‘](?:` + names + `)['’] is not a member of ['‘]std)`
	}
	before := func(version int) bool { return t.Standard != "" && t.GCC < version }
	return []shortcoming{
		{t.Clang, `^fatal error: '(?:ext|bits|tr2)/`, gcc},
		{t.Clang, `^error: (?:variable-sized object may not be initialized|type '[\w ]+' cannot be narrowed)`, gcc},
		{before(10), lacks("bit compare concepts numbers ranges span", "ranges views span popcount bit_width"), gcc},
		{before(13), lacks("format expected spanstream stacktrace stdfloat",
			"format expected zip enumerate adjacent pairwise chunk slide stride "+
				"cartesian_product repeat fold_left"), gcc},
		{before(13), `^error: (?:['‘]format['’] was not declared|use of undeclared identifier 'format')`, gcc},
		{before(14), lacks("print generator", "print println generator to"), gcc},
		{before(14), `^error: (?:['‘]println['’] was not declared|use of undeclared identifier 'println')`, gcc},
		{!t.X86, `^fatal error: '?\w+intrin\.h|error: .*only meant to be used on x86`,
			"it needs a compiler for x86-64, or else do without the intrinsics"},
	}
}

func javaShortcomings(version int) []shortcoming {
	const jdk = "install JDK 21 or later, as from adoptium.net, and put it first on PATH"
	lacks := func(names string) string {
		return `symbol: +(?:method|class) (?:` + strings.ReplaceAll(names, " ", "|") + `)\b`
	}
	return []shortcoming{
		{version < 11, lacks("var of copyOf repeat strip isBlank lines readAllBytes compare mismatch"), jdk},
		{version < 17, lacks("toList formatted record absExact"), jdk},
		{version < codeforcesJava, lacks("getFirst getLast addFirst addLast removeFirst removeLast reversed clamp " +
			`ceilDiv ceilMod divideExact unsignedMultiplyHigh repeat newHashMap newHashSet Sequenced\w+`), jdk},
		{version < codeforcesJava, `preview feature|not supported in -source`, jdk},
	}
}

// excuse is the error for a source whose first error is the compiler's shortcoming, and else err. Later errors may
// only follow from the first.
func (j job) excuse(err error, dir string, shortcomings []shortcoming) error {
	said := j.source.restoreName(refusalText(err), dir)
	starts := regexp.MustCompile(`(?m)^(\S.*?: )(?:fatal )?error: `).FindAllStringSubmatchIndex(said, 2)
	if starts == nil {
		return err
	} else if len(starts) > 1 {
		said = said[:starts[1][0]]
	}
	for _, s := range shortcomings {
		if s.applies && regexp.MustCompile(s.sign).MatchString(said[starts[0][3]:]) {
			line, _, _ := strings.Cut(said[starts[0][0]:], "\n")
			return fmt.Errorf("%s\nThis machine's compiler lacks what Codeforces' may well have; %s", line, s.remedy)
		}
	}
	return err
}
