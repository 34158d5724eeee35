package ruletable

import "example.com/conway/internal/base/say"

func nobili32() *Table {
	return neumannRule{
		description: say.Text("Renato Nobili's extension of von Neumann's automaton, in which a confluent cell can also " +
			"let two signals cross or store a bit."),
		states: 32,
		next:   nobiliNext,
	}.table()
}

func nobiliNext(cell organ, s *surroundings) organ {
	if cell < confluent || s.all&specialPulse != 0 {
		return neumannNext(cell, s)
	}
	const inlet = ordinaryIdle | ordinaryPulse
	atRightAngles := (s.sides[eastward]|s.sides[westward])&inlet != 0 && (s.sides[northward]|s.sides[southward])&inlet != 0
	switch {
	case atRightAngles && s.count(outlet) == 2:
		return cross(s)
	case s.all&outlet == 0 && !s.charges() && cell < crossingHorizontal:
		return cell // with nowhere to go, the pulse is stored
	}
	return neumannNext(cell, s)
}

// cross passes each ordinary pulse straight on, with a delay of one generation.
func cross(s *surroundings) organ {
	horizontal := (s.sides[eastward]|s.sides[westward])&ordinaryPulse != 0
	vertical := (s.sides[northward]|s.sides[southward])&ordinaryPulse != 0
	return [...]organ{confluent, crossingHorizontal, crossingVertical, crossingBoth}[bit(horizontal)+2*bit(vertical)]
}

// In Hutton32 a single line of ordinary arrows is a whole construction arm. While its tip writes, it
// shows a 1 as an excited ordinary arrow and a 0 as an excited special one, so the cell under
// construction always knows where the arm is, and turns relative to it. A further pulse as the cell
// is finished retracts the tip.
//
// Hutton's description leaves open what happens when several arms meet or an arm breaks off.
// There the rule does what Golly is seen to do.
func hutton32() *Table {
	return neumannRule{
		description: say.Text("Tim Hutton's variant of Nobili32, in which one line of arrows can construct in any direction and retract."),
		states:      32,
		looksAhead:  true,
		next:        huttonNext,
	}.table()
}

func huttonNext(cell organ, s *surroundings) organ {
	switch kind := cell.kind(); {
	case cell < ordinary:
		return huttonConstruct(cell, s)
	case kind == specialExcited:
		return huttonWriteZero(cell, s)
	case kind == special || s.all&specialPulse != 0:
		return neumannNext(cell, s)
	case cell.isArrow():
		return huttonTip(cell, s)
	case cell >= crossingHorizontal,
		cell == confluent && s.count(outlet) == 2 && s.count(ordinaryIdle|ordinaryPulse|specialIdle) == 2:
		return cross(s)
	}
	return neumannNext(cell, s)
}

// arm returns the heading of the pulse that a cell under construction follows, and its kind.
// Of several it takes the first of east, north, west and south.
func (s *surroundings) arm() (heading, contact) {
	for h := range heading(4) {
		pulse := s.sides[(h+reverse)%4] & anyPulse
		if pulse != 0 {
			return h, pulse
		}
	}
	return 0, 0
}

// abandoned gives the fate of a cell that loses its arm just before the last bit.
var abandoned = map[organ]organ{
	sensitised01:  sensitised11,
	sensitised10:  arrow(special, eastward),
	sensitised11:  arrow(ordinaryExcited, westward),
	sensitised000: sensitised000,
}

func huttonConstruct(cell organ, s *surroundings) organ {
	h, pulse := s.arm()
	if pulse == 0 && cell >= sensitised01 {
		return abandoned[cell]
	}
	one := s.all&ordinaryPulse != 0
	switch {
	case cell == ground && !one && pulse != 0: // all that a special line can build
		return arrow(ordinary, h)
	case cell == sensitised01 && one && pulse == specialPulse: // two arms disagree
		return confluent + organ(h)
	}
	built := construction[cell][bit(one)]
	if built.isArrow() {
		return arrow(built.kind(), built.heading()+h) // von Neumann's east is the arm's forward
	}
	return built
}

// huttonTip steps an ordinary arrow that is not being destroyed.
func huttonTip(cell organ, s *surroundings) organ {
	excited, fed := cell.kind() == ordinaryExcited, s.inputs&(ordinaryPulse|confluentPulse) != 0
	// These finish as ordinary arrows, given the bit that the tip now shows.
	finishing := s.ahead == sensitised000 || excited && s.ahead == sensitised00 || !excited && s.ahead == sensitised01
	switch {
	case fed && (finishing || s.ahead == special):
		return ground
	case excited && s.ahead == sensitised11: // it finishes as a confluent cell
		return construction[ground][bit(fed)]
	case excited && !fed && s.ahead <= sensitised1:
		return arrow(specialExcited, cell.heading())
	}
	return neumannNext(cell, s)
}

// huttonWriteZero steps an excited special arrow, which may be the tip of an ordinary arm showing a 0.
func huttonWriteZero(cell organ, s *surroundings) organ {
	h := cell.heading()
	writing := sensitised <= s.ahead && s.ahead <= sensitised00 // more bits will follow this one
	finishing := sensitised01 <= s.ahead && s.ahead <= sensitised000
	switch {
	case s.ahead == ground:
		return arrow(special, h) + (specialExcited-special)*bit(s.inputs&specialPulse != 0)
	case writing && s.inputs&ordinaryPulse != 0:
		return arrow(ordinaryExcited, h)
	case writing && s.inputs&ordinaryIdle != 0:
		return cell
	case finishing && s.inputs&(ordinaryIdle|ordinaryPulse) == ordinaryIdle:
		return arrow(ordinary, h)
	}
	return neumannNext(cell, s)
}
