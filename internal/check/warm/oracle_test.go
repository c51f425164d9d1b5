package warm

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"cfabs/internal/check/trial"
	"cfabs/internal/result"
	"cfabs/judge"
)

// doubler holds a program to twice its input.
type doubler struct {
	trial.Oracle
	command judge.Command
}

func (d doubler) Judge(ctx context.Context, runner trial.Runner, probe trial.Probe) (trial.Ruling, error) {
	run, err := runner.Run(ctx, d.command, rules, probe.Input.Text())
	if run.Verdict == judge.Accepted && strings.TrimSpace(string(run.Output)) != fmt.Sprint(2*probe.Input.Cases()) {
		run.Verdict = judge.WrongAnswer
	}
	return trial.Ruling{Result: run, Launches: 1}, err
}

func (b bench) judge(t *testing.T, n int) (trial.Ruling, error) {
	oracle := &Oracle{Oracle: doubler{command: b.Command}}
	return oracle.Judge(t.Context(), b.runner, trial.Probe{Input: trial.Opaque(fmt.Append(nil, n), n), Quick: true})
}

func TestNoFailureIsForgotten(t *testing.T) {
	// The program counts its runs on one input, warm or not, and may go wrong there.
	const frame = "import sys\nn = int(input())\nif n == %d:\n" +
		" with open(%q, 'a') as f: f.write('x'); run = f.tell()\n" +
		" is_warm = bool(sys._getframe().f_back)\n %s\nprint(2 * n)"
	for name, c := range map[string]struct {
		on    int
		fault string
		want  judge.Verdict
	}{
		"always wrong":                {4, "n += 1", judge.WrongAnswer},
		"wrong again later":           {4, "n += run in (1, 4)", judge.WrongAnswer},
		"wrong once":                  {4, "n += run == 1", judge.Undecided},
		"wrong in a compared run":     {1, "n += run == 1", judge.Undecided},
		"wrong in a comparing launch": {1, "n += run == 2", judge.WrongAnswer},
		"crashes once":                {4, "assert run > 1", judge.Undecided},
		"wrong whenever warm":         {4, "n += is_warm", judge.Accepted},
		"crashes whenever warm":       {4, "assert not is_warm", judge.Accepted},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBench(t, "python3", fmt.Sprintf(frame, c.on, filepath.Join(t.TempDir(), "runs"), c.fault))
			for n := 1; n < c.on; n++ {
				if ruling, err := b.judge(t, n); err != nil || ruling.Verdict != judge.Accepted {
					t.Fatalf("on %d: %s, %v", n, ruling.Verdict, err)
				}
			}
			ruling, err := b.judge(t, c.on)
			isOpen := c.want == judge.Undecided
			if err != nil || ruling.Verdict != c.want || isOpen != (ruling.Remedy == result.MendChance) {
				t.Errorf("got %s (%s), want %s; %v", ruling.Verdict, ruling.Message, c.want, err)
			}
			if !isOpen && ruling.Memory == 0 {
				t.Error("no launch backs the verdict")
			}
		})
	}
}
