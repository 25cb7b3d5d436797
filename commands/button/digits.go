package button

import (
	"math/big"
	"math/bits"
	"slices"
)

// Since version 2, a payload is one number, whose digits each have the base that their value needs.

// topDigit ends every payload, so one that is cut short or runs on is noticed.
const topDigit = 5

// wordSizes is the base of the digit that tells how many bits an unbounded number has.
const wordSizes = 64

type digit struct{ value, base uint64 }

// writer collects digits, lowest first.
type writer struct {
	runs       []digit // each stands for as many digits as one machine word holds
	run        digit   // the one that is being filled
	overflowed bool    // some value did not fit its digit
}

func (w *writer) put(value, base int) {
	w.overflowed = w.overflowed || value < 0 || value >= base
	w.push(digit{uint64(value), uint64(base)})
}

func (w *writer) push(d digit) {
	if w.run.base >= 1<<31 {
		w.runs, w.run = append(w.runs, w.run), digit{0, 1}
	}
	w.run = digit{w.run.value + d.value*w.run.base, w.run.base * d.base}
}

func (w *writer) putBool(value bool) {
	if value {
		w.put(1, 2)
	} else {
		w.put(0, 2)
	}
}

// putAny takes a number of any size: its sign, its length, and then its bits.
func (w *writer) putAny(value int) {
	w.putBool(value < 0)
	size := uint(max(value, -value))
	w.put(bits.Len(size), wordSizes)
	for ; size > 1; size /= 2 {
		w.putBool(size%2 == 1)
	}
}

func (w *writer) bytes() []byte {
	number, factor := big.NewInt(topDigit), new(big.Int)
	for _, run := range slices.Backward(append(w.runs, w.run)) {
		number.Add(number.Mul(number, factor.SetUint64(run.base)), factor.SetUint64(run.value))
	}
	return number.Bytes()
}

// digits takes a payload apart, lowest digit first.
type digits struct{ number, base, value big.Int }

func (d *digits) take(base int64) int {
	d.number.QuoRem(&d.number, d.base.SetInt64(base), &d.value)
	return int(d.value.Int64())
}

func (d *digits) takeBool() bool { return d.take(2) == 1 }

func (d *digits) takeAny() (value int) {
	isNegative, length := d.takeBool(), d.take(wordSizes)
	for bit := range length {
		if bit == length-1 || d.takeBool() {
			value |= 1 << bit
		}
	}
	if isNegative {
		return -value
	}
	return value
}

func (d *digits) atEnd() bool { return d.number.Cmp(big.NewInt(topDigit)) == 0 }
