package budget

import (
	"testing"
	"time"
)

func TestDecide(t *testing.T) {
	const hour = time.Hour
	lacking := func(done Done) Done {
		done.Inputs, done.Verifies, done.LacksAnswers = 99, true, true
		return done
	}
	for name, c := range map[string]struct {
		Budget
		stage Stage
		done  Done
		want  Decision
	}{
		"the floor and the work are met":    {Budget{}, Loop, Done{Inputs: 99, Work: hour}, Enough},
		"answers earn more work":            {Budget{}, Loop, Done{Inputs: 99, Work: second / 2, Verifies: true}, GoOn},
		"work alone is not enough":          {Budget{}, Loop, Done{Inputs: 1, Work: hour}, GoOn},
		"a busy machine only delays":        {Budget{}, Loop, Done{Inputs: 99, Wall: 3 * second}, GoOn},
		"too few answers keep it going":     {Budget{}, Loop, lacking(Done{Work: hour}), GoOn},
		"the cap comes before the floor":    {Budget{}, Loop, Done{Inputs: 1, Wall: hour}, Capped},
		"the cap comes before the answers":  {Budget{}, Loop, lacking(Done{Wall: hour}), Capped},
		"the cap after the floor is no gap": {Budget{}, Loop, Done{Inputs: 99, Wall: hour}, Enough},
		"a busy machine is no gap":          {Budget{}, Ladder, Done{Work: second, Wall: 8 * second}, GoOn},
		"a slow program is":                 {Budget{}, Ladder, Done{Work: hour, Wall: 8 * second}, Capped},
		"unless the user gave time":         {Budget{Time: hour}, Ladder, Done{Work: hour, Wall: 8 * second}, GoOn},
		"every large shape runs":            {Budget{Cases: 1, Time: 1}, Large, Done{Cases: 9, Elapsed: hour}, GoOn},
		"a count ignores the clock":         {Budget{Cases: 9}, Ladder, Done{Work: hour, Wall: hour, Inputs: 99}, GoOn},
		"a slow solution gets no extras":    {Budget{}, Climb, Done{Before: hour}, Enough},
		"but it gets its floors":            {Budget{}, Loop, Done{Before: hour}, GoOn},
		"a count is kept":                   {Budget{Cases: 9}, Loop, Done{Cases: 9}, Enough},
		"a count leaves the climb out":      {Budget{Cases: 9}, Climb, Done{}, Enough},
		"the user's time is used":           {Budget{Time: hour}, Loop, Done{Inputs: 99, Work: hour}, GoOn},
		"half of it is for the loop":        {Budget{Time: hour}, Ladder, Done{Elapsed: hour / 2}, Enough},
		"the loop has a turn after it":      {Budget{Time: hour}, Loop, Done{Elapsed: 2 * hour, Wall: second}, GoOn},
		"and then ends":                     {Budget{Time: hour}, Loop, Done{Elapsed: hour, Wall: 2 * second}, Enough},
	} {
		if got := c.Decide(c.stage, c.done); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
