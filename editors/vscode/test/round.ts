// An invented round, and sources for it.

export interface Problem {
  index: string;
  title: string;
  input: string[];
  output: string;
  samples: { input: string; output: string }[];
}

/** Would run, link or draw an icon if it were taken for anything but text. */
export const hostile = `<img src=x onerror="document.title='owned'"> [here](command:cfabs.submit) $(bug)`;

const cases = "The first line contains one integer $$$t$$$ ($$$1 \\le t \\le 10^4$$$) — the number of test cases.";
const length = "The first line of each test case contains one integer $$$n$$$ ($$$1 \\le n \\le 10^5$$$).";
const total = "The sum of $$$n$$$ over all test cases does not exceed $$$10^5$$$.";
const values = (range: string) =>
  "The second line contains $$$n$$$ integers $$$a_1, \\ldots, a_n$$$ ($$$" + range + "$$$).";

export const problems: Problem[] = [
  {
    index: "A",
    title: "Warmest Day",
    input: [cases, length, values("-10^9 \\le a_i \\le 10^9"), total],
    output: "For each test case, print the largest number.",
    samples: [{ input: "2\n3\n4 9 2\n2\n6 1\n", output: "9\n6\n" }],
  },
  {
    index: "B",
    title: hostile,
    input: ["The only line contains some text."],
    output: "Print one line: the text itself.",
    samples: [{ input: `${hostile}\n`, output: `${hostile}\n` }],
  },
  {
    index: "C",
    title: "Fair Shares",
    input: [
      cases,
      length,
      values("0 \\le a_i \\le 1000"),
      "It is guaranteed that the apples can be shared without a knife.",
      "It is guaranteed that no child is sad.",
      total,
    ],
    output: "For each test case, print how many children have more than their share.",
    samples: [{ input: "2\n3\n1 1 7\n2\n5 5\n", output: "1\n0\n" }],
  },
];

/** A solution of A or C that prints an expression of `n` and `a`. */
export function printing(expression: string): string {
  return `# Each case is a list of numbers.
for _ in range(int(input())):
    n, a = int(input()), list(map(int, input().split()))
    print(${expression})
`;
}

/** The round's page, in the site's markup. */
export function page(): string {
  const text = (raw: string) => raw.replace(/&/g, "&amp;").replace(/</g, "&lt;");
  const div = (name: string, ...inner: string[]) => `<div class="${name}">${inner.join("")}</div>`;
  const section = (name: string, title: string, lines: string[]) =>
    div(name, div("section-title", title), ...lines.map((line) => `<p>${text(line)}</p>`));
  const statement = ({ index, title, input, output, samples }: Problem) =>
    div(
      "problem-statement",
      div(
        "header",
        div("title", text(`${index}. ${title}`)),
        div("time-limit", div("property-title", "time limit per test"), "5 seconds"),
        div("memory-limit", div("property-title", "memory limit per test"), "256 megabytes"),
      ),
      "<div><p>Solve it.</p></div>",
      section("input-specification", "Input", input),
      section("output-specification", "Output", [output]),
      div(
        "sample-tests",
        div(
          "sample-test",
          ...samples.flatMap((sample) => [
            div("input", `<pre>${text(sample.input)}</pre>`),
            div("output", `<pre>${text(sample.output)}</pre>`),
          ]),
        ),
      ),
    );
  return problems
    .map((p) => `<div class="problemindexholder" problemindex="${p.index}">${statement(p)}</div>`)
    .join("");
}
