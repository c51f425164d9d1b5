package steer

import (
	"math"

	"cfabs/internal/spec/arith"
	"cfabs/internal/spec/draw"
	"cfabs/internal/spec/generate"
	"cfabs/internal/spec/model"
)

// Divisors aims at the extremes of number theory: primes, their squares and powers, products of
// two large primes, and numbers with very many divisors or prime factors.
type Divisors struct{}

// Single leaves a size at least half as large as it was wanted.
func (Divisors) Single(d generate.Drawing, wanted int64) int64 {
	if d.Kind != model.KindInteger || d.Hidden || d.Info.Opens {
		return wanted
	}
	if d.Info.Sizing {
		d.Lo, d.Hi = max(d.Lo, wanted/2), wanted
	}
	// Finding a prime takes microseconds, so a long column repeats its first rows.
	if d.Row >= mostExtremes && d.Region == &d.Loop.Region {
		column := d.State.Since(d.Region, d.Variable)
		return column[d.Random.Below(mostExtremes)]
	}
	return extreme(d, wanted)
}

// mostExtremes is how many different values a list gets.
const mostExtremes = 2000

// List repeats one value in a third of the cases.
func (Divisors) List(d generate.Drawing, values []int64) {
	if d.Kind != model.KindInteger || d.Info.Sizing {
		return
	}
	different := mostExtremes
	if d.Salt>>20%3 == 0 {
		different = 1
	}
	for at := range values {
		switch {
		case at < different && d.Row*len(values) < mostExtremes:
			values[at] = extreme(d, values[at])
		case d.Row > 0 && d.IsList():
			values[at] = d.State.Since(&d.Loop.Region, d.Variable)[d.Random.Below(max(at, 1))]
		default:
			values[at] = values[d.Random.Below(min(at, different))]
		}
	}
}

// extreme is of the kind that the case has chosen, or of any kind in one case of seven.
func extreme(d generate.Drawing, otherwise int64) int64 {
	if d.Hi < 4 {
		return otherwise
	}
	kinds := [...]func(*draw.Random, int64) int64{
		largePrime, primeSquare, primePower, twoPrimes, manyDivisors, manyPrimes,
	}
	kind := int(d.Salt >> 40 % uint64(len(kinds)+1))
	if kind == len(kinds) {
		kind = d.Random.Below(len(kinds))
	}
	limit := d.Hi
	if d.Random.OneIn(2) {
		limit = d.Random.Between(max(limit/2, 4), limit)
	}
	if value := kinds[kind](d.Random, limit); d.Lo <= value {
		return value
	}
	return otherwise
}

// Each of these gives a value of at most limit, which is at least 4.

func largePrime(_ *draw.Random, limit int64) int64 {
	for !arith.IsPrime(limit) {
		limit--
	}
	return limit
}

func primeSquare(r *draw.Random, limit int64) int64 {
	root := largePrime(r, arith.SquareRoot(limit))
	return root * root
}

func primePower(r *draw.Random, limit int64) int64 {
	cubeRoot := max(int64(math.Cbrt(float64(limit))), 2)
	base := [...]int64{2, 2, 3, largePrime(r, min(7, limit)), largePrime(r, cubeRoot)}[r.Below(5)]
	power := base
	for power <= limit/base {
		power *= base
	}
	return power
}

func twoPrimes(r *draw.Random, limit int64) int64 {
	lower := largePrime(r, max(arith.SquareRoot(limit)-1, 2))
	return lower * largePrime(r, limit/lower)
}

func manyPrimes(_ *draw.Random, limit int64) int64 {
	product := int64(1)
	for _, prime := range smallPrimes() {
		if product <= limit/prime {
			product *= prime
		}
	}
	return product
}

// manyDivisors is the least number with the most divisors up to 10^9. Beyond that, where the search
// would be slow, it keeps the exponents low.
func manyDivisors(_ *draw.Random, limit int64) int64 {
	primes := smallPrimes()
	best, most := int64(1), 1
	var extend func(number int64, divisors, next, highest int)
	extend = func(number int64, divisors, next, highest int) {
		if divisors > most || divisors == most && number < best {
			best, most = number, divisors
		}
		highest = min(highest, [...]int{9, 5, 3, 2, 2, 1}[min(next, 5)])
		for exponent := 1; exponent <= highest && number <= limit/primes[next]; exponent++ {
			number *= primes[next]
			extend(number, divisors*(exponent+1), next+1, exponent)
		}
	}
	extend(1, 1, 0, math.MaxInt)
	return best
}

// smallPrimes has a product beyond 64 bits.
func smallPrimes() [16]int64 {
	return [...]int64{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53}
}
