package workspace

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"

	"cfabs/internal/result"
)

const (
	foundPrefix  = "found-"
	originSuffix = ".origin"
)

// Origin is what is known of how an answer that cfabs saved was come by. The first release kept no such record.
type Origin struct {
	// Reference is the path of the program that gave it; empty if that is not known.
	Reference string
	// Accepted says that no reference gave it: it is the solution's own output, taken with `add --accept`.
	Accepted bool
	// Edited says that the user has changed the answer since, which makes it the user's own.
	Edited bool
}

type originRecord struct {
	// Reference is relative to the record's folder, so that the folders can be moved together.
	Reference string `json:"reference,omitempty"`
	Accepted  bool   `json:"accepted,omitempty"`
	Answer    string `json:"answer_sha256"`
	// Marks are the user's replies in reviews, the latest last.
	Marks []result.Mark `json:"review,omitempty"`
}

func (r originRecord) text() ([]byte, error) {
	text, err := json.Marshal(r)
	return append(text, '\n'), err
}

func digestOf(answer []byte) string {
	return fmt.Sprintf("%x", sha256.Sum256(bytes.Join(bytes.Fields(answer), []byte(" "))))
}

// record is the text of the .origin file for an answer in folder.
func (o Origin) record(folder string, answer []byte) ([]byte, error) {
	record := originRecord{Accepted: o.Accepted, Answer: digestOf(answer)}
	if o.Reference != "" {
		folder, folderErr := filepath.Abs(folder)
		reference, err := filepath.Abs(o.Reference)
		if err = errors.Join(err, folderErr); err != nil {
			return nil, err
		}
		if relative, err := filepath.Rel(folder, reference); err == nil {
			reference = relative
		}
		record.Reference = filepath.ToSlash(reference)
	}
	return record.text()
}

// readOrigin takes a record that cannot be read for none. An answer that the user has edited replaces the marks.
func readOrigin(path string, answer []byte) (Origin, []result.Mark) {
	var record originRecord
	text, err := ReadText(path)
	if err != nil || json.Unmarshal(text, &record) != nil {
		return Origin{}, nil
	}
	reference := filepath.FromSlash(record.Reference)
	if reference != "" && !filepath.IsAbs(reference) {
		reference = filepath.Join(filepath.Dir(path), reference)
	}
	edited := record.Answer != digestOf(answer)
	if edited {
		record.Marks = nil
	}
	return Origin{Reference: reference, Accepted: record.Accepted, Edited: edited}, record.Marks
}
