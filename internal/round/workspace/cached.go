package workspace

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cfabs/problem"
)

// cached is a snapshot of Known.
type cached struct {
	problems []problem.Problem
	last     []problem.ID
}

func (c cached) ref(id problem.ID) problem.Ref {
	for _, p := range c.problems {
		if p.ID == id {
			return problem.Ref{ID: id, Section: p.Section}
		}
	}
	return problem.Ref{ID: id}
}

func (c cached) only(ids []problem.ID, reason Clue, source, otherwise string) (problem.Ref, Clue, error) {
	if len(ids) > 1 {
		return problem.Ref{}, "", cannotTell(source, otherwise+" ("+listIDs(ids)+")", ids...)
	}
	return c.ref(ids[0]), reason, nil
}

// byTitle reads D_Absolute_Cinema.cpp, AbsoluteCinema.java and "D. Absolute Cinema/main.cpp".
func (c cached) byTitle(at place) []problem.ID {
	for _, name := range []string{at.stem, at.folder} {
		var all, recent []problem.ID
		for _, p := range c.problems {
			title := squeeze(p.Title)
			// A folder called "Game" or "Trees" is more likely a topic than a title.
			bare := squeeze(name) == title && name == at.stem && !isPlainName(name) && len(title) > 2
			if title != "" && (bare || squeeze(name) == squeeze(p.ID.Index)+title) {
				all = append(all, p.ID)
				if slices.Contains(c.last, p.ID) {
					recent = append(recent, p.ID)
				}
			}
		}
		if len(recent) > 0 {
			return recent
		}
		if len(all) > 0 {
			return all
		}
	}
	return nil
}

// byLetter reads D.cpp, d_brute.py and d/main.cpp. A letter with another title after it is
// from another contest.
func (c cached) byLetter(at place) []problem.ID {
	// In d/a.cpp it is the folder that names the problem.
	for _, name := range []string{at.folder, at.stem} {
		index, rest := splitIndex(name)
		if index == "" || !isPlainName(rest) {
			continue
		}
		var exact, parts []problem.ID
		for _, id := range c.ofLastContests() {
			if id.Index == index {
				exact = append(exact, id)
			} else if strings.TrimRight(id.Index, "0123456789") == index {
				parts = append(parts, id)
			}
		}
		if len(exact) > 0 {
			return exact
		}
		if len(parts) > 0 {
			return parts
		}
	}
	return nil
}

// ofLastContests includes the problems of those contests that were fetched earlier.
func (c cached) ofLastContests() []problem.ID {
	ids := slices.Clone(c.last)
	for _, p := range c.problems {
		sameContest := slices.ContainsFunc(c.last, func(id problem.ID) bool { return id.Contest == p.ID.Contest })
		if sameContest && !slices.Contains(ids, p.ID) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// byContestInPath reads r2162/A.cpp, 2162-div3/A.cpp and "Round 2162/A/main.cpp", if that contest is cached.
func (c cached) byContestInPath(at place) (problem.ID, bool) {
	// Smaller numbers are more likely a division, a day or a week.
	const leastContest = 100
	for _, names := range [][2]string{{at.folder, at.stem}, {at.above, at.folder}} {
		index, rest := splitIndex(names[1])
		for number := range strings.FieldsFuncSeq(names[0], func(r rune) bool { return !unicode.IsDigit(r) }) {
			contest, _ := strconv.Atoi(number)
			isCached := slices.ContainsFunc(c.problems, func(p problem.Problem) bool { return p.ID.Contest == contest })
			if isCached && contest >= leastContest && index != "" && isPlainName(rest) {
				return problem.ID{Contest: contest, Index: index}, true
			}
		}
	}
	return problem.ID{}, false
}
