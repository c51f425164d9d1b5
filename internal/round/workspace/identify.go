package workspace

import (
	"fmt"
	"slices"
	"strings"

	"cfabs/internal/base/lists"
	"cfabs/internal/base/shell"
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
// by a cached problem's title or letter, or else as the one problem last fetched.
func Identify(source string, known Known) (ref problem.Ref, clue Clue, err error) {
	at := placeOf(source)
	guess, guessed := at.guess()
	byRound, isInRound := inRound(source)
	if links := linksIn(source); len(links) > 0 {
		// A round's folder may hold an earlier round's source, but not one with another letter of this round.
		if isInRound && links[0].ref.Contest == byRound.Contest {
			guess = pathGuess{id: byRound.ID}
		}
		ref, err := chooseLink(source, links, guess)
		return ref, "from the URL in the source", err
	}
	if isInRound {
		return byRound, "from its letter in this folder's contest", nil
	}
	if ref, ok := namedByCPH(source); ok && (!guessed || guess.otherReading != "") {
		return ref, "from its file in " + cphFolder, nil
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
	if id, ok := c.byContestInPath(at); ok {
		return c.ref(id), byPath, nil
	}
	if lastErr != nil {
		return problem.Ref{}, "", cannotTell(source, lastErr.Error())
	}
	return c.byLastFetch(source, at, problemsErr)
}

// byLastFetch is for a source whose path names no contest.
func (c cached) byLastFetch(source string, at place, problemsErr error) (problem.Ref, Clue, error) {
	last, problems, letter := c.last, c.problems, at.letter()
	if ids := c.byLetter(at); len(ids) > 0 {
		return c.only(ids,
			"from its letter in the contest last fetched", source, "several problems last fetched have its letter")
	}
	switch {
	case len(last) == 1 && letter != "":
		return problem.Ref{}, "", cannotTell(source,
			fmt.Sprintf("its name says %s, but the problem last fetched is %s", letter, last[0]), last[0])
	case len(last) > 0:
		return c.only(last, byLastFetch, source, "the last fetch got several")
	case problemsErr != nil:
		return problem.Ref{}, "", cannotTell(source, problemsErr.Error())
	case len(problems) > 0:
		return problem.Ref{}, "", cannotTell(source, "neither its comments nor its path name one", problems[0].ID)
	case letter != "" && letter != builtInID().Index:
		return problem.Ref{}, "", cannotTell(source, "nothing has been fetched, and the built-in problem is no "+letter)
	}
	return problem.Ref{ID: builtInID()}, byDefault, nil
}

// Clue is what told a source's problem, as a phrase for the report.
type Clue string

const (
	byPath      Clue = "from the file's path"
	byTitle     Clue = "from the title in its path"
	byLastFetch Clue = "the problem last fetched"
	byDefault   Clue = "the built-in problem, as nothing has been fetched"
)

// IsGuess says that nothing about the source itself points at the problem.
func (c Clue) IsGuess() bool { return c == byLastFetch || c == byDefault }

func builtInID() problem.ID { return solution.Problem().ID }

// chooseLink picks among several links the one that the path agrees with, or else the only
// one in the source's heading.
func chooseLink(source string, links []link, guess pathGuess) (problem.Ref, error) {
	inPath := guess.id
	// A template often keeps the address of the problem that it was last used for.
	isOpen := guess.otherReading != "" || inPath == problem.ID{}
	var ids []problem.ID
	var headings []problem.Ref
	for _, l := range links {
		if l.ref.ID == inPath || len(links) == 1 && (l.heading && isOpen || inPath == problem.ID{}) {
			return l.ref, nil
		}
		if l.ref.Index == "0" && l.ref.Contest == inPath.Contest {
			return problem.Ref{ID: inPath, Section: l.ref.Section}, nil
		}
		ids = append(ids, l.ref.ID)
		if l.heading {
			headings = append(headings, l.ref)
		}
	}
	switch {
	case len(headings) == 1 && isOpen:
		return headings[0], nil
	case len(links) == 1:
		return problem.Ref{}, cannotTell(source,
			fmt.Sprintf("its path says %s, but a comment in it links to %s", inPath, ids[0]), inPath)
	}
	return problem.Ref{}, cannotTell(source, "its comments link to "+listIDs(ids), ids...)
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
	names := lists.Map(ids[:min(len(ids), most)], problem.ID.String)
	if len(ids) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}
