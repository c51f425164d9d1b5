package inputspec

import "testing"

func TestPowersOfTwo(t *testing.T) {
	runExamples(t, []example{
		{name: "a bounded exponent", sample: "4", want: "n {2,4,8}",
			input: size + `It is guaranteed that $n$ can be written as $2^k$ for some integer $k$ ($1 \le k \le 3$).`},
		{name: "a Greek exponent", sample: "3|5", want: "ell 1..9|x 0..2^ell-1",
			input: `The first line contains an integer $\ell$ ($1 \le \ell \le 9$). ` +
				`The second line contains an integer $x$ ($0 \le x < 2^\ell$).`},
	})
}
