package workspace

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"cfabs/problem"
)

const sampleIn, sampleOut = "1\n2 3\n", "5\n"

func sum() problem.Problem {
	return problem.Problem{
		ID: problem.ID{Contest: 2195, Index: "D"}, Samples: []problem.Sample{{Input: sampleIn, Output: sampleOut}},
	}
}

// summary writes a test as "name input=answer", with ? for a doubt.
func summary(tests []Test) (lines []string) {
	for _, test := range tests {
		line := test.Name + " " + strings.Join(strings.Fields(string(test.Input)), ",")
		if test.HasAnswer {
			line += "=" + strings.TrimSpace(string(test.Answer))
		}
		if test.Home != "" {
			line += "?"
		}
		lines = append(lines, line)
	}
	return lines
}

func cph(url string, tests ...string) string {
	var list []string
	for i := 0; i < len(tests); i += 2 {
		list = append(list, fmt.Sprintf(`{"id": %d, "input": %q, "output": %q}`, i, tests[i], tests[i+1]))
	}
	return fmt.Sprintf(`{"url": %q, "tests": [%s]}`, url, strings.Join(list, ","))
}

func TestTests(t *testing.T) {
	type files = map[string]string
	const in, out = "1\n4 4\n", "8\n"
	for _, c := range []struct {
		name, source string
		files        files
		want         []string
		warning      string
	}{
		{"none", "d.cpp", files{"tests": "a file", "test": "a binary", "input.txt": in}, nil, ""},
		{"own, in natural order", "round/d.cpp",
			files{"round/tests/2195D/10.in": "10", "round/tests/2195D/2.in": "2", "round/tests/2195D/2.ANS": "4",
				"round/tests/2195D/._2.in":     "\x00",
				"round/tests/2195D/input.spec": "", "round/tests/2195C/1.in": in, "tests/2195D/1.in": in},
			[]string{"tests/2195D/2.in 2=4", "tests/2195D/10.in 10"}, ""},
		{"own, for the built-in solution", "", files{"tests/2195D/1.in": in, "in1.txt": sampleIn, "in2.txt": "1\n9 9"},
			[]string{"tests/2195D/1.in 1,4,4"}, ""},
		{"repeats", "d.cpp",
			files{"tests/2195D/a.in": "1 \r\n2 3\n\n", "tests/2195D/a.ans": " 5", "tests/2195D/b.in": in,
				"tests/2195D/c.in": in, "tests/2195D/c.ans": out,
				"tests/2195D/d.in": in, "tests/2195D/e.in": in, "tests/2195D/e.ans": "88", "in1.txt": sampleIn,
				"in2.txt": in, "ans2.txt": out},
			[]string{"tests/2195D/c.in 1,4,4=8", "tests/2195D/e.in 1,4,4=88"}, ""},
		{"answer alone", "d.cpp", files{"tests/2195D/1.ans": out}, nil, "add 1.in"},
		{"answer misnamed", "d.cpp", files{"tests/2195D/1.in": in, "tests/2195D/1.out": out},
			[]string{"tests/2195D/1.in 1,4,4"}, "rename it to 1.ans"},
		{"Notepad's extension", "d.cpp", files{"tests/2195D/1.in.txt": in}, nil, "a test is NAME.in"},

		{"cf-tool", "d.cpp", files{
			"a.cpp": "", "in1.txt": sampleIn, "ans1.txt": sampleOut, "in2.txt": in, "ans2.txt": out,
		}, []string{"in2.txt 1,4,4=8"}, ""},
		{"oj", "d.cpp", files{
			"test/sample-1.in": sampleIn, "test/sample-1.out": sampleOut, "test/my.in": in, "test/my.out": out,
		}, []string{"test/my.in 1,4,4=8"}, ""},
		{"CP Editor", "d [1]*.cpp", files{
			"d [1]*_1.in": sampleIn, "d [1]*_2.in": in, "d [1]*_2.ans": "", "d [1]*_3.in": "", "c_1.in": "1\n7 7",
		}, []string{"d [1]*_2.in 1,4,4"}, ""},
		{"CompetiTest", "2195D.cpp", files{"2195D_input0.txt": in, "2195D_output0.txt": out},
			[]string{"2195D_input0.txt 1,4,4=8"}, ""},
		{"cpbooster", "d.cpp", files{"d.in1": sampleIn, "d.in2": in, "d.ans2": out, "d.out2": "9", "d.in3": "1\n1 1",
			"d.out3": "9", "d.inc": "x"},
			[]string{"d.in2 1,4,4=8", "d.in3 1,1,1"}, ""},
		{"Polygon", "d.cpp", files{"01": sampleIn, "01.a": sampleOut, "02": in, "02.a": out, "3": "a program"},
			[]string{"02 1,4,4=8"}, ""},
		{"CPH", "d.cpp",
			files{".cph/.d.cpp_0a1b.prob": cph("https://codeforces.com/contest/2195/problem/D",
				sampleIn, sampleOut, "1\r\n4 4", "8", "1\n1 1", "", "", ""),
				".cph/.d.cpp_ffff.prob":     cph("https://codeforces.com/contest/1700/problem/D", "1\n7 7", "0"),
				".cph/.d.cpp_eeee.prob":     cph("https://atcoder.jp/contests/abc1/tasks/abc1_d", "1\n6 6", "0"),
				".cph/.d.cpp_2.cpp_aa.prob": cph("https://codeforces.com/contest/2195/problem/D", "1\n5 5", "0")},
			[]string{"CPH test 2 1,4,4=8", "CPH test 3 1,1,1"}, ""},
		{"CPH, made by hand", "2195D.cpp", files{".cph/.2195D.cpp_0a.prob": cph("/home/me/2195D.cpp", in, out)},
			[]string{"CPH test 1 1,4,4=8"}, ""},
		{"CPH, damaged", "d.cpp", files{".cph/.d.cpp_0a.prob": "{"}, nil, "save them again in CPH"},

		{"the folder is this problem's", "2195/d/d.cpp", files{"2195/d/in1.txt": in}, []string{"in1.txt 1,4,4"}, ""},
		{"the folder is another's", "2195/c/d.cpp", files{"2195/c/in1.txt": in}, nil, "another problem's"},
		{"a neighbour's", "d.cpp", files{"c.cpp": "", "in1.txt": in}, nil, "another problem's"},
		{"another's samples", "2195/d/d.cpp", files{"2195/d/test/sample-1.in": in}, nil, "another problem's"},
		{"the same input, another answer", "d.cpp", files{"c.cpp": "", "in1.txt": sampleIn, "ans1.txt": "6"}, nil,
			"another problem's"},
		{"another look", "sol.cpp", files{"sol_1.in": "1\nabc\n"}, nil, "move it to tests/2195D"},
		{"nothing tells", "sol.cpp", files{"brute.cpp": "", "gen.py": "", "in1.txt": in, "ans1.txt": out},
			[]string{"in1.txt 1,4,4=8?"}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			if filepath.Separator != '/' && strings.Contains(c.source, "*") {
				t.Skip("Windows has no such file names")
			}
			enter(t, c.files)
			tests, warnings, err := Tests(c.source, sum())
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.want, summary(tests)); diff != "" {
				t.Errorf("tests (-want +got):\n%s", diff)
			}
			if got := strings.Join(warnings, "\n"); len(warnings) != min(len(c.warning), 1) ||
				!strings.Contains(got, c.warning) {
				t.Errorf("got the warnings %q, want %q", got, c.warning)
			}
		})
	}
}

func TestReadTextOfFilesAsTheyAreSaved(t *testing.T) {
	const want = "2\nя b\n"
	wide := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		text, _ := unicode.UTF16(order, mark).NewEncoder().String("2\r\nя b\r\n")
		return text
	}
	enter(t, nil)
	for _, saved := range []string{
		want, "2\nя b", "2\r\nя b\r\n", "2\rя b\r", "\ufeff" + want, "2\nя\u00a0b\n",
		"2\u200b\nя\u2009\u200eb\ufeff\n", "\u20602\u2028я\u3000b\u00ad",
		wide(unicode.LittleEndian, unicode.UseBOM), wide(unicode.BigEndian, unicode.UseBOM),
	} {
		write(t, "1.in", saved)
		if got, err := ReadText("1.in"); string(got) != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", saved, got, err, want)
		}
	}
	write(t, "tests/2195D/1.in", wide(unicode.LittleEndian, unicode.IgnoreBOM))
	if _, _, err := Tests("d.cpp", sum()); err == nil || !strings.Contains(err.Error(), "1.in is not text") {
		t.Errorf("got %v, want the file refused by name", err)
	}
	if err := os.Truncate("1.in", int64(MaxFileSize)+1); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadText("1.in"); err == nil || !strings.Contains(err.Error(), "larger than 64 MB") {
		t.Errorf("got %v, want the limit named", err)
	}
}

func TestSave(t *testing.T) {
	enter(t,
		map[string]string{"round/tests/2195D/found-1.in": "mine\r\n", "round/tests/2195D/found-2.ans": "left over"})
	for _, c := range []struct {
		input  string
		answer []byte
		want   string
	}{
		{"a\n", nil, "found-3.in"},
		{"b\n", []byte("B\n"), "found-4.in"},
		{"b\n", []byte("other\n"), "found-4.in"},
		{"mine\n", []byte("M\n"), "found-1.in"},
	} {
		path, err := Save("round/d.cpp", sum().ID, []byte(c.input), c.answer, "")
		if want := filepath.Join("round", "tests", "2195D", c.want); path != want || err != nil {
			t.Errorf("got %s, %v; want %s", path, err, want)
		}
	}
	tests, _, err := Tests("round/d.cpp", sum())
	want := []string{"tests/2195D/found-1.in mine=M", "tests/2195D/found-3.in a", "tests/2195D/found-4.in b=B"}
	if diff := cmp.Diff(want, summary(tests)); diff != "" || err != nil {
		t.Errorf("%v; tests (-want +got):\n%s", err, diff)
	}
}

func TestSavesAtOnceKeepTheirOwnAnswers(t *testing.T) {
	enter(t, nil)
	var all sync.WaitGroup
	for i := range 12 {
		all.Go(func() {
			text := fmt.Appendln(nil, i)
			if _, err := Save("d.cpp", sum().ID, text, text, ""); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	tests, _, err := Tests("d.cpp", sum())
	if len(tests) != 12 || err != nil {
		t.Fatalf("got %d tests, %v; want 12", len(tests), err)
	}
	for _, test := range tests {
		if string(test.Input) != string(test.Answer) {
			t.Errorf("%s has the answer %q to %q", test.Name, test.Answer, test.Input)
		}
	}
}

func TestAFolderInLowerCaseIsUsed(t *testing.T) {
	enter(t, map[string]string{"tests/2195d/input.spec": "the spec\n"})
	if got, err := ReadText(SpecPath("d.cpp", sum().ID)); string(got) != "the spec\n" {
		t.Errorf("got %q, %v", got, err)
	}
}
