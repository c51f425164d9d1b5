package workspace

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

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

// Record keeps a reply as the test tests/<id>/review-N.in, or with the test that has its input and no answer.
func Record(source string, id problem.ID, reply Reply) (added Added, err error) {
	if reply.Answer != nil && reply.IsOf(reply.Answer) {
		return added, ErrSameAnswer
	}
	folder, err := openTestFolder(testsFolder(source, id))
	if err != nil {
		return added, err
	}
	defer folder.unlock()
	test := Test{Input: reply.Input, Marks: []result.Mark{reply.Mark}}
	if added, err = folder.add(test); err != nil {
		return added, err
	}
	if added.HasAnswer {
		return added, fmt.Errorf("%s has an answer already; edit its .ans file, or delete the test", added.Path)
	}
	added.Deed = Reviewed
	stem := stemOf(added.Path)
	_, earlier := readOrigin(OriginPath(added.Path), nil)
	if added.HasAnswer = reply.Answer != nil; added.HasAnswer {
		folder.plan(stem+answerSuffix, reply.Answer)
	}
	record := originRecord{Marks: append(earlier, reply.Mark), Answer: digestOf(reply.Answer)}
	if folder.unwritten[stem+originSuffix], err = record.text(); err != nil {
		return added, err
	}
	return added, folder.write()
}

// Retract takes back the latest replies about an input, which must be about that output, with any answer that they
// gave. A test that a review made goes with its last reply.
func Retract(source string, id problem.ID, input, output []byte) (Added, error) {
	folder, err := openTestFolder(testsFolder(source, id))
	if err != nil {
		return Added{}, err
	}
	defer folder.unlock()
	// An input that is not stored gets a free name, with no replies.
	added, _ := folder.add(Test{Input: input})
	answer, _ := ReadText(AnswerPath(added.Path))
	_, marks := readOrigin(OriginPath(added.Path), answer)
	kept := len(marks)
	for kept > 0 && marks[kept-1].IsOf(output) {
		kept--
	}
	if kept == len(marks) {
		return Added{}, errors.New("the last reply about that input is not about that output, so nothing was changed")
	}
	if added.HasAnswer {
		err = os.Remove(AnswerPath(added.Path))
	}
	if record, _ := (originRecord{Marks: marks[:kept], Answer: digestOf(nil)}).text(); kept > 0 {
		err = errors.Join(err, overwrite(OriginPath(added.Path), record))
	} else {
		err = errors.Join(err, os.Remove(OriginPath(added.Path)))
	}
	if kept == 0 && strings.HasPrefix(filepath.Base(added.Path), reviewPrefix) {
		err = errors.Join(err, os.Remove(added.Path))
	}
	return Added{Path: added.Path, Known: true, Deed: Retracted}, err
}
