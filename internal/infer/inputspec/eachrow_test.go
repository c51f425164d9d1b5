package inputspec

import "testing"

func TestWhatIsSaidOfEachRow(t *testing.T) {
	const (
		rows = size + `Each of the next $n$ lines contains a binary string $s_i$ of length $3$. `
		head = `n 1..50|repeat n|  s[3] "01"|`
	)
	runExamples(t, []example{
		{name: "a letter in each row", input: rows + `There is at least one '1' in each row.`, sample: "2|010|110",
			want: head + `  require count(s,"1") >= 1`},
		{name: "by the name of a row", input: rows + `The string $s_i$ contains exactly one character '1'.`,
			sample: "1|010", want: head + `  require count(s,"1") == 1`},
		{name: "over all rows first", input: rows + `Exactly one of the characters is '1'.`, sample: "2|010|000",
			want: head + `require count(s,"1") == 1`},
		{name: "in each if a sample shows it", input: rows + `Exactly one of the characters is '1'.`,
			sample: "2|010|100", want: head + `  require count(s,"1") == 1`},
		{name: "in neither", input: rows + `Exactly one of the characters is '1'.`, sample: "2|011|100",
			ignored: "Exactly one"},
		{name: "how often in each", input: rows + `Each character occurs in each string at most twice.`,
			sample: "1|010", want: `n 1..50|repeat n|  s[3] "01" most 2`},
		{name: "parents from the second vertex on", sample: "3|1 5|2 6", want: "n 1..50|repeat n-1|  p 1..i, w 1..9",
			input: size + `Each of the next $n-1$ lines contains two integers $p_i$ and $w_i$ ` +
				`($1 \le p_i < i$, $1 \le w_i \le 9$).`},
		{name: "a few numbers told by their places", sample: "1|0 1 1", want: "n 1..50|repeat n|  a[3] 0..1",
			input: size + `Each of the next $n$ lines contains three integers. ` +
				`The $j$-th integer of the $i$-th line is $a_{i,j}$ ($0 \le a_{i,j} \le 1$).`},
	})
}

func TestThingsOfEachKind(t *testing.T) {
	input := func(low string) string {
		return size + `The next line contains $2n$ integers $c_i$ ($` + low + ` \le c_i \le n$), ` +
			`where $c_i$ is the suit of the $i$-th card. `
	}
	runExamples(t, []example{
		{name: "zero may be no suit", input: input("0") + `There is at least one card of each suit.`,
			sample: "2|1 2 0 2", ignored: "each suit"},
		{name: "of something else", input: input("1") + `There is at least one card in each box.`,
			sample: "2|1 2 2 1", ignored: "each box"},
	})
}
