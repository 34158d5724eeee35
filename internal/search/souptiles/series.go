package souptiles

import "slices"

const (
	// maxRhythm is the longest period that is looked for in a series.
	maxRhythm = 256
	// A steady gain must last so many beats, lest chance or a ship's slow oscillation pass for one.
	leastGrowth = 48
	// A series without a rhythm may be that of oscillators whose common period is too long. That is tried from so many beats on.
	firstGuess = 64
)

// A series is the population after each beat. It only suggests what to prove.
type series []int32

// period returns the beats in which the population has lately repeated or gained a steady amount, or 0.
func (s series) period() (beats int, grows bool) {
	last := len(s) - 1
	for beats = 1; beats <= min(maxRhythm, last/2); beats++ {
		gain := s[last] - s[last-beats]
		switch {
		case gain == 0 && s.gains(0, beats, max(beats, 2)):
			return beats, false
		case gain > 0 && s.gains(gain, beats, max(2*beats, leastGrowth)):
			return beats, true
		}
	}
	if len(s) >= firstGuess && len(s)&(len(s)-1) == 0 && s.level() {
		return min(len(s)/8, maxRhythm/4), false
	}
	return 0, false
}

// gains reports whether each of the last so many populations is a gain above the one so many beats before.
func (s series) gains(gain int32, beats, count int) bool {
	if count+beats > len(s) {
		return false
	}
	for i := len(s) - 1; i >= len(s)-count; i-- {
		if s[i]-s[i-beats] != gain {
			return false
		}
	}
	return true
}

// level reports whether the last two quarters of the series have nearly the same mean, as chaos seldom does.
func (s series) level() bool {
	const tolerance = 16 // parts of the swing
	quarter, difference := len(s)/4, 0
	for i := len(s) - quarter; i < len(s); i++ {
		difference += int(s[i] - s[i-quarter])
	}
	half := s[len(s)/2:]
	return max(difference, -difference)*tolerance <= quarter*int(slices.Max(half)-slices.Min(half))
}
