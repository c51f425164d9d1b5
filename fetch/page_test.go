package fetch

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/google/go-cmp/cmp"
	textunicode "golang.org/x/text/encoding/unicode"

	"cfabs/problem"
)

func TestPageAsUsersSaveIt(t *testing.T) {
	page := readFixture(t, "problem.html")
	utf16, err := textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM).NewEncoder().String(page)
	if err != nil {
		t.Fatal(err)
	}
	for name, saved := range map[string]string{
		"as served":       page,
		"CRLF":            strings.ReplaceAll(page, "\n", "\r\n"),
		"byte order mark": "\ufeff" + page,
		"UTF-16":          utf16,
		"absolute links":  strings.ReplaceAll(page, `href="/`, `href="https://m1.codeforces.com/`),
		"re-indented":     strings.NewReplacer("<p>", "\n    <p>\n      ", "128 mega", "128\n   mega").Replace(page),
		"Copy buttons": strings.ReplaceAll(page,
			`Input</div><pre>`, `Input<div class="input-output-copier">Copy</div></div><pre>`),
		"an unclosed div": strings.Replace(page, `<div id="body">`, `<div id="body"><div>`, 1) +
			"<!-- added by a proxy -->",
		"Chrome's comment": "<!-- saved from url=(0045)https://codeforces.com/contest/9001/problem/B -->" +
			strings.Replace(page, "/contest/9001", "#", 1),
		"only a login link": strings.NewReplacer(`"/contest/9001"`, `"#"`, "<body>",
			`<body><div class="lang-chooser">`+
				`<a href="/enter?back=%2Fproblemset%2Fproblem%2F9001%2FB">Enter</a></div>`).Replace(page),
	} {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(lanternRow(), parseOne(t, saved)); diff != "" {
				t.Errorf("-want +got:\n%s", diff)
			}
		})
	}
}

func TestFragmentDoesNotTakeItsContestFromALinkInTheStory(t *testing.T) {
	page := readFixture(t, "problem.html")
	want := lanternRow()
	want.ID.Contest = 0
	fragment := page[strings.Index(page, `<div class="header">`):strings.LastIndex(page, "\n</div></div></div>")]
	if diff := cmp.Diff(want, parseOne(t, fragment)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestPageCutAnywhereIsRefusedOrWhole(t *testing.T) {
	for _, page := range []string{readFixture(t, "problem.html"), roundHTML("A", "B1", "B2")} {
		whole, err := ParsePage(strings.NewReader(page))
		if err != nil {
			t.Fatal(err)
		}
		for end := range len(page) {
			if got, err := ParsePage(strings.NewReader(page[:end])); err == nil && !cmp.Equal(whole, got) {
				t.Fatalf("half a page was accepted: …%s", page[max(0, end-60):end])
			}
		}
	}
}

func TestUnusablePages(t *testing.T) {
	for _, test := range []struct{ name, page, want string }{
		{"empty", " \n", "is empty"},
		{"another site", "<h1>Recipes</h1>", "no Codeforces statement"},
		{"Latin-1", statementHTML("A. Caf\xe9", "", ""), "not UTF-8"},
		{"MHTML", "From: <Saved by Blink>\r\n", "HTML only"},
		{"too large", strings.Repeat(" ", int(maxPageSize)+1), "over 32 MB"},
		{"too deep", strings.Repeat("<div>", 1_000_000), "nested"},
		{"no index", statementHTML("Nameless", "", ""), "index"},
		{"a path as index", `<div problemindex="../x">` + statementHTML("../y. T", "", "") + "</div>", "index"},
		{"the same problem twice", roundHTML("A", "A"), "two problems A"},
		{"a PDF in a round", strings.Replace(roundHTML("A"),
			"</body>", `<div class="problemindexholder" problemindex="B"></div></body>`, 1), `"B" has no statement`},
		{"an output missing", statementHTML("A. T",
			"", `<div class="sample-test"><div class="input"><pre>1</pre></div></div>`), "do not pair up"},
		{"an odd time limit", statementHTML("A. T", `<div class="time-limit">2 moons</div>`, ""), `"2 moons"`},
		{"a wild time limit", statementHTML("A. T", `<div class="time-limit">99999999999999 s</div>`, ""),
			"cannot be right"},
		{"an odd memory limit", statementHTML("A. T", `<div class="memory-limit">plenty</div>`, ""), `"plenty"`},
		{"a path as file", statementHTML("A. T", `<div class="input-file">../../in.txt</div>`, ""), "plain file name"},
		{"a Windows path as file", statementHTML("A. T", `<div class="output-file">C:\out.txt</div>`, ""),
			"plain file name"},
		{"a device as file", statementHTML("A. T", `<div class="output-file">nul.txt</div>`, ""), "plain file name"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, err := ParsePage(strings.NewReader(test.page))
			wantError(t, err, test.want)
		})
	}
}

func TestHeader(t *testing.T) {
	for _, test := range []struct {
		time, memory, input string
		want                problem.Problem
	}{
		{"0.25 seconds", "64 mebibytes", "stdin",
			problem.Problem{TimeLimit: 250 * time.Millisecond, MemoryLimit: 64 * problem.MB}},
		{"3.0 s", "512 MB", "<span>standard input</span>",
			problem.Problem{TimeLimit: 3 * time.Second, MemoryLimit: 512 * problem.MB}},
		{"2,5 секунды", "256 мегабайт", "стандартный ввод",
			problem.Problem{TimeLimit: 2500 * time.Millisecond, MemoryLimit: 256 * problem.MB}},
		{"700 ms", "1 gigabyte", "rope.in",
			problem.Problem{TimeLimit: 700 * time.Millisecond, MemoryLimit: 1024 * problem.MB, InputFile: "rope.in"}},
		{"", "", "rope.in or standard input", problem.Problem{}},
	} {
		p := parseOne(t, statementHTML("A. T", fmt.Sprintf(
			`<div class="time-limit">%s</div><div class="memory-limit">%s</div><div class="input-file">%s</div>`,
			test.time, test.memory, test.input), ""))
		got := problem.Problem{TimeLimit: p.TimeLimit, MemoryLimit: p.MemoryLimit, InputFile: p.InputFile}
		if diff := cmp.Diff(test.want, got); diff != "" {
			t.Errorf("%q, %q (-want +got):\n%s", test.time, test.memory, diff)
		}
	}
}

func TestTitleStaysText(t *testing.T) {
	if got, want := parseOne(t, statementHTML("d1. Mr. \x1b[2JRed\u202e\n Fox 👩\u200d🔧",
		"", "")), "Mr. [2JRed Fox 👩\u200d🔧"; got.Title != want || got.ID.Index != "D1" {
		t.Errorf("got %s %q, want D1 %q", got.ID.Index, got.Title, want)
	}
}

func TestSampleText(t *testing.T) {
	const line = `<div class="test-example-line">`
	for markup, want := range map[string]string{
		"1 2<br>3<br />":      "1 2\n3\n",
		"\n1 2  \n3\n\n\n":    "1 2\n3\n",
		"\n\n  x":             "\n  x\n",
		"&nbsp;<br>a&nbsp;b":  "\na b\n",
		" &thinsp;/&thinsp;x": " /x\n",
		"&lt;a&gt; &amp;amp;": "<a> &amp;\n",
		"o<span>-</span>o":    "o-o\n",
		" <br>":               "",
		line + "1</div>" + line + "<br></div>" + line + "</div>" + line + "2</div>": "1\n\n\n2\n",
		line + line + "1</div>" + line + "2</div></div>":                            "1\n2\n",
		`<a data-cfemail="1071507e">[email protected]</a>/x`:                        "a@n/x\n",
		"1\n" + `<div class="some-extension"></div>2`:                               "1\n2\n",
	} {
		if got := parseOne(t, statementHTML("A. T", "", sampleHTML(markup, "0"))).Samples[0].Input; got != want {
			t.Errorf("%q: got %q, want %q", markup, got, want)
		}
	}
}

func TestCaseBoundaries(t *testing.T) {
	// "1:x" is the line x in group 1.
	markup := func(lines string) (pre string) {
		for line := range strings.SplitSeq(lines, ",") {
			group, text, _ := strings.Cut(line, ":")
			pre += `<div class="test-example-line test-example-line-` + group + `">` + text + "</div>"
		}
		return pre
	}
	for _, test := range []struct {
		input, output string
		want          [2][]int
	}{
		{"0:2,1:a,1:b,2:c", "1:x,1:,2:y", [2][]int{{2, 4}, {1, 3}}},
		{"0:2,1:a,2:c", "1:x", [2][]int{{2, 3}, nil}},
		{"0:2,1:a,2:c", "0:x,0:y", [2][]int{{2, 3}, nil}},
		{"0:2,0:a,0:c", "1:x,2:y", [2][]int{}},
		{"0:2,0:5 6,1:a,2:c", "1:x,2:y", [2][]int{}},
		{"0:2 1,1:a,2:c", "1:x,2:y", [2][]int{}},
		{"0:3,1:a,2:c", "1:x,2:y", [2][]int{}},
		{"0:2,2:a,1:c", "1:x,2:y", [2][]int{}},
	} {
		sample := parseOne(t, statementHTML("A. T", "", sampleHTML(markup(test.input), markup(test.output)))).Samples[0]
		if diff := cmp.Diff(test.want, [2][]int{sample.InputCases, sample.OutputCases}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", test.input, diff)
		}
	}
}

func TestStatementText(t *testing.T) {
	const preview = `<span class="MathJax_Preview"><span class="MJXp-msubsup"><span>a</span>` +
		`<span style="vertical-align: -0.4em;">i</span></span></span>`
	for _, test := range []struct{ markup, want string }{
		{"<span class=\"tex-span\">1\u2009≤\u2009<i>a</i><sub><i>i</i></sub>\u2009≤\u20092·10<sup>5</sup></span>",
			`$$$1 \le a_{i} \le 2 \cdot 10^{5}$$$`},
		{"<span class=\"tex-span\">10<sup>\u2009-\u20096</sup>, ..., {0}</span>", `$$$10^{-6}, \ldots , \{0\}$$$`},
		{`so $$$$$$x = 1$$$$$$ and $$$y$$$$$$z$$$`, `so $$$x = 1$$$ and $$$y z$$$`},
		{`seen <span class="text-hidden">unseen $$$x$$$ </span>text`, `seen text`},
		{`seen.$$$\color{white}{\tiny{un\}seen}}$$$`, `seen.`},
		{`$$$a\textcolor{white}{0}\frac{1}{2}\color{white}{x$$$`, `$$$a\frac{1}{2}$$$`},
		{`$$$\colorbox{black}{\color{white}{x}}$$$`, `$$$\colorbox{black}{\color{white}{x}}$$$`},
		{`costs $$$$5$$$`, `costs $$$\$5$$$`},
		{`<span class="tex-font-style-tt">a{$</span>`, `$$$\texttt{a\{\$}$$$`},
		{`<span class="tex-font-style-tt">? $$$x$$$</span>`, `? $$$x$$$`},
		{preview + `<span class="MathJax">ai</span><script type="math/tex">a_i</script>.`, `$$$a_i$$$.`},
		{`<div class="MathJax_Display"><span class="MathJax">s</span></div> <script type="math/tex; ` +
			`mode=display">\sum x</script>`, `$$$\sum x$$$`},
		{preview + `<span class="MathJax"></span>.`, `$$$a_{i}$$$.`},
		{preview + `$a_i$ each`, `$$$a_i$$$ each`},
		{preview + `<span class="MathJax"><nobr>104</nobr><math><msup><mn>10</mn><mn>4</mn></msup></math>` +
			`</span>undefined.`, `$$$10^{4}$$$.`},
		{`($$$1\le u_i<v_i\le n$$$) and <b>$$$a<b, c>d$$$</b>`, `($$$1\le u_i<v_i\le n$$$) and $$$a<b, c>d$$$`},
		{`$$$$$$1<i<n$$$$$$<br>$$$x &lt; y$$$`, "$$$1<i<n$$$\n$$$x < y$$$"},
		{`<span class="MathJax"><span class="msubsup"><span>10</span><span>4</span></span></span>`, `$$$[image]$$$`},
		{`<span class="mjx-chtml MathJax_CHTML"><span class="mjx-mfrac">12</span></span>`, `$$$[image]$$$`},
		{`<span class="MathJax_SVG"><svg><g></g></svg></span>`, `$$$[image]$$$`},
		{`see <img src="x.png">:<ul><li>one</li><li>two<br>three</li></ul><script>alert(1)</script>`,
			"see [image]:\none\ntwo\nthree"},
		{"<pre>x = 1\ny = 2</pre><table><tr><td>a</td><td>b</td></tr></table>", "x = 1\ny = 2\na b"},
	} {
		if got := parseOne(t,
			statementHTML("A. T", "", `<div class="note">`+test.markup+`</div>`)).Statement.Note; got != test.want {
			t.Errorf("%s:\n got %q\nwant %q", test.markup, got, test.want)
		}
	}
}

func TestSectionsWithoutAClass(t *testing.T) {
	p := parseOne(t,
		statementHTML("A. T", "", `<div><div class="section-title">Протокол взаимодействия</div><p>Ask.</p></div>
		<div><div class="section-title">Scoring</div><p>Ten points.</p></div>`))
	want := &problem.Statement{Story: "A story.\nScoring\nTen points.", Interaction: "Ask."}
	if diff := cmp.Diff(want, p.Statement); diff != "" || p.Comparison.Mode != problem.Interactive {
		t.Errorf("%s (-want +got):\n%s", p.Comparison, diff)
	}
}

// largeRound is about a megabyte at a scale of 10, as a large round saved by a browser is.
func largeRound(scale int) string {
	const formula = `<span class="MathJax_Preview"></span><span class="MathJax"><nobr><span>n</span></nobr></span>` +
		`<script type="math/tex">n</script>`
	var page strings.Builder
	for i := range 10 {
		page.WriteString(statementHTML(fmt.Sprintf("A%d. T", i), "",
			`<div class="output-specification">`+
				strings.Repeat("<p>Take "+formula+" of the "+formula+" stones.</p>", 25*scale)+"</div>"+
				sampleHTML(strings.Repeat(`<div class="test-example-line test-example-line-0">1 2 3</div>`, 50*scale),
					"1")))
	}
	return page.String()
}

// Memory stands in for time here, since it does not depend on the machine's load.
func TestParsingAllocatesInProportion(t *testing.T) {
	allocated := func(page string) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := ParsePage(strings.NewReader(page)); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	if ratio := allocated(largeRound(10)) / allocated(largeRound(1)); ratio > 13 {
		t.Errorf("a page ten times the size took %.1f times the memory", ratio)
	}
}

func BenchmarkParsePage(b *testing.B) {
	for _, scale := range []int{10, 30, 100} {
		page := largeRound(scale)
		b.Run(fmt.Sprintf("%dMB", scale/10), func(b *testing.B) {
			b.SetBytes(int64(len(page)))
			for b.Loop() {
				if _, err := ParsePage(strings.NewReader(page)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// checkUsable states what holds of any problem that a parser accepts, whatever it was given.
func checkUsable(t *testing.T, p problem.Problem) {
	t.Helper()
	if index, ok := cleanIndex(p.ID.Index); !ok || index != p.ID.Index {
		t.Errorf("index %q", p.ID.Index)
	}
	if strings.ContainsFunc(p.Title+p.Evidence, unicode.IsControl) {
		t.Errorf("control characters in %q or %q", p.Title, p.Evidence)
	}
	if names := p.InputFile + " " + p.OutputFile; strings.ContainsAny(names, `/\:`) || p.InputFile == ".." ||
		p.OutputFile == ".." {
		t.Errorf("file names %q", names)
	}
	if _, err := problem.ParseComparison(p.Comparison.String()); err != nil || p.TimeLimit < 0 || p.MemoryLimit < 0 {
		t.Errorf("%v, %v, %v", p.TimeLimit, p.MemoryLimit, err)
	}
	for _, sample := range p.Samples {
		if sample.Input != normalizeSample(sample.Input) || sample.Output != normalizeSample(sample.Output) {
			t.Errorf("sample %+v is not normalised", sample)
		}
		if n := len(sample.InputCases); n > 0 && sample.InputCases[n-1] > strings.Count(sample.Input, "\n") {
			t.Errorf("sample %+v has a case past its end", sample)
		}
	}
}

func FuzzParsePage(f *testing.F) {
	f.Add(readFixture(f, "problem.html"))
	f.Add(roundHTML("A", "01"))
	f.Add(siteMessageHTML("No such problem"))
	f.Add(statementHTML("A. T",
		`<div class="input-file">in.txt</div>`, `<div class="output-specification">Give it with an error of
		<span class="tex-span">10<sup>-6</sup></span>, to at least 0 digits after the point.
		<span class="MathJax">x</span>$x$</div>`))
	f.Fuzz(func(t *testing.T, page string) {
		problems, err := ParsePage(strings.NewReader(page))
		if (err == nil) != (len(problems) > 0) || err != nil && strings.ContainsFunc(err.Error(), unicode.IsControl) {
			t.Fatalf("%d problems, error %q", len(problems), err)
		}
		for _, p := range problems {
			checkUsable(t, p)
		}
	})
}

func TestBulletsStandApartFromTheText(t *testing.T) {
	s := parseOne(t, statementHTML("A. T", "", `<div><p>Moves:</p><ol><li><p>jump</p><p>far</p></li>`+
		`<li>wait<ul><li>long</li><li></li></ul></li></ol>Go.</div>`+
		`<div class="note"><ul><li>none</li></ul></div>`)).Statement
	if want := "A story.\nMoves:\njump\nfar\nwait\nlong\nGo."; s.Story != want {
		t.Errorf("the rules read %q, want %q", s.Story, want)
	}
	shown := s.WithBullets()
	want := "A story.\nMoves:\n1.\tjump\nfar\n2.\twait\n  •\tlong\nGo."
	if shown.Story != want || shown.Note != "•\tnone" {
		t.Errorf("got %q and %q, want %q and a bullet", shown.Story, shown.Note, want)
	}
}
