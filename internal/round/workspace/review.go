package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"cfabs/internal/result"
	"cfabs/problem"
)

const reviewPrefix = "review-"

// Reply is the user's word on the output for an input.
type Reply struct {
	Input []byte
	result.Mark
	// Answer, if not nil, is the right output in place of a wrong one.
	Answer []byte
}

// OriginPath is where the replies about a test are kept, with the origin of its answer.
func OriginPath(input string) string {
	return filepath.Join(filepath.Dir(input), stemOf(filepath.Base(input))+originSuffix)
}

// ErrSameAnswer is for a reply that contradicts itself.
var ErrSameAnswer = errors.New("that answer is the very output that was called wrong")

// Record keeps a reply as the test tests/<id>/review-N.in, or with the test that has its input and no answer. undo
// takes it back.
func Record(source string, id problem.ID, reply Reply) (added Added, undo func() error, err error) {
	if reply.Answer != nil && reply.IsOf(reply.Answer) {
		return added, nil, ErrSameAnswer
	}
	folder, err := openTestFolder(testsFolder(source, id))
	if err != nil {
		return added, nil, err
	}
	defer folder.unlock()
	test := Test{Input: reply.Input, Marks: []result.Mark{reply.Mark}}
	if added, err = folder.add(test); err != nil {
		return added, nil, err
	}
	if added.HasAnswer {
		return added, nil, fmt.Errorf("%s has an answer already; edit its .ans file, or delete the test", added.Path)
	}
	added.Reviewed = true
	stem := stemOf(filepath.Base(added.Path))
	originPath := OriginPath(added.Path)
	before, missing := os.ReadFile(originPath)
	_, earlier := readOrigin(originPath, nil)
	if added.HasAnswer = reply.Answer != nil; added.HasAnswer {
		folder.plan(stem+answerSuffix, reply.Answer)
	}
	record := originRecord{Marks: append(earlier, reply.Mark), Answer: digestOf(reply.Answer)}
	if folder.unwritten[stem+originSuffix], err = record.text(); err != nil {
		return added, nil, err
	}
	return added, func() (err error) {
		for name := range folder.unwritten {
			if name == stem+originSuffix && missing == nil {
				err = errors.Join(err, os.WriteFile(originPath, before, 0o666))
			} else {
				err = errors.Join(err, os.Remove(filepath.Join(folder.path, name)))
			}
		}
		return err
	}, folder.write()
}
