package spec_test

import (
	"fmt"
	"hash"
	"hash/fnv"
	"strings"
	"testing"

	"cfabs/fetch"
	"cfabs/internal/corpus"
	"cfabs/internal/infer"
	"cfabs/internal/spec"
	"cfabs/internal/testenv"
)

func TestSeedsKeepTheirInputsInTheCorpus(t *testing.T) {
	statements, err := corpus.Read(testenv.Corpus(t))
	if err != nil {
		t.Fatal(err)
	}
	const contestsPerBucket = 200
	var buckets []hash.Hash32
	for _, statement := range statements {
		problems, err := fetch.ParsePage(strings.NewReader(statement.HTML))
		if err != nil {
			continue
		}
		bucket := statement.Contest / contestsPerBucket
		for len(buckets) <= bucket {
			buckets = append(buckets, fnv.New32a())
		}
		if s := infer.Infer(problems[0]).Spec; s != nil {
			writeInputs(buckets[bucket], s, 2, spec.Size{Length: 3, Value: 3, Cases: 4},
				spec.Size{Length: 9, Cases: 2})
			writeShrinking(buckets[bucket], s, 4)
		}
	}
	var lines []string
	for bucket, sum := range buckets {
		lines = append(lines, fmt.Sprintf("%4d %08x", bucket*contestsPerBucket, sum.Sum32()))
	}
	comparePins(t, "testdata/corpus.pins", lines)
}
