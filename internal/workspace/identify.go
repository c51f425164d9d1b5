package workspace

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/shell"
	"cfabs/problem"
	"cfabs/solution"
)

// Known is what has been fetched.
type Known interface {
	// Problems returns the cached problems that can be read, even along with an error.
	Problems() ([]problem.Problem, error)
	// LastFetched returns the problems of the latest fetch.
	LastFetched() ([]problem.ID, error)
}

// Identify works out which problem a source is for: by a URL in its comments, by its path,
// by a cached problem's title or letter, or else as the one problem last fetched. reason is
// a phrase for the report, such as "from the file's path".
func Identify(source string, known Known) (ref problem.Ref, reason string, err error) {
	at := placeOf(source)
	guess, guessed := at.guess()
	if links := linksIn(source); len(links) > 0 {
		ref, err := chooseLink(source, links, guess.id)
		return ref, "from the URL in the source", err
	}
	if ref, ok := inRound(source); ok {
		return ref, "from its letter in this folder's contest", nil
	}
	if guessed && guess.otherReading == "" {
		return problem.Ref{ID: guess.id}, byPath, nil
	}
	problems, problemsErr := known.Problems()
	last, lastErr := known.LastFetched()
	c := cached{problems, last}

	if guessed && slices.ContainsFunc(problems, func(p problem.Problem) bool { return p.ID == guess.id }) &&
		(len(c.byTitle(at)) == 0 || slices.Contains(c.byTitle(at), guess.id)) {
		return c.ref(guess.id), byPath, nil
	}
	if ids := c.byTitle(at); len(ids) > 0 {
		return c.only(ids, byTitle, source, "several cached problems have its title")
	}
	// Another round has a problem of that title, so the letter must be there too.
	if builtIn := solution.Problem(); squeeze(at.stem) == squeeze(builtIn.ID.Index+builtIn.Title) {
		return problem.Ref{ID: builtIn.ID}, byTitle, nil
	}
	if guessed {
		return problem.Ref{}, "", cannotTell(source,
			fmt.Sprintf("the %d in its path may be a contest or %s", guess.id.Contest, guess.otherReading), guess.id)
	}
	if lastErr != nil {
		return problem.Ref{}, "", cannotTell(source, lastErr.Error())
	}
	if ids := c.byLetter(at); len(ids) > 0 {
		return c.only(ids,
			"from its letter in the contest last fetched", source, "several problems last fetched have its letter")
	}
	switch {
	case len(last) > 0:
		return c.only(last, lastFetched(at), source, "the last fetch got several")
	case problemsErr != nil:
		return problem.Ref{}, "", cannotTell(source, problemsErr.Error())
	case len(problems) > 0:
		return problem.Ref{}, "", cannotTell(source, "neither its comments nor its path name one", problems[0].ID)
	}
	return problem.Ref{ID: builtInID()}, "the built-in problem, as nothing has been fetched", nil
}

const (
	byPath  = "from the file's path"
	byTitle = "from the title in its path"
)

// lastFetched points out a letter that is another problem's; a.cpp is often anyone's name.
func lastFetched(at place) string {
	if index, rest := splitIndex(at.stem); index != "" && index != "A" && rest == "" {
		return "the problem last fetched, though the file's name says " + index
	}
	return "the problem last fetched"
}

func builtInID() problem.ID { return solution.Problem().ID }

// chooseLink picks among several links the one that the path agrees with, or else the only
// one in the source's heading.
func chooseLink(source string, links []link, inPath problem.ID) (problem.Ref, error) {
	var ids []problem.ID
	var headings []problem.Ref
	for _, l := range links {
		if l.ref.ID == inPath || len(links) == 1 && (l.heading || inPath == problem.ID{}) {
			return l.ref, nil
		}
		ids = append(ids, l.ref.ID)
		if l.heading {
			headings = append(headings, l.ref)
		}
	}
	switch {
	case len(headings) == 1:
		return headings[0], nil
	case len(links) == 1:
		return problem.Ref{}, cannotTell(source,
			fmt.Sprintf("its path says %s, but a comment among its code links to %s", inPath, ids[0]), inPath)
	}
	return problem.Ref{}, cannotTell(source, "its comments link to "+listIDs(ids), ids...)
}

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

func (c cached) only(ids []problem.ID, reason, source, otherwise string) (problem.Ref, string, error) {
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

func cannotTell(source, why string, candidates ...problem.ID) error {
	example := builtInID()
	if len(candidates) > 0 {
		example = candidates[0]
	}
	return fmt.Errorf("cannot tell which problem %s is for: %s; "+
		"name the problem before the file, as in `cfabs test %s %s`, or put its URL in a comment on the first line",
		source, why, example, shell.Path(source))
}

func listIDs(ids []problem.ID) string {
	const most = 8
	var names []string
	for _, id := range ids[:min(len(ids), most)] {
		names = append(names, id.String())
	}
	if len(ids) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}
